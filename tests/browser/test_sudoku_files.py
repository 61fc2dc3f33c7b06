import re

from playwright.sync_api import expect

from sudoku.models import Game
from tests.browser.checks import assert_usable
from tests.sudoku.known import GIVENS, SOLUTION, stock_pool


def test_import_share_and_print(new_page, new_phone, player):
    second = "0" + SOLUTION[1:]
    page = new_page(player, permissions=["clipboard-read", "clipboard-write"])
    page.goto("/sudoku/import/")
    collection = f"Coleção\r\n{GIVENS} 1.2\r\n{second} 1.0\r\n".encode("utf-16")
    with page.expect_file_chooser() as chooser:
        page.click("#choose-file")
    chooser.value.set_files({"name": "a.sdm", "mimeType": "text/plain", "buffer": collection})
    expect(page.locator("[name=play]")).to_have_count(2)
    assert_usable(page)
    page.locator("[name=play]").last.click()
    expect(page).to_have_url(re.compile(r"\?game="))
    game = Game.objects.get()
    assert (game.puzzle.givens, game.ranking) == (second, "unranked")

    page.goto("/sudoku/import/")
    page.fill("#puzzle", GIVENS)
    page.click("#read")
    page.get_by_role("button", name="Copiar link").click()
    expect(page.get_by_text("Link copiado.")).to_be_visible()
    friend = new_phone()
    friend.goto(page.evaluate("navigator.clipboard.readText()"))
    assert_usable(friend)
    friend.tap("[name=play]")
    expect(friend).to_have_url(re.compile(r"\?game="))
    assert Game.objects.get(player=None).puzzle.givens == GIVENS

    stock_pool(4)
    page.goto("/sudoku/print/")
    page.locator("main form button").click()
    expect(page.locator(".paper figure")).to_have_count(8)
    assert_usable(page)
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 2


def test_a_corrected_text_is_what_is_played_and_back_returns_to_its_preview(page):
    corrected = "1" + GIVENS[1:]
    page.goto("/sudoku/import/")
    page.fill("#puzzle", GIVENS)
    page.click("#read")
    expect(page.locator("[name=play]")).to_be_visible()
    page.fill("#puzzle", corrected)
    expect(page.locator(".import-found")).to_have_attribute("inert", "")
    page.click("#read")
    page.locator(f'[name=play][value="{corrected}"]').dblclick()
    expect(page).to_have_url(re.compile(r"\?game="))
    assert Game.objects.get().puzzle.givens == corrected

    page.go_back()

    expect(page.locator("[name=play]")).to_have_attribute("value", corrected)


def test_back_keeps_a_collection_too_long_for_an_address(page):
    collection = "\n".join([GIVENS] * 30)
    page.goto("/sudoku/import/")
    page.fill("#puzzle", collection)
    page.click("#read")
    expect(page.locator("[name=play]")).to_have_count(24)
    page.wait_for_load_state()
    page.locator("[name=play]").first.click()
    expect(page).to_have_url(re.compile(r"\?game="))

    page.go_back()

    expect(page.locator("#puzzle")).to_have_value(collection)


def test_a_printed_puzzle_is_typed_into_the_grid_and_corrected_there(page):
    page.goto("/sudoku/import/")
    page.click("#typing summary")
    page.locator("#typed-grid button").first.click()
    page.keyboard.type("4" + GIVENS[1:].replace("0", " "))
    expect(page.locator("#typed-grid .clash")).to_have_count(3)
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("linha 1, coluna 1")

    page.locator("#typed-grid button").first.click()
    page.keyboard.press("Backspace")
    page.click("#read-typed")

    expect(page.locator("[name=play]")).to_have_attribute("value", GIVENS)


def test_a_phone_types_with_the_keypad_and_a_reload_loses_nothing(new_phone):
    phone = new_phone()
    phone.goto("/sudoku/import/")
    phone.tap("#typing summary")
    phone.locator("#typed-grid button").nth(9).tap()
    for key in "507":
        phone.tap(f'[data-key="{key}"]')
    assert_usable(phone)

    phone.reload()

    expect(phone.locator("#typed-grid button")).to_have_text([""] * 9 + ["5", "", "7"] + [""] * 69)
    expect(phone.locator("#typed-grid")).to_be_visible()
