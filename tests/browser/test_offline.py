"""The service worker, which every other browser test blocks."""

import json
from urllib.parse import urlsplit

import pytest
from django.test import Client
from playwright.sync_api import expect

from sudoku.models import Game
from tests.browser.checks import assert_usable
from tests.browser.sudoku_page import (
    button,
    cell,
    digit,
    hasten_retries,
    press,
    start,
    wait_for_server,
)
from tests.servers import ready_site, run_sql, wait_for
from tests.sudoku.known import ANSWERS, GIVENS, SOLUTION, stock_pool

EVERYTHING_KEPT = """async () => {
  const texts = [JSON.stringify({ ...localStorage }), JSON.stringify({ ...sessionStorage })];
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    const pages = (await cache.keys()).filter(({ url }) => !url.includes("/static/"));
    for (const request of pages) texts.push(await (await cache.match(request)).text());
  }
  return texts.join();
}"""


def wait_until_ready(page):
    page.evaluate("navigator.serviceWorker.ready")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.wait_for_function("() => localStorage['sudoku.stock']")


def type_in(page, values):
    for number, value in values.items():
        cell(page, number).focus()
        page.keyboard.press(str(value))


def blanks_of(givens, solution):
    return {index + 1: solution[index] for index, given in enumerate(givens) if given == "0"}


@pytest.fixture
def playing(new_phone, player):
    """A ranked game, on a phone that is ready to lose its signal."""
    stock_pool()
    page = start(hasten_retries(new_phone(player, service_workers="allow")))
    wait_until_ready(page)
    return page


def test_a_ranked_game_is_played_through_a_reload_and_saved_later(playing):
    page = playing
    type_in(page, {1: 1})
    wait_for_server(page, board="1" + GIVENS[1:])
    page.context.set_offline(True)
    type_in(page, {2: 2})

    page.reload()

    expect(digit(page, 1)).to_have_text("1")
    expect(digit(page, 2)).to_have_text("2")
    expect(page.locator("#unsaved")).to_contain_text("relógio que vale é o do servidor")
    assert_usable(page)
    type_in(page, ANSWERS)
    expect(page.locator("#unsaved")).to_contain_text("será conferido")
    page.context.set_offline(False)
    expect(page.locator("#score")).to_be_visible()
    assert Game.objects.get().status == "solved"
    assert SOLUTION not in page.evaluate(EVERYTHING_KEPT)


def test_a_paused_ranked_board_stays_hidden_and_other_pages_ask_for_a_connection(playing):
    page = playing
    page.tap("#pause")
    expect(page.locator("#resume")).to_be_visible()
    page.context.set_offline(True)
    page.reload()
    expect(page.locator("#unsaved")).to_contain_text("retomada")
    assert GIVENS not in page.evaluate(EVERYTHING_KEPT)

    page.goto("/leaderboards/")

    expect(page.locator("h1")).to_have_text("Esta página precisa de conexão")
    page.context.set_offline(False)
    button(page, "Tentar de novo").tap()
    expect(page.locator("body")).not_to_have_attribute("data-offline", "")


def test_an_unranked_game_is_resumed_without_a_connection(new_page):
    page = hasten_retries(new_page(service_workers="allow"))
    page.goto(f"/sudoku/import/?puzzle={GIVENS}")
    page.click("[name=play]")
    wait_until_ready(page)
    page.click("#pause")
    expect(page.locator("#resume")).to_be_visible()
    page.context.set_offline(True)

    page.click("#resume")
    type_in(page, {1: 1})
    page.context.set_offline(False)

    wait_for_server(page, board="1" + GIVENS[1:], status="active")


def test_a_kept_puzzle_is_played_to_the_end_while_the_ranked_one_waits(playing):
    page = playing
    puzzle = json.loads(page.evaluate("localStorage['sudoku.stock']"))["levels"][0]["puzzles"][0]
    (first, value), *rest = blanks_of(**puzzle).items()
    page.context.set_offline(True)
    type_in(page, {1: 1})
    page.reload()
    button(page, "Nova partida").tap()
    assert_usable(page)
    page.tap("#stock [data-preset=facil]")
    type_in(page, {first: value})

    page.reload()

    expect(digit(page, first)).to_have_text(value)
    type_in(page, dict(rest))
    expect(page.locator("[data-because=on-device]")).to_be_visible()
    expect(page.locator("#score")).to_be_hidden()
    page.context.set_offline(False)
    wait_for_server(page, board="1" + GIVENS[1:])
    assert Game.objects.count() == 1


