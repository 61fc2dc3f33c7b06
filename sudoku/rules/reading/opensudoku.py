"""OpenSudoku's collections: each puzzle is the `data` of a `game` element."""

import re

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import ParseError, fromstring

from sudoku.rules.grid import BLANK, Grid
from sudoku.rules.reading.faults import Fault, Unreadable


def is_xml(text: str) -> bool:
    return text.lstrip().lower().startswith(("<?xml", "<opensudoku", "<!doctype", "<!--"))


def read_xml(text: str) -> list[Grid]:
    document = text.lstrip()
    try:
        root = fromstring(document)
    except DefusedXmlException:
        raise Unreadable(Fault.ENTITIES) from None
    except ParseError as error:
        skipped = text.count("\n") - document.count("\n")
        raise Unreadable(Fault.XML, skipped + error.position[0]) from None
    puzzles = []
    for number, game in enumerate(root.iterfind(".//{*}game"), 1):
        cells = "".join(game.get("data", "").split()).replace(".", BLANK)
        if not re.fullmatch("[0-9]{81}", cells):
            raise Unreadable(Fault.GAME, count=number)
        puzzles.append(cells)
    return puzzles
