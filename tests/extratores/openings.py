"""The stock figures, as the rules take them."""

from decimal import Decimal

from extratores.rules.opening import Building, Match, Question
from extratores.rules.optimiser import Wanted
from extratores.rules.relief import SiteLimits
from extratores.rules.spots import Scene

MEX = Wanted("armmex", 3, Decimal("0.001"), 1, SiteLimits(None, 0, 10), 50, 3)
SEA_MEX = Wanted("armuwmex", 3, Decimal("0.001"), 1, SiteLimits(19, None, 24), 130, 2)
BUILDINGS = {
    "armmex": Building("armmex", 50, 521, 6, -3),
    "armuwmex": Building("armuwmex", 130, 2074, 14, -2),
    "solar": Building("solar", 145, 760, 9, 20),
}
ARM = Match(Decimal(36), 60, 1, 25, BUILDINGS)


def ask(ground, match=ARM, start=0, teams=None):
    teams = teams or [[each.number] for each in ground.starts]
    return Question(Scene(ground, [MEX, SEA_MEX]), match, ground.starts[start], teams)
