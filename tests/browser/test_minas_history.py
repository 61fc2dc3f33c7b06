import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.minas.rigging import play


@pytest.mark.journey
def test_a_player_reads_exports_and_replays_the_history(new_phone, player):
    page = new_phone(player)
    page.goto("/minas/history/")
    expect(page.get_by_text("Cada rodada que você terminar")).to_be_visible()
    play(player)
    lost = play(player, [4, 7], stake=10)

    page.reload()
    expect(page.locator("#return-rate")).to_have_text("85,45%")
    expect(page.get_by_role("img", name="de 1.000 para 995 moedas")).to_be_visible()
    axis = page.locator("#curve-chart text[text-anchor=end]")
    expect(axis).to_have_text(["980", "990", "1.000", "1.010"])
    section = page.locator("#site-menu .subnav [aria-current]")
    with page.expect_download() as download:
        page.get_by_role("link", name="Exportar CSV").click()
    assert download.value.suggested_filename == "minas-rodadas.csv"

    page.get_by_role("link", name="Extrato", exact=True).click()
    expect(page).to_have_url(re.compile("/ledger/"))
    expect(section).to_have_text("Histórico")
    page.get_by_role("link", name="Aposta").first.click()
    opened, story = page.locator(".tile[data-open]"), page.locator("#story")
    expect(story).to_contain_text("Antes da primeira")
    expect(section).to_have_text("Histórico")
    page.locator("#forward").click()
    expect(story).to_have_text("A casa 4 tinha 75,7% de chance e era segura: 1,281×.")
    expect(opened).to_have_count(1)
    assert_usable(page)
    page.locator("#step").press("End")
    expect(story).to_contain_text("escondia uma mina")
    expect(opened).to_have_count(16)
    expect(page.locator("#why")).to_contain_text("280")
    verifier = page.get_by_role("link", name="Conferir esta rodada")
    expect(verifier).to_have_attribute("href", f"/minas/verify/?round={lost.pk}")
