"""Every form and action of the admin, sent twice and sent late. A new one joins by itself."""

from contextlib import suppress
from decimal import Decimal, InvalidOperation

import pytest
from bs4 import BeautifulSoup
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group, Permission
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse

from extratores.models import Map
from site_config.accounts.models import Player
from sudoku.models import DifficultyPreset, Game, Puzzle
from sudoku.services import pool
from tests.contract.forms import Form, _fields_of, stored_rows, undone_afterwards
from tests.contract.history import History

NEW_PASSWORD = "pião-e-bolinha-42"
# What a person types in an empty field, by its name; any other gets a 3.
TYPED = {
    "deposits": '[{"x":0,"y":0,"width":1,"height":1,"metal":9}]',
    "email": "ana@example.com",
    "min_givens": "30",
    "password1": NEW_PASSWORD,
    "password2": NEW_PASSWORD,
}
# Every other action must ask first.
REVERSIBLE = {"approve", "unban"}


@pytest.fixture
def staff(player, make_api, make_player, monkeypatch):
    History(player, make_api, make_player).lengthen(1)
    Game.objects.filter(status="solved").update(ranking="held")
    make_player("banida", is_active=False)
    example = Puzzle.objects.first()
    monkeypatch.setattr(pool, "find_example", lambda difficulty: example)
    client = Client(enforce_csrf_checks=True, headers={"Accept-Language": "en"})
    client.force_login(make_player("chefe", is_staff=True, is_superuser=True))
    return client


def pages():
    """Each address that a ModelAdmin has, for one of its rows."""
    for model, screen in admin.site._registry.items():
        row = model.objects.order_by("pk").first()
        for route in screen.urls:
            if route.name and not route.name.endswith("_history"):
                args = [row.pk] * route.pattern.regex.groups
                yield model, reverse(f"admin:{route.name}", args=args)


def own_forms(client, address):
    """Not those of the header, nor the buttonless one of a page that is only for reading."""
    page = client.get(address, follow=True)
    here = page.redirect_chain[-1][0] if page.redirect_chain else address
    form = form_in(page, here) if page.status_code == 200 else None
    return [form] if form else []


def form_in(answer, address):
    page = BeautifulSoup(answer.content, "html.parser")
    form = page.select_one("#content form[method=post]:has([type=submit])")
    return form and Form(address, address, _fields_of(form))


def errors_in(answer):
    return BeautifulSoup(answer.content, "html.parser").select(".errorlist")


def every_form(client):
    for model, address in pages():
        for form in own_forms(client, address):
            if "action" in form.fields or "form-TOTAL_FORMS" in form.fields:
                yield from _list_forms(client, model, form)
            elif address.endswith("/change/"):
                yield form
            # An upload has a test of its own, and a reset link is shown rather than stored.
            elif "file" not in form.fields and not address.endswith("/reset-link/"):
                for name, values in form.fields.items():
                    if values == [""] or name == "wallet":
                        known = TYPED | {"wallet": Player.objects.earliest("pk").pk}
                        form.fields[name] = [known.get(name, "3")]
                yield form


def _list_forms(client, model, form):
    page = client.get(form.page).context
    form.fields.pop("index", None)
    if page["cl"].list_editable:
        edited = {f"form-0-{page['cl'].list_editable[0]}": "77", "_save": ""}
        yield Form(form.page, form.action, form.fields | edited)
    keys = [row.pk for row in page["cl"].result_list if row != page["user"]]
    for action, _ in page["action_form"].fields["action"].choices[1:]:
        chosen = keys[-1:] if action == "delete_selected" else keys
        fields = form.fields | {"action": action, "_selected_action": chosen, "index": 0}
        sent = Form(form.page, form.action, fields)
        if action not in REVERSIBLE:
            before = stored_rows()
            question = sent.send(client)
            assert (question.status_code, stored_rows()) == (200, before), action
            sent = form_in(question, form.action)
        if sent:
            yield sent


