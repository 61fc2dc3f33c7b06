"""The provably fair draw: a committed server seed and the player's seed decide the layout."""

import hashlib
import hmac

from minas.rules.layouts import Layout, valid_layouts

DEFAULT_CLIENT_SEED = "tabuleiro"
MAX_CLIENT_SEED_LENGTH = 64


def commitment_to(server_seed: str) -> str:
    return hashlib.sha256(server_seed.encode()).hexdigest()


def draw_layout(server_seed: str, client_seed: str, mines: int) -> Layout:
    """The layout that these seeds fix.

    >>> draw_layout("0" * 64, "abc", 3)
    (7, 8, 10)
    """
    digest = hmac.digest(server_seed.encode(), f"{client_seed}:{mines}".encode(), "sha256")
    layouts = valid_layouts()[mines]
    return layouts[int.from_bytes(digest, "big") % len(layouts)]
