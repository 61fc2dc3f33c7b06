from django.http import Http404, HttpRequest, HttpResponse


def map_list(request: HttpRequest, **path: object) -> HttpResponse:
    raise Http404
