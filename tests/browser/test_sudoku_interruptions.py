"""A second device, a second tap, a midnight or a change of account in the middle of a game."""

import re
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db import transaction
from playwright.sync_api import expect

from sudoku.models import Daily, Game
from sudoku.services import pool
from tests.browser.checks import assert_usable
from tests.browser.sudoku_page import (
    button,
    cell,
    digit,
    hide_tab,
    open_to_the_digit,
    solve,
    start,
    start_daily,
    wait_for_server,
)
from tests.conftest import PASSWORD
from tests.sudoku.known import stock_pool

SMALL = {"width": 360, "height": 640}


@pytest.fixture(autouse=True)
def known_puzzles(transactional_db, monkeypatch):
    monkeypatch.setattr(pool, "RESERVED_FOR_PLAYERS", 0)
    stock_pool(2)


def join(page):
    with page.expect_response("**/watch/"):
        page.goto("/sudoku/")
    return page


def double_tap(page, control):
    """Both taps land on one spot, as a finger's do, and each is counted as a first."""
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    browser = page.context.new_cdp_session(page)
    now = page.evaluate("Date.now() / 1000")
    for moment in [now, now + 0.15]:
        for phase in ["mousePressed", "mouseReleased"]:
            event = {"type": phase, "button": "left", "clickCount": 1, "timestamp": moment}
            browser.send("Input.dispatchMouseEvent", event | spot)


def sign_in_beside(page, username):
    tab = page.context.new_page()
    tab.goto("/accounts/login/")
    tab.get_by_label("Nome de usuário").fill(username)
    tab.get_by_label("Senha", exact=True).fill(PASSWORD)
    with tab.expect_navigation():
        tab.keyboard.press("Enter")


def test_a_hidden_phone_that_reconnects_saves_and_leaves_the_clock_stopped(new_page, player):
    phone = start(new_page(player))
    phone.context.set_offline(True)
    phone.keyboard.press("7")
    hide_tab(phone)
    button(join(new_page(player)), "Pausar").click()
    wait_for_server(phone, status="paused")
    played = Game.objects.get().time_played

    phone.context.set_offline(False)

    expect(phone.get_by_text("Partida pausada")).to_be_visible()
    wait_for_server(phone, status="paused", board__startswith="7", time_played=played)


def test_only_the_last_device_to_leave_pauses(new_page, player):
    phone = start(new_page(player))
    laptop = join(new_page(player))
    button(laptop, "Pausar").click()
    with laptop.expect_response("**/watch/"):
        button(laptop, "Continuar").click()

    with phone.expect_response("**/pause/"):
        hide_tab(phone)
    assert Game.objects.get().status == "active"

    laptop.goto("/")
    wait_for_server(laptop, status="paused")


def test_a_double_tap_counts_once_except_on_undo(new_phone, player):
    page = new_phone(player, viewport=SMALL)
    page.goto("/sudoku/")
    double_tap(page, button(page, "Fácil"))
    expect(page.locator("#board")).to_be_visible()
    cell(page, 1).tap()
    double_tap(page, button(page, "Anotar"))
    expect(button(page, "Anotar")).to_have_attribute("aria-pressed", "true")
    for note in "67":
        double_tap(page, page.locator(f'#keypad [data-digit="{note}"]'))
    expect(cell(page, 1).locator(".notes")).to_have_text("67")
    double_tap(page, button(page, "Desfazer"))
    expect(cell(page, 1).locator(".notes")).to_have_text("")

    double_tap(page, button(page, "Opções"))
    double_tap(page, button(page, "Desistir"))
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    double_tap(page, button(page, "Próximo passo"))
    expect(button(page, "Onde olhar")).to_be_visible()
    open_to_the_digit(page)
    double_tap(page, button(page, "Colocar o"))
    expect(page.locator(".cell:not(.given) .digit:not(:empty)")).to_have_count(1)
    double_tap(page, button(page, "Nova partida"))
    expect(page.locator("#unfinished button")).to_have_count(1)
    assert [(game.status, game.hint_cost) for game in Game.objects.all()] == [("active", 150)]


