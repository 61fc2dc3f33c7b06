import json

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from minas.models import Round
from tests.browser.checks import assert_usable
from tests.browser.minas_table import Table
from tests.browser.network import intercept
from tests.browser.touch import freeze_event_times
from tests.conftest import PASSWORD


@pytest.fixture(autouse=True)
def mines_on_7_8_and_10(monkeypatch):
    """Autoplay makes its own client seeds, so a typed one cannot rig its rounds."""
    monkeypatch.setattr("minas.services.rounds.draw_layout", lambda *seeds: (7, 8, 10))


def expect_tally(page, *figures):
    expect(page.locator("#tally dd")).to_have_text(list(figures))


def test_a_link_waits_then_plays_through_a_rate_limit_to_the_profit(new_phone, player):
    table = Table(page := new_phone(player), "?mines=3&stake=50&cells=4,4,99,x")
    expect(table.news).to_have_text("1 casa: 75,68% de chance de recolher 64,08 por rodada.")
    expect(page.locator("#toasts")).to_contain_text("Parte desse link")
    page.fill("#limit-rounds", "101")
    page.press("#run", "Enter")
    expect(page.locator("#limit-rounds")).to_be_focused()
    assert not Round.objects.exists()
    page.fill("#limit-rounds", "100")
    page.fill("#limit-profit", "28")
    ranked_left = int(page.text_content("#ranked-left"))
    busy = {"status": 429, "headers": {"Retry-After": "1"}, "json": {"code": "throttled"}}
    intercept(page, "**/rounds/", lambda route: route.fulfill(**busy), times=1)

    page.tap("#run")

    expect(table.news).to_contain_text("pausa de 1 s")
    expect(table.news).to_have_text("Meta de lucro atingida. Lucro de 28 moedas.")
    expect_tally(page, "2 / 100", "2", "+28")
    expect(table.balance).to_have_text("1.028")
    expect(page.locator("#ranked-left")).to_have_text(str(ranked_left - 2))
    expect(page.locator("#run")).to_be_in_viewport(ratio=1)
    assert_usable(page)
    first, second = Round.objects.all()
    assert first.client_seed != second.client_seed
    remembered = json.dumps(page.evaluate("({...localStorage})"))
    assert first.commitment in remembered
    assert second.commitment in remembered


def test_a_guest_stops_at_the_rounds_the_loss_and_the_empty_wallet(page):
    table = Table(page)
    table.store_wallet('{"balance": "85"}')
    page.keyboard.press("a")
    for cell in [1, 4, 7, 1]:
        table.tile(cell).click()
    expect(table.tile(7)).to_have_accessible_name("Casa 7: 2ª na sequência")

    for rounds, loss, news, tally in [
        ("1", "", "O automático terminou", ("1 / 1", "0", "-20")),
        ("9", "10", "limite de perda", ("0 / 9", "0", "0")),
        ("9", "50,00", "limite de perda. Prejuízo de 40 moedas.", ("2 / 9", "0", "-40")),
        ("9", "", "Faltou saldo", ("1 / 9", "0", "-20")),
    ]:
        page.fill("#limit-rounds", rounds)
        page.locator("#limit-loss").clear()
        page.keyboard.type(loss)
        # A run that stakes nothing ends so soon that the next click would make a double click.
        page.press("#run", "Enter")
        expect(table.news).to_contain_text(news)
        expect_tally(page, *tally)

    expect(table.balance).to_have_text("5")
    assert [round_.revealed for round_ in Round.objects.all()] == [[4]] * 4


@pytest.mark.parametrize("by", ["click", "key", "click under a held key"])
def test_a_double_press_starts_one_run_and_leaves_it_running(page, by):
    table = Table(page, "?cells=4")
    expect(table.news).to_contain_text("1 casa")
    page.fill("#limit-rounds", "1")
    freeze_event_times(page)

    if by == "click":
        page.dblclick("#run", delay=40)
    elif by == "key":
        page.press("#run", "Enter")
        page.keyboard.press("Enter")
    else:
        page.hover("#run")
        for count in [1, 2]:
            page.keyboard.down("Shift")
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)

    expect(table.news).to_contain_text("O automático terminou")
    expect_tally(page, "1 / 1", "1", "+5")


@pytest.mark.parametrize("cause", ["key", "click", "failure"])
def test_an_interrupted_round_is_left_for_the_player(page, cause):
    table = Table(page, "?cells=4,7")
    expect(table.news).to_contain_text("2 casas")
    # Cash out takes Run's place, and must not be taken for the second half of a double click.
    freeze_event_times(page)
    held = []
    intercept(page, "**/reveal/", lambda route: held.append(route), times=1)
    with page.expect_request("**/reveal/"):
        page.click("#run")
    expect(page.locator("#stop")).to_be_focused()

    if cause == "failure":
        held[0].fulfill(status=403, json={"code": "permission_denied", "detail": "Não."})
        expect(table.news).to_contain_text("não pôde continuar")
        table.reveal(4)
    else:
        page.keyboard.press("r") if cause == "key" else table.tile(8).click()
        held[0].continue_()
        expect(table.news).to_contain_text("Automático parado. 1 ")
    table.button("Recolher").click()

    expect_tally(page, "1 / 10", "1", "+5")
    assert Round.objects.get().revealed == [4]


@pytest.mark.parametrize(("locale", "marks"), [("pt-BR", ".,"), ("en-US", ",.")])
def test_a_number_is_read_as_meant_or_refused(new_page, locale, marks):
    Table(page := new_page(locale=locale), "?cells=4")
    limit = page.locator("#limit-loss")
    meant = {"1.000": 1000, "2.500.000": 2500000, "50,00": 50, "50.00": 50, "1.000,00": 1000}
    meant |= {"1 000": 1000} | dict.fromkeys(["12,5", "1.5", "1,000", "1.0000", "5 mil", "1,0,0"])

    for enter in (page.keyboard.type, page.keyboard.insert_text):
        read = {}
        for text in meant:
            limit.fill("77")
            limit.clear()
            enter(text.translate(str.maketrans(".,", marks)))
            read[text] = limit.evaluate("(it) => (it.validity.valid ? it.valueAsNumber : null)")
        assert read == meant


def test_a_refusal_ends_with_the_text_that_was_refused(page):
    table = Table(page, "?cells=4")
    expect(table.news).to_contain_text("1 casa")
    page.locator("#limit-profit").press_sequentially("x")
    rounds = page.locator("#limit-rounds")
    rounds.clear()
    rounds.press_sequentially("1,000")
    rounds.evaluate("(it) => { it.value = 1; }")

    page.click("#run")

    expect(table.news).to_contain_text("O automático terminou")


def test_a_reload_forgets_the_link(page):
    table = Table(page, "?mines=5&stake=100&cells=4")
    expect(table.news).to_contain_text("1 casa")

    page.reload()

    expect(table.news).to_contain_text("Escolha a aposta")
    assert [box.input_value() for box in page.locator("#terms :checked").all()] == ["20", "3"]


def test_an_ended_sign_in_holds_the_run_and_takes_the_whole_password(new_page, player):
    table = Table(page := new_page(player), "?cells=4")
    expect(table.news).to_contain_text("1 casa")
    Session.objects.all().delete()
    page.click("#run")

    page.get_by_label("Senha").press_sequentially(PASSWORD + "\n")

    expect(page.locator("#account-dialog")).to_have_count(0)
    expect(table.news).to_contain_text("Automático parado")
    assert not Round.objects.exists()
