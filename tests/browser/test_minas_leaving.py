"""A round whose page is left, or whose account changes."""

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from minas.models import Round
from tests.browser.checks import open_menu
from tests.browser.minas_table import Table
from tests.browser.network import intercept
from tests.conftest import PASSWORD


def test_a_link_asks_first_and_the_history_counts_the_round(new_phone):
    table = Table(page := new_phone())
    table.start()
    expect(page.locator("html")).to_have_css("overscroll-behavior-y", "none")
    history = page.get_by_role("link", name="Histórico")
    open_menu(page)
    history.tap()
    table.button("Cancelar").tap()
    table.reveal(4)

    open_menu(page)
    history.tap()
    table.button("Sair e perder a aposta").tap()

    expect(page.locator(".totals")).to_contain_text("-20")
    assert Round.objects.get().status == "abandoned"


def test_a_link_asks_while_the_start_is_on_its_way(page):
    table = Table(page)
    held = []
    intercept(page, "**/minas/rounds/", lambda route: held.append(route))
    with page.expect_request("**/minas/rounds/"):
        table.button("Jogar").click()

    page.get_by_role("link", name="Histórico").click()
    expect(page.get_by_role("dialog")).to_contain_text("aposta de 20")
    held[0].continue_()
    table.button("Sair e perder a aposta").click()

    expect(page.locator(".totals")).to_contain_text("-20")


@pytest.mark.parametrize("address", ["/minas/history/", "/"])
def test_a_round_left_by_the_address_bar_ends(page, address):
    page.on("dialog", lambda dialog: dialog.accept())
    table = Table(page)
    table.start()

    page.goto(address, wait_until="commit")

    if address == "/":
        active = "/api/v1/minas/rounds/?status=active"
        ended = "async (url) => { while ((await (await fetch(url)).json()).results.length); }"
        page.evaluate(
            f"(url) => Promise.race([({ended})(url), new Promise((r) => setTimeout(r, 9000))])",
            active,
        )
    else:
        expect(page.locator(".totals")).to_contain_text("-20")
    assert Round.objects.get().status == "abandoned"
    expect(Table(page).news).to_contain_text("Rodada abandonada. A aposta de 20")


def test_a_round_outlives_its_sign_in(new_page, player):
    table = Table(page := new_page(player))
    table.start()
    table.reveal(4)
    Session.objects.all().delete()

    table.button("Recolher").click()
    page.get_by_label("Senha").fill(PASSWORD)
    page.keyboard.press("Enter")

    expect(table.balance).to_have_text("1.005")
    assert table.page.evaluate("localStorage['tabuleiro.minas.wallet.v1']") is None


def test_reloading_as_a_guest_forfeits_the_round_for_when_its_player_is_back(new_page, player):
    table = Table(page := new_page(player))
    page.on("dialog", lambda dialog: dialog.accept())
    table.start()
    signed_in = page.context.cookies()
    page.context.clear_cookies(name="sessionid")
    table.tile(4).click()

    page.get_by_role("button", name="Recarregar como").click()

    expect(table.balance).to_have_text("1.000")
    page.context.add_cookies(signed_in)
    expect(Table(page).news).to_contain_text("Rodada abandonada. A aposta de 20")
    expect(table.balance).to_have_text("980")


def test_a_guests_round_does_not_follow_a_sign_in(new_page, player):
    table = Table(page := new_page())
    page.on("dialog", lambda dialog: dialog.accept())
    table.start()
    page.context.add_cookies(new_page(player).context.cookies())
    table.tile(4).click()

    page.get_by_role("button", name="Recarregar como").click()

    expect(table.balance).to_have_text("1.000")
    expect(table.news).to_contain_text("Escolha a aposta")
    assert (Round.objects.get().player, Round.objects.get().revealed) == (None, [])
    assert table.stored_wallet()["balance"] == "980"
