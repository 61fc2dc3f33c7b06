"""Nothing shows the seed or the layout of an active round, or the seed of the next one."""

import re

import pytest
from django.contrib import admin
from django.urls import reverse

from minas import urls
from minas.models import NextSeed, Round
from site_config.api.models import IdempotencyKey

ROUNDS = "/api/v1/minas/rounds/"
# Unlike any example that a page gives.
SERVER_SEED = "2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b"
LAYOUT = re.compile(r"\b4[, ]+7[, ]+10[, ]+11[, ]+16\b")


def text_of(response):
    body = b"".join(response.streaming_content) if response.streaming else response.content
    return f"{response.headers}{response.cookies}{body.decode()}"


def every_address(round_):
    """Read from the URL tables, so that a new page or route is covered by itself."""
    for space, patterns in [("minas", urls.urlpatterns), ("api:minas", urls.api_urlpatterns)]:
        for pattern in patterns:
            ids = dict.fromkeys(pattern.pattern.converters, round_.pk)
            yield reverse(f"{space}:{pattern.name}", kwargs=ids)
    yield from ["/", f"/minas/verify/?round={round_.pk}", "/leaderboards/minas-profit/"]


def every_admin_screen():
    for model in admin.site._registry:
        if model._meta.app_label in ("minas", "accounts"):
            listing = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
            yield from [listing, f"{listing}add/"]
            for row in model._default_manager.all():
                yield from (f"{listing}{row.pk}/{end}/" for end in ["change", "history", "delete"])


@pytest.mark.parametrize("who", ["api", "guest_api"])
def test_secrets_show_only_once_the_round_has_ended(request, who, make_api, make_player):
    client = request.getfixturevalue(who)
    staff = make_api(make_player("chefe", is_staff=True, is_superuser=True))
    client.get("/api/v1/minas/commitment/")
    NextSeed.objects.update(server_seed=SERVER_SEED)
    terms = {"stake": 20, "mines": 5, "client_seed": "abc"}
    answers = [client.post(ROUNDS, terms, headers={"Idempotency-Key": key}) for key in "aab"]
    round_ = Round.objects.get()
    url = f"{ROUNDS}{round_.pk}/"
    answers += [client.post(f"{url}reveal/", {"cell": cell}) for cell in [1, 1, 17]]
    next_seed = NextSeed.objects.get().server_seed

    def read_everything():
        pages = {address: text_of(client.get(address)) for address in every_address(round_)}
        return pages | {address: text_of(staff.get(address)) for address in every_admin_screen()}

    during = read_everything()
    during["moves"] = "".join(map(text_of, answers))
    during["stored answers"] = "".join(IdempotencyKey.objects.values_list("body", flat=True))
    assert client.post(f"{url}cash-out/").json()["status"] == "cashed_out"
    after = read_everything()

    assert [at for at, text in during.items() if SERVER_SEED in text or LAYOUT.search(text)] == []
    assert [at for at, text in [*during.items(), *after.items()] if next_seed in text] == []
    # The same search does find them once they are public.
    for address in [url, "/minas/history/rounds.csv", f"/admin/minas/round/{round_.pk}/change/"]:
        assert SERVER_SEED in after[address]
        assert LAYOUT.search(after[address])
