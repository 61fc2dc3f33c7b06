from django.http import Http404, HttpRequest, HttpResponse


def profile(request: HttpRequest, **path: object) -> HttpResponse:
    raise Http404
