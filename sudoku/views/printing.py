from django.http import Http404, HttpRequest, HttpResponse


def print_sheet(request: HttpRequest, **path: object) -> HttpResponse:
    raise Http404
