"""Cycles and forcing chains: candidates that turn each other off and on, back to the first."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from sudoku.rules.candidates import Candidates
from sudoku.rules.constraints import CONSTRAINTS, house_constraint
from sudoku.rules.grid import (
    CELLS,
    DIGITS,
    HOUSES_OF,
    PEERS,
    Candidate,
    cell_set,
    houses_holding,
    members,
)
from sudoku.rules.steps import LENGTH_BANDS, Link, Step, Technique
from sudoku.rules.techniques.extras import union

Path: TypeAlias = tuple[int, ...]
"""Nodes, which are indexes into the position's candidates."""

_CONSTRAINTS_OF = {
    Candidate(cell, digit): (cell, *(house_constraint(house, digit) for house in HOUSES_OF[cell]))
    for cell in CELLS
    for digit in DIGITS
}


class _Graph(NamedTuple):
    """For each node, what it turns off when on (as a bit set), and what it turns on when off."""

    weak: list[int]
    strong: list[list[int]]
    leads_on: int
    """The nodes that have a strong link."""


def chain(state: Candidates) -> Step | None:
    """The lowest rated cycle or forcing chain, and then the shortest."""
    nodes = state.in_cells(CELLS)
    best: Step | None = None
    for graph, cycle, forcing in _graphs(nodes):
        reach = _reach(graph)
        refuted = cell_set(node for node, ons in enumerate(reach) if ons & graph.weak[node])
        # Whatever a cycle or a placement removes also refutes itself, by way of that chain.
        useful = union(reach[node] for node in members(refuted))
        for source in members(useful):
            for path in _cycles(graph, source, _most_nodes(cycle, best)):
                if step := _cycle(state, cycle, [nodes[node] for node in path]):
                    best = step
                    break
            if forcing is None:
                continue
            proven = any(reach[on] >> source & 1 for on in graph.strong[source])
            for starts_on in [True] * (refuted >> source & 1) + [False] * proven:
                if path := _refutation(graph, source, _most_nodes(forcing, best), starts_on):
                    best = _forcing_chain(state, forcing, [nodes[node] for node in path], starts_on)
    return best


def _most_nodes(technique: Technique, best: Step | None) -> int:
    """How long a chain may be, if it is to beat the best so far."""
    if best is None:
        return LENGTH_BANDS[-1]
    spare = best.rating - technique.rating
    if spare < 0:
        return 0
    lower_rated = LENGTH_BANDS[spare - 1] if spare else 0
    return max(lower_rated, min(LENGTH_BANDS[spare], len(best.pattern) - 1))


def _reach(graph: _Graph) -> list[int]:
    """For each node, itself and all that it turns on, however far away, as a bit set."""
    turns_on = {off: cell_set(graph.strong[off]) for off in members(graph.leads_on)}
    reach: list[int] = []
    for source, weak in enumerate(graph.weak):
        reached, waiting, unused = 1 << source, weak & graph.leads_on, graph.leads_on
        while waiting:
            off = waiting.bit_length() - 1
            unused ^= 1 << off
            if new := turns_on[off] & ~reached:
                for on in members(new):
                    if on < source:
                        reached |= reach[on]
                    else:
                        waiting |= graph.weak[on]
                reached |= new
            waiting &= unused
        reach.append(reached)
    return reach


def _graphs(nodes: tuple[Candidate, ...]) -> Iterator[tuple[_Graph, Technique, Technique | None]]:
    """The links on one digit, those through cells, and both; each with its cycle and its chain."""
    # Each constraint's candidates, as a bit set of nodes.
    options = [0] * len(CONSTRAINTS)
    for node, candidate in enumerate(nodes):
        for constraint in _CONSTRAINTS_OF[candidate]:
            options[constraint] |= 1 << node
    seen, in_cell, x_links, y_links = [], [], [], []
    for node, candidate in enumerate(nodes):
        others, *in_houses = [options[c] ^ 1 << node for c in _CONSTRAINTS_OF[candidate]]
        seen.append(union(in_houses))
        in_cell.append(others)
        x_links.append([rivals.bit_length() - 1 for rivals in in_houses if rivals.bit_count() == 1])
        y_links.append([others.bit_length() - 1] if others.bit_count() == 1 else [])
    yield _graph(seen, x_links), Technique.X_CYCLE, Technique.X_CHAIN
    yield _graph(seen, y_links), Technique.Y_CYCLE, None
    weak = [a | b for a, b in zip(seen, in_cell, strict=True)]
    strong = [a + b for a, b in zip(y_links, x_links, strict=True)]
    yield _graph(weak, strong), Technique.MIXED_CYCLE, Technique.FORCING_CHAIN


