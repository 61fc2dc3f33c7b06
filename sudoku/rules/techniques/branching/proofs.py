"""The shortest proof that a position's branches give."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from sudoku.rules.candidates import Candidates
from sudoku.rules.grid import CELLS, DIGITS, Candidate, CellSet, members
from sudoku.rules.steps import Proof, Step, Technique
from sudoku.rules.techniques.branching.network import (
    SLOTS,
    Branch,
    Network,
    Node,
    PatternFinder,
    house_of,
)
from sudoku.rules.techniques.branching.patterns import simple_patterns
from sudoku.rules.techniques.branching.trails import inferences

_PREFERENCE = {proof: rank for rank, proof in enumerate(Proof)}


class _Found(NamedTuple):
    nodes: int
    """The sum of its trails."""
    proof: Proof
    branches: list[Branch]
    conclusion: Node
    constraint: int = 0
    """For a cell or unit proof, the one whose options are assumed."""


def nishio(state: Candidates) -> Step | None:
    """A contradiction among the places of one digit."""
    found = filter(None, (_nishio(digit, state.cells_with[digit]) for digit in DIGITS))
    best = min(found, key=lambda pair: (pair[0], pair[1].branches[0][0].candidate), default=None)
    return best[1] if best else None


def multiple_chains(state: Candidates) -> Step | None:
    """Every candidate of a cell, or every place of a digit, leads to the same by plain chains."""
    network = Network(state.in_cells(CELLS), dynamic=False)
    found = _shortest(_proofs(state, network, dynamic=False))
    if found is None:
        return None
    by_cell = found.proof is Proof.CELL
    technique = Technique.CELL_FORCING_CHAIN if by_cell else Technique.UNIT_FORCING_CHAIN
    return _step(network, found, technique)


def dynamic_chain(state: Candidates) -> Step | None:
    """Any proof, from branches that build on what they have ruled out."""
    return _dynamic(state, Technique.DYNAMIC_CHAIN, None)


def dynamic_chain_plus(state: Candidates) -> Step | None:
    """As `dynamic_chain`, with intersections, pairs and X-wings inside the branches."""
    return _dynamic(state, Technique.DYNAMIC_CHAIN_PLUS, simple_patterns)


def _dynamic(
    state: Candidates, technique: Technique, find_patterns: PatternFinder | None
) -> Step | None:
    network = Network(state.in_cells(CELLS), dynamic=True)
    found = _shortest(_proofs(state, network, dynamic=True, find_patterns=find_patterns))
    return _step(network, found, technique) if found else None


# Most steps leave the places of most digits as they were.
@lru_cache(maxsize=256)
def _nishio(digit: int, cells: CellSet) -> tuple[int, Step] | None:
    candidates = [Candidate(cell, digit) for cell in members(cells)]
    network = Network(candidates, dynamic=True, through_cells=False)
    nodes = range(2 * len(candidates))
    found = _shortest(_contradiction(node, network.follow(node)) for node in nodes)
    return (found.nodes, _step(network, found, Technique.NISHIO)) if found else None


def _shortest(proofs: Iterator[_Found | None]) -> _Found | None:
    return min(
        filter(None, proofs),
        key=lambda found: (found.nodes, _PREFERENCE[found.proof]),
        default=None,
    )


def _proofs(
    state: Candidates,
    network: Network,
    *,
    dynamic: bool,
    find_patterns: PatternFinder | None = None,
) -> Iterator[_Found | None]:
    @cache
    def branch(node: Node) -> Branch:
        return network.follow(node, find_patterns)

    for candidate, on in network.on_nodes.items():
        choices = state.masks[candidate.cell].bit_count()
        if choices < (2 if dynamic else 3):
            continue
        if dynamic:
            yield _contradiction(on, branch(on))
            yield _contradiction(on + 1, branch(on + 1))
            if choices > 2:
                yield _agreement(Proof.EITHER_WAY, [branch(on), branch(on + 1)])
        for constraint, _ in SLOTS[candidate]:
            options = list(network.options[constraint].values())
            if options[0] == on and len(options) > 1:
                proof = Proof.UNIT if house_of(constraint) else Proof.CELL
                yield _agreement(proof, [branch(option) for option in options], constraint)


def _contradiction(assumed: Node, branch: Branch) -> _Found | None:
    if branch.clash is None:
        return None
    node, trail = branch.clash
    nodes = trail.bit_count() + branch.trails[node ^ 1].bit_count()
    return _Found(nodes, Proof.CONTRADICTION, [branch], assumed ^ 1)


def _agreement(proof: Proof, branches: list[Branch], constraint: int = 0) -> _Found | None:
    """Of the nodes that all branches reach: the nearest, then an on node, then the first found."""
    first, second, *others = (branch.trails for branch in branches)
    shared = first.keys() & second.keys()
    for trails in others:
        shared &= trails.keys()
    if not shared:
        return None
    sizes = (map(int.bit_count, map(branch.trails.__getitem__, shared)) for branch in branches)
    totals: list[int] = list(map(sum, zip(*sizes, strict=True)))
    least = min(totals)
    nearest = [node for node, total in zip(shared, totals, strict=True) if total == least]
    if len(nearest) > 1:
        order = list(first)
        nearest.sort(key=lambda node: (node & 1, order.index(node)))
    return _Found(least, proof, branches, nearest[0], constraint)


def _step(network: Network, found: _Found, technique: Technique) -> Step:
    is_clash = found.proof is Proof.CONTRADICTION
    branches = tuple(
        inferences(network, branch, None if is_clash else found.conclusion)
        for branch in found.branches
    )
    concluded, is_off = network.candidates[found.conclusion // 2], found.conclusion & 1
    house = house_of(found.constraint)
    return Step(
        technique=technique,
        rating=technique.rating_at(found.nodes),
        placement=None if is_off else concluded,
        removals=(concluded,) if is_off else (),
        pattern=tuple(dict.fromkeys(branch[0].candidate for branch in branches)),
        base=(house,) if house else (),
        branches=branches,
        proof=found.proof,
    )
