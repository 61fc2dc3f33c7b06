"""Rounds with a known layout, reached through the real draw by choosing its two seeds."""

from functools import cache
from itertools import count

from minas.models import NextSeed
from minas.rules.draw import draw_layout
from minas.services import rounds
from site_config.accounts.owners import Owner

SERVER_SEED = "0" * 64
LAYOUT = (7, 8, 10)
# With five mines: after these cells, cell 16 is over the cap; after the others, the round ends.
BEFORE_THE_CAP = [1, 2, 3, 4, 5, 9, 12]
TO_AUTO_CASH_OUT = [1, 2, 3, 4, 5, 9, 11, 16]


@cache
def client_seed_for(mines, sparing):
    """The first that keeps SERVER_SEED's mines off the given cells."""
    seeds = map(str, count())
    return next(s for s in seeds if not set(sparing) & set(draw_layout(SERVER_SEED, s, mines)))


def rig(mines=3, sparing=()):
    """Replace the committed seeds, and return a client seed. By default it draws LAYOUT."""
    NextSeed.objects.update(server_seed=SERVER_SEED)
    return client_seed_for(mines, tuple(sparing)) if sparing else "abc"


def play(player, cells=(4,), *, stake=20, end=rounds.cash_out):
    """A round on LAYOUT through the services. It is left active when `end` is None."""
    owner = Owner(player=player)
    rounds.commit_to_next_round(owner=owner)
    round_ = rounds.start(owner=owner, stake=stake, mines=3, client_seed=rig())
    for cell in cells:
        round_ = rounds.reveal(owner=owner, round_id=round_.pk, cell=cell)
    return end(owner=owner, round_id=round_.pk) if end and round_.is_active else round_
