from django.http import Http404, HttpRequest, HttpResponse


def review(request: HttpRequest, **path: object) -> HttpResponse:
    raise Http404


def techniques(request: HttpRequest, **path: object) -> HttpResponse:
    raise Http404
