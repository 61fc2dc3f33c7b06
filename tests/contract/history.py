"""A player on a site where every list can be made longer."""

from copy import copy
from dataclasses import replace
from random import Random
from uuid import uuid4

import time_machine
from django.contrib.auth.models import Group
from django.utils import timezone

from extratores.models import ExtractorType, Map
from extratores.rules.relief import Relief
from extratores.rules.terrain import Patch
from extratores.services import maps
from site_config.accounts.owners import Owner
from site_config.accounts.tokens import issue_token
from site_config.clubs import services as clubs
from site_config.clubs.models import Membership
from site_config.profiles import services as profiles
from sudoku.models import DifficultyPreset, Puzzle
from sudoku.rules.generator import Difficulty, generate
from sudoku.services.challenges import hosting
from tests.contract.objects import Objects
from tests.contract.schemas import ROOT
from tests.extratores.coast import COAST
from tests.minas.rigging import play
from tests.sudoku.known import Played, stock_pool

SIDE = 64
LEVEL_GROUND = Relief(
    width=SIDE, height=SIDE, sea_level=50, heights=bytes([60] * SIDE**2), obstacles=bytes(SIDE**2)
)
PLAIN = replace(COAST, width=SIDE, height=SIDE, relief=LEVEL_GROUND)
ANOTHER_PUZZLE = generate(Difficulty(10, 12, 50), Random(1))


def spot(number, y):
    """Extractors side by side, in rows from `y` down."""
    row, column = divmod(number, 20)
    return {"type": "armmex", "x": 1 + 3 * column, "y": y + 3 * row}


class History(Objects):
    def __init__(self, player, make_api, make_player):
        self.player, self.make_api, self.make_player = player, make_api, make_player
        self.api = make_api(player)
        super().__init__(lambda route, body: self.api.post(ROOT + route, body), player.username)
        self.length = 0
        self.challenge = _lobby_of(player, self.name)
        self.map = maps.store_imported(player, [PLAIN])[0].pk
        # Otherwise a game that is solved at once waits for staff, and is on no board.
        DifficultyPreset.objects.update(min_seconds=0)

    @property
    def deposits(self):
        return [Patch(number, 1, 1, 1, 100) for number in range(self.length)]

    def lengthen(self, length):
        for number in range(self.length, length):
            kind = _another(ExtractorType.objects.get(slug="armmex"))
            _another(DifficultyPreset.objects.get(slug="medio"))
            rival = self.make_player(f"rival{'a' * number}")
            rival.groups.add(Group.objects.create(name=rival.username))
            self.rival = rival.username
            self.member = Membership.objects.create(club_id=self.club, player=rival).pk
            clubs.join(player=self.player, invite=clubs.create(player=rival, name="Turma").invite)
            profiles.report(reporter=self.player, player=rival, standing=None, note=self.name)
            maps.store_imported(None, [COAST])
            placement = spot(number, 20) | {"type": kind.slug}
            self.make(f"extratores/plans/{self.plan}/placements/", placement)
            self._play_everything(rival, self.make_api(rival), placement)
            self._play_everything(self.player, self.api, placement)
        self.length = length
        maps.store(Map.objects.get(pk=self.map), self.deposits)

    def _play_everything(self, player, api, placement):
        self.ended_round = play(player).pk
        stock_pool()
        # In no time at all, so that no later game sets a record, which takes more queries.
        with time_machine.travel(timezone.now(), tick=False):
            game = Played(api)
            assert game.solve()["status"] == "solved"
        self.ended_game = game.id
        _lobby_of(player, self.name)
        assert api.post(f"{ROOT}sudoku/challenges/{self.challenge}/join/").status_code == 200
        own_map = maps.store_imported(player, [PLAIN])[0].pk
        plan = {"map": self.map if player == self.player else own_map, "name": "Abertura"}
        made = api.post(f"{ROOT}extratores/plans/", plan | {"placements": [placement]})
        assert made.status_code == 201, made.text
        issue_token(player=player, name="script")


def _lobby_of(player, title):
    """Not on the known puzzle, which could then be neither imported nor analysed."""
    source = hosting.Source(DifficultyPreset.objects.get(slug="facil"), Puzzle.of(ANOTHER_PUZZLE))
    settings = hosting.Settings(title=title, live=True)
    return hosting.create(owner=Owner(player=player), source=source, settings=settings).pk


def _another(row):
    row = copy(row)
    row.pk, row._state.adding = None, True
    row.slug = row.name = uuid4().hex[:12]
    row.save()
    return row
