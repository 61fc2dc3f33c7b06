from django.http import Http404, HttpRequest, HttpResponse


def lab(request: HttpRequest) -> HttpResponse:
    raise Http404
