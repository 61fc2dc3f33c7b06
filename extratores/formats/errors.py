"""What the readers have to say. `services.refusals.in_words` translates it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from extratores.formats.text import label


def gettext_noop(message: str) -> str:
    """Marks a text for the catalogue. The readers themselves translate nothing."""
    return message


class Notice(NamedTuple):
    message: str
    params: Mapping[str, object]

    def __str__(self) -> str:
        return self.message % self.params


class FormatError(Exception):
    def __init__(self, message: str, params: Mapping[str, object] | None = None) -> None:
        self.message = message
        self.params = {"file": "", **(params or {})}
        super().__init__(message, self.params)

    def __str__(self) -> str:
        return self.message % self.params


class UnsupportedMapError(FormatError):
    """The file is whole, but holds nothing that we can play. Other maps beside it are good."""


@contextmanager
def reading(file: str) -> Iterator[None]:
    """Name the file in any error that does not name one yet."""
    try:
        yield
    except FormatError as error:
        error.params["file"] = error.params["file"] or label(file)
        raise
