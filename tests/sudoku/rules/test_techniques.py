"""Each technique on a drawn position. "5@12" is the candidate 5 in row 1, column 2."""

import pytest

from sudoku.rules.candidates import Candidates
from sudoku.rules.constraints import BITS_OF, EMPTY_BOARD
from sudoku.rules.grid import DIGITS, HOUSES, Candidate
from sudoku.rules.techniques import (
    FINDERS,
    fish,
    intersections,
    singles,
    strong_links,
    subsets,
    wings,
)


def cell_named(name):
    return (int(name[0]) - 1) * 9 + int(name[1]) - 1


def house_name(house):
    return f"{house.kind}{house.number + 1}"


def drawn(*limits):
    """An empty board, limited by "12 in row1: 11 15" (only there) or "11: 12" (only those)."""
    position = EMPTY_BOARD
    for limit in limits:
        subject, allowed = limit.split(": ")
        if " in " in subject:
            digits, name = subject.split(" in ")
            (house,) = (house for house in HOUSES if house_name(house) == name)
            cells = set(house.cells) - {cell_named(cell) for cell in allowed.split()}
            gone = [Candidate(cell, int(digit)) for cell in cells for digit in digits]
        else:
            gone = [Candidate(cell_named(subject), d) for d in DIGITS if str(d) not in allowed]
        for candidate in gone:
            position &= ~BITS_OF[candidate]
    return Candidates(position)


def written(*candidates):
    return " ".join(f"{digit}@{cell // 9 + 1}{cell % 9 + 1}" for cell, digit in candidates)


def each(digits, cells):
    return " ".join(f"{digit}@{cell}" for cell in cells.split() for digit in digits)


def names(houses):
    return " ".join(house_name(house) for house in houses)


@pytest.mark.parametrize("find", FINDERS)
def test_nothing_follows_from_an_empty_board(find):
    assert find(drawn()) is None


def test_full_house():
    step = singles.full_house(Candidates.of("123406789" + "0" * 72))
    assert (step.technique, step.rating) == ("full_house", 10)
    assert (written(step.placement), names(step.houses)) == ("5@15", "row1")


# fmt: off
PLACEMENTS = [
    # function, position, rating, placement, the house it is single in, its rivals there
    (singles.hidden_single_in_box, ["5 in box2: 25"], 12, "5@25", "box2", ""),
    (singles.hidden_single_in_line, ["5 in row2: 25"], 15, "5@25", "row2", ""),
    (intersections.direct_pointing, ["5 in box1: 11 12", "5 in box2: 14 25"],
     17, "5@25", "box2", "5@14"),
    (intersections.direct_claiming, ["5 in row1: 11 12", "5 in row2: 21 25"],
     19, "5@25", "row2", "5@21"),
    (subsets.direct_hidden_pair, ["12 in row1: 11 14", "3 in row1: 11 17"],
     20, "3@17", "row1", "3@11"),
    (singles.naked_single, ["25: 7"], 23, "7@25", None, ""),
    (subsets.direct_hidden_triple, ["123 in row1: 11 14 17", "4 in row1: 11 14 17 19"],
     25, "4@19", "row1", "4@11 4@14 4@17"),
]

