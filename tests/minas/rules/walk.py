"""One walk through every state that a round can reach, shared by the tests that need it."""

from dataclasses import dataclass, field
from functools import cache

from minas.rules.odds import odds_after


@dataclass
class Walk:
    states: int = 0
    automatic_endings: list = field(default_factory=list)
    unfair_picks: list = field(default_factory=list)
    # By multiplier: the fewest cells, and then the lowest, with which a round can cash out at it.
    shortest: dict = field(default_factory=dict)


@cache
def walk(mines):
    found, judged = Walk(), set()
    level = {frozenset(): odds_after(mines)}
    while level:
        found.states += len(level)
        following = {}
        for revealed, odds in level.items():
            multiplier = odds.multiplier
            if revealed:
                way = (len(revealed), tuple(sorted(revealed)))
                found.shortest[multiplier] = min(way, found.shortest.get(multiplier, way))
            if odds.auto_cash_out:
                found.automatic_endings.append(multiplier)
            for cell in odds.allowed:
                opened = revealed | {cell}
                after = following.get(opened) or odds_after(mines, opened)
                if not odds.auto_cash_out:
                    following[opened] = after
                # Every fraction comes from these counts, so each trio is multiplied out only once.
                counts = (odds.remaining, odds.safe_in[cell], after.remaining)
                if counts not in judged:
                    judged.add(counts)
                    promised, paid = odds.multiplier_after(cell), after.multiplier
                    if promised != paid or odds.chance(cell) * paid != multiplier:
                        found.unfair_picks.append((revealed, cell))
        level = following
    return found
