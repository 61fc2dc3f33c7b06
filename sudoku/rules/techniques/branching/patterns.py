"""The simple patterns that a branch may use when nothing else follows.

They work on the constraints' masks, and one counts only if the branch changed a mask of its own.
"""

from collections.abc import Iterable, Iterator

from sudoku.rules.candidates import DIGITS_IN
from sudoku.rules.constraints import CANDIDATE_AT, WIDTH, house_constraint
from sudoku.rules.grid import CELLS, COLUMNS, DIGITS, HOUSES, ROWS, Candidate, House
from sudoku.rules.steps import Step, Technique
from sudoku.rules.techniques.branching.network import Pattern
from sudoku.rules.techniques.extras import union
from sudoku.rules.techniques.intersections import BOX_TO_LINE, LINE_TO_BOX

_FEWEST_CELLS_FOR_HIDDEN_PAIR = 5
_OF_HOUSE = {house: [house_constraint(house, digit) for digit in DIGITS] for house in HOUSES}


def _crossings() -> dict[int, dict[int, tuple[tuple[int, int, int], House, House]]]:
    """For a digit in a house, the masks that confine it to another: their turn, base and cover."""
    found: dict[int, dict[int, tuple[tuple[int, int, int], House, House]]] = {}
    for base, cover, masks in BOX_TO_LINE + LINE_TO_BOX:
        kinds = base.index // 9 * 3 + cover.index // 9
        for digit, constraint in enumerate(_OF_HOUSE[base], 1):
            crossing = (kinds, digit, base.index), base, cover
            found.setdefault(constraint, {}).update(dict.fromkeys(masks, crossing))
    return found


_CROSSINGS = _crossings()


def simple_patterns(before: list[int], left: list[int]) -> list[Pattern]:
    """Every instance of the first kind that removes anything."""
    changed = {c for c, mask in enumerate(left) if mask != before[c] and mask & mask - 1}
    twos = {constraint for constraint in changed if left[constraint].bit_count() == 2}
    return (
        _useful(_intersections(left, changed))
        or _useful(_hidden_pairs(left, twos, before))
        or _useful(_naked_pairs(left, twos))
        or _useful(_x_wings(left, twos))
    )


def _useful(patterns: Iterable[Pattern | None]) -> list[Pattern]:
    return [pattern for pattern in patterns if pattern]


def _intersections(left: list[int], changed: set[int]) -> Iterator[Pattern | None]:
    locked = [
        (*crossing, constraint)
        for constraint in changed
        if constraint >= len(CELLS) and (crossing := _CROSSINGS[constraint].get(left[constraint]))
    ]
    for (_, digit, _), base, cover, constraint in sorted(locked):
        cleared = _OF_HOUSE[cover][digit - 1]
        if left[cleared].bit_count() > left[constraint].bit_count():
            technique = Technique.POINTING if base.index < 9 else Technique.CLAIMING
            yield _pattern(technique, left, (constraint,), [cleared], (base,), (cover,))


def _pairs(left: list[int], twos: set[int], among: Iterable[int]) -> Iterator[tuple[int, int]]:
    """Constraints with the same two options, one of them in `twos`: by the later, then earlier."""
    if twos.isdisjoint(among):
        return
    seen: dict[int, list[int]] = {}
    for later in among:
        if left[later].bit_count() == 2:
            alike = seen.setdefault(left[later], [])
            yield from ((earlier, later) for earlier in alike if earlier in twos or later in twos)
            alike.append(later)


def _hidden_pairs(left: list[int], twos: set[int], before: list[int]) -> Iterator[Pattern | None]:
    for house in HOUSES:
        for pair in _pairs(left, twos, _OF_HOUSE[house]):
            empty_cells = union(before[constraint] for constraint in _OF_HOUSE[house]).bit_count()
            if empty_cells >= _FEWEST_CELLS_FOR_HIDDEN_PAIR:
                cells = [house.cells[place - 1] for place in DIGITS_IN[left[pair[0]]]]
                yield _pattern(Technique.HIDDEN_PAIR, left, pair, cells, (house,))


def _naked_pairs(left: list[int], twos: set[int]) -> Iterator[Pattern | None]:
    for house in HOUSES:
        for pair in _pairs(left, twos, house.cells):
            cleared = [_OF_HOUSE[house][digit - 1] for digit in DIGITS_IN[left[pair[0]]]]
            yield _pattern(Technique.NAKED_PAIR, left, pair, cleared, (house,))


def _x_wings(left: list[int], twos: set[int]) -> Iterator[Pattern | None]:
    for lines, across in ((COLUMNS, ROWS), (ROWS, COLUMNS)):
        found = []
        for digit in DIGITS:
            numbers = {_OF_HOUSE[line][digit - 1]: line.number for line in lines}
            for pair in _pairs(left, twos, numbers):
                found.append((numbers[pair[1]], numbers[pair[0]], digit, pair))
        for later, earlier, digit, pair in sorted(found):
            cover = tuple(across[place - 1] for place in DIGITS_IN[left[pair[0]]])
            cleared = [_OF_HOUSE[line][digit - 1] for line in cover]
            base = lines[earlier], lines[later]
            yield _pattern(Technique.X_WING, left, pair, cleared, base, cover)


def _pattern(
    technique: Technique,
    left: list[int],
    constraints: tuple[int, ...],
    cleared: list[int],
    base: tuple[House, ...],
    cover: tuple[House, ...] = (),
) -> Pattern | None:
    """The options of `constraints` also meet those `cleared`, which lose any others."""
    if sum(left[c].bit_count() for c in cleared) == sum(left[c].bit_count() for c in constraints):
        return None
    pattern = _options(left, constraints)
    removals = [candidate for candidate in _options(left, cleared) if candidate not in pattern]
    # Sudoku Explainer takes them in the order of a hash table with 16 buckets.
    removals.sort(key=lambda removal: (removal.cell % 16, removal))
    step = Step(
        technique=technique,
        rating=technique.rating,
        removals=tuple(removals),
        pattern=pattern,
        base=base,
        cover=cover,
    )
    return Pattern(step, constraints)


def _options(left: list[int], constraints: Iterable[int]) -> tuple[Candidate, ...]:
    return tuple(CANDIDATE_AT[c * WIDTH + n - 1] for c in constraints for n in DIGITS_IN[left[c]])
