import pytest
from playwright.sync_api import expect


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
