import random
from fractions import Fraction

from playwright.sync_api import expect

from minas.models import Round
from minas.rules.coins import STAKES, pay
from minas.rules.layouts import CELLS, MINE_COUNTS, valid_layouts
from minas.rules.odds import odds_after
from minas.services import rounds
from site_config.accounts.owners import Owner
from tests.browser.minas_table import Table

PLAY_ROUNDS = """async (rounds) => {
  const page = document.querySelector("script[src$='minas/page.js']").src;
  const { GuestWallet } = await import(new URL("guest-wallet.js", page));
  const wallet = new GuestWallet();
  return rounds.map((round) => {
    wallet.takeStake(round);
    wallet.settle(round);
    wallet.settle(round);
    return [String(wallet.balance), wallet.remainder];
  });
}"""


def test_its_arithmetic_is_the_servers(page):
    chance = random.Random(7)
    played, expected, balance, remainder = [], [], 1000, Fraction(0)
    returned = staked = 0
    for number in range(1000):
        stake, mines = chance.choice(STAKES), chance.choice(MINE_COUNTS)
        layout = chance.choice(valid_layouts()[mines])
        revealed = chance.sample([c for c in CELLS if c not in layout], chance.randint(1, 7))
        gross = stake * odds_after(mines, revealed).multiplier
        credited, remainder = pay(gross, remainder)
        balance += credited - stake
        returned, staked = returned + gross, staked + stake
        ending = {"status": "cashed_out", "gross_return": str(gross)}
        played.append({"id": f"{number:036}", "stake": stake, **ending})
        expected.append([str(balance), str(remainder)])

    wallets = Table(page).page.evaluate(PLAY_ROUNDS, played)

    assert wallets == expected
    last_balance, last_remainder = map(Fraction, wallets[-1])
    assert returned == (last_balance - 1000 + staked) + last_remainder
    assert remainder.denominator > 10**100


def test_damaged_values_fall_back_one_by_one(page):
    table = Table(page)
    for stored, balance, remainder in [
        ("{", "1.000", "0,00"),
        ("[7]", "1.000", "0,00"),
        ('{"balance": "-5", "remainder": "1/2"}', "1.000", "0,50"),
        ('{"balance": "70", "remainder": "3/2", "unsettled": 4}', "70", "0,00"),
        ('{"balance": "0", "remainder": "0/0", "unsettled": [null]}', "0", "0,00"),
    ]:
        table.store_wallet(stored)
        expect(table.balance).to_have_text(balance)
        expect(page.locator("#remainder")).to_have_text(remainder)


def test_a_low_balance_limits_the_stake_and_then_restores(page):
    table = Table(page)
    table.store_wallet('{"balance": "19", "remainder": "1/3"}')
    expect(table.button("Jogar")).to_be_disabled()
    table.choose("stake", 10)
    table.start()
    table.reveal(7)

    table.button("Restaurar").click()

    expect(table.balance).to_have_text("1.000")
    assert table.stored_wallet() == {"balance": "1000", "remainder": "1/3", "unsettled": []}


def test_blocked_storage_plays_in_memory(page):
    page.add_init_script("""for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, { get() { throw new DOMException("blocked"); } });""")
    table = Table(page)
    table.start()
    table.reveal(4)

    table.button("Recolher").click()

    expect(table.balance).to_have_text("1.005")
    expect(page.get_by_text("bloqueia o armazenamento")).to_be_visible()


def test_a_payout_that_two_tabs_learn_of_is_credited_once(page):
    table = Table(page)
    table.start()
    table.reveal(4)
    round_ = Round.objects.get()
    # As if the first tab had cashed out and lost the answer.
    rounds.cash_out(owner=Owner(guest_id=round_.guest_id), round_id=round_.pk)

    other = Table(page.context.new_page())
    expect(other.balance).to_have_text("1.005")
    expect(table.balance).to_have_text("1.005")
    table.button("Recolher").click()

    expect(table.news).to_contain_text("Você recolheu")
    assert table.stored_wallet() == {"balance": "1005", "remainder": "89/140", "unsettled": []}
