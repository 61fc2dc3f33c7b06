"""What a game's page fetches until it can be played, as Chromium's network log has it."""

from dataclasses import dataclass, field

MOST_KILOBYTES = 120
# What a page shows once its modules have run and the API has answered them.
READY = {
    "minas": "#commitment:text-matches('^[0-9a-f]{64}$')",
    "sudoku": "[data-cell='81']",
    "extratores": "#aim-place:has-text('Aponte')",
}


@dataclass
class Fetch:
    url: str
    headers: dict = field(default_factory=dict)
    # Compressed and with its headers. Nothing, for what came from the cache.
    transferred: int = 0


def open_game(page, game):
    page.goto(f"/{game}/")
    page.wait_for_selector(READY[game], state="attached")


def fetches_of(page, game):
    fetches = {}

    def answered(event):
        headers = {name.lower(): value for name, value in event["response"]["headers"].items()}
        fetches[event["requestId"]] = Fetch(event["response"]["url"], headers)

    def finished(event):
        if fetch := fetches.get(event["requestId"]):
            fetch.transferred = event["encodedDataLength"]

    log = page.context.new_cdp_session(page)
    log.on("Network.responseReceived", answered)
    log.on("Network.loadingFinished", finished)
    log.send("Network.enable")
    open_game(page, game)
    page.wait_for_load_state("networkidle")
    log.detach()
    return [fetch for fetch in fetches.values() if fetch.url.startswith("http")]


def kilobytes(fetches):
    return sum(fetch.transferred for fetch in fetches) / 1000


def static_downloads(fetches):
    return [fetch.url for fetch in fetches if "/static/" in fetch.url and fetch.transferred]
