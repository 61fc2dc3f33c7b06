"""Each way of input solves a puzzle, by mouse, keyboard and touch."""

from datetime import timedelta

import pytest
from django.db.models import F
from playwright.sync_api import expect

from sudoku.models import Game
from sudoku.services import pool
from tests.browser.checks import assert_usable
from tests.browser.sudoku_page import (
    button,
    cell,
    choose,
    click_in,
    cut_off,
    digit,
    hasten_retries,
    notes,
    press,
    send_keys,
    start,
    wait_for_server,
)
from tests.browser.touch import flick
from tests.sudoku.known import ANSWERS, GIVENS, stock_pool

SMALL = {"width": 360, "height": 640}


@pytest.fixture(autouse=True)
def known_puzzle(transactional_db, monkeypatch):
    monkeypatch.setattr(pool, "RESERVED_FOR_PLAYERS", 0)
    stock_pool()


def key(page, number):
    return page.locator(f'#keypad [data-digit="{number}"]')


def mode(page, name):
    return button(page.locator("#modes"), name)


def corners(page, number):
    return cell(page, number).locator(".corner-marks")


def selection(page):
    cells = page.locator('.cell[aria-selected="true"]')
    return cells.evaluate_all("(cells) => cells.map((cell) => Number(cell.dataset.cell))")


def centre(page, number):
    box = cell(page, number).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def drag(page, first, last):
    page.mouse.move(**centre(page, first))
    page.mouse.down()
    page.mouse.move(**centre(page, last))
    page.mouse.up()


def swipe(page, first, last):
    flick(page, centre(page, first), centre(page, last))


def assert_solved(page):
    expect(page.locator("#finish")).to_be_visible()
    assert Game.objects.get().status == "solved"


def assert_fits_a_small_phone(page):
    """Under a header of one row, with no label wider or taller than its button."""
    buttons = page.locator(".controls :is(.keypad, .tools, .hints) button:visible")
    for name, bottom, side, spills in buttons.evaluate_all(
        """(buttons) => buttons.map((button) => [
            button.textContent,
            button.getBoundingClientRect().bottom + scrollY,
            Math.min(button.offsetWidth, button.offsetHeight),
            button.scrollWidth > button.clientWidth || button.scrollHeight > button.clientHeight,
        ])"""
    ):
        assert bottom <= SMALL["height"], name
        assert side >= 44, name
        assert not spills, name


def test_a_mouse_selects_marks_colours_and_solves_with_the_tools(new_page, player):
    page = start(new_page(player))
    expect(page.locator("#modes")).to_be_hidden()
    drag(page, 1, 3)
    assert selection(page) == [1]
    button(page, "Ferramentas").click()
    cell(page, 2).click()
    expect(page.locator(".hover-table")).to_have_count(0)
    expect(digit(page, 2)).to_have_text("")

    drag(page, 1, 21)
    assert selection(page) == [1, 11, 21]
    drag(page, 1, 4)
    cell(page, 41).click(modifiers=["Control"])
    cell(page, 3).click(modifiers=["Control"])
    assert selection(page) == [1, 2, 4, 41]
    for name, number in [("Canto", 1), ("Centro", 2), ("Cor", 4)]:
        mode(page, name).click()
        key(page, number).click()
    label = "Linha 1, coluna 1: vazia, anotações 2, marcas de canto 1, verde"
    expect(cell(page, 1)).to_have_accessible_name(label)
    assert_usable(page)
    button(page, "Pausar").click()
    expect(page.get_by_text("Partida pausada")).to_be_visible()
    expect(page.locator("#board :is(.swatch, [data-note])")).to_have_count(0)
    page.reload()
    button(page, "Continuar").click()
    expect(cell(page, 1)).to_have_accessible_name(label)

    cell(page, 5).dblclick()
    assert len(selection(page)) == 8
    button(page, "Desfazer").click()
    expect(page.locator("#board .swatch")).to_have_count(0)
    cell(page, 2).click(button="right")
    expect(notes(page, 2)).to_have_text("")
    for number, value in ANSWERS.items():
        cell(page, number).click()
        key(page, value).click()
    assert_solved(page)


def test_a_mouse_solves_with_the_table_off_and_on_again_beside_the_tools(page):
    start(page)
    choose(page, "Tabela de números")
    drag(page, 1, 2)
    press(page, "1")
    expect(digit(page, 2)).to_have_text("1")
    choose(page, "Tabela de números")
    button(page, "Ferramentas").click()
    drag(page, 3, 5)
    cell(page, 41).click(modifiers=["Control"])
    assert selection(page) == [3, 4, 5, 41]
    expect(page.locator(".cell:not(.given) .digit:not(:empty)")).to_have_count(2)

    click_in(page, ANSWERS)

    assert_solved(page)


def test_a_keyboard_selects_marks_colours_and_solves_and_a_digit_clears_marks(page):
    start(page)
    button(page, "Ferramentas").press("Enter")
    choose(page, "Limpar anotações")
    press(page, "Shift+ArrowRight", "Shift+ArrowRight")
    assert selection(page) == [1, 2, 3]
    press(page, "Shift+Digit1", "Control+1", "c", "2", "Control+Shift+Digit6", "Escape")
    assert selection(page) == [3]
    press(page, "Space", "Backspace", "z", "Home", "1")
    marks = {"corner_marks": {"0": [1]}, "colours": {"0": [6], "1": [6]}}
    wait_for_server(page, notes={"0": [1, 2], "1": [2], "2": [2]}, **marks)

    press(page, "Control+z")
    expect(notes(page, 2)).to_have_text("12")
    expect(corners(page, 3)).to_have_text("1")
    press(page, "Control+a", "v", "Delete", "z", "Escape")
    expect(page.locator("#board .swatch")).to_have_count(0)
    press(page, "1", "ArrowRight", "2", "ArrowRight", "3", *["ArrowRight"] * 2)
    press(page, *["ArrowDown"] * 4, "9", "End", "PageDown", "5")
    assert_solved(page)


