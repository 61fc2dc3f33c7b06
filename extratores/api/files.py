"""Files on their way out of the API, and in."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from extratores.services.exports import File


def download(file: File) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=file.name)
    return HttpResponse(
        file.content, content_type=file.content_type, headers={"Content-Disposition": disposition}
    )
