from playwright.sync_api import expect

from sudoku.models import Exercise
from sudoku.rules.grader import next_step
from tests.browser.checks import assert_usable
from tests.browser.sudoku_page import button, cell


def posed_step(page):
    expect(button(page, "Conferir")).to_be_visible()
    return next_step(Exercise.objects.latest("created_at").situation.state)


def test_a_guest_practises_by_touch(new_phone, transactional_db):
    page = new_phone()
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto("/sudoku/trainer/")
    assert_usable(page)
    page.get_by_role("link", name="XY-Wing", exact=True).tap()
    index, digit = posed_step(page).removals[0]
    for part in (page.locator("#grid"), button(page, "Conferir")):
        expect(part).to_be_in_viewport(ratio=1)

    cell(page, index + 1).tap()
    page.locator(f'#keypad [data-digit="{digit}"]').tap()
    expect(page.locator(".struck")).to_have_text(str(digit))
    assert_usable(page)
    button(page, "Conferir").tap()

    expect(page.locator("#verdict")).to_have_text("Isso mesmo!")
    expect(page.locator(".step-cases li")).to_contain_text(["Se o pivô for", "Se o pivô for"])
    assert_usable(page)
    assert Exercise.objects.get().is_correct


def test_by_keyboard_a_miss_shows_an_answer_and_the_next_is_right(page, transactional_db):
    page.goto("/sudoku/trainer/?practise=naked_single")
    for is_right in (False, True):
        index, digit = posed_step(page).placement
        keys = ["Home", *["ArrowUp"] * 8, *["ArrowDown"] * (index // 9)]
        for key in [*keys, *["ArrowRight"] * (index % 9)]:
            page.keyboard.press(key)
        page.keyboard.press(str(digit if is_right else digit % 9 + 1))
        page.keyboard.press("Enter")

        expect(page.locator("#verdict")).to_contain_text("Isso" if is_right else "não leva a")
        expect(page.locator(".step-placed")).to_be_visible()
        page.keyboard.press("Enter")
    expect(page.locator("#tally")).to_have_text("Acertos: 1 de 2")
    posed_step(page)


def test_a_mouse_strikes_out_a_candidate_directly(page, transactional_db):
    page.goto("/sudoku/trainer/?practise=pointing")
    index, digit = posed_step(page).removals[0]
    cell(page, index + 1).locator(f'[data-candidate="{digit}"]').click()
    button(page, "Conferir").click()
    expect(page.locator("#verdict")).to_have_text("Isso mesmo!")


def test_an_answer_that_was_asked_for_is_neither_covered_nor_shown_as_a_miss(
    page, transactional_db
):
    page.goto("/sudoku/trainer/?practise=naked_single")
    button(page, "Conferir").click()
    expect(page.locator("#toasts .error")).to_contain_text("Primeiro escolha")

    button(page, "Ver resposta").click()

    expect(page.locator("#verdict")).to_have_text("Aqui está uma resposta.")
    expect(page.locator("#verdict")).to_have_class("notice")
    assert page.locator("#toasts .notice").count() == 0
