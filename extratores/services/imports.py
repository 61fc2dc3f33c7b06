from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple
from uuid import UUID

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from extratores.formats.errors import FormatError
from extratores.jobs import process, tasks
from extratores.models import Map
from extratores.services import maps, slots
from extratores.services.refusals import in_words
from site_config.accounts.models import Player

SECONDS = 60


class Import(NamedTuple):
    maps: list[Map]
    warnings: list[str]


def import_files(
    named_paths: Sequence[tuple[str, Path]],
    *,
    player: Player | None,
    caller: str | None,
    guest_id: UUID | None = None,
) -> Import:
    """Store all the maps in the files, or none. Call it outside any transaction.

    With neither a player nor a guest they are public. With no caller, as for the host's command,
    it takes no slot.
    """
    with slots.held(caller, SECONDS) if caller else nullcontext():
        outcome = process.run(tasks.read, list(named_paths), seconds=SECONDS)
    if outcome.ending is process.Ending.OUT_OF_TIME:
        message = _("Reading took more than %(seconds)d seconds. Import fewer maps at a time.")
        raise ValidationError(message % {"seconds": SECONDS})
    if outcome.ending is process.Ending.CRASHED:
        # The child has written its traceback to the server's log.
        raise ValidationError(_("The reader failed on these files, and nothing was stored."))
    found = slots.result_of(outcome)
    if isinstance(found, FormatError):
        raise ValidationError(in_words(found))
    if guest_id:
        stored = maps.store_for_guest(guest_id, found.maps)
    else:
        stored = maps.store_imported(player, found.maps)
    return Import(stored, list(map(in_words, found.warnings)))
