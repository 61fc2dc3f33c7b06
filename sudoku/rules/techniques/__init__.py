"""The techniques, in the order in which they are tried. The order is part of the rating."""

from collections.abc import Callable
from typing import TypeAlias

from sudoku.rules.candidates import Candidates
from sudoku.rules.steps import Step, Technique
from sudoku.rules.techniques import (
    aligned_pairs,
    aligned_triplets,
    chains,
    fish,
    graves,
    intersections,
    large_wings,
    singles,
    strong_links,
    subsets,
    unique_loops,
    wings,
)
from sudoku.rules.techniques.branching import proofs

Finder: TypeAlias = Callable[[Candidates], Step | None]

FINDERS: dict[Finder, tuple[Technique, ...]] = {
    singles.full_house: (Technique.FULL_HOUSE,),
    singles.hidden_single_in_box: (Technique.HIDDEN_SINGLE_IN_BOX,),
    singles.hidden_single_in_line: (Technique.HIDDEN_SINGLE_IN_LINE,),
    intersections.direct_pointing: (Technique.DIRECT_POINTING,),
    intersections.direct_claiming: (Technique.DIRECT_CLAIMING,),
    subsets.direct_hidden_pair: (Technique.DIRECT_HIDDEN_PAIR,),
    singles.naked_single: (Technique.NAKED_SINGLE,),
    subsets.direct_hidden_triple: (Technique.DIRECT_HIDDEN_TRIPLE,),
    intersections.pointing: (Technique.POINTING,),
    intersections.claiming: (Technique.CLAIMING,),
    subsets.naked_pair: (Technique.NAKED_PAIR,),
    fish.x_wing: (Technique.X_WING,),
    subsets.hidden_pair: (Technique.HIDDEN_PAIR,),
    subsets.naked_triple: (Technique.NAKED_TRIPLE,),
    fish.swordfish: (Technique.SWORDFISH,),
    subsets.hidden_triple: (Technique.HIDDEN_TRIPLE,),
    strong_links.two_strong_links: (
        Technique.SKYSCRAPER,
        Technique.TWO_STRING_KITE,
        Technique.TURBOT_FISH,
        Technique.GROUPED_TURBOT_FISH,
    ),
    wings.xy_wing: (Technique.XY_WING,),
    wings.xyz_wing: (Technique.XYZ_WING,),
    unique_loops.unique_loop: (
        Technique.UNIQUE_LOOP_1,
        Technique.UNIQUE_LOOP_2,
        Technique.UNIQUE_LOOP_3_NAKED,
        Technique.UNIQUE_LOOP_3_HIDDEN,
        Technique.UNIQUE_LOOP_4,
    ),
    subsets.naked_quad: (Technique.NAKED_QUAD,),
    fish.jellyfish: (Technique.JELLYFISH,),
    subsets.hidden_quad: (Technique.HIDDEN_QUAD,),
    strong_links.three_strong_links: (Technique.THREE_STRONG_LINKS,),
    large_wings.wxyz_wing: (Technique.WXYZ_WING,),
    graves.bug: (
        Technique.BUG_1,
        Technique.BUG_2,
        Technique.BUG_3,
        Technique.BUG_4,
    ),
    large_wings.vwxyz_wing: (Technique.VWXYZ_WING,),
    aligned_pairs.aligned_pair_exclusion: (Technique.ALIGNED_PAIR_EXCLUSION,),
    chains.chain: (
        Technique.X_CYCLE,
        Technique.Y_CYCLE,
        Technique.X_CHAIN,
        Technique.MIXED_CYCLE,
        Technique.FORCING_CHAIN,
    ),
    aligned_triplets.aligned_triplet_exclusion: (Technique.ALIGNED_TRIPLET_EXCLUSION,),
    proofs.nishio: (Technique.NISHIO,),
    proofs.multiple_chains: (Technique.CELL_FORCING_CHAIN, Technique.UNIT_FORCING_CHAIN),
    proofs.dynamic_chain: (Technique.DYNAMIC_CHAIN,),
    proofs.dynamic_chain_plus: (Technique.DYNAMIC_CHAIN_PLUS,),
}
"""Each function, with the techniques that its steps can name."""

LOWEST_RATING = {find: min(t.rating for t in techniques) for find, techniques in FINDERS.items()}

NEED_ONE_SOLUTION: frozenset[Finder] = frozenset({unique_loops.unique_loop, graves.bug})
