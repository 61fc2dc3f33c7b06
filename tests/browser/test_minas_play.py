import pytest
from playwright.sync_api import expect

from minas.models import Round
from minas.services import wallets
from tests.browser.checks import assert_usable
from tests.browser.minas_table import Table
from tests.browser.network import intercept, lose_answer, stop_losing_answers
from tests.browser.touch import freeze_event_times
from tests.minas.rigging import BEFORE_THE_CAP, SERVER_SEED, TO_AUTO_CASH_OUT


@pytest.fixture(params=["guest", "signed in"])
def table(request, new_page, player):
    return Table(new_page(player if request.param == "signed in" else None))


@pytest.mark.journey
def test_winning_twice_then_losing(table):
    expect(table.tile(4)).to_contain_text("75,7%")
    for coins, balance in [(25, "1.005"), (26, "1.011")]:
        table.start()
        expect(table.page.get_by_label("50", exact=True)).to_be_disabled()
        expect(table.button("Recolher")).to_be_disabled()
        table.reveal(4)
        table.button("Recolher 25,63").dblclick(delay=100)
        expect(table.news).to_have_text(f"Você recolheu {coins} moedas!")
        expect(table.balance).to_have_text(balance)

    table.start()
    expect(table.page.locator("#proof-server-seed")).not_to_have_text(SERVER_SEED)
    table.reveal(3, 8)

    expect(table.news).to_have_text("Mina na casa 8. Você perdeu 20 moedas.")
    expect(table.balance).to_have_text("991")
    expect(table.tile(10)).to_have_accessible_name("Casa 10: mina")
    expect(table.page.locator("#proof-server-seed")).to_have_text(SERVER_SEED)
    expect(table.page.locator("#proof-layout")).to_have_text("7, 8, 10")


def test_reloading_warns_and_then_forfeits(table):
    warnings = []
    table.page.on("dialog", lambda dialog: (warnings.append(dialog.type), dialog.accept()))
    table.choose("stake", 50)
    table.start(4, sparing=[1])
    table.reveal(1)
    expect(table.page.locator("[data-reloads]").first).to_be_disabled()

    table.page.reload()

    expect(table.news).to_have_text("Rodada abandonada. A aposta de 50 moedas foi perdida.")
    expect(table.balance).to_have_text("950")
    assert [box.input_value() for box in table.page.locator("#terms :checked").all()] == ["20", "3"]
    assert (warnings, Round.objects.get().status) == (["beforeunload"], "abandoned")


def test_another_tab_only_offers_to_abandon(page):
    table = Table(page)
    table.start()

    other = Table(page.context.new_page())
    expect(other.news).to_contain_text("rodada aberta em outro lugar")
    table.reveal(4)
    other.button("Abandonar a rodada").click()
    expect(other.news).to_contain_text("Rodada abandonada")
    table.button("Recolher").click()

    expect(table.news).to_contain_text("Rodada abandonada")
    expect(table.balance).to_have_text("980")


def test_special_cells_say_what_they_are(new_phone):
    table = Table(new_phone())
    for mines, revealed, cell, name in [
        (3, [1, 3, 4, 5, 7, 9, 12, 15, 16], 2, "100,0% segura, garantida"),
        (3, [1, 2, 3, 4, 6, 8, 9, 10, 14], 15, "0,0% segura, mina certa"),
        (5, BEFORE_THE_CAP, 16, "2,6% segura, acima do limite"),
    ]:
        table.start(mines, sparing=revealed)
        table.reveal(*revealed)
        expect(table.tile(cell)).to_have_accessible_name(f"Casa {cell}: {name}")
        expect(table.tile(cell)).to_be_enabled(enabled=cell == 2)
        table.button("Recolher").tap()
        expect(table.news).to_contain_text("Você recolheu")


@pytest.mark.journey
def test_a_phone_plays_to_the_automatic_cash_out_without_scrolling(new_phone):
    table = Table(new_phone())
    expect(table.button("Jogar")).to_be_in_viewport(ratio=1)
    table.start(5, sparing=TO_AUTO_CASH_OUT)
    table.reveal(*TO_AUTO_CASH_OUT[:-1])
    assert_usable(table.page)

    table.reveal(TO_AUTO_CASH_OUT[-1])

    expect(table.news).to_have_text("Nada mais a arriscar: recolhemos 12.952 moedas para você!")
    assert_usable(table.page)