def _graph(weak: list[int], strong: list[list[int]]) -> _Graph:
    return _Graph(weak, strong, sum(1 << node for node, links in enumerate(strong) if links))


def _spread(graph: _Graph, paths: list[Path], most_nodes: int) -> Iterator[Path]:
    """Breadth first, the given paths and all that grow from them. Each ends on a true node."""
    reached = {path[-1] for path in paths}
    unused = graph.leads_on
    for path in paths:
        if len(path) > most_nodes:
            return
        yield path
        turned_off = graph.weak[path[-1]] & unused
        unused &= ~turned_off
        for off in members(turned_off):
            for on in graph.strong[off]:
                if on not in reached:
                    reached.add(on)
                    paths.append((*path, off, on))


def _cycles(graph: _Graph, source: int, most_nodes: int) -> Iterator[Path]:
    closers = sum(1 << node for node in set(graph.strong[source]))
    for path in _spread(graph, [(source,)] if closers else [], most_nodes - 1):
        for last in members(graph.weak[path[-1]] & closers) if len(path) > 1 else ():
            if last not in path:
                yield (*path, last)


def _refutation(graph: _Graph, source: int, most_nodes: int, starts_on: bool) -> Path:
    """The shortest path from a node to its opposite, or an empty one."""
    if starts_on:
        paths = _spread(graph, [(source,)], most_nodes - 1)
        return next(((*p, source) for p in paths if graph.weak[p[-1]] >> source & 1), ())
    paths = _spread(graph, [(source, on) for on in graph.strong[source]], most_nodes)
    return next((path for path in paths if path[-1] == source), ())


def _cycle(state: Candidates, technique: Technique, path: list[Candidate]) -> Step | None:
    """Either all the even nodes are true or all the odd ones, so whatever sees both is false."""
    outside = ~cell_set(node.cell for node in path)
    removals = {
        target
        for on in path[::2]
        for off in path[1::2]
        if on.digit == off.digit
        for target in state.of_digit(on.digit, PEERS[on.cell] & PEERS[off.cell] & outside)
    }
    if not removals:
        return None
    return Step(
        technique=technique,
        rating=technique.rating_at(len(path)),
        removals=tuple(sorted(removals)),
        pattern=tuple(path),
        links=_links(state, [*path, path[0]], starts_on=True),
    )


def _forcing_chain(
    state: Candidates, technique: Technique, path: list[Candidate], starts_on: bool
) -> Step:
    """A candidate that refutes itself is false, and one whose absence does so is true."""
    return Step(
        technique=technique,
        rating=technique.rating_at(len(path)),
        placement=None if starts_on else path[0],
        removals=(path[0],) if starts_on else (),
        pattern=tuple(path),
        links=_links(state, path, starts_on),
    )


def _links(state: Candidates, path: list[Candidate], starts_on: bool) -> tuple[Link, ...]:
    return tuple(
        _link(state, start, end, strong=bool(place % 2) == starts_on)
        for place, (start, end) in enumerate(pairwise(path))
    )


def _link(state: Candidates, start: Candidate, end: Candidate, strong: bool) -> Link:
    if start.cell == end.cell:
        return Link((start,), (end,), strong, None)
    cells = cell_set((start.cell, end.cell))
    places = state.cells_with[start.digit]
    house = next(h for h in houses_holding(cells) if not strong or places & h.cell_set == cells)
    return Link((start,), (end,), strong, house)


def instances(state: Candidates, technique: Technique) -> Iterator[Step]:
    """The shortest forcing chain, of any length, for each candidate that one settles."""
    nodes = state.in_cells(CELLS)
    graph = next(graph for graph, _, forcing in _graphs(nodes) if forcing is technique)
    for source in range(len(nodes)):
        for starts_on in (True, False):
            if path := _refutation(graph, source, 2 * len(nodes), starts_on):
                yield _forcing_chain(state, technique, [nodes[node] for node in path], starts_on)
