from django.http import Http404, HttpRequest, HttpResponse


def shared_plan(request: HttpRequest, **path: object) -> HttpResponse:
    raise Http404
