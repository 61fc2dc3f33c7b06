"""A hint is replayed on candidates worked out here, knowing only what its own steps remove."""

import random

import pytest

from sudoku.rules.deduction import deduce
from sudoku.rules.solver import solutions
from sudoku.rules.steps import Technique
from sudoku.services.teaching.examples import POSITIONS

BY_UNIQUENESS = {
    "bug_1": ("807406092906070040423198576641523789289741635735689214570810963090067450060900027"),
    "bug_2": ("870435012050716800010289075091874503730651098085923107127308056568107000943562781"),
    "unique_loop_1": (
        "873900600296008000451020089714800293902701560605092017320580146500000030108003905"
    ),
    "unique_loop_2": (
        "009106280080205009020789150060478905090653802800921040738562491946317528010894700"
    ),
    "unique_loop_3_hidden": (
        "948710605563000170172000980485009716627851000319647258094000501006100000201004807"
    ),
    "unique_loop_4": (
        "920060514540020698618009732285900103476312859139085240364200980052090300091030420"
    ),
}


def see(a, b):
    box = (a // 27, a % 9 // 3) == (b // 27, b % 9 // 3)
    return a != b and (a // 9 == b // 9 or a % 9 == b % 9 or box)


def candidates_of(board):
    return {
        (cell, digit)
        for cell in range(81)
        if board[cell] == "0"
        for digit in range(1, 10)
        if not any(board[other] == str(digit) and see(cell, other) for other in range(81))
    }


def among(left, cells, digits=range(1, 10)):
    return {(cell, digit) for cell, digit in left if cell in cells and digit in digits}


def clash(a, b):
    return a[1] != b[1] if a[0] == b[0] else a[1] == b[1] and see(a[0], b[0])


def can_meet(needs, chosen):
    """Whether one candidate of each need can be true along with those chosen."""
    return not needs or any(
        can_meet(needs[1:], [*chosen, option])
        for option in needs[0]
        if not any(clash(option, other) for other in chosen)
    )


def check_uniqueness(step, left):
    plain = left - set(step.extras)
    if step.loop:
        assert among(plain, step.loop) <= set(step.pattern)
    else:
        assert all(len(among(plain, [cell])) == 2 for cell, _ in plain)
    needs = [step.extras, *(among(left, [cell]) for cell in {cell for cell, _ in step.subset})]
    digits = {digit for _, digit in step.subset + step.pattern}
    needs += filter(None, (among(left, h.cells, [d]) for h in step.cover for d in digits))
    return needs


def needs_of(step, left):
    """Sets of candidates, one of each being true, from the cells and houses that the step names."""
    if step.extras:
        return check_uniqueness(step, left)
    if step.links:
        return [
            among(left, link.house.cells, [link.start[0].digit])
            if link.house
            else among(left, [link.start[0].cell])
            for link in step.links
            if link.strong
        ]
    if step.base and step.pivot is None and not step.technique.startswith("naked"):
        return [among(left, house.cells, [digit]) for house in step.base for digit in step.digits]
    return [among(left, [cell]) for cell in {*step.cells, *step.aligned}]


def options_of(candidate, house, left):
    cell, digit = candidate
    return among(left, house.cells, [digit]) if house else among(left, [cell])


def check_inference(inference, earlier, left):
    reasons = [earlier[index] for index in inference.reasons]
    gone = {reason.candidate for reason in reasons if not reason.on}
    if inference.pattern:
        assert not can_meet(needs_of(inference.pattern, left - gone), [inference.candidate])
    elif inference.on:
        options = options_of(inference.candidate, inference.house, left)
        assert options - gone == {inference.candidate}
    else:
        (reason,) = reasons
        assert reason.on
        assert reason.candidate != inference.candidate
        assert reason.candidate in options_of(inference.candidate, inference.house, left)


def check_branches(step, left):
    """Each inference follows from those that it names, and the branches cover every case."""
    for branch in step.branches:
        for index, inference in enumerate(branch[1:], 1):
            check_inference(inference, branch[:index], left)
    assumed = [(branch[0].candidate, branch[0].on) for branch in step.branches]
    ends = {(branch[-1].candidate, branch[-1].on) for branch in step.branches}
    (concluded,) = step.removals or [step.placement]
    if step.proof == "contradiction":
        ((candidate, on),) = ends
        assert (candidate, not on) in [(each.candidate, each.on) for each in step.branches[0]]
        assert assumed == [(concluded, not step.placement)]
        return
    assert ends == {(concluded, bool(step.placement))}
    first = assumed[0][0]
    if step.proof == "either_way":
        assert assumed == [(first, True), (first, False)]
    else:
        options = options_of(first, step.base[0] if step.proof == "unit" else None, left)
        assert assumed == [(option, True) for option in sorted(options)]


def check_hint(board):
    left = candidates_of(board)
    steps = deduce(board)
    for step in steps:
        if step.branches:
            check_branches(step, left)
            left -= set(step.removals)
            continue
        assert set(step.pattern) <= left
        for removal in step.removals + step.ruled_out:
            assert not can_meet(needs_of(step, left), [removal]), (board, step)
        left -= {*step.removals, *step.ruled_out}
    last = steps[-1]
    cell, digit = last.placement
    if last.branches:
        return last.placement
    if last.links:
        assert not can_meet(needs_of(last, left - {last.placement}), []), (board, last)
    elif last.single_in:
        assert among(left, last.single_in.cells, [digit]) == {last.placement}, (board, last)
    else:
        assert among(left, [cell]) == {last.placement}, (board, last)
    return last.placement


@pytest.mark.parametrize("technique", [t for t in POSITIONS if Technique(t).rating < 75])
def test_each_step_of_a_hint_follows_from_the_board_and_the_steps_shown_before_it(technique):
    board = list(POSITIONS[technique])
    (solution,) = solutions(POSITIONS[technique])
    chance = random.Random(technique)
    for turn in range(12):
        if "0" not in board:
            break
        cell, digit = check_hint("".join(board))
        assert solution[cell] == str(digit)
        if turn % 4 == 3:
            cell = chance.choice([cell for cell in range(81) if board[cell] == "0"])
        board[cell] = solution[cell]


@pytest.mark.parametrize("technique", BY_UNIQUENESS)
def test_a_hint_that_rests_on_one_solution_shows_all_that_it_needs(technique):
    board = BY_UNIQUENESS[technique]
    cell, digit = check_hint(board)

    assert technique in [step.technique for step in deduce(board)]
    assert solutions(board)[0][cell] == str(digit)


@pytest.mark.parametrize("technique", [t for t in Technique if 75 <= t.rating < 90])
def test_a_hint_above_the_plain_chains_shows_all_that_it_needs(technique):
    cell, digit = check_hint(POSITIONS[technique])

    assert solutions(POSITIONS[technique])[0][cell] == str(digit)
