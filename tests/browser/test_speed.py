"""What makes pages quick and needs no clock to check. tests/benchmarks/pages.py has the rest."""

import re

import pytest

from tests.browser.frames import INPUTS
from tests.browser.loading import MOST_KILOBYTES, READY, fetches_of, kilobytes, static_downloads
from tests.servers import ready_site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The real `serve`, whose headers count towards the size."""
    with ready_site(tmp_path_factory.mktemp("site"), "--workers=1") as site:
        yield site


@pytest.mark.parametrize("game", READY)
def test_a_first_load_is_small_and_a_second_fetches_no_file(browser, site, game):
    with browser.new_context(base_url=site.url, locale="pt-BR", service_workers="block") as context:
        first, second = (fetches_of(context.new_page(), game) for _ in range(2))
    document, *rest = first
    files = [fetch for fetch in rest if not fetch.url.startswith(f"{site.url}/api/")]
    assert all(fetch.transferred for fetch in [document, *files] if ".svg" not in fetch.url)
    assert kilobytes(first) < MOST_KILOBYTES
    # No page names this module: only other modules do.
    assert any(file.url.endswith("/tabuleiro/dom.js") for file in files)
    for file in files:
        assert re.match(r"/static/[0-9a-f]{12}/", file.url.removeprefix(site.url))
        assert "immutable" in file.headers["cache-control"], file.url
    assert static_downloads(second) == []


@pytest.mark.parametrize("name", INPUTS)
def test_input_shows_in_the_next_frame(page, name):
    assert INPUTS[name](page) == 1
