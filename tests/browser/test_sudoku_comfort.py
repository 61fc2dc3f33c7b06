import json

import pytest
from playwright.sync_api import expect

from sudoku.models import Game
from sudoku.services import pool
from tests.browser.checks import assert_usable
from tests.browser.network import intercept, lose_answer, stop_losing_answers
from tests.browser.sudoku_page import (
    button,
    cell,
    choose,
    click_in,
    cut_off,
    digit,
    hasten_retries,
    hide_tab,
    notes,
    open_to_the_digit,
    press,
    solve,
    start,
    start_daily,
    wait_for_server,
)
from tests.sudoku.known import GIVENS, SOLUTION, stock_pool


@pytest.fixture(autouse=True)
def known_puzzle(transactional_db, monkeypatch):
    monkeypatch.setattr(pool, "RESERVED_FOR_PLAYERS", 0)
    stock_pool()


def test_notes_undo_and_restart_outlive_a_reload_and_a_ranked_game_has_no_aids(new_page, player):
    page = start(new_page(player))
    press(page, "Shift+Digit7", "n", "2", "5", "5")
    click_in(page, {2: 8})
    press(page, "n", "4")
    expect(cell(page, 1)).to_have_accessible_name("Linha 1, coluna 1: vazia, anotações 2 7")
    expect(page.locator(".cell.peer")).to_have_count(20)
    expect(page.locator(".cell.same")).to_have_count(10)
    expect(page.locator(".clash, [data-aid]:visible")).to_have_count(0)
    expect(page.locator(".hints")).to_be_in_viewport(ratio=1)

    press(page, "Control+z")
    expect(notes(page, 2)).to_have_text("8")
    press(page, "Control+y")
    wait_for_server(page, board__startswith="040", notes={"0": [2, 7], "1": [8]})
    button(page, "Recomeçar").click()
    button(page.get_by_role("dialog"), "Recomeçar").click()
    expect(notes(page, 1)).to_have_text("")
    wait_for_server(page, board=GIVENS, notes={})
    page.reload()
    button(page, "Desfazer").click()

    wait_for_server(page, board__startswith="040", notes={"0": [2, 7], "1": [8]})


def test_a_guest_takes_notes_aids_and_an_explained_hint_by_touch_and_then_goes_offline(new_phone):
    page = hasten_retries(new_phone())
    page.goto("/sudoku/")
    button(page, "Fácil").tap()
    button(page, "Anotar").tap()
    page.locator('#keypad [data-digit="6"]').tap()
    expect(notes(page, 1)).to_have_text("6")
    expect(page.locator("#announcer")).to_have_text("Linha 1, coluna 1: vazia, anotações 6")
    button(page, "Candidatos").tap()
    expect(notes(page, 81)).to_have_text("5")
    button(page, "Anotar").tap()
    page.locator('#keypad [data-digit="4"]').tap()
    expect(page.locator(".clash")).to_have_count(3)
    assert_usable(page)

    button(page, "Próximo passo −150 pontos").tap()
    button(page, "Apagar o número errado").tap()
    expect(digit(page, 1)).to_have_text("")
    button(page, "Próximo passo −150 pontos").tap()
    open_to_the_digit(page)
    expect(button(page, "Colocar o")).to_be_visible()
    page.reload()
    expect(button(page, "Colocar o")).to_be_in_viewport(ratio=1)
    expect(page.locator("#board")).to_be_in_viewport(ratio=1)
    assert_usable(page)
    button(page, "Colocar o").tap()

    expect(page.locator(".cell:not(.given) .digit:not(:empty)")).to_have_count(1)
    button(page, "Mostrar erros").tap()
    expect(page.locator("#hint-total")).to_contain_text("400")
    game = Game.objects.get()
    assert game.board.count("0") == 4
    assert all(placed in ("0", right) for placed, right in zip(game.board, SOLUTION, strict=True))

    expect(button(page, "Próximo passo")).to_be_in_viewport(ratio=1)
    page.context.set_offline(True)
    page.locator('#keypad [data-digit="6"]').tap()
    expect(page.locator("#unsaved")).to_be_in_viewport(ratio=1)
    page.tap("#help summary")
    assert_usable(page)


def test_a_device_back_from_a_lost_connection_keeps_its_work_and_the_others(new_page, player):
    first = start(hasten_retries(new_page(player)))
    choose(first, "Pausar quando eu sair")
    intercept(first, "**/api/**", lambda route: route.abort())
    cell(first, 1).focus()
    press(first, "9", "ArrowRight", "Shift+Digit4", "ArrowRight", "3")
    expect(first.get_by_text("Suas jogadas serão salvas")).to_be_visible()
    cut_off(first)
    first.reload()
    expect(notes(first, 2)).to_have_text("4")
    second = new_page(player)
    second.goto("/sudoku/")
    expect(cell(second, 1)).to_be_focused()
    press(second, "1", "ArrowRight", "Shift+Digit8")
    wait_for_server(second, board__startswith="100", notes={"1": [8]})

    first.unroute("**/api/**")

    wait_for_server(first, board__startswith="103", notes={"0": [9], "1": [4, 8]})
    expect(first.get_by_text("Outro aparelho já tinha preenchido 1 casa")).to_be_visible()
    second.evaluate('document.dispatchEvent(new Event("visibilitychange"))')
    expect(digit(second, 3)).to_have_text("3")
    expect(notes(second, 2)).to_have_text("48")


def test_a_save_is_one_request_and_an_undo_takes_back_one_whose_answer_was_lost(page):
    with page.expect_response("**/watch/"):
        start(hasten_retries(page))
    sent = []
    page.on("request", lambda request: "/api/" in request.url and sent.append(request))
    with page.expect_response("**/moves/"):
        press(page, "5")
    assert [(one.method, one.headers.get("idempotency-key")) for one in sent] == [("POST", None)]

    intercept(page, "**/moves/", lose_answer)
    press(page, "6")
    wait_for_server(page, board__startswith="6")
    press(page, "Control+z")
    stop_losing_answers(page)

    wait_for_server(page, board__startswith="5", notes={})


def test_edits_that_version_0_1_left_queued_are_delivered(page):
    start(page).goto("/")
    wait_for_server(page, status="paused")
    queued = [
        {"move": {"cell": 1, "value": 4}, "was": {"cell": 1, "value": 0}, "id": "a" * 16},
        {"move": {"cell": 1, "value": 5}, "was": {"cell": 1, "value": 4}, "id": "b" * 16},
        {"move": {"cell": 2, "notes": [2, 7]}, "was": {"cell": 2, "notes": []}, "id": "c" * 16},
    ]
    key = f"sudoku.unsaved.{Game.objects.get().pk}"
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(queued)])

    page.goto("/sudoku/")

    wait_for_server(page, board__startswith="500", notes={"1": [2, 7]})
    expect(digit(page, 1)).to_have_text("5")
    assert page.evaluate("(key) => localStorage.getItem(key)", key) is None


def test_todays_daily_never_pauses_and_starts_a_streak(new_page, player):
    page = start_daily(new_page(player))
    expect(page.locator("#pause")).to_be_hidden()
    press(page, "p")
    hide_tab(page)
    solve(page)

    expect(page.get_by_role("link", name="Rever a solução")).to_be_visible()
    button(page, "Mudar de nível").click()
    expect(page.locator("#streak")).to_have_text("1 dia seguido")
    page.get_by_text("Dias anteriores").click()
    assert_usable(page)
    button(page, "Jogar esse desafio").click()
    expect(page.locator("#unranked")).to_be_visible(timeout=30_000)
