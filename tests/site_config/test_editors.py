"""The group that the site comes with."""

import pytest
from django.contrib import admin
from django.contrib.auth.models import Group
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.urls import reverse

from extratores.models import Map
from site_config.accounts.models import Player
from site_config.hosting.defaults import load_defaults
from sudoku.models import DifficultyPreset

PRESETS, MAPS = "/admin/sudoku/difficultypreset/", "/admin/extratores/map/"
PERMISSIONS = {
    f"{app}.{verb}_{model}"
    for app, model in [("sudoku", "difficultypreset"), ("extratores", "map")]
    for verb in ["view", "add", "change", "delete"]
}


@pytest.fixture
def member(make_player):
    member = make_player("editora", is_staff=True)
    member.groups.add(Group.objects.get(name="Dificuldades e mapas"))
    return member


@pytest.fixture
def editor(client, member):
    client.force_login(member)
    return client


def test_a_member_adds_retunes_and_deletes_a_preset(editor):
    easy = DifficultyPreset.objects.filter(slug="facil").values().get()
    form = easy | {"slug": "treino", "name": "Treino"}

    editor.post(f"{PRESETS}add/", form)
    added = DifficultyPreset.objects.filter(slug="treino")
    editor.post(f"{PRESETS}{added.get().pk}/change/", form | {"base_points": 77})
    assert added.get().base_points == 77

    editor.post(f"{PRESETS}{added.get().pk}/delete/", {"post": "yes"})
    assert not added.exists()


def test_a_member_imports_edits_and_deletes_a_map(editor):
    file = b'{"name": "Ilha", "width": 9, "height": 9, "surface_metal": 3, "deposits": []}'
    form = {"name": "Ilha", "width": 9, "height": 9, "surface_metal": 3}
    deposits = '[{"x": 1, "y": 1, "width": 3, "height": 3, "metal": 200}]'

    editor.post(f"{MAPS}import/", {"file": SimpleUploadedFile("ilha.json", file)})
    map_ = Map.objects.get(name="Ilha")
    editor.post(f"{MAPS}{map_.pk}/change/", form | {"deposits": deposits})
    assert map_.deposits.get().metal == 200

    editor.post(f"{MAPS}{map_.pk}/delete/", {"post": "yes"})
    assert not Map.objects.filter(name="Ilha").exists()


def test_a_member_can_do_nothing_else(editor, member):
    pages = [
        reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_{page}")
        for model in admin.site._registry
        for page in ["changelist", "add"]
    ]

    opened = {page for page in pages if editor.get(page).status_code != 403}

    assert opened == {PRESETS, f"{PRESETS}add/", MAPS, f"{MAPS}add/"}
    assert member.get_all_permissions() == PERMISSIONS


def test_a_narrowed_or_deleted_group_stays_so(db):
    Group.objects.get().permissions.clear()
    load_defaults()
    assert not Group.objects.get().permissions.exists()

    Group.objects.get().delete()
    load_defaults()
    assert not Group.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_the_group_survives_a_backup(member, tmp_path):
    call_command("backup", tmp_path / "site.backup")
    Group.objects.all().delete()

    call_command("restore", tmp_path / "site.backup", overwrite=True)

    assert Player.objects.get().get_all_permissions() == PERMISSIONS
