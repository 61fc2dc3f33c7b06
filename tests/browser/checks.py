from contextlib import contextmanager
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

TEXT_FAULTS = Path(__file__).with_name("text_faults.js").read_text()
# Names the outermost elements that pass the window's edge, if the page scrolls sideways.
TOO_WIDE = """(width) => {
    if (document.documentElement.scrollWidth <= width) return null;
    const passes = (element) => element.getBoundingClientRect().right > width + 0.5;
    const wide = [...document.body.querySelectorAll("*")]
        .filter((element) => passes(element) && !passes(element.parentElement))
        .map(({ localName, classList, parentElement }) =>
            `${localName}.${classList} in .${parentElement.closest("[class]")?.classList}`);
    return [...new Set(wide)];
}"""
REPEATED_IDS = """() => [...document.querySelectorAll("[id]")]
    .map(({ id }) => id)
    .filter((id, index, all) => all.indexOf(id) < index)"""
# Wider than any font that a phone falls back on.
WIDE_FONT = '"DejaVu Sans", Verdana, sans-serif'

# Only a summary leaves the page: handing over axe's whole result takes longer than the checks.
RUN_AXE = """async (options) => {
    const { violations } = await axe.run({ ...options, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}"""
# A theme changes colours and nothing else.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
# A wider window shows, hides and resizes things, and the markup stays the same.
LAYOUT_RULES = [
    "aria-hidden-focus",
    "button-name",
    "empty-heading",
    "empty-table-header",
    "heading-order",
    "label",
    "landmark-unique",
    "link-name",
    "region",
    "scrollable-region-focusable",
]


def assert_accessible(page, scheme, **options):
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    found = page.evaluate(RUN_AXE, options)
    found += [f"two elements have the id {id_}" for id_ in page.evaluate(REPEATED_IDS)]
    assert not found, "\n".join([f"{page.url}, {scheme}:", *found])


def assert_fits(page):
    wide = page.evaluate(TOO_WIDE, page.viewport_size["width"])
    assert wide is None, f"{page.url} scrolls sideways: {wide}"


def assert_legible(page):
    """No word of ours is broken in the middle, and no text overlaps or leaves its box."""
    found = page.evaluate(TEXT_FAULTS)
    assert not found, "\n".join([f"{page.url}, {page.viewport_size['width']} px:", *found])


def use_wide_font(page):
    page.evaluate("(font) => document.documentElement.style.setProperty('--font', font)", WIDE_FONT)


@contextmanager
def doubled_text(page):
    """By the browser's own setting, which media queries follow too."""
    session = page.context.new_cdp_session(page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32, "fixed": 26}})
    try:
        expect(page.locator("html")).to_have_css("font-size", "32px")
        # Charts and maps redraw in the frame after their box changes.
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        yield
    finally:
        session.send("Page.setFontSizes", {"fontSizes": {"standard": 16, "fixed": 13}})
        session.detach()


def open_menu(page):
    page.get_by_role("button", name="Menu").click()


def assert_usable(page):
    """Nothing for axe to report in either theme, and no sideways scrolling."""
    assert_accessible(page, "dark", runOnly=COLOUR_RULES)
    assert_accessible(page, "light")
    assert_fits(page)
