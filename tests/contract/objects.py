"""Real objects for the routes that name one, and requests that those routes accept."""

from functools import cached_property

from extratores.models import Plan
from extratores.services import snapshots
from site_config.accounts.models import Player
from site_config.accounts.owners import Owner
from site_config.clubs.models import Club, Membership
from tests.conftest import PASSWORD
from tests.sudoku.known import GIVENS

SPOT = {"type": "armmex", "x": 8, "y": 8}
DEPOSIT = {"x": 1, "y": 1, "width": 2, "height": 2, "metal": 200}
MAP = {"name": "Vale", "width": 16, "height": 16, "surface_metal": 1, "deposits": [DEPOSIT]}
MAP["starts"] = [{"number": 1, "x": 0, "y": 0}]
MOVES = {"moves": [{"cell": 1, "value": 1}]}
DEPOSITS_FILE = b"x,y,width,height,metal\n2,2,1,1,90\n"
BODIES = {
    "POST clubs/": {"name": "Turma"},
    "PATCH clubs/{id}/": {"name": "Outro"},
    "POST extratores/maps/": MAP,
    "PATCH extratores/maps/{id}/": {"name": "Outro"},
    "POST extratores/maps/{id}/opening/": {"start": 1, "side": "arm"},
    "POST extratores/shared-plans/{token}/opening/": {"start": 1, "side": "arm"},
    "POST extratores/maps/{id}/optimise/": {"extractors": {"armmex": 1}},
    "PATCH extratores/plans/{id}/": {"name": "Outro"},
    "POST extratores/plans/{id}/simulate/": {
        "seconds": 10,
        "energy_income": 20,
        "energy_capacity": 100,
    },
    "POST extratores/plans/{plan_id}/placements/": SPOT,
    "POST extratores/plans/{plan_id}/placements/batch/": {"placements": [SPOT]},
    "POST extratores/plans/{plan_id}/placements/restore/": {"snapshot": "none"},
    "POST minas/rounds/": {"stake": 10, "mines": 3},
    "POST minas/rounds/{id}/reveal/": {"cell": 4},
    "POST sudoku/analyse/": {"puzzle": GIVENS},
    "POST sudoku/challenges/": {"preset": "facil"},
    "POST sudoku/exercises/": {"technique": "pointing"},
    "POST sudoku/exercises/{id}/answer/": {"removals": [{"cell": 1, "value": 1}]},
    "POST sudoku/games/{id}/hints/": {"kind": "errors"},
    "POST sudoku/games/{id}/moves/": MOVES,
    "POST sudoku/games/{id}/pause/": MOVES,
    "POST sudoku/games/{id}/watch/": {"viewer": "tab"},
}
QUERIES = {
    "GET extratores/maps/{id}/income/": SPOT,
    "GET extratores/maps/{id}/site/": SPOT,
    "GET minas/lab/outcomes/": {"cells": 2, "mines": 3, "rounds": 5, "stake": 10},
    "GET minas/lab/strategy/": {"mines": 3, "target": 2},
    "GET minas/odds/": {"mines": 3},
}


RESTORE = "POST extratores/plans/{plan_id}/placements/restore/"


def restoring(plan_id):
    """A body for `RESTORE`, which must be signed for its plan. Any will do for a missing plan."""
    plan = Plan.objects.filter(pk=plan_id).first()
    if not plan:
        return {"snapshot": "none"}
    owner, placement = Owner(player=plan.player), plan.placements.first()
    return {"snapshot": snapshots.take(owner=owner, plan_id=plan_id, placement_id=placement.pk)}


class Objects:
    """One caller's objects, each made at first use. `post(route, body)` returns the answer."""

    def __init__(self, post, username, name="Segredo"):
        self.post, self.username, self.name = post, username, name

    def make(self, route, body, key="id"):
        answer = self.post(route, body)
        assert answer.status_code in {200, 201}, answer.text
        return answer.json()[key]

    @cached_property
    def map(self):
        return self.make("extratores/maps/", MAP | {"name": self.name})

    @cached_property
    def plan(self):
        return self.make("extratores/plans/", {"map": self.map, "name": self.name})

    @cached_property
    def placement(self):
        return self.make(f"extratores/plans/{self.plan}/placements/", SPOT | {"x": 1, "y": 1})

    @property
    def snapshot(self):
        return restoring(self.plan)["snapshot"]

    @cached_property
    def share(self):
        return self.make(f"extratores/plans/{self.plan}/share/", {}, "share_url").split("/")[-2]

    @cached_property
    def round(self):
        return self.make("minas/rounds/", {"stake": 10, "mines": 3, "client_seed": self.name})

    @cached_property
    def game(self):
        return self.make("sudoku/games/", {"puzzle": GIVENS})

    @cached_property
    def ended_game(self):
        return self.make(f"sudoku/games/{self.game}/abandon/", {})

    @cached_property
    def challenge(self):
        return self.make(
            "sudoku/challenges/", {"preset": "facil", "live": True, "title": self.name}
        )

    @cached_property
    def entry(self):
        return self.make(f"sudoku/challenges/{self.challenge}/join/", {}, "results")[0]["id"]

    @cached_property
    def club(self):
        return self.make("clubs/", {"name": self.name})

    @property
    def invite(self):
        return Club.objects.get(pk=self.club).invite_code

    @cached_property
    def member(self):
        """Another player's membership of the club."""
        player = Player.objects.create_user(f"colega{Player.objects.count()}")
        return Membership.objects.create(club_id=self.club, player=player).pk

    @cached_property
    def exercise(self):
        return self.make("sudoku/exercises/", {"technique": "pointing"})

    @cached_property
    def token(self):
        credentials = {"username": self.username, "password": PASSWORD}
        return self.make("tokens/", credentials | {"name": self.name})

    def end_play(self):
        for kind, route in (("round", "minas/rounds"), ("game", "sudoku/games")):
            if kind in vars(self):
                self.post(f"{route}/{getattr(self, kind)}/abandon/", {})

    def path_parameters(self, path):
        """A new kind of object in a path is a KeyError, until it is added here."""
        if "{" not in path:
            return {}
        if "/placements/" in path:
            placement = self.placement
            return {"plan_id": self.plan} | ({"id": placement} if "{id}" in path else {})
        if "/entries/" in path:
            return {"id": self.challenge, "entry_id": self.entry}
        if "/members/" in path:
            return {"id": self.club, "username": self.username}
        return {
            "clubs/": lambda: {"id": self.club},
            "players/": lambda: {"username": self.username},
            "extratores/maps/": lambda: {"id": self.map},
            "extratores/plans/": lambda: {"id": self.plan},
            "extratores/shared-plans/": lambda: {"token": self.share},
            "leaderboards/": lambda: {"slug": "sudoku"},
            "minas/rounds/": lambda: {"id": self.round},
            "sudoku/challenges/": lambda: {"id": self.challenge},
            "sudoku/exercises/": lambda: {"id": self.exercise},
            "sudoku/games/": lambda: {"id": self.game},
            "tokens/": lambda: {"id": self.token},
        }[path.partition("{")[0]]()