def test_shift_with_the_numeric_keypad_makes_a_note_as_each_system_sends_it(page):
    start(page)
    send_keys(page, ["keydown", {"key": "ArrowRight", "code": "Numpad6"}])
    assert selection(page) == [2]

    # Windows while the key repeats, Linux, macOS, and Windows as it begins.
    send_keys(page, ["keydown", {"key": "Home", "code": "Numpad7", "modifierNumLock": True}])
    send_keys(page, ["keydown", {"key": "End", "code": "Numpad1", "shiftKey": True}])
    send_keys(page, ["keydown", {"key": "2", "code": "Numpad2", "shiftKey": True}])
    send_keys(
        page, ["keyup", {"key": "Shift"}], ["keydown", {"key": "ArrowLeft", "code": "Numpad4"}]
    )

    expect(notes(page, 2)).to_have_text("1247")
    send_keys(page, ["keydown", {"key": "2", "code": "Numpad2", "modifierNumLock": True}])
    expect(digit(page, 2)).to_have_text("2")


def test_a_finger_selects_marks_colours_and_solves_on_a_small_phone(new_phone):
    page = start(new_phone(viewport=SMALL))
    assert_fits_a_small_phone(page)
    button(page, "Ferramentas").tap()
    swipe(page, 1, 3)
    button(page, "Várias").tap()
    cell(page, 81).tap()
    cell(page, 2).tap()
    assert selection(page) == [1, 3, 81]
    for name, number in [("Canto", 3), ("Cor", 1), ("Número", 7)]:
        mode(page, name).tap()
        key(page, number).tap()
    expect(cell(page, 81)).to_have_accessible_name("Linha 9, coluna 9: 7, repetido, vermelho")
    button(page, "Mostrar erros").tap()
    expect(page.locator("#rewind")).to_be_visible()
    assert_fits_a_small_phone(page)
    assert_usable(page)
    page.locator("#rewind").tap()
    expect(corners(page, 81)).to_have_text("3")
    button(page, "Opções").tap()
    expect(page.get_by_role("dialog")).to_be_in_viewport(ratio=1)
    assert_usable(page)
    button(page.get_by_role("dialog"), "Fechar").tap()

    button(page, "Ferramentas").tap()
    for number, value in ANSWERS.items():
        cell(page, number).tap()
        key(page, value).tap()
    assert_solved(page)


@pytest.mark.parametrize("device", ["mouse", "keyboard", "touch"])
def test_the_digit_is_chosen_first_and_then_its_cells(new_page, new_phone, device):
    page = start(new_phone() if device == "touch" else new_page())
    choose(page, "Número primeiro")
    page.reload()

    def write(value, *numbers):
        if device == "keyboard":
            press(page, str(value))
            for number in numbers:
                cell(page, number).press("Enter")
        else:
            for target in [key(page, value), *(cell(page, number) for number in numbers)]:
                target.tap() if device == "touch" else target.click()

    write(7, 1, 2, 4, 1)
    expect(page.locator("[role=row]:first-child .digit")).to_have_text(["", "7", "", *"456789"])
    expect(key(page, 7)).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".cell.same")).to_have_count(10)
    if device == "mouse":
        cell(page, 3).dblclick()
        expect(digit(page, 3)).to_have_text("7")
    for number, value in ANSWERS.items():
        write(value, number)
    assert_solved(page)


def test_going_back_before_the_first_mistake_needs_the_hint_and_works_in_a_new_tab(page):
    start(page)
    for number, typed in [(81, "5"), (3, "Shift+Digit3"), (1, "7"), (41, "9"), (3, "Shift+Digit8")]:
        with page.expect_response("**/moves/"):
            cell(page, number).press(typed)
        # The timeline counts in tenths of a second.
        Game.objects.update(time_played=F("time_played") + timedelta(seconds=1))
    expect(page.locator("#rewind")).to_be_hidden()
    button(page, "Mostrar erros").click()
    button(page, "Voltar para antes do 1º erro").click()
    wait_for_server(page, board=GIVENS[:80] + "5", notes={"2": [3]})
    expect(page.locator("#rewind")).to_be_hidden()
    press(page, "Control+z")
    wait_for_server(page, board__startswith="7", notes={"2": [3, 8]})
    button(page, "Mostrar erros grátis").click()
    expect(page.locator("#rewind")).to_be_visible()

    other = page.context.new_page()
    other.goto("/sudoku/")
    other.locator("#rewind").click()

    wait_for_server(other, board=GIVENS[:80] + "5", notes={"2": [3, 8]}, hint_cost=100)


def test_marks_made_offline_outlive_a_reload_and_join_those_of_another_device(new_page, player):
    first = start(hasten_retries(new_page(player)))
    choose(first, "Pausar quando eu sair")
    button(first, "Ferramentas").click()
    cut_off(first)
    press(first, "Shift+Digit4", "Control+Shift+Digit1")
    second = new_page(player)
    second.goto("/sudoku/")
    button(second, "Ferramentas").click()
    press(second, "Shift+Digit8", "Control+Shift+Digit2")
    wait_for_server(second, corner_marks={"0": [8]}, colours={"0": [2]})

    first.reload()

    wait_for_server(first, corner_marks={"0": [4, 8]}, colours={"0": [1, 2]})
    button(first, "Recomeçar").click()
    button(first.get_by_role("dialog"), "Recomeçar").click()
    wait_for_server(first, corner_marks={}, colours={})
