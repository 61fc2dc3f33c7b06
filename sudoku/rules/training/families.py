"""The techniques in families, from first steps up."""

from enum import StrEnum

from sudoku.rules.steps import Technique


class Family(StrEnum):
    """No slug is also a technique's, so one field can name either."""

    SINGLES = "singles"
    DIRECT = "direct"
    INTERSECTIONS = "intersections"
    SUBSETS = "subsets"
    FISH = "fish"
    STRONG_LINKS = "strong_links"
    WINGS = "wings"
    UNIQUENESS = "uniqueness"
    CHAINS = "chains"


_SLUGS = {
    Family.SINGLES: "full_house hidden_single_in_box hidden_single_in_line naked_single",
    Family.DIRECT: "direct_pointing direct_claiming direct_hidden_pair direct_hidden_triple",
    Family.INTERSECTIONS: "pointing claiming",
    Family.SUBSETS: "naked_pair hidden_pair naked_triple hidden_triple naked_quad hidden_quad",
    Family.FISH: "x_wing swordfish jellyfish",
    Family.STRONG_LINKS: (
        "skyscraper two_string_kite turbot_fish grouped_turbot_fish three_strong_links"
    ),
    Family.WINGS: (
        "xy_wing xyz_wing wxyz_wing vwxyz_wing aligned_pair_exclusion aligned_triplet_exclusion"
    ),
    Family.UNIQUENESS: (
        "unique_loop_1 unique_loop_2 unique_loop_3_naked unique_loop_3_hidden unique_loop_4"
        " bug_1 bug_2 bug_3 bug_4"
    ),
}
_FAMILY_OF = {slug: family for family, slugs in _SLUGS.items() for slug in slugs.split()}


def family_of(technique: Technique) -> Family:
    """Every technique that is not listed is a kind of chain."""
    return _FAMILY_OF.get(technique, Family.CHAINS)


def techniques_of(family: Family) -> list[Technique]:
    """Easiest first."""
    return sorted((t for t in Technique if family_of(t) is family), key=lambda t: t.rating)
