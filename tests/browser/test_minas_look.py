import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.minas_table import Table
from tests.minas.rigging import TO_AUTO_CASH_OUT, play

OUT_OF_THEIR_TILES = """(texts) => texts.filter((text) => {
    const [own, tile] = [text, text.closest(".tile")].map((it) => it.getBoundingClientRect());
    const isOut = own.left < tile.left || own.right > tile.right || own.bottom > tile.bottom;
    return own.width && isOut;
}).map((text) => text.textContent)"""


def test_a_win_is_celebrated_by_its_size_and_joins_the_results(new_page, player):
    play(player)
    table = Table(page := new_page(player))
    win, results = page.locator("#win"), page.locator("#recent li")
    expect(page.locator("#best")).to_have_text("1,281×")

    table.start()
    table.reveal(4)
    table.button("Recolher").click()
    expect(win).to_have_text("Boa!1,281×26 moedas")
    table.tile(1).click(force=True)
    expect(win).to_be_hidden()

    table.start(5, sparing=TO_AUTO_CASH_OUT)
    table.reveal(*TO_AUTO_CASH_OUT)
    # 12,952.73, and the 19/70 saved from the two wins before it.
    expect(win).to_have_text("Que bolada!647,636×12.953 moedasNovo recorde")
    expect(win).to_be_visible()
    page.emulate_media(reduced_motion="reduce")
    assert win.evaluate("(it) => it.getAnimations({ subtree: true }).length") == 0

    table.start()
    table.reveal(7)
    expect(results).to_have_text(["mina", "647,636×", "1,281×", "1,281×"])
    expect(win).to_be_hidden()
    page.reload()
    expect(results).to_have_text(["mina", "647,636×", "1,281×", "1,281×"])
    expect(page.locator("#best")).to_have_text("647,636×")


def test_a_best_made_elsewhere_is_caught_up_with(new_page, player):
    Table(page := new_page(player))
    play(player)

    page.evaluate("dispatchEvent(new Event('focus'))")

    expect(page.locator("#best")).to_have_text("1,281×")


def test_returns_show_on_demand_and_stay_in_their_tiles(new_phone):
    table = Table(page := new_phone(viewport={"width": 360, "height": 640}))
    expect(table.tile(4)).to_have_text("75,7%", use_inner_text=True)
    table.button("Ver retornos").tap()
    page.reload()
    expect(table.tile(4)).to_have_text("4 75,7% 25,63", use_inner_text=True)

    table = Table(page)
    table.choose("stake", 100)
    table.start(5, sparing=TO_AUTO_CASH_OUT)
    table.reveal(*TO_AUTO_CASH_OUT[:-1])

    expect(table.tile(16)).to_have_text("16 6,4% 64.763", use_inner_text=True)
    assert page.locator(".tile:not([data-open]) .front > *").evaluate_all(OUT_OF_THEIR_TILES) == []


@pytest.mark.parametrize(("width", "height"), [(360, 640), (640, 360)])
def test_autoplay_and_a_warning_fit_a_small_phone(new_phone, width, height):
    page = new_phone(viewport={"width": width, "height": height})
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('blocked'); };")
    table = Table(page, "?cells=4")
    expect(table.news).to_contain_text("1 casa")

    for part in ["#balance", "#board", "#news", "#no-storage", "#limits", "#run"]:
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert_usable(page)
