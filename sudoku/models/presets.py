from decimal import Decimal
from typing import Self

from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import models
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from site_config.accounts.names import name_key
from site_config.lib.validators import between
from sudoku.rules.generator import Difficulty

MAX_POINTS = 1_000_000
MAX_SECONDS = 24 * 60 * 60
RESERVED_SLUG = "daily"

_STOCK_NAMES = {
    "Fácil": _("Easy"),
    "Médio": _("Medium"),
    "Difícil": _("Hard"),
    "Especialista": _("Expert"),
    "Diabólico": _("Diabolical"),
}


def _in_english(name: str) -> str:
    """Folded for comparing. To a reader of English, “Fácil” and “Easy” are one name."""
    stock = {name_key(stored): shown for stored, shown in _STOCK_NAMES.items()}
    key = name_key(" ".join(name.split()))
    with translation.override(None):
        return name_key(str(stock.get(key, key)))


def validate_not_reserved(slug: str) -> None:
    if slug == RESERVED_SLUG:
        raise ValidationError(_("“daily” is reserved for the daily puzzle’s leaderboard."))


class Scoring(models.Model):
    """The figures of a preset that a game copies when it starts."""

    base_points = models.PositiveIntegerField(
        _("base points"),
        validators=between(1, MAX_POINTS),
        help_text=_("Earned for solving. Speed adds up to as much again."),
    )
    par_seconds = models.PositiveIntegerField(
        _("par, in seconds"),
        validators=between(1, MAX_SECONDS),
        help_text=_("The time at which the bonus for speed is half of the base."),
    )
    min_seconds = models.PositiveIntegerField(
        _("minimum seconds"),
        validators=between(0, MAX_SECONDS),
        help_text=_("A faster game is held until staff approve it. 0 turns this off."),
    )
    errors_cost = models.PositiveIntegerField(
        _("cost of “Show errors”"),
        validators=between(0, MAX_POINTS),
        help_text=_("This hint marks the wrong digits."),
    )
    missing_cost = models.PositiveIntegerField(
        _("cost of “Missing numbers”"),
        validators=between(0, MAX_POINTS),
        help_text=_("This hint counts what is left of each digit."),
    )
    step_cost = models.PositiveIntegerField(
        _("cost of “Next step”"),
        validators=between(0, MAX_POINTS),
        help_text=_("This hint gives one digit, and explains it."),
    )

    class Meta:
        abstract = True

    @property
    def figures(self) -> dict[str, int]:
        return {field.name: getattr(self, field.name) for field in Scoring._meta.fields}


class PresetQuerySet(models.QuerySet["DifficultyPreset"]):
    def offered(self) -> Self:
        return self.filter(is_retired=False)


class DifficultyPreset(Scoring):
    slug = models.SlugField(
        _("slug"),
        max_length=40,
        unique=True,
        validators=[
            RegexValidator(r"[A-Z]", _("Use lower-case letters."), inverse_match=True),
            validate_not_reserved,
        ],
        help_text=_("Names the preset in the API and its leaderboard. It cannot change later."),
    )
    name = models.CharField(_("name"), max_length=40, help_text=_("As players see it."))
    min_rating = models.DecimalField(
        _("lowest rating"),
        max_digits=3,
        decimal_places=1,
        validators=between(1, 12),
        help_text=_("A puzzle’s rating is that of the hardest technique it needs, such as 1.2."),
    )
    max_rating = models.DecimalField(
        _("highest rating"),
        max_digits=3,
        decimal_places=1,
        validators=between(1, 12),
        help_text=_(
            "Singles rate up to 2.3, pairs up to 3.4, and plain chains about 7.4. "
            "Puzzles above that are slow to find, and those from 9.0 very rare."
        ),
    )
    min_givens = models.PositiveSmallIntegerField(
        _("minimum givens"),
        validators=between(17, 80),
        help_text=_("From 17 to 80. Hard puzzles with many givens are rare."),
    )
    position = models.PositiveSmallIntegerField(
        _("position"),
        null=True,
        blank=True,
        validators=between(0, 1000),
        help_text=_("Lower numbers are listed first. Leave it empty to come last."),
    )
    is_retired = models.BooleanField(
        _("retired"),
        default=False,
        help_text=_("Starts no new games. Open games, scores and its leaderboard stay."),
    )

    objects = PresetQuerySet.as_manager()

    class Meta:
        verbose_name = _("difficulty preset")
        verbose_name_plural = _("difficulty presets")
        ordering = [models.F("position").asc(nulls_last=True), "pk"]
        constraints = [
            models.CheckConstraint(
                name="sudoku_preset_ratings_in_order",
                condition=models.Q(min_rating__lte=models.F("max_rating")),
                violation_error_message=_("The lowest rating must not be above the highest."),
            )
        ]

    def __str__(self) -> str:
        """The name, translated while it is one that the site came with."""
        return str(_STOCK_NAMES.get(self.name, self.name))

    def clean(self) -> None:
        # Not a constraint: a site may hold namesakes from before this rule, and they may stay.
        presets = DifficultyPreset.objects.all()
        if presets.filter(pk=self.pk, name=self.name).exists():
            return
        taken = presets.exclude(pk=self.pk).values_list("name", flat=True)
        if _in_english(self.name) in map(_in_english, taken):
            raise ValidationError({"name": _("Another preset has this name. Choose another.")})

    @property
    def difficulty(self) -> Difficulty:
        lowest, highest = (int(Decimal(end) * 10) for end in (self.min_rating, self.max_rating))
        return Difficulty(lowest, highest, self.min_givens)