def test_the_keyboard_plays_a_round(page):
    table = Table(page)
    table.rig()
    table.button("Jogar").press("Enter")
    expect(table.tile(1)).to_be_focused()

    for key in ["ArrowDown", "End", "ArrowUp", "Enter", "Tab", "Tab", "Enter"]:
        page.keyboard.press(key)

    expect(table.news).to_have_text("Você recolheu 25 moedas!")
    expect(table.button("Jogar")).to_be_focused()


def test_a_random_pick_sounds_only_once_sound_is_on(page):
    page.add_init_script("window.tones = 0; OscillatorNode.prototype.stop = () => tones++;")
    table = Table(page)
    table.start()
    table.button("Sortear casa").click()
    expect(page.locator("[data-state=gem], [data-state=hit]")).to_have_count(1)
    assert page.evaluate("tones") == 0

    page.click("#sound")

    assert page.evaluate("tones") == 1
    other = Table(page.context.new_page())
    expect(other.page.locator("#sound")).to_have_attribute("aria-pressed", "true")


def test_a_player_out_of_coins_restores(new_page, player):
    wallets.adjust_balance(player=player, amount=-971, reason="test")
    table = Table(new_page(player))
    table.start()
    table.reveal(7)

    table.button("Restaurar 1.000 moedas").click()

    expect(table.balance).to_have_text("1.000")
    expect(table.news).to_have_text("Escolha a aposta e as minas e aperte Jogar.")


def test_a_start_whose_answers_are_lost_is_picked_up_for_one_stake(page):
    table = Table(page)
    intercept(page, "**/rounds/", lose_answer)
    table.button("Jogar").click()
    expect(table.news).to_contain_text("A rodada pode ter começado")
    stop_losing_answers(page)

    table.button("Tentar de novo").click()

    expect(table.button("Recolher")).to_be_visible()
    expect(table.balance).to_have_text("980")
    assert Round.objects.count() == 1


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_double_press_on_cash_out_stakes_nothing(page, key):
    table = Table(page)
    table.start()
    table.reveal(4)
    freeze_event_times(page)
    page.press("#cash-out", key)
    expect(table.button("Jogar")).to_be_focused()

    page.keyboard.press(key)

    assert page.get_attribute(".actions", "data-waiting") is None
    expect(table.news).to_have_text("Você recolheu 25 moedas!")
    assert Round.objects.count() == 1


def test_a_double_tap_on_cash_out_stakes_nothing_where_taps_are_not_counted(new_phone):
    table = Table(page := new_phone())
    table.start()
    table.reveal(4)
    freeze_event_times(page)
    page.evaluate("Object.defineProperty(UIEvent.prototype, 'detail', { value: 1 })")
    table.button("Recolher").tap()

    table.button("Jogar").tap()

    assert page.get_attribute(".actions", "data-waiting") is None
    expect(table.news).to_have_text("Você recolheu 25 moedas!")
    assert Round.objects.count() == 1


@pytest.mark.parametrize(("press", "between"), [("tap", "key"), ("key", "tap")])
def test_two_quick_presses_with_a_pick_between_them_both_count(new_phone, press, between):
    table = Table(page := new_phone())
    table.rig()
    freeze_event_times(page)
    by = {"tap": lambda control: control.tap(), "key": lambda control: control.press("Enter")}
    by[press](table.button("Jogar"))
    expect(table.tile(1)).to_be_focused()
    by[between](table.tile(4))
    expect(table.tile(4)).to_have_attribute("data-open", "")

    by[press](table.button("Recolher"))

    expect(table.news).to_have_text("Você recolheu 25 moedas!")


def test_a_held_enter_starts_a_round_but_picks_no_cell(page):
    table = Table(page)
    table.rig()
    table.button("Jogar").focus()
    page.keyboard.down("Enter")
    expect(table.tile(1)).to_be_focused()

    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    table.reveal(4)

    assert Round.objects.get().revealed == [4]


