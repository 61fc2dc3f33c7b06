"""Every form of every page, sent twice and sent late. A new form joins by itself."""

from contextlib import closing
from copy import deepcopy

import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from tests.conftest import PASSWORD
from tests.contract.forms import forms_on, stored_rows, undone_afterwards
from tests.contract.history import History
from tests.contract.pages import FORMS_WITHOUT_A_PAGE, GUESTS_PAGES, address_of, page_names
from tests.sudoku.known import GIVENS

NEW_PASSWORD = "pião-e-bolinha-42"
# What a person types, by the field's name. A form that this does not satisfy fails the tests.
TYPED = {
    "email": "ana@example.com",
    "login": "jogadora",
    "name": "Terça",
    "oldpassword": PASSWORD,
    "password": PASSWORD,
    "password1": NEW_PASSWORD,
    "password2": NEW_PASSWORD,
    "puzzle": GIVENS,
    "username": "novata",
}
# Only its second answer is seen, so that token replaces the first.
REPLACED = ["accounts.Token", "knox.AuthToken"]


@pytest.fixture
def every_form(player, make_api, make_player):
    """Yields each form with its browser, and undoes what the caller then does."""
    history = History(player, make_api, make_player)
    history.lengthen(1)
    guest, signed_in = (Client(enforce_csrf_checks=True) for _ in range(2))
    signed_in.force_login(player)

    def forms():
        seen = set()
        for name in sorted(set(page_names()) - set(FORMS_WITHOUT_A_PAGE)):
            client = guest if name in GUESTS_PAGES else signed_in
            for form in forms_on(client, address_of(history, name)):
                if form.action not in seen:
                    seen.add(form.action)
                    empty = [name for name, values in form.fields.items() if values == [""]]
                    form.fields |= {name: [TYPED[name]] for name in empty if name in TYPED}
                    with undone_afterwards(client):
                        yield client, form
        assert len(seen) > 10

    # A test that fails stops mid-loop, which would leave its transaction open for the next test.
    with closing(forms()) as each:
        yield each


@pytest.mark.parametrize("first_answer", ["dropped", "taken"])
def test_a_form_sent_twice_is_carried_out_once_and_succeeds_both_times(every_form, first_answer):
    for client, form in every_form:
        cookies = deepcopy(client.cookies)
        first = form.send(client)
        assert first.status_code in (200, 302), form.action
        assert "errorlist" not in first.text, form.action
        once, session = stored_rows(), client.cookies.get("sessionid")
        if first_answer == "dropped":
            client.cookies = cookies

        again = form.send(client)

        assert (again.status_code, again.get("Location")) == (
            first.status_code,
            first.get("Location"),
        ), form.action
        assert "errorlist" not in again.text, form.action
        assert getattr(client.cookies.get("sessionid"), "value", "") == getattr(
            session, "value", ""
        )
        twice = stored_rows()
        for table in REPLACED:
            assert len(twice.pop(table)) == len(once.pop(table)), form.action
        assert twice == once, form.action


def test_a_form_whose_sign_in_has_ended_does_its_work_or_says_that_it_did_not(every_form):
    for client, form in every_form:
        before = stored_rows()
        with undone_afterwards(client):
            as_player = form.send(client)
            work = _tables_changed_since(before)
        Session.objects.all().delete()

        late = form.send(client)

        if late.get("Location", "").startswith("/accounts/login/"):
            assert "nada foi alterado" in client.get(late["Location"]).text, form.action
            assert stored_rows() == before
        elif "/reset/key/" in form.action:
            # The link's key was in the session, so the page asks for a new link.
            assert late.context["token_fail"]
            assert stored_rows() == before
        else:
            assert late.status_code == as_player.status_code, form.action
            assert _without_ids(late) == _without_ids(as_player), form.action
            assert _tables_changed_since(before) >= work, form.action


def test_a_form_opened_before_another_player_signed_in_changes_nothing(every_form, make_player):
    make_player("outra")
    for client, form in every_form:
        client.cookies.pop("sessionid", None)
        *_, sign_in = forms_on(client, "/accounts/login/")
        assert sign_in.send(client, login="outra", password=PASSWORD).status_code == 302
        before = stored_rows()

        late = form.send(client)

        assert late.status_code == 403, form.action
        assert "Nada foi alterado" in late.text
        assert stored_rows() == before


def _tables_changed_since(before):
    return {table for table, rows in stored_rows().items() if rows != before[table]}


def _without_ids(answer):
    return answer.get("Location", "").split("/")[:3]
