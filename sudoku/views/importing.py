from django.http import Http404, HttpRequest, HttpResponse


def import_puzzle(request: HttpRequest, **path: object) -> HttpResponse:
    raise Http404
