from datetime import datetime, timedelta
from typing import Self
from uuid import uuid4

from django.db import models
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from site_config.accounts.owners import Owned, OwnedQuerySet, Owner
from sudoku.models.daily import Daily
from sudoku.models.presets import DifficultyPreset, Scoring
from sudoku.models.puzzles import Puzzle
from sudoku.rules.merge import EditLog
from sudoku.rules.play import Layer, Sheet
from sudoku.rules.score import PAUSE_ALLOWANCE_SECONDS, Score
from sudoku.rules.timeline import Arrival

SECOND = timedelta(seconds=1)


class HintKind(models.TextChoices):
    ERRORS = "errors", _("Show errors")
    MISSING = "missing", _("Missing numbers")
    STEP = "step", _("Next step")


class GameQuerySet(OwnedQuerySet["Game"]):
    def owned_by(self, owner: Owner) -> Self:
        """Leaves out a live challenge's game during the count-down, when its grid is secret."""
        counting_down = models.Q(is_challenge_attempt=True, created_at__gt=timezone.now())
        return super().owned_by(owner).exclude(counting_down)

    def unfinished(self) -> Self:
        return self.filter(status__in=[Game.Status.ACTIVE, Game.Status.PAUSED])

    def last_opened(self) -> "Game | None":
        return self.order_by(Coalesce("opened_at", "status_since")).last()

    def counted(self) -> Self:
        """The games that the leaderboards count."""
        return self.filter(status=Game.Status.SOLVED, ranking=Game.Ranking.RANKED)

    def still_ranked(self) -> Self:
        """Among open games, those whose `current_ranking` is ranked."""
        return self.filter(ranking=Game.Ranking.RANKED).exclude(daily__lt=timezone.localdate())

    def within_pause_allowance(self) -> Self:
        return self.filter(time_paused__lt=(PAUSE_ALLOWANCE_SECONDS + 1) * SECOND)

    def with_puzzle(self) -> Self:
        """Joins the puzzle and the preset, since showing a game reads both."""
        return self.select_related("puzzle", "preset")

    def complete(self) -> Self:
        """The name that `with_puzzle` was released under."""
        return self.with_puzzle()


