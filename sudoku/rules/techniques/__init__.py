"""The techniques, in the order in which they are tried. The order is part of the rating."""

from collections.abc import Callable
from typing import TypeAlias

from sudoku.rules.candidates import Candidates
from sudoku.rules.steps import Step, Technique
from sudoku.rules.techniques import fish, intersections, singles, strong_links, subsets, wings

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
}
"""Each function, with the techniques that its steps can name."""
