import io
from importlib.resources import files

import pytest

from extratores.formats.bundle import read_maps
from extratores.formats.errors import FormatError
from extratores.formats.features import parse_stock
from extratores.formats.hpi import Archive
from extratores.formats.limits import Budget
from extratores.formats.source import FileSource

STOCK = parse_stock((files("extratores.formats") / "stock_features.csv").read_text())


def read(sent):
    return read_maps([(name, io.BytesIO(data)) for name, data in sent.items()], STOCK)


def refusal(sent):
    with pytest.raises(FormatError) as caught:
        read(sent)
    return str(caught.value)


def members(archive):
    found = Archive(FileSource(io.BytesIO(archive)), Budget()).members()
    return {path: member.read(0, member.size) for path, member in found.items()}
