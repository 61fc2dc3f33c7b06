"""What a benchmark reports."""

from dataclasses import asdict, dataclass


class CannotMeasure(Exception):
    """A peer or a set of data is missing. The message says which."""


@dataclass(frozen=True, kw_only=True)
class Figure:
    """With a peer, the target bounds ours over the peer's. Without one, it bounds ours."""

    work: str
    ours: float
    unit: str
    beside: str = ""
    peer: float | None = None
    at_least: float | None = None
    at_most: float | None = None

    @property
    def ratio(self):
        return None if self.peer is None else self.ours / self.peer

    @property
    def met(self):
        judged = self.ours if self.ratio is None else self.ratio
        too_low = self.at_least is not None and judged < self.at_least
        too_high = self.at_most is not None and judged > self.at_most
        return not (too_low or too_high)

    def as_json(self):
        return asdict(self) | {"ratio": self.ratio, "met": self.met}

    def as_row(self):
        """The cells under `HEADINGS`."""
        judged_in = f" {self.unit}" if self.peer is None else "×"
        bounds = {"≥": self.at_least, "≤": self.at_most}
        target = " ".join(
            f"{sign} {bound:g}{judged_in}" for sign, bound in bounds.items() if bound is not None
        )
        return [
            self.work,
            f"{_rounded(self.ours)} {self.unit}",
            "" if self.peer is None else f"{self.beside}: {_rounded(self.peer)}",
            "" if self.ratio is None else f"{self.ratio:.2f}×",
            target if self.met else f"{target}, **missed**",
        ]


HEADINGS = ["Work", "Ours", "Beside", "Ratio", "Target"]


def _rounded(number):
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"
