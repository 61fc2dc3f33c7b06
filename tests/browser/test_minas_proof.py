"""The verifier and the rules page."""

import json
from itertools import count
from uuid import uuid4

from playwright.sync_api import expect

from minas.models import Round
from minas.rules.draw import commitment_to, draw_layout
from minas.rules.layouts import valid_layouts
from minas.services.rounds import abandon
from site_config.accounts.owners import Owner
from tests.browser.checks import assert_usable
from tests.browser.minas_table import Table
from tests.browser.network import intercept
from tests.minas.draws import VECTORS, seeded_cases
from tests.minas.rigging import LAYOUT, SERVER_SEED, play

IN_THE_BROWSER = """async (cases) => {
    const page = document.querySelector("script[src*='verifier/page']").src;
    const { redraw } = await import(new URL("draw.js", page));
    const { validLayouts } = await import(new URL("../rules/layouts.js", page));
    const draws = JSON.parse(cases).map(([serverSeed, clientSeed, mines]) => {
        const { commitment, layout } = redraw({ serverSeed, clientSeed, mines });
        return [commitment, layout];
    });
    return JSON.stringify([draws, [3, 4, 5].map(validLayouts)]);
}"""


def expect_verdict(page, verdict, failing=()):
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", verdict)
    names = [f"{name}: não confere" for name in failing]
    expect(page.locator("[data-holds=false] > span")).to_have_text(names)


def paste(page, **fields):
    for name, text in fields.items():
        page.fill(f"#{name.replace('_', '-')}", text)
    page.click("#seeds button")


def test_without_web_crypto_the_browser_draws_what_the_server_draws(new_phone):
    page = new_phone()
    page.add_init_script("delete Crypto.prototype.subtle")
    page.goto("/minas/verify/")
    assert page.evaluate("crypto.subtle") is None

    cases = seeded_cases()
    draws, layouts = json.loads(page.evaluate(IN_THE_BROWSER, json.dumps(cases)))
    assert draws == [[commitment_to(case[0]), list(draw_layout(*case))] for case in cases]
    assert [tuple(map(tuple, listed)) for listed in layouts] == list(valid_layouts().values())

    for server_seed, client_seed, commitment, index, layout in VECTORS:
        page.check(f"[name=mines][value='{len(layout)}']")
        paste(page, server_seed=f" {server_seed.upper()} ", client_seed=client_seed)
        expect_verdict(page, "unchecked")
        expect(page.locator(".steps strong").first).to_contain_text(commitment)
        expect(page.locator(".steps strong").last).to_have_text(str(index))
        expect(page.locator(".drawn [data-mine]")).to_have_text(list(map(str, layout)))

    paste(page, layout="13 4, 6, 9, 12")
    expect_verdict(page, "partial")
    paste(page, commitment=commitment_to(server_seed).upper() + " ")
    expect_verdict(page, "matches")
    paste(page, client_seed="ação ")
    expect_verdict(page, "false", ["Minas informadas"])
    paste(page, client_seed="ação", server_seed="1" + server_seed[1:])
    expect_verdict(page, "false", ["Compromisso informado", "Minas informadas"])
    assert_usable(page)

    paste(page, server_seed="abc", layout="4, 17")
    expect(page.locator("#server-seed")).to_be_focused()
    expect(page.locator(".error-text:visible")).to_contain_text(["64 caracteres", "de 1 a 16"])
    expect(page.locator("[data-verdict]")).to_have_count(0)


def test_a_round_is_held_to_what_the_browser_saw_before_it(page):
    table = Table(page)
    table.start()
    table.reveal(1)
    rounds = Round.objects.all()
    verifier = page.context.new_page()
    verifier.goto(f"/minas/verify/?round={rounds.get().pk}")
    expect(verifier.locator("#verdict")).to_contain_text("ainda está em andamento")

    table.reveal(7)
    verifier.reload()
    expect_verdict(verifier, "witnessed")
    expect(verifier.locator(".why-layout dd")).to_have_text(
        [
            "7, 8, 10",
            "280",
            "2³ × 5 × 7",
            "(3+1) × (1+1) × (1+1) = 16",
            "17 é primo: configuração válida",
        ]
    )

    def tamper(**lies):
        url = f"**/api/v1/minas/rounds/{rounds.get().pk}/"
        intercept(verifier, url, lambda r: r.fulfill(json=r.fetch().json() | lies), times=1)
        verifier.reload()

    tamper(layout=[7, 8, 11])
    expect_verdict(verifier, "false", ["Minas informadas"])
    tamper(revealed=[8], hit=1)
    expect_verdict(verifier, "false", ["Diamantes que você achou", "Mina que explodiu"])

    # Stories that hold together, and that only the browser's memory gives away.
    hex_seeds = (f"{number:064x}" for number in count(1))
    twin = next(seed for seed in hex_seeds if draw_layout(seed, "abc", 3) == LAYOUT)
    tamper(server_seed=twin, commitment=commitment_to(twin))
    expect_verdict(verifier, "false", ["Compromisso visto antes da rodada"])
    expect(verifier.locator("[data-holds=false]")).to_contain_text("em outra aba")
    twin = next(seed for seed in map(str, count()) if draw_layout(SERVER_SEED, seed, 3) == LAYOUT)
    tamper(client_seed=twin)
    expect_verdict(verifier, "false", ["Semente que este navegador enviou"])

    verifier.evaluate("localStorage.setItem('tabuleiro.minas.witness.v1', '[null, 7]')")
    verifier.reload()
    expect_verdict(verifier, "unwitnessed")
    expect(verifier.locator("#verdict")).to_contain_text("não tem registro do início")

    for unknown in ["../wallet", uuid4()]:
        verifier.goto(f"/minas/verify/?round={unknown}")
        expect(verifier.locator("#verdict")).to_contain_text("não está entre as suas")


def test_a_round_played_meanwhile_on_another_device_does_not_spoil_the_proof(new_page, player):
    table = Table(page := new_page(player))
    play(player)
    table.button("Jogar").click()
    expect(table.button("Recolher")).to_be_visible()
    played = Round.objects.get(status="active")
    abandon(owner=Owner(player=player), round_id=played.pk)

    page.goto(f"/minas/verify/?round={played.pk}")

    expect_verdict(page, "witnessed")


def test_the_rules_page_shows_exact_fractions_and_tests_layouts(new_phone):
    page = new_phone()
    page.goto("/minas/rules/")
    sums = page.locator("#sums")

    def cell(number):
        return page.locator(f"[data-cell='{number}']")

    expect(cell(4)).to_contain_text("28/3775,7%")
    cell(3).click()
    expect(cell(10)).to_contain_text("13/1681,3%")
    expect(sums).to_contain_text("97/100 × 333/272 = 32301/27200")
    page.keyboard.press("Enter")
    expect(sums).to_contain_text("333/333")

    page.check("[name=mines][value='5']")
    for number in [1, 2, 3, 4, 5, 9, 12]:
        cell(number).click()
    expect(cell(16)).to_contain_text("1/38")
    expect(cell(16)).to_be_disabled()
    assert_usable(page)
    for number in [12, 11]:
        cell(number).click()
    cell(16).click()
    expect(sums).to_contain_text("= 194291/300")
    expect(sums).to_contain_text("recolheria por você")

    page.locator("#tester button").nth(8).click()
    expect(page.locator("#tested")).to_contain_text("49 = 7² não é primo")
