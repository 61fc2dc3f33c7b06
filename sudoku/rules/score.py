"""What a solved game is worth, and whether it may rank."""

from dataclasses import dataclass

# A board can be copied and solved during a pause, so a longer one sets no best score.
PAUSE_ALLOWANCE_SECONDS = 60


@dataclass(frozen=True, kw_only=True)
class Score:
    """
    >>> Score(base_points=1000, par_seconds=300, seconds=200, hint_cost=150).total
    1450
    """

    base_points: int
    par_seconds: int
    seconds: int
    hint_cost: int

    @property
    def time_bonus(self) -> int:
        return self.base_points * self.par_seconds // (self.par_seconds + self.seconds)

    @property
    def total(self) -> int:
        return max(0, self.base_points + self.time_bonus - self.hint_cost)
