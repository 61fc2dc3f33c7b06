from enum import StrEnum

_LONGEST_QUOTE = 20


def gettext_noop(message: str) -> str:
    """Marks a text for the catalogue. The rules themselves translate nothing."""
    return message


class Fault(StrEnum):
    NO_PUZZLE = gettext_noop("No puzzle found. A puzzle has 81 cells, with 0 or a dot for a blank.")
    CELLS = gettext_noop("Line %(line)d: wrong number of cells. Found %(count)d; a puzzle has 81.")
    ROW = gettext_noop("Line %(line)d: wrong number of cells. Found %(count)d; a row has 9.")
    CHARACTER = gettext_noop(
        "Line %(line)d: a cell holds neither a digit nor a blank: “%(found)s”."
    )
    CANDIDATE = gettext_noop("Line %(line)d: “%(found)s” is not a cell’s list of candidates.")
    CANDIDATE_COUNT = gettext_noop(
        "Line %(line)d: found %(count)d characters; a line of candidates has 729."
    )
    REMOVED = gettext_noop(
        "Line %(line)d: “%(found)s” is not a removed candidate, which is digit, row and column."
    )
    SPACING = gettext_noop(
        "Line %(line)d: the spacing does not show which cells are blank. Write 0 in the blanks."
    )
    EMPTY_CELLS = gettext_noop(
        "Line %(line)d: it is unclear which empty cells belong to the grid. Write 0 in its blanks."
    )
    LINES = gettext_noop("This has too many lines. Import at most %(count)d at a time.")
    XML = gettext_noop("Line %(line)d: the XML is broken.")
    ENTITIES = gettext_noop("XML that declares entities is not accepted.")
    GAME = gettext_noop("Game %(count)d of the XML does not have 81 cells.")


class Unreadable(ValueError):
    def __init__(self, fault: Fault, line: int = 0, count: int = 0, found: str = "") -> None:
        self.fault = fault
        self.line = line
        self.count = count
        self.found = found[:_LONGEST_QUOTE]
        self.figures = {"line": line, "count": count, "found": self.found}
        super().__init__(fault.value % self.figures)

    def further_down(self, lines: int) -> "Unreadable":
        """For a fault in a part of the text, which has this many lines above it."""
        return Unreadable(self.fault, self.line + lines, self.count, self.found)
