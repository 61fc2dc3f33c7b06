"""Nobody reads or changes what is another's. A new route or page is tried, or fails here."""

import re
from uuid import uuid4

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import URLResolver, get_resolver

from tests.contract import schemas
from tests.contract.objects import BODIES, DEPOSITS_FILE, QUERIES, RESTORE, restoring
from tests.contract.schemas import ROOT

ROUTES = schemas.operations(schemas.current())
PUBLIC_ROUTES = {
    "GET players/{username}/",
    "GET leaderboards/{slug}/",
    "GET extratores/shared-plans/{token}/",
    "POST extratores/shared-plans/{token}/opening/",
}
# Open to whoever has the link. tests/sudoku/challenges/ tries a club's, and the host's powers.
PUBLIC_ROUTES |= {route for route in ROUTES if " sudoku/challenges/" in route}
# With the owner's answer, where the object as it is made does not allow a success.
OWNER_IS_REFUSED = {
    "GET extratores/maps/{id}/relief/": 404,
    "POST minas/rounds/{id}/cash-out/": 409,
}
CLUB_PAGES = [
    *("", "table.csv", "challenges.csv", "members/", "invitation/", "invitation/replace/"),
    *("members/<int:member_id>/remove/", "members/<int:member_id>/hand-over/"),
    *("rename/", "leave/", "delete/"),
]
PRIVATE_PAGES = {
    **{f"clubs/<uuid:club_id>/{page}": "club" for page in CLUB_PAGES},
    "accounts/tokens/<uuid:token_id>/revoke/": "token",
    "extratores/maps/<uuid:map_id>/edit/": "map",
    "extratores/maps/<uuid:map_id>/opening/": "map",
    "extratores/maps/<uuid:map_id>/report/": "map",
    "minas/history/<uuid:round_id>/": "round",
    "sudoku/games/<uuid:game_id>/replay/": "ended_game",
    "sudoku/games/<uuid:game_id>/review/": "game",
}
# Open to all, or to whoever holds the secret in the address.
PUBLIC_PAGES = {
    "accounts/^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
    "accounts/setup/<slug:secret>/",
    "extratores/shared/<slug:token>/",
    "extratores/shared/<slug:token>/opening/",
    "clubs/join/<str:code>/",
    "leaderboards/<slug:slug>/",
    "players/<str:username>/",
    "players/<str:username>/report/",
    "sudoku/challenges/<str:link>/",
}


def pages(patterns=None, prefix=""):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        path = prefix + str(each.pattern)
        if isinstance(each, URLResolver):
            yield from pages(each.url_patterns, path)
        elif not path.startswith(("api/", "admin/")):
            yield path


def stored():
    labels = {"clubs", "minas", "sudoku", "extratores"}
    models = [model for model in apps.get_models() if model._meta.app_label in labels]
    rows = {model: list(model.objects.order_by("pk").values()) for model in models}
    return rows, list(apps.get_model("accounts.Token").objects.order_by("pk").values())


def send(client, route, ids):
    method, path = route.split()
    call, url = getattr(client, method.lower()), ROOT + path.format(**ids)
    if route == "POST extratores/maps/{id}/deposits/":
        return call(url, {"file": SimpleUploadedFile("a.csv", DEPOSITS_FILE)}, format="multipart")
    if route == RESTORE:
        return call(url, restoring(ids["plan_id"]))
    return call(url, (BODIES | QUERIES).get(route, {}))


@pytest.mark.parametrize("route", [r for r in ROUTES if "{" in r and r not in PUBLIC_ROUTES])
def test_a_route_treats_anothers_object_as_missing(route, objects, api, stranger_api, guest_api):
    ids = objects.path_parameters(route.split()[1])
    missing = {name: uuid4() for name in ids}
    before = stored()
    for client, statuses in ((stranger_api, {404}), (guest_api, {401, 404})):
        answer = send(client, route, ids)
        assert answer.status_code in statuses
        assert answer.json() == send(client, route, missing).json()
    assert stored() == before
    status = send(api, route, ids).status_code
    assert status < 300 or status == OWNER_IS_REFUSED.get(route)


def test_anothers_object_is_not_reached_through_ones_own(objects, stranger_api):
    maps, plans = f"{ROOT}extratores/maps/", f"{ROOT}extratores/plans/"
    own_map = stranger_api.post(maps, BODIES["POST extratores/maps/"]).json()["id"]
    own_plan = stranger_api.post(plans, {"map": own_map, "name": "Meu"}).json()["id"]
    placement = f"{plans}{own_plan}/placements/{objects.placement}/"
    optimise = {"extractors": {"armmex": 1}, "plan": objects.plan}
    before = stored()
    answers = [
        stranger_api.delete(placement),
        stranger_api.post(f"{placement}place-again/"),
        stranger_api.post(plans, {"map": objects.map, "name": "Meu"}),
        stranger_api.patch(f"{plans}{own_plan}/", {"map": objects.map}),
        stranger_api.post(f"{maps}{own_map}/optimise/", optimise),
    ]
    assert {answer.status_code for answer in answers} <= {400, 404}
    assert stored() == before


def test_no_list_export_or_page_shows_anothers_objects(objects, api, stranger_api, guest_api):
    secrets = {objects.map, objects.plan, objects.round, objects.game, objects.token, objects.name}
    secrets |= {objects.club, objects.invite}
    urls = [ROOT + route[4:] for route in ROUTES if route.startswith("GET") and "{" not in route]
    urls += [f"/{page}" for page in pages() if "<" not in page]
    urls.append(f"{ROOT}extratores/plans/?map={objects.map}")

    def seen_by(client):
        text = b"".join(client.get(url).getvalue() for url in urls).decode(errors="replace")
        return {secret for secret in secrets if secret in text}

    assert seen_by(stranger_api) == seen_by(guest_api) == set()
    assert seen_by(api) == secrets


def test_the_sudoku_page_does_not_open_anothers_game(objects, api, stranger_api, guest_api):
    url = f"/sudoku/?game={objects.game}"
    shown = [client.get(url).context["setup"]["game"] for client in (api, stranger_api, guest_api)]
    assert [bool(game) for game in shown] == [True, False, False]


def test_every_page_that_names_an_object_is_accounted_for():
    assert {page for page in pages() if "<" in page} == PUBLIC_PAGES | set(PRIVATE_PAGES)


@pytest.mark.parametrize(("page", "kind"), PRIVATE_PAGES.items())
def test_a_page_opens_only_for_the_owner(page, kind, objects, api, stranger_api, guest_api):
    page = page.replace("<int:member_id>", str(objects.member))
    url = "/" + re.sub("<.*>", getattr(objects, kind), page)
    objects.end_play()
    before = stored()
    for client in (stranger_api, guest_api):
        assert client.get(url).status_code in {302, 404, 405}
        assert client.post(url).status_code in {302, 404, 405}
    assert stored() == before
    if kind == "token":
        api.post(url)
        assert stored() != before
    else:
        assert api.get(url).status_code == 200