@pytest.mark.parametrize("leaving", ["signs out", "gives way to another"])
def test_nothing_of_an_account_stays_when_it_leaves(playing, player, make_player, leaving):
    page, traces = playing, [str(Game.objects.get().pk), GIVENS, f'"{player.username}\\"']
    page.context.set_offline(True)
    type_in(page, {1: 1})
    page.goto("/privacy/")
    page.context.set_offline(False)
    assert all(trace in page.evaluate(EVERYTHING_KEPT) for trace in traces)

    if leaving == "signs out":
        page.goto("/accounts/logout/")
        page.locator("main form button").tap()
        expect(page.locator("#sign-in")).to_be_attached()
    else:
        client = Client()
        client.force_login(make_player("outra"))
        cookie = {"name": "sessionid", "value": client.cookies["sessionid"].value}
        page.context.add_cookies([{**cookie, "url": page.url.removesuffix("privacy/")}])
        page.goto("/")
    page.wait_for_load_state()

    kept = page.evaluate(EVERYTHING_KEPT)
    assert [trace for trace in traces if trace in kept] == []


def watch_for_upgrade(page):
    """Returns a check of whether a new service worker has taken the page over."""
    page.evaluate("navigator.serviceWorker.oncontrollerchange = () => window.isNew = 1; 0")
    devtools, versions = page.context.new_cdp_session(page), []
    devtools.on("ServiceWorker.workerVersionUpdated", lambda it: versions.extend(it["versions"]))
    devtools.send("ServiceWorker.enable")

    def has_upgraded():
        # A request during the handover wakes the old worker, and the new one waits until it is
        # idle. Chromium never stops an idle worker under a debugger, so we do.
        if page.evaluate("navigator.serviceWorker.ready.then((it) => Boolean(it.waiting))"):
            old = next(it for it in versions if it["status"] == "activated")
            devtools.send("ServiceWorker.stopWorker", {"versionId": old["versionId"]})
        return page.evaluate("window.isNew")

    return has_upgraded


def test_play_goes_on_while_the_site_is_down_and_through_its_upgrade(browser, tmp_path):
    old, new = "a" * 12, "b" * 12
    releases_kept = "async () => (await caches.keys()).map((name) => name.split('/')[2]).join()"
    with browser.new_context(locale="pt-BR") as context:
        faults = []
        context.on("weberror", lambda failure: faults.append(str(failure.error)))
        page = hasten_retries(context.new_page())
        with ready_site(tmp_path, "--workers=1", _TABULEIRO_RELEASE=old) as site:
            page.goto(f"{site.url}/sudoku/import/?puzzle={GIVENS}")
            page.click("[name=play]")
            wait_until_ready(page)
        page.reload()
        type_in(page, {1: 1})
        # The browser may find the new release by itself, as soon as the site is back.
        has_upgraded = watch_for_upgrade(page)

        port = f"--port={urlsplit(site.url).port}"
        with ready_site(tmp_path, "--workers=1", port, _TABULEIRO_RELEASE=new):
            expect(page.locator("#unsaved")).to_be_hidden()
            assert run_sql(tmp_path, "SELECT board FROM sudoku_game") == [("1" + GIVENS[1:],)]
            other = context.new_page()
            other.goto(f"{site.url}/privacy/")
            wait_for(has_upgraded)
            other.close()
            # The server no longer has this file, and the old page has not loaded it yet.
            page.evaluate(f"import('/static/{old}/tabuleiro/account-notice.js').then(() => 0)")
            assert page.evaluate(releases_kept) == f"{old},{new}"
            page.reload()
            wait_for(lambda: page.evaluate(releases_kept) == new)
            expect(digit(page, 1)).to_be_visible()
        page.reload()

        assert f"/static/{new}/" in page.content()
        type_in(page, {2: 2})
        expect(digit(page, 1)).to_have_text("1")
        expect(digit(page, 2)).to_have_text("2")
    assert faults == []


def test_a_browser_with_no_service_worker_plays_and_keeps_no_copy(new_page, player):
    stock_pool()
    page = new_page(player)
    # As on plain HTTP.
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    type_in(start(page), {1: 1})

    wait_for_server(page, board="1" + GIVENS[1:])
    assert GIVENS not in page.evaluate(EVERYTHING_KEPT)
    button(page, "Nova partida").click()
    expect(page.locator("#stock")).to_be_hidden()


def test_corner_marks_and_colours_outlive_a_reload_in_either_kind_of_game(playing):
    page = playing
    button(page, "Ferramentas").tap()
    page.context.set_offline(True)

    def mark_and_reload():
        blank = page.locator('.cell[aria-selected="true"]')
        number = blank.get_attribute("data-cell")
        blank.focus()
        press(page, "Shift+Digit4", "Control+Shift+Digit1")
        page.reload()
        expect(cell(page, number).locator(".corner-marks")).to_have_text("4")
        expect(cell(page, number).locator(".swatch")).to_have_count(1)

    mark_and_reload()
    button(page, "Nova partida").tap()
    page.locator('#stock [data-preset="facil"]').press("Enter")
    page.wait_for_url("**/?game=device-*")
    mark_and_reload()

    page.context.set_offline(False)
    wait_for_server(page, corner_marks={"0": [4]}, colours={"0": [1]})
