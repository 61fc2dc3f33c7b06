from axe_playwright_python.sync_playwright import Axe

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
    assert not found, "\n".join([f"{page.url}, {scheme}:", *found])


def assert_fits(page):
    width = page.evaluate("document.documentElement.scrollWidth")
    assert width <= page.viewport_size["width"], f"{page.url} scrolls sideways"


def assert_usable(page):
    """Nothing for axe to report in either theme, and no sideways scrolling."""
    assert_accessible(page, "dark", runOnly=COLOUR_RULES)
    assert_accessible(page, "light")
    assert_fits(page)
