"""Draws the pictures that chats show for links, from the home page of a running site.

uv run .ci/previews.py http://127.0.0.1:8000/
"""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
# No sentences, so that one picture serves every language.
STYLE = """
html { scrollbar-gutter: auto; overflow: hidden }
body { height: 630px; justify-content: center; gap: 36px }
.site-header { border: 0; background: none }
.site-header > .frame { justify-content: center }
.brand { gap: 20px; font-size: 64px }
.brand img { width: 72px; height: 72px }
main.frame { flex: none; padding-block: 0 }
.site-menu, .site-footer, main > .stack > :not(.games), .game-words :not(h2) { display: none }
.games { grid-template-columns: repeat(auto-fit, 340px); justify-content: center; gap: 32px }
.game-art svg { max-width: 280px }
.game-words { display: block; color: var(--accent); text-align: center }
.game-words h2 { font-size: 44px }
"""


def draw(page: Page) -> None:
    page.add_style_tag(content=STYLE)
    page.screenshot(path=ROOT / "site_config/static/tabuleiro/preview.png")
    for card in page.locator(".game-card").all():
        slug = card.get_attribute("data-game")
        others = f'.game-card:not([data-game="{slug}"]) {{ display: none }}'
        page.screenshot(path=ROOT / f"{slug}/static/{slug}/preview.png", style=others)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        home = browser.new_page(viewport={"width": 1200, "height": 630}, bypass_csp=True)
        home.goto(sys.argv[1])
        draw(home)
