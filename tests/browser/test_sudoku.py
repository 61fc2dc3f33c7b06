import re
from datetime import timedelta

import pytest
from django.db.models import F
from playwright.sync_api import expect

from sudoku.models import DifficultyPreset, Game
from sudoku.services import pool
from tests.browser.checks import assert_usable
from tests.browser.network import intercept
from tests.browser.sudoku_page import (
    button,
    cell,
    choose,
    click_in,
    cut_off,
    digit,
    hasten_retries,
    hide_tab,
    start,
    wait_for_server,
)
from tests.sudoku.known import ANSWERS, stock_pool

pytestmark = pytest.mark.usefixtures("known_puzzles")


@pytest.fixture
def known_puzzles(transactional_db, monkeypatch):
    monkeypatch.setattr(pool, "RESERVED_FOR_PLAYERS", 0)
    stock_pool(2)


@pytest.mark.journey
def test_a_player_solves_with_the_mouse_and_both_hints_and_is_ranked(new_page, player):
    page = start(new_page(player))
    cell(page, 4).hover()
    expect(page.locator(".hover-table")).to_have_count(0)
    click_in(page, {1: 7, 2: 8})
    click_in(page, {1: 2})
    cell(page, 2).click(button="right")
    cell(page, 4).click(button="right")
    expect(page.locator("[role=row]:first-child .digit")).to_have_text(["2", "", "", *"456789"])
    expect(page.locator(".wrong, #missing:visible")).to_have_count(0)

    button(page, "Mostrar erros −100 pontos").click()
    button(page, "Números Faltando −50 pontos").click()
    expect(button(page, "Números Faltando grátis agora")).to_be_visible()
    page.reload()
    expect(cell(page, 1)).to_have_accessible_name("Linha 1, coluna 1: 2, errado")
    expect(page.locator("#missing td")).to_have_text(list("101010001"))
    assert_usable(page)

    click_in(page, ANSWERS | {81: 4})
    expect(page.get_by_text("completo, mas há algo errado")).to_be_visible()
    expect(page.locator(".wrong")).to_have_count(0)
    expect(page.locator("#missing")).to_have_class("missing stale")
    Game.objects.update(time_played=F("time_played") + timedelta(minutes=5))
    click_in(page, {81: 5})

    expect(page.locator("#ranks strong")).to_have_text(["1º", "1º"])
    score = Game.objects.get().score
    terms = ["1.000", f"+{score - 850}", "−150", f"1.{score - 1000}"]
    expect(page.locator("#finish td")).to_have_text(terms)
    expect(page.locator("#floored")).to_be_hidden()
    assert_usable(page)


@pytest.mark.journey
def test_a_guest_solves_by_touch_on_a_phone_without_scrolling(new_phone):
    page = new_phone()
    page.goto("/sudoku/")
    assert_usable(page)
    button(page, "Fácil").tap()
    button(page, "Números Faltando").tap()
    expect(page.locator("#missing")).to_be_in_viewport(ratio=1)
    for part in ["#board", "#keypad", ".tools", ".hints"]:
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.locator("#missing").bounding_box()["x"] > cell(page, 9).bounding_box()["x"]
    assert_usable(page)

    cell(page, 1).tap()
    expect(digit(page, 1)).to_have_text("")
    page.locator('#keypad [data-digit="6"]').tap()
    expect(digit(page, 1)).to_have_text("6")
    button(page, "Apagar").tap()
    expect(digit(page, 1)).to_have_text("")
    for number, value in ANSWERS.items():
        cell(page, number).tap()
        page.locator(f'#keypad [data-digit="{value}"]').tap()

    expect(page.locator("#finish").get_by_text("jogando como visitante")).to_be_visible()
    expect(page.locator("#score")).to_have_text(re.compile(r"^[12]\.\d{3}$"))


def test_the_keyboard_alone_pauses_and_solves_and_a_fast_score_is_held(new_page, player):
    DifficultyPreset.objects.update(min_seconds=3600)
    page = start(new_page(player))
    expect(page.locator('#board [tabindex="0"]')).to_have_count(1)
    page.keyboard.press("p")
    expect(page.get_by_text("não vale como recorde").first).to_be_visible()
    expect(page.locator("#board")).to_have_text("")
    assert_usable(page)
    page.keyboard.press("Enter")
    expect(cell(page, 1)).to_be_focused()

    for key in ["9", "Backspace", "ArrowLeft", "1", "ArrowRight", "2", "ArrowRight", "3"]:
        page.keyboard.press(key)
    for key in ["ArrowRight", "8", "ArrowRight", *["ArrowDown"] * 4, "9", "End", "PageDown", "5"]:
        page.keyboard.press(key)

    expect(page.get_by_text("ficou retida para análise")).to_be_visible()
    assert_usable(page)


