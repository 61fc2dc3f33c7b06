from decimal import Decimal
from typing import Any, Self

from django.db import models
from django.utils import timezone
from django.utils.formats import number_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from sudoku.rules import likeness
from sudoku.rules.generator import Difficulty, GradedPuzzle
from sudoku.rules.grid import count_givens
from sudoku.rules.steps import MAX_QUICK_RATING, NESTED_RATING, as_decimal


class PuzzleQuerySet(models.QuerySet["Puzzle"]):
    def fitting(self, difficulty: Difficulty) -> Self:
        return self.filter(
            rating_tenths__range=(difficulty.min_rating, difficulty.max_rating),
            given_count__gte=difficulty.min_givens,
        )

    def pooled(self) -> Self:
        return self.filter(in_pool=True)


class Puzzle(models.Model):
    """It belongs to no preset: it serves whichever one it fits when a game starts."""

    class Origin(models.TextChoices):
        GENERATED = "generated", _("Generated")
        SHUFFLED = "shuffled", _("Shuffled from another")
        DAILY = "daily", _("Daily puzzle")
        IMPORTED = "imported", _("Imported by a player")
        OFFLINE = "offline", _("For playing without a connection")

    givens = models.CharField(_("givens"), max_length=81)
    solution = models.CharField(_("solution"), max_length=81)
    # Null for an imported puzzle that is beyond our techniques.
    rating_tenths = models.PositiveSmallIntegerField(null=True)
    # Without this, no rating means 7.5 or more: the techniques once ended at 7.4.
    needs_nested_chains = models.BooleanField(default=False, db_default=False, editable=False)
    given_count = models.PositiveSmallIntegerField(_("number of givens"))
    origin = models.CharField(_("origin"), max_length=12, choices=Origin)
    in_pool = models.BooleanField(_("in the pool"), default=False)
    created_at = models.DateTimeField(_("created at"), default=timezone.now)
    # These two find the puzzle from a disguised copy: see `rules.likeness`.
    fingerprint = models.CharField(max_length=32, default="", db_index=True, editable=False)
    anchor = models.PositiveIntegerField(null=True, db_index=True, editable=False)

    objects = PuzzleQuerySet.as_manager()

    class Meta:
        verbose_name = _("puzzle")
        verbose_name_plural = _("puzzles")
        indexes = [
            models.Index(
                name="sudoku_pool", fields=["rating_tenths"], condition=models.Q(in_pool=True)
            ),
            models.Index(name="sudoku_puzzles_by_origin", fields=["origin", "-id"]),
        ]

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} {self.pk}"

    def save(self, *args: Any, **options: Any) -> None:
        self.fingerprint = likeness.fingerprint(self.solution)
        self.anchor = next(likeness.anchors(self.givens), None)
        super().save(*args, **options)

    @classmethod
    def of(cls, graded: GradedPuzzle, origin: Origin = Origin.GENERATED) -> Self:
        return cls(
            givens=graded.givens,
            solution=graded.solution,
            rating_tenths=graded.rating,
            given_count=count_givens(graded.givens),
            origin=origin,
        )

    @property
    def graded(self) -> GradedPuzzle:
        if self.rating_tenths is None:
            raise ValueError("The puzzle has no rating.")
        return GradedPuzzle(self.givens, self.solution, self.rating_tenths)

    @property
    def rating(self) -> Decimal | None:
        return None if self.rating_tenths is None else as_decimal(self.rating_tenths)

    @property
    def shown_rating(self) -> str:
        """In the reader's language."""
        if self.rating is not None:
            return number_format(self.rating)
        least = NESTED_RATING if self.needs_nested_chains else MAX_QUICK_RATING + 1
        return gettext("%(rating)s or more") % {"rating": number_format(as_decimal(least))}

    @property
    def is_imported(self) -> bool:
        return self.origin == self.Origin.IMPORTED
