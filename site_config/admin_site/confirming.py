from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django_stubs_ext import StrOrPromise

_MOST_LISTED = 100

Action = Callable[[Any, HttpRequest, QuerySet[Any]], Any]


def confirmed(warning: StrOrPromise, describe: Callable[[Any], str] = str) -> Callable[..., Any]:
    """For an action that cannot be undone: it first shows the warning and the chosen rows."""

    def decorate(action: Action) -> Action:
        @wraps(action)
        def ask_first(screen: Any, request: HttpRequest, rows: QuerySet[Any]) -> Any:
            keys = [str(key) for key in rows.values_list("pk", flat=True)]
            if "confirmed" in request.POST:
                # "Select all" may by now match rows that were not there to be confirmed.
                agreed = set(request.POST["confirmed"].split()).intersection(keys)
                return action(screen, request, rows.filter(pk__in=agreed))
            name = request.POST["action"]
            context = screen.admin_site.each_context(request) | {
                "title": screen.get_action(name)[2],
                "opts": screen.opts,
                "warning": warning,
                "listed": [describe(row) for row in rows[:_MOST_LISTED]],
                "unlisted": max(len(keys) - _MOST_LISTED, 0),
                "fields": [
                    ("action", name),
                    ("confirmed", " ".join(keys)),
                    ("select_across", request.POST.get("select_across", "0")),
                    *(
                        (ACTION_CHECKBOX_NAME, k)
                        for k in request.POST.getlist(ACTION_CHECKBOX_NAME)
                    ),
                ],
            }
            return TemplateResponse(request, "admin/confirm_action.html", context)

        return ask_first

    return decorate
