"""Driving the Minas page as a player would."""

import json
import re

from playwright.sync_api import expect

from tests.minas.rigging import rig

WALLET_KEY = "tabuleiro.minas.wallet.v1"


class Table:
    def __init__(self, page, query=""):
        self.page = page
        self.balance = page.locator("#balance")
        self.news = page.locator("#news")
        page.goto(f"/minas/{query}")
        expect(page.locator("#commitment")).to_have_text(re.compile("^[0-9a-f]{64}$"))

    def tile(self, cell):
        return self.page.locator(f"[data-cell='{cell}']")

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def choose(self, name, value):
        self.page.locator(f"[name={name}][value='{value}']").check()

    def rig(self, mines=3, sparing=()):
        """By default, the next round's mines will be on 7, 8 and 10."""
        self.choose("mines", mines)
        self.page.fill("#client-seed", rig(mines, sparing))

    def start(self, mines=3, sparing=()):
        self.rig(mines, sparing)
        self.button("Jogar").click()
        expect(self.button("Recolher")).to_be_visible()

    def reveal(self, *cells):
        for cell in cells:
            self.tile(cell).click()
        expect(self.tile(cells[-1])).to_have_attribute("data-open", "")

    def stored_wallet(self):
        return json.loads(self.page.evaluate("key => localStorage.getItem(key)", WALLET_KEY))

    def store_wallet(self, text):
        self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [WALLET_KEY, text])
        self.page.reload()
