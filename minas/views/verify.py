from django.http import Http404, HttpRequest, HttpResponse


def verify(request: HttpRequest) -> HttpResponse:
    raise Http404
