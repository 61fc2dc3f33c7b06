from playwright.sync_api import expect

from sudoku.models import Game
from sudoku.services import pool
from tests.browser.checks import assert_usable
from tests.browser.sudoku_page import button, cell, digit, open_to_the_digit, start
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
