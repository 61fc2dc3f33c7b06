"""Any order of play, reviews and closed accounts agrees with a model that is kept in memory."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from fractions import Fraction

import time_machine
from django.db import transaction
from django.utils import timezone
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from minas.models import Wallet
from minas.rules.coins import STAKES
from minas.services import wallets
from site_config.accounts.services import close_account
from site_config.leaderboards.boards import all_boards
from site_config.leaderboards.models import Period, Standing
from site_config.leaderboards.tally import standings_from
from sudoku.models import Game
from sudoku.services import review
from tests.minas.rigging import LAYOUT, rig
from tests.sudoku.known import ANSWERS, GAMES, stock_pool

ROUNDS = "/api/v1/minas/rounds/"
seats = st.integers(0, 1)
BOUNDS = hypothesis_settings(
    max_examples=20, stateful_step_count=25, suppress_health_check=list(HealthCheck)
)


@dataclass
class Play:
    """A round or a game. Once it has ended, it has a score for each board that it is on."""

    id: str
    day: date
    stake: int = 0
    multiplier: Fraction | None = None
    started: datetime | None = None
    ranking: str = "ranked"
    scores: dict = field(default_factory=dict)


@dataclass
class Account:
    player: object
    api: object
    # Exact: the balance is its whole part, and the remainder is the rest.
    coins: Fraction = Fraction(1000)
    round: Play | None = None
    game: Play | None = None
    ended: list = field(default_factory=list)

    def end(self, play):
        if timezone.localdate() - play.day >= timedelta(days=2):
            play.day = timezone.localdate()
        self.ended.append(play)

    def post(self, url, body=None, refusal=None):
        response = self.api.post(url, body)
        assert (response.json().get("code"), response.status_code < 300) == (refusal, not refusal)
        return response.json()


class Site(RuleBasedStateMachine):
    def __init__(self, sign_up, clock):
        super().__init__()
        self.sign_up, self.clock = sign_up, clock
        self.savepoint = transaction.savepoint()
        # Ten minutes before a Monday, so that plays straddle days and weeks.
        clock.move_to(datetime(2026, 3, 1, 23, 50, tzinfo=timezone.get_default_timezone()))
        self.signed_up = 0
        self.accounts = [self.new_account(), self.new_account()]

    def teardown(self):
        transaction.savepoint_rollback(self.savepoint)

    def new_account(self):
        self.signed_up += 1
        return Account(*self.sign_up(f"player{self.signed_up}"))

    @initialize(seconds=st.sampled_from([5, 200]))
    def begin_with_a_score(self, seconds):
        self.play_sudoku(0, seconds, finish=True)

    @rule(seconds=st.sampled_from([1, 600, 86_400]))
    def wait(self, seconds):
        self.clock.shift(seconds)

    @rule(seat=seats, balance=st.sampled_from([0, 9, 10, 150]))
    def adjust_balance(self, seat, balance):
        account = self.accounts[seat]
        if amount := balance - account.coins // 1:
            wallets.adjust_balance(player=account.player, amount=amount, reason="test")
            account.coins += amount

    @rule(seat=seats)
    def restore(self, seat):
        account = self.accounts[seat]
        is_refused = account.round or account.coins >= 10
        account.post(
            "/api/v1/minas/wallet/restore/", None, "restore_not_allowed" if is_refused else None
        )
        if not is_refused:
            account.coins = 1000 + account.coins % 1

    @rule(
        seat=seats,
        stake=st.sampled_from(STAKES),
        cells=st.lists(st.sampled_from([4, 1, 16, 7]), unique=True, max_size=2),
        ending=st.sampled_from(["cash-out", "abandon", None]),
    )
    def play_minas(self, seat, stake, cells, ending):
        account = self.accounts[seat]
        account.api.get("/api/v1/minas/commitment/")
        terms = {"stake": stake, "mines": 3, "client_seed": rig()}
        if account.round:
            account.post(ROUNDS, terms, "round_active")
        elif account.coins < stake:
            account.post(ROUNDS, terms, "insufficient_balance")
        else:
            account.round = Play(account.post(ROUNDS, terms)["id"], timezone.localdate(), stake)
            account.coins -= stake
            for cell in cells:
                if account.round:
                    self.reveal(account, cell)
        if account.round and ending:
            self.end_round(account, ending)

    def reveal(self, account, cell):
        answer = account.post(f"{ROUNDS}{account.round.id}/reveal/", {"cell": cell})
        if cell in LAYOUT:
            self.settle(account, Fraction(0))
        else:
            account.round.multiplier = Fraction(answer["odds"]["multiplier"])

    def end_round(self, account, ending):
        url, multiplier = f"{ROUNDS}{account.round.id}/{ending}/", account.round.multiplier
        if ending == "cash-out" and not multiplier:
            account.post(url, None, "nothing_revealed")
            return
        account.post(url)
        account.post(url, None, "round_over" if ending == "abandon" else None)
        self.settle(account, multiplier if ending == "cash-out" else Fraction(0))

    def settle(self, account, multiplier):
        round_, account.round = account.round, None
        before = account.coins // 1
        account.coins += round_.stake * multiplier
        round_.scores["minas-profit"] = account.coins // 1 - before - round_.stake
        if multiplier:
            round_.scores["minas-multiplier"] = multiplier * 1000 // 1
        account.end(round_)
        self.clock.shift(1)

    @rule(
        seat=seats,
        seconds=st.sampled_from([5, 19, 20, 700]),
        finish=st.sampled_from([True, True, False, None]),
    )
    def play_sudoku(self, seat, seconds, finish):
        """`finish` is False to give up, and None to leave the game open."""
        account = self.accounts[seat]
        if not account.game:
            stock_pool()
            id_ = account.post(GAMES, {"preset": "facil"})["id"]
            account.game = Play(id_, timezone.localdate(), started=timezone.now())
        game = account.game
        self.clock.shift(seconds)
        if finish is None:
            return
        account.game = None
        if not finish:
            account.post(f"{GAMES}{game.id}/abandon/")
            return
        moves = [{"cell": cell, "value": value} for cell, value in ANSWERS.items()]
        answer = account.post(f"{GAMES}{game.id}/moves/", {"moves": moves})
        taken = (timezone.now() - game.started) // timedelta(seconds=1)
        score = 1000 + 300_000 // (300 + taken)
        # A seat has one game at a time, so none ends sooner after another than its own time.
        game.ranking = "held" if taken < 20 else "ranked"
        game.scores = {"sudoku": score, "sudoku-facil": score}
        assert (answer["score"], answer["ranking"]) == (score, game.ranking)
        account.end(game)

    def solved_games(self):
        return [play for account in self.accounts for play in account.ended if play.started]

    @precondition(solved_games)
    @rule(pick=st.integers(0, 5), approve=st.booleans())
    def review_a_game(self, pick, approve):
        games = self.solved_games()
        game = games[pick % len(games)]
        applies = game.ranking == "held" if approve else game.ranking != "void"
        decide = review.approve if approve else review.void
        assert decide(Game.objects.get(pk=game.id)) == applies
        if applies:
            game.ranking = "ranked" if approve else "void"

    @rule(seat=seats)
    def close_an_account(self, seat):
        account = self.accounts[seat]
        close_account(account.player)
        assert account.api.get("/api/v1/minas/wallet/").status_code == 401
        self.accounts[seat] = self.new_account()

    @invariant()
    def wallets_match_the_model_and_their_ledgers(self):
        for account in self.accounts:
            wallet = Wallet.objects.get(player=account.player)
            assert (wallet.balance, Fraction(wallet.remainder)) == divmod(account.coins, 1)
            assert sum(wallet.entries.values_list("amount", flat=True)) == wallet.balance

    @invariant()
    def standings_match_a_recount_and_the_model(self):
        def by_key(rows):
            return {
                (r.board, r.period, r.first_day, r.player_id): (r.score, r.reached_at) for r in rows
            }

        stored = by_key(Standing.objects.all())
        assert stored == by_key(
            row for board in all_boards() for row in standings_from(board, board.results(None))
        )
        assert {key: score for key, (score, _) in stored.items()} == self.modelled_standings()

    def modelled_standings(self):
        scores = defaultdict(list)
        for account in self.accounts:
            for play in (play for play in account.ended if play.ranking == "ranked"):
                monday = play.day - timedelta(days=play.day.weekday())
                periods = {"day": play.day, "week": monday, "all": Period.ALL.first_day(play.day)}
                for board, score in play.scores.items():
                    for period in periods.items():
                        scores[board, *period, account.player.pk].append(score)
        sums = {"sudoku", "minas-profit"}
        return {key: (sum if key[0] in sums else max)(each) for key, each in scores.items()}


def test_wallets_and_standings_follow_the_model(make_player, make_api, settings):
    settings.RATE_LIMITS_ON = False

    def sign_up(username):
        player = make_player(username)
        return player, make_api(player)

    with time_machine.travel(0, tick=False) as clock:
        run_state_machine_as_test(lambda: Site(sign_up, clock), settings=BOUNDS)
