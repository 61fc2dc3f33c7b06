import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable, open_menu


def test_the_theme_switch_is_remembered(page):
    page.goto("/")
    page.get_by_role("button", name="Alternar entre tema claro e escuro").click()
    page.reload()

    expect(page.locator("body")).to_have_css("background-color", "rgb(18, 19, 27)")


@pytest.mark.journey
def test_the_language_switch_keeps_the_page_and_is_remembered(page):
    page.goto("/leaderboards/?period=day")
    page.get_by_role("button", name="switch to English").click()

    expect(page.get_by_role("link", name="Day", exact=True)).to_have_attribute(
        "aria-current", "page"
    )
    page.goto("/")
    expect(page.get_by_role("link", name="Sign in", exact=True)).to_be_visible()


def test_the_api_docs_list_the_routes_under_the_content_policy(page):
    page.goto("/api/docs/")

    expect(page.get_by_text("/api/v1/leaderboards/", exact=True)).to_be_visible()


def test_the_menu_works_by_keyboard(new_phone):
    page = new_phone()
    page.goto("/sudoku/")
    menu = page.get_by_role("button", name="Menu")
    trainer = page.locator(".site-menu .subnav a").nth(2)
    assert page.get_by_role("banner").bounding_box()["height"] == 52
    expect(page.get_by_role("navigation", name="Sudoku")).to_have_count(0)

    menu.press("Enter")
    expect(menu).to_have_attribute("aria-expanded", "true")
    for _ in range(3):
        page.keyboard.press("Tab")
    expect(trainer).to_be_focused()
    assert_usable(page)

    page.keyboard.press("Escape")
    expect(menu).to_be_focused()
    expect(trainer).to_be_hidden()


def test_the_tap_that_closes_the_menu_presses_nothing_behind_it(new_phone):
    page = new_phone()
    page.goto("/")
    open_menu(page)

    page.touchscreen.tap(180, 600)

    expect(page.locator("#site-menu")).to_be_hidden()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Jogos")


@pytest.mark.parametrize("address", ["/api/docs/", "/admin/login/"])
def test_the_pages_outside_the_shell_switch_language_and_lead_back(page, address):
    page.goto(address)
    page.get_by_role("button", name="switch to English").click()
    page.get_by_role("link", name="Go to the games").click()

    expect(page).to_have_url("/")
