from django.http import Http404, HttpRequest, HttpResponse


def editor(request: HttpRequest, **path: object) -> HttpResponse:
    raise Http404
