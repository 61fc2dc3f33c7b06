from django.http import Http404, HttpRequest, HttpResponse


def rules(request: HttpRequest) -> HttpResponse:
    raise Http404
