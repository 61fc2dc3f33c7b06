"""What the API and the admin both read from a request before they start a job."""

import hashlib
from contextlib import suppress
from typing import Any

from django.core.files.uploadhandler import TemporaryFileUploadHandler
from django.http import HttpRequest
from django.utils.translation import gettext as _

from extratores.services.uploads import GUEST_MEGABYTES, MEGABYTES
from site_config.accounts.rate_limits import caller_name
from site_config.refusals import TooLarge

# The form's own boundaries and headers.
_ENVELOPE_BYTES = 64 * 1024


def caller_of(request: HttpRequest) -> str:
    """Who holds a job's slot. Hashed, so that no address is stored."""
    return hashlib.sha256(ascii(caller_name(request)).encode()).hexdigest()


class _DiskUploadHandler(TemporaryFileUploadHandler):
    def new_file(self, field_name: str, file_name: str, *args: Any, **kwargs: Any) -> None:
        # Django ends the temporary file's name with the upload's extension, which may be too long.
        super().new_file(field_name, "map", *args, **kwargs)
        self.file.name = file_name

    def receive_data_chunk(self, raw_data: bytes, start: int) -> None:
        try:
            self.file.write(raw_data)
            self.file.flush()
        except OSError:
            # Django closes only the files that were complete. This one would keep the disk full.
            with suppress(OSError):
                self.upload_interrupted()
            raise


def prepare_upload(request: HttpRequest) -> None:
    """Send the files to disk, for a job to read. Call it before the CSRF check reads the body."""
    if _declares_more_than(request, MEGABYTES):
        raise TooLarge(_("An upload may have at most %(size)d MB.") % {"size": MEGABYTES})
    request.upload_handlers = [_DiskUploadHandler(request)]


def check_guest_upload(request: HttpRequest) -> None:
    if _declares_more_than(request, GUEST_MEGABYTES):
        message = _("Without an account an upload may have at most %(size)d MB. Sign in for more.")
        raise TooLarge(message % {"size": GUEST_MEGABYTES})


def _declares_more_than(request: HttpRequest, megabytes: int) -> bool:
    declared = str(request.META.get("CONTENT_LENGTH", ""))
    return declared.isdecimal() and int(declared) > megabytes * 2**20 + _ENVELOPE_BYTES