@pytest.mark.slow
def test_a_form_sent_twice_is_carried_out_and_logged_once(staff):
    count = 0
    for form in every_form(staff):
        with undone_afterwards(staff):
            first = form.send(staff)
            assert first.status_code == 302, (form.page, errors_in(first))
            assert LogEntry.objects.exists(), form
            once = stored_rows()

            again = form.send(staff)

            assert (again.get("Location"), stored_rows()) == (first.url, once), form
        count += 1
    assert count > 20


def test_an_import_sent_twice_makes_one_map(staff):
    (form,) = own_forms(staff, reverse("admin:extratores_map_import"))
    public = Map.objects.public().first()
    exported = staff.get(f"/api/v1/extratores/maps/{public.pk}/export/").getvalue()
    before = Map.objects.count()

    answers = [form.send(staff, file=SimpleUploadedFile("mapa.json", exported)) for _ in range(2)]

    assert [answer.status_code for answer in answers] == [302, 302]
    assert Map.objects.count() == before + 1


def test_a_form_whose_sign_in_has_ended_says_that_nothing_was_changed(staff):
    forms = list(every_form(staff))
    Session.objects.all().delete()
    before = stored_rows()

    for form in forms:
        assert "nothing was changed" in staff.get(form.send(staff).url).text, form

    assert stored_rows() == before


def other_values(name, values):
    """Two edits of a field. A box has only one."""
    choices = {"groups": Group, "permissions": Permission, "user_permissions": Permission}
    if name in choices:
        rows = choices[name].objects.all()
        rows = rows if name == "groups" else rows.filter(codename__endswith="_map")
        return [[str(row.pk)] for row in rows[:2]]
    if name == "preset":
        return [[str(row.pk)] for row in DifficultyPreset.objects.exclude(pk__in=values)[:2]]
    if name == "deposits":
        return [[TYPED[name].replace("9", metal)] for metal in "78"]
    if values in ([], ["on"]):
        return [[] if values else ["on"]]
    with suppress(InvalidOperation):
        number = Decimal(values[0] or "0")
        step = Decimal(1).scaleb(number.as_tuple().exponent)
        if name != "email":
            return [[str(number + step * times)] for times in (1, 2)]
    return [[letter + (values[0] or TYPED[name])] for letter in "xy"]


def editing_forms(client):
    """Each with the edits that can be made of its fields."""
    for _model, address in pages():
        if address.endswith("/change/") or address.count("/") == 4:
            for form in own_forms(client, address):
                is_list = "action" in form.fields
                edits = {
                    name: other_values(name, values)
                    for name, values in form.fields.items()
                    if not name.startswith(("_", "csrf", "shown-", "initial-"))
                    and (not is_list or (name.startswith("form-0-") and name != "form-0-id"))
                }
                form.fields.pop("index", None)
                form.fields["_save"] = [""]
                if edits:
                    yield form, edits


def work():
    return stored_rows() | {"admin.LogEntry": None}


@pytest.mark.slow
def test_a_stale_page_undoes_no_field_and_reports_a_clash(staff):
    kept, clashed = set(), set()
    for form, edits in editing_forms(staff):
        for name, (theirs, *mine) in edits.items():
            with undone_afterwards(staff):
                if form.send(staff, **{name: theirs}).status_code != 302:
                    continue
                newer = work()

                assert form.send(staff).status_code == 302, (form.page, name)
                assert work() == newer, (form.page, name)
                kept.add(form.page)

                if mine and form.page not in clashed:
                    clash = form.send(staff, **{name: mine[0]})
                    assert "Someone else changed this" in clash.text, (form.page, name)
                    assert work() == newer
                    again = form_in(clash, form.action)
                    assert again.fields[name] == mine[0]
                    again.fields.pop("index", None)
                    assert again.send(staff, _save="").status_code == 302
                    assert work() != newer
                    clashed.add(form.page)
        assert form.page in kept & clashed
    assert len(kept) >= 7
