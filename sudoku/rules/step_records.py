"""Steps as plain data, free of language. Cells count from 1, and houses from 1 in their kind."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Any, TypeAlias

from sudoku.rules.candidates import Candidates
from sudoku.rules.grid import BLANK, CELLS, PEERS, Candidate, Grid, House, members
from sudoku.rules.steps import Inference, Step, Technique

Record: TypeAlias = dict[str, Any]

WRONG_DIGIT = "wrong_digit"
BEYOND_TECHNIQUES = "beyond_techniques"


def record_steps(board: Grid, steps: Iterable[Step]) -> list[Record]:
    """Each step with the board and the candidates that it starts from."""
    state = Candidates.of(board)
    records = []
    for step in steps:
        records.append(_record(board, state, step))
        state = state.after(step)
        if step.placement:
            board = with_digit(board, step.placement)
    return records


def hardest_technique(hint: Record) -> str:
    """What a stored hint is named after."""
    hardest = max(hint["steps"], key=lambda step: Decimal(step["rating"] or 0))
    return str(hardest["technique"])


def with_digit(board: Grid, placed: Candidate) -> Grid:
    return f"{board[: placed.cell]}{placed.digit}{board[placed.cell + 1 :]}"


def bare_record(technique: str, board: Grid, placement: Candidate | None) -> Record:
    """A digit with no reasoning behind it."""
    lists = "candidates removals pattern extras subset base cover links reasons loop aligned"
    return {name: [] for name in [*lists.split(), "branches"]} | {
        "technique": technique,
        "rating": None,
        "board": board,
        "placement": _marks([placement])[0] if placement else None,
        "single_in": None,
        "pivot": None,
        "proof": None,
    }


def _record(board: Grid, state: Candidates, step: Step) -> Record:
    return bare_record(step.technique.value, board, step.placement) | {
        "rating": f"{step.rating // 10}.{step.rating % 10}",
        "candidates": ["".join(map(str, state.digits_at(cell))) for cell in CELLS],
        "removals": _marks(step.removals + step.ruled_out),
        "pattern": _marks(step.pattern),
        "extras": _marks(step.extras),
        "subset": _marks(step.subset),
        "base": [_house(house) for house in step.base],
        "cover": [_house(house) for house in step.cover],
        "single_in": _house(step.single_in) if step.single_in else None,
        "links": [
            {"start": _marks(link.start), "end": _marks(link.end), "strong": link.strong}
            for link in step.links
        ],
        "reasons": [cell + 1 for cell in _reasons(board, step)],
        "pivot": None if step.pivot is None else step.pivot + 1,
        "loop": [cell + 1 for cell in step.loop],
        "aligned": [cell + 1 for cell in step.aligned],
        "branches": [[_inference(inference) for inference in branch] for branch in step.branches],
        "proof": step.proof.value if step.proof else None,
    }


def _inference(inference: Inference) -> Record:
    record = _marks([inference.candidate])[0] | {
        "on": inference.on,
        "reasons": list(inference.reasons),
        "house": _house(inference.house) if inference.house else None,
        "pattern": None,
    }
    if pattern := inference.pattern:
        record["pattern"] = {
            "technique": pattern.technique.value,
            "marks": _marks(pattern.pattern),
            "base": [_house(house) for house in pattern.base],
        }
    return record


def _reasons(board: Grid, step: Step) -> list[int]:
    """A few filled cells that together rule out a single's other cells or digits."""
    if not step.placement:
        return []
    cell, digit = step.placement
    if step.technique is Technique.NAKED_SINGLE:
        return sorted({board[c]: c for c in members(PEERS[cell]) if board[c] != BLANK}.values())
    if not step.single_in or step.technique is Technique.FULL_HOUSE:
        return []
    rivals = sum(1 << c for c in step.single_in.cells if board[c] == BLANK and c != cell)
    holders = [c for c in CELLS if board[c] == str(digit)]
    chosen = []
    while shut := {c: (PEERS[c] & rivals).bit_count() for c in holders if PEERS[c] & rivals}:
        chosen.append(max(shut, key=shut.__getitem__))
        rivals &= ~PEERS[chosen[-1]]
    return sorted(chosen)


def _marks(candidates: Iterable[Candidate]) -> list[Record]:
    return [{"cell": cell + 1, "value": digit} for cell, digit in candidates]


def _house(house: House) -> Record:
    return {"kind": house.kind.value, "number": house.number + 1}
