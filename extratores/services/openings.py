"""Searching for an opening, and playing a given one. Call these outside any transaction."""

import hashlib
import pickle
import time
from collections.abc import Sequence
from typing import Any, NotRequired, TypedDict

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from extratores.jobs import process, tasks
from extratores.limits import OPENING_JOBS
from extratores.models import Commander, ExtractorType, Map
from extratores.rules.fairness import Teams
from extratores.rules.opening import Opening, Question, Step, play
from extratores.rules.opening.playing import routes_of
from extratores.rules.opening.terms import SECONDS, SOLAR, STORES
from extratores.rules.routes import Pathfinder, Route, TooFarError
from extratores.rules.sites import why_not
from extratores.rules.spots import Scene
from extratores.rules.terrain import Footprint, footprint_sums
from extratores.services import fairness, maps, reports, sides, sites, slots
from extratores.services.refusals import Overlap

# The API promises 3 seconds, and playing out the answer and sending it take some of them.
SEARCH_SECONDS = 2.4
# A busy machine or a huge map may not even have a first answer by then.
JOB_SECONDS = 15
# A search that was short of time may do better later.
UNPROVEN_KEPT_SECONDS = 120
# About a tenth of a second of looking for routes. Longer ways round go to a job.
CELLS_WITHOUT_A_JOB = 40_000


class AskedStep(TypedDict):
    type: str
    x: NotRequired[int | None]
    y: NotRequired[int | None]


def opening_of(
    map_: Map,
    *,
    caller: str,
    start: int,
    side: str,
    seconds: int = SECONDS,
    stores: int = STORES,
    teams: Teams | None = None,
    steps: Sequence[AskedStep] | None = None,
) -> Opening:
    """The given steps played, or else the best found in time. It may raise `Throttled`."""
    began = time.monotonic()
    position = next((each for each in map_.start_positions if each.number == start), None)
    if position is None:
        raise fairness.no_such_start("start", start)
    teams = fairness.teams_in_play(map_, teams)
    if not any(start in team for team in teams):
        message = _("Start %(number)d is not among the starts in play.") % {"number": start}
        raise ValidationError({"teams": message})
    commander, types = Commander.objects.get(side=side), sides.extractors_of(side, buildable=True)
    wanted = [type_.wanted() for type_ in types]
    scene = Scene(maps.data_of(map_), wanted, walking=commander.walking)
    question = Question(scene, sides.match_of(commander, types, seconds, stores), position, teams)
    if steps is None:
        return _search(question, caller, began)
    checked = _checked(map_, scene, types, steps)
    routes = _routes(question, checked, caller)
    if len(routes) < len(checked):
        raise _refused({len(routes): _("The commander cannot walk there.")})
    return play(question.match, checked, routes)


def _search(question: Question, caller: str, began: float) -> Opening:
    key = hashlib.sha256(pickle.dumps(question)).hexdigest()
    best: Opening | None = reports.recent.get(key)
    if best is None:
        grace = JOB_SECONDS - SEARCH_SECONDS + time.monotonic() - began
        best = _run(caller, tasks.search_opening, question, grace)
        assert best
        reports.recent.set(key, best, None if best.optimal else UNPROVEN_KEPT_SECONDS)
    return best


def _routes(question: Question, steps: Sequence[Step], caller: str) -> Sequence[Route]:
    scene, start = question.scene, (question.start.x, question.start.y)
    try:
        return routes_of(
            start, steps, Pathfinder(scene.map, scene.walking, CELLS_WITHOUT_A_JOB).route
        )
    except TooFarError:
        routes: list[Route] = _run(caller, tasks.find_routes, scene, start, steps)
        return routes


def _run(caller: str, job: process.Job, *arguments: object) -> Any:
    with slots.held(caller, JOB_SECONDS):
        OPENING_JOBS.spend(caller)
        return slots.result_of(process.run(job, *arguments, seconds=JOB_SECONDS))


def _checked(
    map_: Map, scene: Scene, types: Sequence[ExtractorType], asked: Sequence[AskedStep]
) -> list[Step]:
    """With their incomes. A refusal names every step at fault."""
    by_slug = {type_.slug: type_ for type_ in types}
    footprints: dict[int, Footprint] = {}
    faults: dict[int, str] = {}
    for index, step in enumerate(asked):
        try:
            if footprint := _footprint(map_, by_slug, step, list(footprints.values())):
                footprints[index] = footprint
        except ValidationError as error:
            faults[index] = error.messages[0]
    if faults:
        raise _refused(faults)
    ground = map_.width, map_.height, map_.surface_metal, scene.map.deposits
    sums = footprint_sums(footprints.values(), *ground)
    steps = [Step(SOLAR)] * len(asked)
    for (index, (x, y, _size)), total in zip(footprints.items(), sums, strict=True):
        type_ = by_slug[asked[index]["type"]]
        steps[index] = Step(type_.slug, x, y, type_.rate * total)
    return steps


def _footprint(
    map_: Map, types: dict[str, ExtractorType], step: AskedStep, taken: Sequence[Footprint]
) -> Footprint | None:
    slug, x, y = step["type"], step.get("x"), step.get("y")
    if slug == SOLAR:
        if x is not None or y is not None:
            raise ValidationError(_("A collector has no x or y: it is built where one stands."))
        return None
    if slug not in types:
        message = _("This commander builds only: %(slugs)s.")
        raise ValidationError(message % {"slugs": ", ".join([*types, SOLAR])})
    if x is None or y is None:
        raise ValidationError(_("An extractor needs both x and y."))
    footprint = sites.footprint_on(map_, types[slug], x, y)
    if map_.relief and (reason := why_not(map_.relief, footprint, types[slug].limits)):
        raise ValidationError(str(sites.Verdict(reason).detail))
    if any(max(abs(x - other.x), abs(y - other.y)) < footprint.size for other in taken):
        raise ValidationError(str(Overlap.detail))
    return footprint


def _refused(faults: dict[int, str]) -> ValidationError:
    """In the form that the API gives to any error inside a list."""
    return ValidationError({"steps": [f"[{index}]: {cause}" for index, cause in faults.items()]})
