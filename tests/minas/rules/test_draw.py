import random
from collections import Counter

import pytest

from minas.rules.draw import commitment_to, draw_layout
from minas.rules.layouts import valid_layouts
from tests.minas.draws import VECTORS


@pytest.mark.parametrize(
    ("server_seed", "client_seed", "commitment", "index", "layout"),
    VECTORS,
)
def test_two_seeds_fix_the_layout(server_seed, client_seed, commitment, index, layout):
    assert commitment_to(server_seed).startswith(commitment)
    assert draw_layout(server_seed, client_seed, len(layout)) == layout
    assert valid_layouts()[len(layout)][index] == layout


# The bounds are the 0.1% and 99.9% points of chi-squared, with one degree fewer than the layouts.
@pytest.mark.parametrize(
    ("mines", "layouts", "low", "high"),
    [(3, 333, 258, 417), (4, 969, 838, 1110), (5, 2003, 1812, 2203)],
)
def test_a_hundred_thousand_draws_fit_the_uniform_distribution(mines, layouts, low, high):
    rng, draws = random.Random(mines), 100_000
    seen = Counter(draw_layout(rng.randbytes(32).hex(), "tabuleiro", mines) for _ in range(draws))

    expected = draws / layouts
    assert len(seen) == layouts
    assert low < sum((count - expected) ** 2 / expected for count in seen.values()) < high
