import hashlib
import pickle
from dataclasses import replace

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from extratores import bounds
from extratores.jobs import process, tasks
from extratores.limits import NEW_FAIRNESS
from extratores.models import Commander, Map
from extratores.rules.fairness import SOLVER_SECONDS, Fairness, Teams
from extratores.rules.relief import MapData
from extratores.rules.spots import HORIZON_SECONDS, Scene
from extratores.services import maps, reports, sides, slots

SECONDS = 20


def fairness_of(
    map_: Map,
    *,
    caller: str,
    teams: Teams | None = None,
    side: str = "arm",
    horizon_seconds: int = HORIZON_SECONDS,
    teams_field: str = "teams",
) -> Fairness:
    """Call it outside any transaction. It raises `Throttled` when the site is busy.

    `teams_field` is the request's field to blame for too many starts.
    """
    teams = teams_in_play(map_, teams)
    types = [type_.wanted() for type_ in sides.extractors_of(side)]
    walking = Commander.objects.get(side=side).walking
    ground = _with_walkable_starts(maps.data_of(map_), teams, teams_field)
    scene = Scene(ground, types, horizon_seconds, walking)
    key = hashlib.sha256(pickle.dumps((scene, teams))).hexdigest()
    known: Fairness | None = reports.recent.get(key)
    if known is not None:
        return known
    with slots.held(caller, SECONDS):
        NEW_FAIRNESS.spend(caller)
        # On a very large map, one step of HiGHS can overrun its own time limit by minutes.
        outcome = process.run(
            tasks.judge_fairness,
            scene,
            teams,
            seconds=SECONDS,
            improving_seconds=SOLVER_SECONDS + 1,
        )
    found: Fairness = slots.result_of(outcome)
    reports.recent.set(key, found)
    return found


def _with_walkable_starts(ground: MapData, teams: Teams, field: str) -> MapData:
    """All its starts, so that any two may be offered as a duel, or else only those in play."""
    most = bounds.WALKED_CELLS // (ground.width * ground.height)
    if len(ground.starts) <= most:
        return ground
    playing = [start for start in ground.starts if any(start.number in team for team in teams)]
    if len(playing) > most:
        message = _("On a map of this size, at most %(most)d starts can be compared at once.")
        raise ValidationError({field: message % {"most": most}})
    return replace(ground, starts=playing)


def teams_in_play(map_: Map, teams: Teams | None) -> Teams:
    """Those given, if all their starts are on the map. By default every start plays alone."""
    numbers = sorted({start.number for start in map_.start_positions})
    if not teams:
        return [[number] for number in numbers]
    for team in teams:
        for number in team:
            if number not in numbers:
                raise no_such_start("teams", number)
    return teams


def no_such_start(field: str, number: int) -> ValidationError:
    message = _("This map has no start position %(number)d.") % {"number": number}
    return ValidationError({field: message})
