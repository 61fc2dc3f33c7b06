"""Every page, light on a phone and dark on a desktop. A new route is visited unless named here."""

import pytest

from site_config import views
from tests.browser.checks import assert_accessible, assert_fits
from tests.contract.history import History
from tests.contract.pages import FORMS_WITHOUT_A_PAGE, GUESTS_PAGES, address_of, page_names

FILES = {
    "account_export",
    "api-schema",
    "favicon",
    "health",
    "manifest",
    "minas:export-ledger",
    "minas:export-rounds",
    "robots",
}
SWAGGER_UI = "api-docs"
PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 800}


class Visitor:
    def __init__(self, page):
        self.page, self.pending, self.failed = page, set(), []
        page.on("request", lambda request: self.pending.add(request))
        page.on("requestfinished", lambda request: self.pending.discard(request))
        page.on("requestfailed", lambda request: self.pending.discard(request))
        page.on("response", self._note_failure)

    def visit(self, address, status=200):
        self.pending.clear()
        answer = self.page.goto(address)
        assert (answer.status, answer.headers["content-type"][:9]) == (status, "text/html"), address
        self.inspect()

    def inspect(self):
        self._settle()
        assert self.failed == [], self.page.url
        for size, scheme in [(PHONE, "light"), (DESKTOP, "dark")]:
            self.page.set_viewport_size(size)
            assert_accessible(self.page, scheme)
            assert_fits(self.page)

    def _settle(self):
        """Playwright's own "networkidle" would add half a second to each page."""
        self.page.wait_for_timeout(50)
        while self.pending:
            self.page.wait_for_timeout(50)

    def _note_failure(self, response):
        if response.status >= 400 and not response.request.is_navigation_request():
            self.failed.append(response.url)


@pytest.fixture
def history(gate, make_api, make_player):
    history = History(make_player("um-nome-bem-comprido-para-caber"), make_api, make_player)
    history.lengthen(1)
    return history


def test_every_page_is_usable(new_page, history):
    player, guest = Visitor(new_page(history.player)), Visitor(new_page())
    names = set(page_names()) - FILES - {SWAGGER_UI, *FORMS_WITHOUT_A_PAGE}
    assert {"home", "minas:replay", "sudoku:review", "extratores:editor"} < names

    for name in sorted(names):
        visitor = guest if name in GUESTS_PAGES else player
        visitor.visit(address_of(history, name))


def test_the_empty_pages_and_the_errors_are_usable(page, monkeypatch):
    guest = Visitor(page)
    guest.visit("/minas/history/")
    guest.visit("/")

    page.context.clear_cookies()
    with page.expect_navigation() as forbidden:
        page.get_by_role("button", name="switch to English").click()
    assert forbidden.value.status == 403
    guest.inspect()

    guest.visit("/nada/", status=404)
    monkeypatch.delattr(views, "Table")
    guest.visit("/", status=500)
