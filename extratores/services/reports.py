import hashlib
import pickle
from collections.abc import Sequence

from django.core.cache.backends.locmem import LocMemCache
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from extratores.jobs import process, tasks
from extratores.limits import NEW_REPORTS
from extratores.models import ExtractorType, Map
from extratores.rules.report import Report
from extratores.services import maps, slots

SECONDS = 20
# A report can be large, so few are kept. The key covers all of its inputs, so none goes stale.
recent = LocMemCache("extratores.reports", {"TIMEOUT": None, "OPTIONS": {"MAX_ENTRIES": 40}})


def report_of(
    map_: Map,
    *,
    caller: str,
    small: ExtractorType | None = None,
    large: ExtractorType | None = None,
) -> Report:
    """By default the first of the smallest types against the first of the largest.

    Call it outside any transaction. It raises `Throttled` when the site is busy.
    """
    types = list(ExtractorType.objects.all())
    if not types:
        raise ValidationError(_("A report needs at least one extractor type."))
    small = small or min(types, key=lambda type_: type_.size)
    large = large or max(types, key=lambda type_: type_.size)
    underwater = _underwater_twin(small, types)
    question = (
        maps.data_of(map_),
        small.wanted(),
        large.wanted(),
        underwater and underwater.wanted(),
    )
    key = hashlib.sha256(pickle.dumps(question)).hexdigest()
    report: Report | None = recent.get(key)
    if report is not None:
        return report
    with slots.held(caller, SECONDS):
        NEW_REPORTS.spend(caller)
        made: Report = slots.result_of(process.run(tasks.survey, *question, seconds=SECONDS))
    recent.set(key, made)
    return made


def _underwater_twin(small: ExtractorType, types: Sequence[ExtractorType]) -> ExtractorType | None:
    """A unit's code begins with its side's, so `cormex` gets `coruwmex`."""
    if small.min_water_depth:
        return None
    twins = [type_ for type_ in types if type_.size == small.size and type_.min_water_depth]
    return max(twins, key=lambda twin: twin.slug[:3] == small.slug[:3], default=None)
