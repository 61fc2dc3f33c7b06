"""One journey through each game, in Firefox and in WebKit."""

import pytest
from selenium.webdriver import ActionChains, Keys

from extratores.models import Map, Placement
from sudoku.models import Game
from sudoku.services import pool
from tests.browser import webdriver_tab
from tests.browser.webdriver import launch
from tests.browser.webdriver_tab import Tab, contrast, watched
from tests.conftest import PASSWORD
from tests.minas.rigging import rig
from tests.sudoku.known import ANSWERS, stock_pool

# The least difference in colour that counts as something drawn.
VISIBLE = 12


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def other_browser(request, tmp_path_factory):
    with launch(request.param, tmp_path_factory.mktemp(request.param)) as browser:
        yield browser


@pytest.fixture
def tab(other_browser, live_server, gate, monkeypatch):
    server = live_server.thread.httpd.get_app()
    monkeypatch.setattr(server, "application", watched(server.application))
    tab = Tab(other_browser, live_server.url)
    # Or it would hover wherever the last test left it.
    tab.point_at(0, 0).perform()
    yield tab
    faults = tab.take_faults()
    other_browser.delete_all_cookies()
    other_browser.get("about:blank")
    assert faults == []


def cell(number):
    return f'[data-cell="{number}"]'


def count_tiles(tab):
    """Those whose colour differs from that of the gap beside them."""
    picture, boxes = tab.screenshot(), tab.boxes("[data-cell]")
    (first_x, _, width, height), (second_x, *_) = boxes[:2]
    half_gap = (second_x - first_x - width) / 2
    return sum(
        contrast(picture, (x + width * 0.1, y + height / 2), (x - half_gap, y + height / 2))
        >= VISIBLE
        for x, y, *_ in boxes
    )


def count_grid_lines(tab):
    """Those that differ from the cells on both sides, sought near corners, clear of the digits."""
    picture, boxes = tab.screenshot(), tab.boxes("[data-cell]")

    def is_line(x, y, across, down):
        sides = [(x + across * step, y + down * step) for step in (-6, 6)]
        spots = [(x + across * step, y + down * step) for step in (-1, 0, 1)]
        return any(all(contrast(picture, at, side) >= VISIBLE for side in sides) for at in spots)

    last_row, last_column = boxes[73:], boxes[17::9]
    upright = sum(is_line(x, y + 8, 1, 0) for x, y, *_ in last_row)
    level = sum(is_line(x + 8, y, 0, 1) for x, y, *_ in last_column)
    return upright, level


def map_point(tab, x, y):
    """Where a cell of the 64×56 lunar example is, while all of the map is in view."""
    [(left, top, width, height)] = tab.boxes("#map-surface")
    scale = 0.97 * min(width / 64, height / 56)
    return left + width / 2 + (x + 0.5 - 32) * scale, top + height / 2 + (y + 0.5 - 28) * scale


def test_a_guest_wins_a_round_of_minas_and_loses_the_next(tab):
    tab.goto("/minas/")
    tab.expect_text("#balance", "1.000")

    def start():
        commitment = "return document.querySelector('#commitment').textContent.length === 64"
        tab.wait(lambda: tab.browser.execute_script(commitment), "no seed is committed")
        tab.browser.execute_script(
            """const field = document.querySelector("#client-seed");
            field.value = arguments[0];
            field.dispatchEvent(new Event("input", { bubbles: true }))""",
            rig(),
        )
        tab.click("#start")

    start()
    tab.expect_text("#balance", "980")
    tab.expect_text(cell(4), "75,7%")
    tab.wait(lambda: count_tiles(tab) == 16, "the tiles are not drawn")
    tab.click(cell(4))
    tab.expect_text("#cash-out", "25,63")
    tab.click("#cash-out")
    tab.expect_text("#balance", "1.005")

    tab.browser.refresh()
    tab.expect_text("#balance", "1.005")
    start()
    tab.expect_text("#balance", "985")
    tab.click(cell(8))
    tab.expect_text("#news", "Mina na casa 8")


def test_a_player_signs_in_and_solves_a_sudoku_by_mouse_and_keyboard(tab, player, monkeypatch):
    monkeypatch.setattr(pool, "RESERVED_FOR_PLAYERS", 0)
    stock_pool(2)
    tab.goto("/accounts/login/?next=/sudoku/")
    tab.find("[name=login]").send_keys(player.username)
    tab.find("[name=password]").send_keys(PASSWORD, Keys.ENTER)
    tab.wait(lambda: tab.has_loaded("/sudoku/"), "signing in did not lead to Sudoku")
    tab.click("[data-preset]")
    tab.expect_text(cell(4), "4")
    tab.wait(lambda: count_grid_lines(tab) == (8, 8), "the grid's lines are not drawn")

    (first, digit), *others = ANSWERS.items()
    ActionChains(tab.browser, duration=0).move_to_element(tab.find(cell(first))).perform()
    tab.click(f'{cell(first)} [data-digit="{digit}"]')
    tab.expect_text(f"{cell(first)} .digit", str(digit))
    for number, digit in others:
        tab.find(cell(number)).send_keys(str(digit))

    tab.expect_text("#finish", "Resolvido")
    tab.expect_text("#score", f"{Game.objects.get(player=player).score:,}".replace(",", "."))


def test_a_guest_places_extractors_on_the_map_and_finds_them_after_a_reload(tab):
    craters = Map.objects.get(name="Crateras Gêmeas (exemplo)")
    tab.goto(f"/extratores/?map={craters.pk}")
    deposits, bare_ground = [(7, 8), (15, 5), (6, 17)], (11, 12)

    def deposits_stand_out():
        picture, ground = tab.screenshot(), map_point(tab, *bare_ground)
        # A deposit's value is written across its middle.
        corners = [map_point(tab, x - 1, y - 1) for x, y in deposits]
        return all(contrast(picture, corner, ground) >= 100 for corner in corners)

    tab.wait(deposits_stand_out, "the map is not drawn")
    for deposit, income in zip(deposits, ["1,017", "2,034", "3,051"], strict=True):
        tab.point_at(*map_point(tab, *deposit)).click().perform()
        tab.expect_text("#plan-income", income)

    tab.wait(lambda: Placement.objects.count() == 3, "the extractors are not saved")
    tab.browser.refresh()
    tab.expect_text("#plan-income", "3,051")


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("import('/static/missing.js')", "module"),
        ("JSON.parse('{')", "JSON"),
    ],
)
def test_a_script_error_is_noticed(tab, monkeypatch, code, fault):
    monkeypatch.setattr(webdriver_tab, "WATCHER", webdriver_tab.WATCHER + code)
    tab.goto("/privacy/")

    [noticed] = tab.wait(tab.take_faults, "no fault was noticed")

    assert fault in noticed
