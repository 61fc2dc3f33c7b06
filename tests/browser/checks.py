from axe_playwright_python.sync_playwright import Axe


def assert_usable(page):
    """Nothing for axe to report in either theme, and no sideways scrolling."""
    for scheme in ["dark", "light"]:
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        results = Axe().run(page)
        assert results.violations_count == 0, f"{scheme}: {results.generate_report()}"
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