class Game(Owned, Scoring):
    """Cells are stored counting from 0, as in the rules; the API counts from 1."""

    class Status(models.TextChoices):
        ACTIVE = "active", pgettext_lazy("sudoku game", "In progress")
        PAUSED = "paused", pgettext_lazy("sudoku game", "Paused")
        SOLVED = "solved", pgettext_lazy("sudoku game", "Solved")
        ABANDONED = "abandoned", pgettext_lazy("sudoku game", "Abandoned")

    class Ranking(models.TextChoices):
        RANKED = "ranked", pgettext_lazy("sudoku game", "Ranked")
        UNRANKED = "unranked", pgettext_lazy("sudoku game", "Unranked")
        HELD = "held", pgettext_lazy("sudoku game", "Held")
        VOID = "void", pgettext_lazy("sudoku game", "Void")

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    preset = models.ForeignKey(DifficultyPreset, models.PROTECT, verbose_name=_("difficulty"))
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, verbose_name=_("puzzle"))
    daily = models.ForeignKey(Daily, models.PROTECT, null=True, verbose_name=_("daily puzzle"))
    # The one game started on the daily's own day, as against a later replay.
    is_daily_attempt = models.BooleanField(default=False)
    # Null again once the challenge has expired, while `is_challenge_attempt` stays.
    challenge = models.ForeignKey(
        "sudoku.Challenge", models.SET_NULL, null=True, verbose_name=_("challenge")
    )
    is_challenge_attempt = models.BooleanField(default=False)
    status = models.CharField(_("status"), max_length=9, choices=Status, default=Status.ACTIVE)
    ranking = models.CharField(_("ranking"), max_length=8, choices=Ranking)

    board = models.CharField(max_length=81)
    notes = models.JSONField(default=dict)
    corner_marks = models.JSONField(default=dict)
    colours = models.JSONField(default=dict)
    marked_wrong = models.JSONField(default=list)
    # The fields of an `EditLog`.
    edit_log = models.JSONField(default=dict, editable=False)
    # By kind of hint, the boards on which it was bought, the last one asked about at the end.
    hinted_boards = models.JSONField(default=dict)
    # The last step bought, as data: it is put into words when shown.
    step_hint = models.JSONField(null=True)
    # By technique, how many of the steps bought had it as their hardest.
    steps_bought = models.JSONField(default=dict, editable=False)
    hint_cost = models.PositiveBigIntegerField(_("cost of hints"), default=0)
    score = models.PositiveIntegerField(_("score"), null=True)
    # A list of `Arrival`.
    timeline = models.JSONField(default=list, editable=False)
    # Null until solved, and in games older than the timeline.
    percent_at_once = models.PositiveSmallIntegerField(_("arrived at once (%)"), null=True)
    # Solved after its first day's boards became final, so it counts for the day of its end.
    is_overdue = models.BooleanField(default=False, editable=False)

    created_at = models.DateTimeField(_("started at"), default=timezone.now)
    ended_at = models.DateTimeField(_("ended at"), null=True)
    # The two totals run up to `status_since`; the time after it belongs to the present status.
    status_since = models.DateTimeField(default=timezone.now)
    time_played = models.DurationField(default=timedelta)
    time_paused = models.DurationField(default=timedelta)
    # When the player last turned to this game. Null in games older than the field.
    opened_at = models.DateTimeField(null=True, editable=False)
    # The pages that show the game, each with the Unix time at which it was last in use.
    viewers = models.JSONField(default=dict, editable=False)

    objects = GameQuerySet.as_manager()  # type: ignore[misc]

    class Meta:
        verbose_name = pgettext_lazy("sudoku", "game")
        verbose_name_plural = pgettext_lazy("sudoku", "games")
        constraints = [
            *Owned.Meta.constraints,
            models.CheckConstraint(
                name="sudoku_game_scored_when_solved",
                condition=models.Q(status="solved", score__isnull=False)
                | (~models.Q(status="solved") & models.Q(score__isnull=True)),
            ),
            models.CheckConstraint(
                name="sudoku_guests_are_unranked",
                condition=models.Q(player__isnull=False) | models.Q(ranking="unranked"),
            ),
            models.UniqueConstraint(
                name="sudoku_one_daily_attempt",
                fields=["player", "daily"],
                condition=models.Q(is_daily_attempt=True),
            ),
            models.CheckConstraint(
                name="sudoku_daily_attempt_has_player_and_day",
                condition=models.Q(is_daily_attempt=False)
                | models.Q(player__isnull=False, daily__isnull=False),
            ),
            models.CheckConstraint(
                name="sudoku_challenges_are_unranked",
                condition=models.Q(is_challenge_attempt=False) | models.Q(ranking="unranked"),
            ),
            models.CheckConstraint(
                name="sudoku_daily_replays_are_unranked",
                condition=models.Q(daily__isnull=True)
                | models.Q(is_daily_attempt=True)
                | models.Q(ranking="unranked"),
            ),
        ]
        indexes = [
            models.Index(name="sudoku_games_by_player", fields=["player", "-created_at"]),
            models.Index(name="sudoku_games_by_end", fields=["ended_at"]),
        ]

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} {self.pk.hex[:8]}"

    def is_owned_by(self, owner: Owner) -> bool:
        return all(getattr(self, name) == value for name, value in owner.ids.items())

    @property
    def is_over(self) -> bool:
        return self.status in (self.Status.SOLVED, self.Status.ABANDONED)

    @property
    def is_paused(self) -> bool:
        return self.status == self.Status.PAUSED

    @property
    def can_pause(self) -> bool:
        return not (self.is_daily_attempt or self.is_challenge_attempt)

    @property
    def shows_solution(self) -> bool:
        """Giving up on today's daily or an open challenge shows nothing: others still play it."""
        if self.status == self.Status.ABANDONED and self.challenge:
            return self.challenge.is_closed
        if self.status == self.Status.ABANDONED and self.daily_id:
            return self.daily_id < timezone.localdate()
        return self.is_over

    @property
    def current_ranking(self) -> str:
        """A daily that is still open at midnight goes on unranked."""
        is_late = self.daily_id is not None and self.daily_id < timezone.localdate()
        return self.Ranking.UNRANKED if is_late and not self.is_over else self.ranking

    @property
    def seconds(self) -> int:
        return self.tenths // 10

    @property
    def tenths(self) -> int:
        """Of a second, on the game's clock."""
        return 10 * (self.time_played + self._running(self.Status.ACTIVE, timezone.now())) // SECOND

    @property
    def arrivals(self) -> list[Arrival]:
        return [Arrival(*each) for each in self.timeline]

    @property
    def paused_seconds(self) -> int:
        return (self.time_paused + self._running(self.Status.PAUSED, timezone.now())) // SECOND

    @property
    def is_within_pause_allowance(self) -> bool:
        return self.paused_seconds <= PAUSE_ALLOWANCE_SECONDS

    def enter(self, status: Status) -> None:
        """Change the status, and add the time spent in the old one to its total."""
        now = timezone.now()
        self.time_played += self._running(self.Status.ACTIVE, now)
        self.time_paused += self._running(self.Status.PAUSED, now)
        self.status, self.status_since = status, now
        if self.is_over:
            self.ended_at = now
            # The bulk of the log, which only a merge reads.
            self.edit_log.pop("writes", None)

    def _running(self, status: Status, now: datetime) -> timedelta:
        # Never negative: a machine's clock can be set back, or lag behind another's.
        return max(now - self.status_since, timedelta()) if self.status == status else timedelta()

    @property
    def score_terms(self) -> Score:
        return Score(
            base_points=self.base_points,
            par_seconds=self.par_seconds,
            seconds=self.seconds,
            hint_cost=self.hint_cost,
        )

    def marks(self, layer: Layer) -> dict[str, list[int]]:
        marks: dict[str, list[int]] = getattr(self, layer)
        return marks

    @property
    def sheet(self) -> Sheet:
        layers = {
            layer.value: {int(cell): frozenset(marks) for cell, marks in self.marks(layer).items()}
            for layer in Layer
        }
        return Sheet(self.board, marked_wrong=frozenset(self.marked_wrong), **layers)

    @sheet.setter
    def sheet(self, sheet: Sheet) -> None:
        self.board = sheet.board
        for layer in Layer:
            stored = {str(cell): sorted(marks) for cell, marks in sheet.marks(layer).items()}
            setattr(self, layer, stored)
        self.marked_wrong = sorted(sheet.marked_wrong)

    @property
    def log(self) -> EditLog:
        return EditLog(**self.edit_log)

    @log.setter
    def log(self, log: EditLog) -> None:
        self.edit_log = dict(vars(log))

    def has_paid_for(self, kind: HintKind) -> bool:
        """Whether the hint was already bought on these same digits."""
        return self.board in self.hinted_boards.get(kind, [])

    def cost_of(self, kind: HintKind) -> int:
        return {
            HintKind.ERRORS: self.errors_cost,
            HintKind.MISSING: self.missing_cost,
            HintKind.STEP: self.step_cost,
        }[kind]

    def last_hinted_board(self, kind: HintKind) -> str | None:
        boards: list[str] = self.hinted_boards.get(kind, [])
        return boards[-1] if boards else None
