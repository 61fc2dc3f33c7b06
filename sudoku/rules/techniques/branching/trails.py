"""The part of a branch that a proof needs, as inferences that can be told and drawn."""

from sudoku.rules.grid import cell_set, houses_holding
from sudoku.rules.steps import Inference
from sudoku.rules.techniques.branching.network import Branch, Network, Node, house_of


def inferences(network: Network, branch: Branch, goal: Node | None) -> tuple[Inference, ...]:
    """The trail of `goal`, in the order found. Without one, those of the clashing nodes."""
    trails = dict(branch.trails)
    if goal is None:
        assert branch.clash
        goal, trails[goal] = branch.clash
        needed = trails[goal] | trails[goal ^ 1]
    else:
        needed = trails[goal]
    nodes = [node for node in trails if needed >> node & 1]
    by_trail = {trails[node]: node for node in nodes}

    def inference(node: Node) -> Inference:
        candidate, on = network.candidates[node // 2], not node & 1
        cause = branch.causes.get(node)
        if node == nodes[0]:
            return Inference(candidate, on)
        if isinstance(cause, tuple):
            pattern, reasons = cause
            return Inference(candidate, on, indexes(reasons), pattern=pattern)
        if cause is not None:
            reasons = [other + 1 for other in network.options[cause].values() if other != node]
            return Inference(candidate, on, indexes(reasons), house_of(cause))
        # Any other node was turned off by one on node, and has that one's trail behind it.
        reason = by_trail[trails[node] ^ 1 << node]
        cells = {candidate.cell, network.candidates[reason // 2].cell}
        house = houses_holding(cell_set(cells))[0] if len(cells) > 1 else None
        return Inference(candidate, on, indexes([reason]), house)

    def indexes(reasons: list[Node]) -> tuple[int, ...]:
        return tuple(sorted(map(nodes.index, reasons)))

    return tuple(map(inference, nodes))
