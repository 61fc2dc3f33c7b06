import time
from collections.abc import Collection, Mapping
from uuid import UUID

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from extratores import bounds
from extratores.jobs import process, tasks
from extratores.models import ExtractorType, Map
from extratores.rules.optimiser import Circle, Problem, Solution
from extratores.rules.relief import MapData
from extratores.rules.terrain import Footprint
from extratores.services import maps, own_ground, plans, slots
from extratores.services.fairness import no_such_start
from extratores.services.refusals import plan_is_full
from site_config.accounts.owners import Owner

# The API promises 10 seconds, and sending the answer takes some of them.
SECONDS = 9.0
MOST_EXTRACTORS = 10_000


def optimise(
    map_: Map,
    *,
    owner: Owner,
    caller: str,
    extractors: Mapping[ExtractorType, int],
    ignore_terrain: bool = False,
    start: int | None = None,
    radius: int = 0,
    plan: UUID | None = None,
    horizon_seconds: int | None = None,
    rivals: Collection[int] | None = None,
) -> Solution:
    """The best placement found in time. Call it outside any transaction."""
    deadline = time.monotonic() + SECONDS
    data = maps.data_of(map_)
    held = _taken(map_, owner, plan) if plan else []
    area = None if start is None else _around(data, start, radius)
    foreign = []
    if start is not None and rivals is not None:
        slugs = [type_.slug for type_, count in extractors.items() if count]
        foreign = own_ground.closed_to(
            map_, start, rivals, caller=caller, slugs=slugs, horizon_seconds=horizon_seconds
        )
        deadline = time.monotonic() + SECONDS
        area = area if radius else None
    problem = Problem(
        map=data,
        wanted=[type_.wanted(count) for type_, count in extractors.items() if count],
        taken=[*held, *foreign],
        area=area,
        ignore_terrain=ignore_terrain,
        horizon_seconds=horizon_seconds,
    )
    with slots.held(caller, SECONDS):
        outcome = process.run(tasks.optimise, problem, seconds=deadline - time.monotonic())
    solution: Solution = slots.result_of(outcome)
    if plan:
        _check_room(len(held), len(solution.placements))
    return solution


def _check_room(held: int, found: int) -> None:
    """Checked after the search, since it may find fewer extractors than were asked for."""
    if held + found > bounds.PLACEMENTS_PER_PLAN:
        advice = _("This one has room for %(room)d more: ask for no more than that.")
        room = max(bounds.PLACEMENTS_PER_PLAN - held, 0)
        raise ValidationError({"extractors": f"{plan_is_full()} {advice % {'room': room}}"})


def _taken(map_: Map, owner: Owner, plan_id: UUID) -> list[Footprint]:
    plan = plans.of(owner).get(pk=plan_id)
    if plan.map_id != map_.pk:
        raise ValidationError({"plan": _("That plan is on another map.")})
    return list(map(Footprint._make, plan.placements.values_list("x", "y", "size")))


def _around(data: MapData, number: int, radius: int) -> Circle:
    for start in data.starts:
        if start.number == number:
            return Circle(start.x, start.y, radius)
    raise no_such_start("start", number)
