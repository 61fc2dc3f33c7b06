from playwright.sync_api import expect

from sudoku.models import DifficultyPreset, Game
from tests.browser.checks import assert_usable
from tests.sudoku.known import GIVENS, Played, stock_pool


def test_the_profile_charts_the_scores_on_a_phone(new_phone, player, api):
    stock_pool(4)
    for _ in range(3):
        Played(api).solve()
    Game.objects.update(ranking="ranked")
    Played(api)
    page = new_phone(player)

    page.goto("/sudoku/profile/")

    expect(page.locator("#progress circle")).to_have_count(3)
    assert_usable(page)


def test_the_longest_stock_level_keeps_to_one_line_on_a_phone(new_phone, player, api):
    DifficultyPreset.objects.filter(slug="facil").update(name="Especialista")
    stock_pool()
    Played(api)
    page = new_phone(player)

    page.goto("/sudoku/profile/")

    name = page.locator("#games").get_by_text("Especialista")
    assert name.evaluate("name => name.getClientRects().length") == 1


def test_a_games_button_holds_its_label_on_a_phone(new_phone, player, api):
    Played(api, puzzle=GIVENS)
    page = new_phone(player)

    page.goto("/sudoku/profile/")

    resume = page.locator("#games .button")
    assert resume.evaluate("button => button.scrollWidth - button.clientWidth") == 0
    assert_usable(page)
