"""What every screen of the admin has."""

import pytest
from django.contrib import admin
from django.contrib.auth.models import Group
from django.urls import reverse

from extratores.models import Commander
from minas.models import Wallet
from sudoku.models import DailySetting

# Groups keep Django's own screen, the daily's difficulty is one row, and the commanders are two.
MODELS = [model for model in admin.site._registry if model not in (Group, DailySetting, Commander)]


@pytest.fixture
def boss(client, make_player):
    client.force_login(make_player("chefe", is_staff=True, is_superuser=True))
    return client


@pytest.mark.parametrize("model", MODELS, ids=lambda model: model.__name__)
def test_a_list_has_search_and_filters_and_a_form_explains_each_field(boss, model):
    view = f"admin:{model._meta.app_label}_{model._meta.model_name}"

    listed = boss.get(reverse(f"{view}_changelist"), {"q": "nenhum"}).context["cl"]
    adding = boss.get(reverse(f"{view}_add"))

    assert listed.result_count == 0
    assert listed.search_fields
    assert listed.search_help_text
    assert listed.list_filter
    if adding.status_code != 403:
        form = adding.context["adminform"].form
        assert [field.name for field in form if not field.help_text] == []


def test_a_commanders_form_explains_each_field(boss):
    page = reverse("admin:extratores_commander_change", args=[Commander.objects.first().pk])

    form = boss.get(page).context["adminform"].form

    assert [field.name for field in form if not field.help_text] == []


@pytest.mark.parametrize("page", ["auth/group/add/", "accounts/player/{pk}/change/"])
def test_permissions_are_those_of_the_screens_and_in_portuguese(boss, player, page):
    text = boss.get(f"/admin/{page.format(pk=player.pk)}").text

    assert "Sudoku | partida | modificar" in text
    assert "Can change" not in text
    assert "| visitante" not in text


def test_a_thousand_coins_may_be_typed_with_a_point(boss, player):
    form = {"wallet": player.pk, "amount": "1.000", "reason": "Prêmio"}

    boss.post("/admin/minas/ledgerentry/add/", form)

    assert Wallet.objects.get(player=player).balance == 2000