@pytest.mark.journey
def test_moves_survive_a_dropped_connection_and_a_reload(page):
    start(hasten_retries(page))
    intercept(page, "**/api/**", lambda route: route.abort())
    choose(page, "Pausar quando eu sair")
    click_in(page, {1: 9, 2: 2})
    click_in(page, {1: 1})
    expect(page.get_by_text("Continue jogando")).to_be_visible()
    cut_off(page)
    page.reload()
    expect(digit(page, 1)).to_have_text("1")
    expect(page.get_by_text("Continue jogando")).to_be_visible()
    assert Game.objects.get().board.startswith("000")

    page.unroute("**/api/**")

    wait_for_server(page, board__startswith="120", status="active")
    expect(page.get_by_text("Continue jogando")).to_be_hidden()


def test_leaving_pauses_after_the_moves_unless_turned_off(page):
    start(page)
    page.keyboard.press("7")
    hide_tab(page)
    expect(page.get_by_text("Partida pausada")).to_be_visible()
    assert Game.objects.get().board.startswith("7")

    button(page, "Continuar").click()
    expect(digit(page, 1)).to_have_text("7")
    page.goto("/")
    wait_for_server(page, status="paused")
    page.goto("/sudoku/")
    wait_for_server(page, status="active")

    choose(page, "Pausar quando eu sair")
    hide_tab(page)
    button(page, "Mostrar erros").click()
    expect(page.get_by_text("1 número está errado.")).to_be_visible()
    expect(page.locator("#announcer")).to_have_text("Linha 1, coluna 1: 7, errado, repetido")


def test_an_edited_preset_changes_new_games_and_not_the_open_one(new_page, make_player):
    page = start(new_page(make_player("equipe", is_staff=True, is_superuser=True)))
    click_in(page, {1: 1})
    admin = page.context.new_page()
    admin.goto("/admin/sudoku/difficultypreset/")
    admin.get_by_role("link", name="Fácil").click()
    admin.get_by_label("Pontos base").fill("3000")
    admin.get_by_label("Mostrar erros").fill("77")
    admin.locator("[name=_save]").click()
    expect(admin.locator(".messagelist .success")).to_be_visible()
    admin.goto("/admin/sudoku/game/")
    expect(admin.locator(".field-seconds")).to_be_in_viewport(ratio=1)
    admin.close()

    page.reload()
    button(page, "Nova partida").click()
    button(page, "Fácil 3.000 pontos").click()
    expect(button(page, "Mostrar erros −77 pontos")).to_be_visible()
    button(page, "Desistir").click()
    assert_usable(page)
    page.get_by_role("dialog").get_by_role("button", name="Desistir").click()
    expect(digit(page, 81)).to_have_text("5")
    assert_usable(page)

    button(page, "Mudar de nível").click()
    page.locator("#unfinished button").click()
    expect(button(page, "Mostrar erros −100 pontos")).to_be_visible()
    Game.objects.update(hint_cost=2001)
    click_in(page, ANSWERS)
    expect(page.locator("#term-base")).to_have_text("1.000")
    expect(page.locator("#floored")).to_be_visible()


def test_closing_the_page_sends_unsaved_moves_with_the_pause(page):
    start(page)
    page.evaluate(
        """const send = fetch;
        const never = new Promise(() => {});
        window.fetch = (url, init) => (url.endsWith("moves/") ? never : send(url, init));
        null"""
    )
    page.keyboard.press("7")

    page.goto("/")

    wait_for_server(page, status="paused", board__startswith="7")


def test_trying_again_to_give_up_spares_a_game_started_since(page):
    start(hasten_retries(page))
    first = Game.objects.get()
    intercept(page, "**/abandon/", lambda route: route.abort())
    button(page, "Desistir").click()
    button(page.get_by_role("dialog"), "Desistir").click()
    retry = button(page, "Tentar de novo")
    expect(retry).to_be_visible()
    assert_usable(page)
    page.unroute("**/abandon/")
    button(page, "Nova partida").click()
    page.locator('[data-preset="facil"]').click()
    expect(page).not_to_have_url(re.compile(str(first.pk)))

    retry.click()

    wait_for_server(page, status="abandoned")
    assert Game.objects.get(status="abandoned") == first


def test_a_level_tapped_before_the_scripts_arrive_starts_one_game(page):
    waiting = []
    intercept(page, "**/sudoku/page.js", lambda route: waiting.append(route))
    page.goto("/sudoku/", wait_until="commit")
    button(page, "Fácil").dblclick()
    expect(page.locator("#chooser")).to_have_attribute("aria-busy", "true")

    waiting[0].continue_()

    expect(cell(page, 1)).to_be_focused()
    assert Game.objects.count() == 1


def test_an_old_list_of_games_is_not_offered_while_the_new_one_loads(page):
    button(start(page), "Nova partida").click()
    expect(page.locator("#unfinished")).to_be_visible()
    button(page, "Voltar à partida").press("Enter")
    intercept(page, "**/sudoku/games/?status=*", lambda route: None)

    button(page, "Nova partida").press("Enter")

    expect(page.locator("#chooser")).to_be_visible()
    expect(page.locator("#unfinished")).to_be_hidden()