def test_no_round_starts_before_its_commitment_has_arrived(new_phone):
    table = Table(page := new_phone())
    intercept(page, "**/commitment/", lambda route: route.abort())
    page.reload()
    expect(page.locator("#commitment")).to_contain_text("Sem conexão", timeout=10_000)

    table.button("Jogar").tap()

    expect(page.locator(".actions")).to_have_attribute("data-waiting", "")
    expect(table.button("Tentar de novo")).to_be_visible(timeout=10_000)
    expect(page.locator(".actions")).not_to_have_attribute("data-waiting", "")
    assert not Round.objects.exists()
    toast, board = (page.locator(each).bounding_box() for each in ["#toasts", "#board"])
    assert toast["y"] + toast["height"] <= board["y"]
    page.unroute("**/commitment/")
    table.button("Tentar de novo").tap()
    expect(table.button("Recolher")).to_be_visible()


def test_hotkeys_play_but_not_while_typing_held_or_turned_off(page):
    table = Table(page)
    page.locator("#client-seed").press("p")
    page.locator("#client-seed").blur()
    page.dispatch_event("body", "keydown", {"key": "p", "repeat": True})
    page.keyboard.press("?")
    page.uncheck("#hotkeys-on")
    page.keyboard.press("Escape")
    page.keyboard.press("p")
    page.click("#show-keys")
    page.check("#hotkeys-on")
    page.keyboard.press("Escape")
    assert not Round.objects.exists()
    table.rig()

    page.locator("#sound").press("p")
    expect(table.tile(1)).to_be_focused()
    expect(table.tile(4)).to_have_accessible_name(
        "Casa 4: 75,7% segura, rende 25,63 moedas, 1,281×"
    )
    table.reveal(4)
    page.keyboard.press("c")
    expect(table.news).to_have_text("Você recolheu 25 moedas!")
    verifier = f"/minas/verify/?round={Round.objects.get().pk}"
    assert page.get_attribute("#verify", "href").endswith(verifier)
    page.click("#show-why")
    expect(page.locator("#why")).to_contain_text("280")
    expect(page.locator("#why")).to_contain_text("por isso as chances variam")
    expect(page.locator("#why a")).to_have_attribute("href", "/minas/rules/")
    page.keyboard.press("Escape")
    page.keyboard.press("P")
    expect(table.button("Recolher")).to_be_visible()
    page.keyboard.press("r")

    expect(page.locator("[data-state=gem], [data-state=hit]")).to_have_count(1)


def test_a_suggested_seed_that_the_server_refused_is_not_sent_again(page):
    table = Table(page)
    refused = page.input_value("#client-seed")
    busy = {"status": 429, "json": {"code": "throttled", "detail": "Espere."}}
    intercept(page, "**/rounds/", lambda route: route.fulfill(**busy), times=1)
    page.click("#start")
    expect(page.locator("#toasts")).not_to_be_empty()

    page.press("#start", "Enter")

    expect(table.button("Recolher")).to_be_visible()
    assert Round.objects.get().client_seed != refused


def test_a_window_catches_up_when_it_gets_the_focus(new_page, player):
    table, other = Table(new_page(player)), Table(new_page(player))
    other.start()
    other.reveal(7)

    table.page.evaluate("dispatchEvent(new Event('focus'))")

    expect(table.balance).to_have_text("980")
    expect(table.page.locator("#commitment")).to_have_text(other.page.inner_text("#commitment"))


def test_a_guest_is_not_said_to_lose_a_stake_that_was_never_taken(page):
    table = Table(page)
    intercept(page, "**/rounds/", lose_answer)
    table.button("Jogar").click()
    expect(table.news).to_contain_text("A rodada pode ter começado")
    page.reload()
    expect(table.news).to_contain_text("a aposta não foi cobrada")

    table.button("Abandonar a rodada").click()

    expect(table.news).to_have_text("Rodada abandonada. Ela não custou nada.")
    expect(table.balance).to_have_text("1.000")