REMOVALS = [
    # function, position, technique, rating, removals, base, cover
    (intersections.pointing, ["5 in box1: 11 12"],
     "pointing", 26, each("5", "14 15 16 17 18 19"), "box1", "row1"),
    (intersections.claiming, ["5 in row1: 11 12"],
     "claiming", 28, each("5", "21 22 23 31 32 33"), "row1", "box1"),
    (subsets.naked_pair, ["11: 12", "12: 12"],
     "naked_pair", 30, each("12", "13 21 22 23 31 32 33"), "box1", ""),
    (fish.x_wing, ["5 in row1: 11 14", "5 in row4: 41 44"],
     "x_wing", 32, each("5", "21 24 31 34 51 54 61 64 71 74 81 84 91 94"),
     "row1 row4", "column1 column4"),
    (subsets.hidden_pair, ["12 in row1: 11 14"],
     "hidden_pair", 34, each("3456789", "11 14"), "row1", ""),
    (subsets.naked_triple, ["11: 12", "14: 23", "17: 13"],
     "naked_triple", 36, each("123", "12 13 15 16 18 19"), "row1", ""),
    (fish.swordfish, ["5 in column1: 11 41", "5 in column4: 44 74", "5 in column7: 17 77"],
     "swordfish", 38, each("5", "12 13 15 16 18 19 42 43 45 46 48 49 72 73 75 76 78 79"),
     "column1 column4 column7", "row1 row4 row7"),
    (subsets.hidden_triple, ["1 in row1: 11 14", "2 in row1: 14 17", "3 in row1: 11 17"],
     "hidden_triple", 40, each("456789", "11 14 17"), "row1", ""),
    (strong_links.two_strong_links, ["5 in row1: 11 14", "5 in row4: 41 45"],
     "skyscraper", 40, each("5", "25 35 54 64"), "row1 row4", "column1"),
    (strong_links.two_strong_links, ["5 in row1: 12 17", "5 in column1: 21 71"],
     "two_string_kite", 41, "5@77", "column1 row1", "box1"),
    (strong_links.two_strong_links, ["5 in box1: 12 21", "5 in row7: 71 77"],
     "turbot_fish", 42, "5@17", "box1 row7", "column1"),
    (strong_links.two_strong_links, ["5 in box1: 11 12 13 21 31", "5 in row7: 71 77"],
     "grouped_turbot_fish", 43, "5@17", "box1 row7", "column1"),
    (wings.xy_wing, ["11: 12", "15: 13", "51: 23"], "xy_wing", 42, "3@55", "", ""),
    (wings.xyz_wing, ["11: 123", "15: 13", "22: 23"], "xyz_wing", 44, "3@12 3@13", "", ""),
]
# fmt: on


@pytest.mark.parametrize(("find", "limits", "rating", "placement", "house", "rivals"), PLACEMENTS)
def test_a_technique_places_its_digit_and_removes_nothing(
    find, limits, rating, placement, house, rivals
):
    step = find(drawn(*limits))
    assert (step.technique, step.rating) == (find.__name__, rating)
    assert (written(step.placement), step.removals) == (placement, ())
    assert (step.single_in and house_name(step.single_in)) == house
    assert written(*step.ruled_out) == rivals


@pytest.mark.parametrize(
    ("find", "limits", "technique", "rating", "removals", "base", "cover"), REMOVALS
)
def test_a_technique_removes_its_candidates(find, limits, technique, rating, removals, base, cover):
    state = drawn(*limits)
    step = find(state)
    assert (step.technique, step.rating, step.placement) == (technique, rating, None)
    assert step.technique in FINDERS[find]
    assert written(*step.removals) == removals
    assert (names(step.base), names(step.cover)) == (base, cover)
    left = state.after(step).in_cells(range(81))
    assert set(state.in_cells(range(81))) - set(left) == set(step.removals)


def test_a_chain_lists_its_links_in_order():
    step = strong_links.two_strong_links(drawn("5 in row1: 11 14", "5 in row4: 41 45"))
    assert [
        (written(*link.start, *link.end), link.strong, house_name(link.house))
        for link in step.links
    ] == [("5@14 5@11", True, "row1"), ("5@11 5@41", False, "column1"), ("5@41 5@45", True, "row4")]


def test_the_lowest_rated_chain_wins_over_the_first_found():
    kite = ["1 in row1: 12 17", "1 in column1: 21 71"]
    skyscraper = ["5 in row1: 11 14", "5 in row4: 41 45"]
    assert strong_links.two_strong_links(drawn(*kite, *skyscraper)).technique == "skyscraper"


def test_a_wing_names_its_pivot_and_pincers():
    step = wings.xy_wing(drawn("11: 12", "15: 13", "51: 23"))
    assert (step.pivot, step.cells, step.digits) == (0, (0, 4, 36), (1, 2, 3))
