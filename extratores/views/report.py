from django.http import Http404, HttpRequest, HttpResponse


def report(request: HttpRequest, **path: object) -> HttpResponse:
    raise Http404
