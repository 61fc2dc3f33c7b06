"""One name that is both a formula and markup, given to everything that takes a name."""

import csv
import io

import pytest
from django.contrib import admin
from django.urls import reverse

from extratores.models import ExtractorType
from minas.services.wallets import adjust_balance
from sudoku.models import DifficultyPreset
from tests.contract.schemas import ROOT

NAME = "=1+1\"'></script><xss>"
ESCAPED = "&lt;xss&gt;"


@pytest.fixture
def named(objects, player):
    objects.name = NAME
    ExtractorType.objects.update(name=NAME)
    DifficultyPreset.objects.update(name=NAME)
    for kind in ("placement", "share", "round", "game", "token", "club"):
        getattr(objects, kind)
    objects.end_play()
    adjust_balance(player=player, amount=5, reason=NAME)
    return objects


def test_pages_show_the_name_as_text(named, api):
    for url in (
        "/accounts/",
        "/clubs/",
        *(
            f"/clubs/{named.club}/{page}"
            for page in ("", "members/", "invitation/", "rename/", "leave/")
        ),
        "/extratores/",
        "/extratores/maps/",
        f"/extratores/maps/{named.map}/edit/",
        f"/extratores/maps/{named.map}/report/",
        f"/extratores/maps/{named.map}/opening/",
        f"/extratores/shared/{named.share}/",
        "/leaderboards/",
        "/minas/history/ledger/",
        "/sudoku/",
        "/sudoku/print/",
    ):
        page = api.get(url, follow=True).text
        assert "<xss" not in page, url
        assert ESCAPED in page or r"\u003Cxss\u003E" in page, url
    replay = f"/minas/history/{named.round}/"
    for url in (replay, "/", "/extratores/rule/", "/minas/", "/minas/history/", "/sudoku/profile/"):
        assert "<xss" not in api.get(url).text, url


def test_the_admin_shows_the_name_as_text(named, make_api, make_player):
    staff = make_api(make_player("equipe", is_staff=True, is_superuser=True))
    showing = set()
    for model in admin.site._registry:
        view = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        urls = [reverse(f"{view}_changelist")]
        for row in model._default_manager.all()[:4]:
            urls += [reverse(f"{view}_{page}", args=[row.pk]) for page in ("change", "delete")]
        for url in urls:
            answer = staff.get(url, follow=True)
            assert answer.status_code in {200, 403}, url
            assert "<xss" not in answer.text, url
            if ESCAPED in answer.text:
                showing.add(model.__name__)
    assert showing >= {"Map", "Plan", "ExtractorType", "DifficultyPreset", "Round", "LedgerEntry"}


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("pt-br", ";")])
def test_spreadsheets_get_the_name_as_text(named, api, language, separator):
    for url, count in (
        (f"{ROOT}extratores/plans/{named.plan}/export/", 3),
        ("/minas/history/rounds.csv", 1),
        ("/minas/history/ledger.csv", 1),
    ):
        text = api.get(url, headers={"Accept-Language": language}).getvalue().decode("utf-8-sig")
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
        assert [cell for cell in cells if "xss" in cell] == [f"'{NAME}"] * count, url