def test_old_counts_and_unsaved_moves_are_said_in_view(new_phone):
    page = start(new_phone(viewport=SMALL))
    button(page, "Números Faltando").tap()
    expect(page.locator("#missing")).to_be_visible()
    expect(page.get_by_text("Antigos", exact=True)).to_be_hidden()
    page.context.set_offline(True)

    page.locator('#keypad [data-digit="6"]').tap()

    page.evaluate("scrollTo(0, 0)")
    expect(page.get_by_text("Antigos", exact=True)).to_be_in_viewport(ratio=1)
    expect(page.locator("#unsaved")).to_be_in_viewport(ratio=1)
    assert_usable(page)


def test_the_dailys_finish_links_to_the_board_of_its_day(new_page, player):
    page = start_daily(new_page(player))
    Game.objects.update(time_played=timedelta(minutes=30))
    solve(page)
    page.locator("#ranks").get_by_role("link", name="Desafio de").click()
    expect(page).to_have_url(re.compile(rf"period=day&date={Game.objects.get().daily_id}"))
    expect(page.locator("main table")).to_contain_text(player.username)


def test_a_daily_finished_after_midnight_says_why_it_is_unranked(new_page, player):
    page = start_daily(new_page(player))
    today = Game.objects.get().daily
    with transaction.atomic():
        yesterday = today.date - timedelta(days=1)
        Daily.objects.filter(pk=today.pk).update(date=yesterday)
        Game.objects.update(daily=yesterday)
    solve(page)
    expect(page.locator("[data-because]:visible")).to_contain_text("depois da meia-noite")


def test_moves_wait_for_a_sign_in_that_has_ended(new_phone, player):
    page = new_phone(player, viewport=SMALL)
    with page.expect_response("**/watch/"):
        start(page)
    Session.objects.all().delete()
    page.locator('#keypad [data-digit="6"]').tap()
    dialog = page.get_by_role("dialog", name="Sua sessão terminou.")
    expect(dialog).to_be_in_viewport(ratio=1)
    button(dialog, "Agora não").tap()
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    expect(digit(page, 1)).to_have_text("6")

    button(page.get_by_role("alert"), "Entrar").tap()
    dialog.get_by_label("Senha").fill(PASSWORD)
    page.keyboard.press("Enter")

    wait_for_server(page, board__startswith="6")


def test_moves_wait_while_another_account_is_signed_in(new_phone, player, make_player):
    page = new_phone(player, viewport=SMALL)
    with page.expect_response("**/watch/"):
        start(page)
    Session.objects.all().delete()
    sign_in_beside(page, make_player("outra").username)
    dialog = page.get_by_role("dialog", name="Você entrou como outra em outra aba.")
    button(dialog, "Agora não").tap()
    page.locator('#keypad [data-digit="6"]').tap()
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    assert Game.objects.get().board.startswith("0")

    button(page.get_by_role("alert"), "Entrar").tap()
    dialog.get_by_label("Senha").fill(PASSWORD)
    page.keyboard.press("Enter")

    wait_for_server(page, board__startswith="6", player=player)


def test_the_sign_in_dialog_stays_in_front_when_its_news_changes(new_page, player, make_player):
    page = new_page(player)
    with page.expect_response("**/watch/"):
        start(page)
    Session.objects.all().delete()
    page.keyboard.press("6")
    in_front = page.locator("#account-dialog:modal")
    expect(in_front).to_be_visible()

    sign_in_beside(page, make_player("outra").username)

    expect(in_front).to_contain_text("Você entrou como outra")
    expect(in_front.get_by_role("heading")).to_be_focused()


def test_a_guests_game_goes_on_after_a_sign_in_in_another_tab(page, player):
    start(page)
    sign_in_beside(page, player.username)
    solve(page)
    expect(page.locator("[data-because]:visible")).to_contain_text(
        "começou esta partida como visitante"
    )
    assert Game.objects.get().player == player
