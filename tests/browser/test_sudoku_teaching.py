from playwright.sync_api import expect

from sudoku.models import Game
from sudoku.rules.deduction import deduce
from sudoku.services import pool
from sudoku.services.teaching.examples import POSITIONS
from sudoku.services.teaching.explanations import explained_hint
from tests.browser.checks import assert_usable
from tests.browser.sudoku_page import (
    button,
    cell,
    digit,
    notes,
    open_to_the_digit,
    press,
    send_keys,
    start,
    wait_for_server,
)
from tests.sudoku.known import stock_pool


def test_only_its_owner_reviews_a_game_and_only_once_it_has_ended(
    page, new_page, transactional_db, monkeypatch
):
    monkeypatch.setattr(pool, "RESERVED_FOR_PLAYERS", 0)
    stock_pool(2)
    start(page)
    address = f"/sudoku/games/{Game.objects.get().pk}/review/"
    assert page.request.get(address).status == 409

    Game.objects.update(status="abandoned")
    assert new_page().request.get(address).status == 404
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(address)
    slider = page.get_by_role("slider")
    page.get_by_role("button", name="Avançar").click()
    expect(slider).to_have_value("2")
    page.keyboard.press("End")
    expect(page.locator(".step-digit")).to_have_count(80)
    slider.fill("3")
    expect(page.locator(".step-digit")).to_have_count(78)


def test_a_technique_is_drawn_on_its_example(page, transactional_db):
    page.goto("/sudoku/techniques/")
    page.get_by_role("link", name="Arranha-céu").click()
    expect(page.locator(".step-link, .step-weak-link")).to_have_count(3)
    expect(page.locator(".step-letter")).to_have_text(["A", "B", "C"])
    expect(page.locator(".step-chain li")).to_contain_text(["fica em", "sai de", "fica em"])
    assert_usable(page)


def test_nothing_is_played_unseen_under_a_hint(page, transactional_db, monkeypatch):
    monkeypatch.setattr(pool, "RESERVED_FOR_PLAYERS", 0)
    stock_pool(2)
    start(page)
    drawing = page.locator(".step-drawing")
    button(page, "Próximo passo").click()
    expect(drawing).to_be_visible()
    game = Game.objects.get()
    step = page.request.get(f"/api/v1/sudoku/games/{game.pk}/").json()["hints"]["step"]
    digits = page.locator("#board .digit").all_text_contents()

    box = cell(page, 1).bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(drawing).to_be_hidden()
    assert page.locator("#board .digit").all_text_contents() == digits

    button(page, "Próximo passo").click()
    expect(drawing).to_be_visible()
    page.keyboard.press("ArrowDown")
    expect(drawing).to_be_hidden()

    button(page, "Próximo passo").click()
    expect(drawing).to_be_visible()
    page.keyboard.press(str(step["value"]))
    expect(drawing).to_be_hidden()
    assert page.locator("#board .digit").all_text_contents() == digits

    button(page, "Próximo passo").click()
    open_to_the_digit(page)
    page.keyboard.press(str(step["value"]))
    expect(digit(page, step["cell"])).to_have_text(str(step["value"]))


def test_a_hint_opens_in_stages_and_folds_what_the_notes_show(page, transactional_db):
    board = next(grid for grid in POSITIONS.values() if len(deduce(grid)) > 1)
    start_on(page, board)
    button(page, "Próximo passo").click()
    expect(button(page, "Onde olhar")).to_be_visible()
    game = Game.objects.get()
    steps = explained_hint(game.step_hint)["steps"]
    marks = page.locator(".step-house, .step-focus, .step-strike, .step-target")
    expect(marks).to_have_count(0)
    expect(page.locator("#step-words p")).to_have_count(0)

    page.keyboard.press("Enter")
    expect(page.locator(".step-house, .step-focus").first).to_be_visible()
    expect(page.locator(".step-strike")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(page.locator(".step-strike")).to_have_count(len(steps[0]["removals"]))
    expect(page.locator("#apply-step")).to_be_hidden()

    left = enumerate(steps[-1]["candidates"])
    Game.objects.update(notes={n: list(map(int, digits)) for n, digits in left if digits})
    page.reload()
    expect(page.get_by_role("slider")).to_have_count(0)
    expect(page.locator("#unfold-step")).to_contain_text(f"Ver {len(steps) - 1} passo")
    for label in ("Onde olhar", "Ver o raciocínio", "Mostrar o número"):
        expect(page.locator(".step-target")).to_have_count(0)
        button(page, label).press("Enter")
    expect(button(page, f"Colocar o {steps[-1]['placement']['value']}")).to_be_focused()
    page.locator("#unfold-step").click()
    expect(page.get_by_role("slider")).to_have_attribute("max", str(len(steps)))
    assert Game.objects.get().hint_cost == game.hint_cost


def test_a_note_from_the_numeric_keypad_leaves_the_hint_where_it_is(page, transactional_db):
    start_on(page, next(grid for grid in POSITIONS.values() if len(deduce(grid)) > 1))
    button(page, "Próximo passo").click()
    open_to_the_digit(page)
    steps = Game.objects.get().step_hint["steps"]
    target = steps[-1]["placement"]["cell"]

    with page.expect_response("**/moves/") as answer:
        shift_4 = {"key": "ArrowLeft", "code": "Numpad4"}
        send_keys(page, ["keyup", {"key": "Shift"}], ["keydown", shift_4])
    assert answer.value.json()["hints"]["step"] is None
    press(page, "Shift+Digit6")
    wait_for_server(page, notes={str(target - 1): [4, 6]})
    expect(notes(page, target)).to_have_text("46")
    expect(page.get_by_role("slider")).to_have_value(str(len(steps)))


def start_on(page, board):
    page.goto(f"/sudoku/import/?puzzle={board}")
    page.locator("main").get_by_role("button", name="Jogar").click()
    expect(page.locator("#board [data-cell]:focus")).to_be_visible()
