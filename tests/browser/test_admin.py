from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from extratores.models import Map
from minas.models import Wallet
from tests.browser.checks import assert_fits
from tests.conftest import PASSWORD

SMALL = {"width": 360, "height": 640}


def boss(make_player):
    return make_player("chefe", is_staff=True, is_superuser=True)


def test_an_adjustment_outlives_its_sign_in_and_is_booked_once(new_phone, make_player, player):
    page = new_phone(boss(make_player), viewport=SMALL)
    page.goto(f"/admin/minas/ledgerentry/add/?wallet={player.pk}")
    page.fill("#id_amount", "-300")
    page.fill("#id_reason", "Engano")
    Session.objects.all().delete()

    page.dblclick("[name=_save]")

    dialog = page.get_by_role("dialog", name="Sua sessão terminou.")
    expect(dialog).to_be_in_viewport(ratio=1)
    dialog.get_by_label("Senha").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.locator(".messagelist .success")).to_be_visible()
    assert Wallet.objects.get(player=player).balance == 700


def test_a_long_name_leaves_the_other_columns_in_sight(new_page, make_player):
    make_player("W" * 150)
    page = new_page(boss(make_player))

    for screen in ["accounts/player", "minas/wallet"]:
        page.goto(f"/admin/{screen}/")
        expect(page.locator("#result_list td").last).to_be_in_viewport(ratio=0.9)
        assert_fits(page)


def test_a_tap_on_the_preview_shows_the_deposit_that_it_adds(new_phone, make_player):
    page = new_phone(boss(make_player), viewport=SMALL)
    page.goto("/admin/")
    map_ = Map.objects.create(name="Lua", width=40, height=40, surface_metal=1)
    page.goto(f"/admin/extratores/map/{map_.pk}/change/")
    expect(page.locator("#deposit-editor")).to_be_visible()
    viewer = page.locator("#map-viewer")
    viewer.evaluate("(viewer) => viewer.scrollIntoView()")

    viewer.tap()

    expect(page.get_by_label("Jazida 1: x")).to_be_in_viewport(ratio=0.9)
