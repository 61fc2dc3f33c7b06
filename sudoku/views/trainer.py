from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from site_config.accounts.guests import owner_of
from sudoku.services.teaching.families import CHAPTERS
from sudoku.services.teaching.lessons import LESSONS
from sudoku.services.trainer import progress
from sudoku.services.trainer.exercises import TOPICS


@require_safe
@never_cache
def trainer(request: HttpRequest) -> HttpResponse:
    """The families to choose from, or exercises on what `?practise=` names."""
    owner = owner_of(request)
    if (topic := request.GET.get("practise")) is None:
        families = [
            (family.value, CHAPTERS[family], tally, [(t.value, LESSONS[t]) for t in TOPICS[family]])
            for family, tally in progress.by_family(owner).items()
        ]
        return render(request, "sudoku/trainer.html", {"families": families})
    if topic not in TOPICS:
        raise Http404
    context = {
        "name": (CHAPTERS.get(topic) or LESSONS[topic]).name,
        "setup": {"topic": topic, "lessons": {t.value: _lesson(t) for t in TOPICS[topic]}},
    }
    return render(request, "sudoku/exercise.html", context)


def _lesson(technique: str) -> dict[str, Any]:
    lesson = LESSONS[technique]
    return {"name": str(lesson.name), "english": lesson.other_name, "idea": str(lesson.idea)}
