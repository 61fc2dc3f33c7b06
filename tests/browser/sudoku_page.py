"""Ways to drive the Sudoku page."""

import pytest
from playwright.sync_api import expect

from sudoku.models import Game


def start(page):
    page.goto("/sudoku/")
    page.get_by_role("button", name="Fácil").click()
    expect(cell(page, 1)).to_be_focused()
    return page


def cell(page, number):
    return page.locator(f'[data-cell="{number}"]')


def digit(page, number):
    return cell(page, number).locator(".digit")


def notes(page, number):
    return cell(page, number).locator(".notes")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def button(page, name):
    return page.get_by_role("button", name=name)


def choose(page, *options):
    button(page, "Opções").click()
    for option in options:
        page.get_by_label(option).click()
    page.keyboard.press("Escape")


def send_keys(page, *events):
    """Each is an event's type and its options, for chords that `press` cannot make."""
    page.evaluate(
        """(events) => events.forEach(([type, options]) => document.activeElement
            .dispatchEvent(new KeyboardEvent(type, { ...options, bubbles: true })))""",
        events,
    )


def click_in(page, values):
    for number, value in values.items():
        cell(page, number).hover()
        cell(page, number).locator(f'[data-digit="{value}"]').click()


def wait_for_server(page, notes=None, **fields):
    # SQLite compares JSON as text, where the order of keys counts.
    marks = {name: fields.pop(name) for name in ["corner_marks", "colours"] if name in fields}
    marks |= {} if notes is None else {"notes": notes}
    for _ in range(600):
        if any(marks.items() <= vars(game).items() for game in Game.objects.filter(**fields)):
            return
        page.wait_for_timeout(25)
    pytest.fail(f"No game has {fields} and {marks}")


def cut_off(page):
    """Until the next load. What a page sends as it closes would get past `intercept`."""
    page.evaluate("window.fetch = () => Promise.reject(new TypeError()); null")


def hide_tab(page):
    # Headless Chromium keeps every tab visible.
    page.evaluate(
        """Object.defineProperty(document, "hidden", { value: true, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"))"""
    )


def hasten_retries(page):
    """From the next load on, the waits between attempts, of up to 3 s, take a tenth of the time."""
    page.add_init_script(
        """const wait = setTimeout;
        window.setTimeout = (run, ms) => wait(run, ms <= 3000 ? ms / 10 : ms)"""
    )
    return page


def start_daily(page):
    page.goto("/sudoku/?daily")
    button(page, "Jogar o desafio").click()
    expect(page.locator("#level")).to_contain_text("Desafio de")
    return page


def solve(page):
    puzzle = Game.objects.get().puzzle
    for index, given in enumerate(puzzle.givens):
        if given == "0":
            cell(page, index + 1).focus()
            page.keyboard.press(puzzle.solution[index])


def open_to_the_digit(page):
    """Takes a bought step through its stages, by keyboard: quick taps would count as double."""
    expect(page.locator("#step-hint")).to_be_visible()
    while page.locator("#more-step").is_visible():
        page.locator("#more-step").press("Enter")
