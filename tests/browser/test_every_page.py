"""Every page, light on a phone and dark on a desktop. A new route is visited unless named here."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from extratores.models import ExtractorType, Map, Plan
from site_config.accounts.models import Player, Token
from site_config.clubs.models import Club
from site_config.web import views
from sudoku.models import DifficultyPreset
from tests.browser.checks import (
    COLOUR_RULES,
    LAYOUT_RULES,
    assert_accessible,
    assert_fits,
    assert_legible,
    doubled_text,
    open_menu,
    use_wide_font,
)
from tests.browser.sudoku_page import button, cell, click_in
from tests.contract.history import History
from tests.contract.pages import FORMS_WITHOUT_A_PAGE, GUESTS_PAGES, address_of, page_names
from tests.sudoku.known import ANSWERS, GIVENS, stock_pool

FILES = {
    "account_current",
    "account_export",
    "api-schema",
    "clubs:export-challenges",
    "clubs:export-table",
    "favicon",
    "health",
    "manifest",
    "minas:export-ledger",
    "minas:export-rounds",
    "robots",
    "service-worker",
}
SHOW_SHIPPED_NAMES = [
    "extratores:editor",
    "extratores:index",
    "extratores:report",
    "sudoku:challenges",
    "sudoku:index",
    "sudoku:print",
    "sudoku:profile",
]
SWAGGER_UI = "api-docs"
PHONE, DESKTOP = {"width": 360, "height": 640}, {"width": 1366, "height": 768}


class Visitor:
    """Notes each fault and goes on, so that one run lists them all."""

    def __init__(self, page):
        self.faults = []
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
        page = self.page
        use_wide_font(page)
        for size, scheme, options in (
            (DESKTOP, "dark", {"runOnly": [*COLOUR_RULES, *LAYOUT_RULES]}),
            (PHONE, "light", {}),
        ):
            page.set_viewport_size(size)
            with self._noting("axe"):
                assert_accessible(page, scheme, **options)
            with self._noting("width"):
                assert_fits(page)
            with self._noting("text"):
                assert_legible(page)
        with doubled_text(page), self._noting("200% text"):
            assert_fits(page)

    @contextmanager
    def _noting(self, check):
        try:
            yield
        except AssertionError as fault:
            self.faults.append(f"{check}: {fault}")

    def _settle(self):
        """Playwright's own "networkidle" would add half a second to each page."""
        self.page.wait_for_timeout(50)
        while self.pending:
            self.page.wait_for_timeout(50)

    def _note_failure(self, response):
        if response.status >= 400 and not response.request.is_navigation_request():
            self.failed.append(response.url)


def widest(model, field):
    """The name that is hardest to fit: one word of wide letters, as long as the field allows."""
    return "W" * model._meta.get_field(field).max_length


@pytest.fixture
def history(gate, make_api, make_player):
    history = History(make_player(widest(Player, "username")), make_api, make_player)
    history.lengthen(1)
    for model in (Club, DifficultyPreset, ExtractorType, Map, Plan, Token):
        model.objects.update(name=widest(model, "name"))
    return history


def test_every_page_is_usable(new_page, history):
    player, guest = Visitor(new_page(history.player)), Visitor(new_page())
    names = set(page_names()) - FILES - {SWAGGER_UI, *FORMS_WITHOUT_A_PAGE}
    assert {"home", "minas:replay", "sudoku:review", "extratores:editor"} < names

    for name in sorted(names):
        visitor = guest if name in GUESTS_PAGES else player
        visitor.visit(address_of(history, name))

    faults = player.faults + guest.faults
    assert not faults, "\n".join(faults)


def test_the_shipped_names_stay_whole(new_page, gate, player, make_api, make_player):
    """Difficulties and extractors have names that staff may edit, and the sweep replaces."""
    history = History(player, make_api, make_player)
    visitor = Visitor(new_page(player))

    for name in SHOW_SHIPPED_NAMES:
        visitor.visit(address_of(history, name))

    assert not visitor.faults, "\n".join(visitor.faults)


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        ('<p style="width: 3em; overflow-wrap: anywhere">Diabólico</p>', "is broken"),
        ('<p style="width: 3em; border: 1px solid">Diabólico</p>', "leaves its box"),
        ('<p>Fácil</p><p style="margin-top: -2em">Médio</p>', "overlaps"),
    ],
)
def test_the_sweep_sees_faults_in_text(page, markup, fault):
    page.set_content(markup)

    with pytest.raises(AssertionError, match=fault):
        assert_legible(page)


def test_the_widest_names_fit_after_a_page_changes(new_page, history):
    stock_pool()
    page = new_page(history.player, viewport=PHONE)

    def fits_with(selector):
        expect(page.locator(selector).first).to_be_visible()
        use_wide_font(page)
        assert_fits(page)
        assert_legible(page)

    page.goto("/sudoku/")
    page.locator(".level").first.click()
    expect(cell(page, 1)).to_be_focused()
    fits_with(".game-title")
    page.click(".game-bar [data-new-game]")
    fits_with("#unfinished button")
    page.click("#unfinished button")
    click_in(page, ANSWERS)
    fits_with("#ranks a")

    page.goto("/sudoku/import/")
    page.fill("#puzzle", GIVENS)
    page.click("#read")
    fits_with(".import-found")
    page.goto("/sudoku/print/")
    button(page, "Criar uma nova folha").click()
    fits_with(".paper")

    page.goto("/extratores/")
    button(page, "Otimizar").click()
    fits_with("#optimiser")
    page.goto(address_of(history, "extratores:report"))
    fits_with("#shares li")


def test_the_empty_pages_and_the_errors_are_usable(page, monkeypatch):
    guest = Visitor(page)
    guest.visit("/minas/history/")
    guest.visit("/")

    page.context.clear_cookies()
    open_menu(page)
    with page.expect_navigation() as forbidden:
        page.get_by_role("button", name="switch to English").click()
    assert forbidden.value.status == 403
    guest.inspect()

    guest.visit("/nada/", status=404)
    monkeypatch.delattr(views, "Table")
    guest.visit("/", status=500)

    assert not guest.faults, "\n".join(guest.faults)
