from playwright.sync_api import expect

from sudoku.models import Game
from tests.browser.checks import assert_usable
from tests.browser.sudoku_page import button, press, wait_for_server
from tests.sudoku.known import HARD


def test_a_forcing_chain_is_walked_one_branch_at_a_time(page, transactional_db):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto("/sudoku/techniques/?show=cell_forcing_chain")
    cases, sentence = page.locator(".branch-cases button"), page.locator(".branch-walk p")
    drawn, told = page.locator(".branch-on, .branch-off"), page.locator(".branches li")
    expect(cases).to_have_count(3)
    expect(sentence).to_contain_text(f"Suponha que {cases.first.inner_text()}")

    for _ in range(told.count() - 1):
        button(page, "Próxima consequência").click()
    expect(sentence).to_contain_text(told.last.text_content())
    expect(page.locator(".branch-later")).to_have_count(0)
    button(page, "Próxima consequência").click()
    expect(cases.nth(1)).to_have_attribute("aria-pressed", "true")

    cases.last.click()
    expect(sentence).to_contain_text(f"Suponha que {cases.last.inner_text()}")
    expect(drawn).to_have_count(told.count())
    assert_usable(page)


def test_in_a_review_the_arrows_walk_the_branch_that_has_the_focus(page, transactional_db):
    page.goto(f"/sudoku/import/?puzzle={HARD}")
    page.click("[name=play]")
    expect(page.locator("#board [data-cell]:focus")).to_be_visible()
    game = Game.objects.get()
    page.goto("/privacy/")
    wait_for_server(page, status="paused")
    Game.objects.update(status="abandoned")
    page.goto(f"/sudoku/games/{game.pk}/review/")
    expect(page.get_by_role("slider")).to_be_visible()
    while not page.locator(".branches").count():
        press(page, "ArrowRight")
    step = page.get_by_role("slider").input_value()

    button(page, "Próxima consequência").click()
    press(page, "ArrowRight", "ArrowRight", "ArrowLeft")

    expect(page.locator(".branch-walk p")).to_contain_text("3/")
    expect(page.get_by_role("slider")).to_have_value(step)
    expect(button(page, "Próxima consequência")).to_be_focused()
