"""Uploading a deposits file, and downloading any file."""

from typing import Any

from django.core.exceptions import TooManyFieldsSent, TooManyFilesSent
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from rest_framework.exceptions import ParseError
from rest_framework.parsers import MultiPartParser

from extratores import bounds
from extratores.services.exports import File
from site_config.refusals import TooLarge


class DepositsFileParser(MultiPartParser):
    """Refuses a large upload before it reads any of it."""

    def parse(self, stream: Any, media_type: str | None = None, parser_context: Any = None) -> Any:
        if (
            int(parser_context["request"].META.get("CONTENT_LENGTH", 0))
            > bounds.DEPOSITS_FILE_BYTES
        ):
            message = _("A deposits file may take at most %(most)d MB.")
            raise TooLarge(message % {"most": bounds.DEPOSITS_FILE_BYTES // 2**20})
        try:
            return super().parse(stream, media_type, parser_context)
        except (TooManyFieldsSent, TooManyFilesSent) as error:
            raise ParseError(_("Send one file.")) from error


def download(file: File) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=file.name)
    return HttpResponse(
        file.content, content_type=file.content_type, headers={"Content-Disposition": disposition}
    )
