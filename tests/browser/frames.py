"""How many frames an input takes to show, on a network too slow to have answered by then."""

from playwright.sync_api import expect

from tests.browser.loading import open_game

LATENCY_MS = 150
# It looks last in each frame, after the page's own callbacks: what it sees is what gets painted.
_WATCH = """(node, type) => {
  const look = () => {
    if (node instanceof HTMLCanvasElement) return node.toDataURL();
    const { scale, opacity } = getComputedStyle(node);
    return [scale === "none" ? 1 : scale, opacity, node.innerText].join();
  };
  const before = look();
  window.framesToShow = new Promise((resolve) => {
    const check = (frame) => {
      if (look() !== before || frame > 99) resolve(frame);
      else requestAnimationFrame(() => check(frame + 1));
    };
    addEventListener(type, () => requestAnimationFrame(() => check(1)), { once: true });
  });
}"""


def frames_to_show(node, event, act):
    page = node.page
    page.wait_for_function("() => !document.getAnimations().some((a) => a.playState == 'running')")
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", unlimited | {"latency": LATENCY_MS})
    node.evaluate(_WATCH, event)
    act()
    frames = page.evaluate("framesToShow")
    network.detach()
    return frames


def picking_a_cell(page):
    open_game(page, "minas")
    page.click("#start")
    tile = page.locator("[data-cell='1'][aria-disabled=false]")
    tile.focus()
    return frames_to_show(tile, "click", lambda: page.keyboard.press("Enter"))


def writing_a_digit(page):
    open_game(page, "sudoku")
    page.click("[data-preset=facil]")
    cell = page.locator("#game:not([hidden]) .cell[aria-readonly=false]").first
    cell.focus()
    return frames_to_show(cell, "keydown", lambda: page.keyboard.press("5"))


def aiming(page):
    # A spinning dish would pass for the change.
    page.emulate_media(reduced_motion="reduce")
    open_game(page, "extratores")
    page.focus("#map-surface")
    return frames_to_show(_overlay(page), "keydown", lambda: page.keyboard.press("n"))


def placing(page):
    aiming(page)
    return frames_to_show(_overlay(page), "keydown", lambda: page.keyboard.press("Enter"))


def removing(page):
    placing(page)
    page.wait_for_selector(".placement", state="attached")
    expect(page.locator("#plan-income")).not_to_have_text("0,000")
    return frames_to_show(_overlay(page), "keydown", lambda: page.keyboard.press("Delete"))


def _overlay(page):
    return page.locator("#map-surface canvas").last


INPUTS = {
    "Picking a Minas cell": picking_a_cell,
    "Writing a Sudoku digit": writing_a_digit,
    "Aiming an extractor": aiming,
    "Placing an extractor": placing,
    "Removing an extractor": removing,
}
