"""Merging the edits of devices that have not seen each other's work. Cells count from 0.

Values alone cannot tell a device's own 6, whose answer was lost, from another device's 6.
So a game keeps a log of who last wrote each digit and mark, and at which revision.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import NamedTuple

from sudoku.rules.play import Layer, Move, SetDigit, SetNotes, Sheet

_WRITERS_REMEMBERED = 100
_LONGEST_SIGNATURE = 16

# The log numbers a cell's slots: 0 for its digit, 1 to 9 for its notes, and so on.
_FIRST_SLOTS = {Layer.NOTES: 0, Layer.CORNER_MARKS: 10, Layer.COLOURS: 20}


class _Slot(NamedTuple):
    """What is merged on its own: a cell's digit or, with a `mark`, 1 or 0 for that mark."""

    cell: int
    mark: int = 0
    layer: Layer = Layer.NOTES

    @property
    def key(self) -> str:
        return f"{self.cell}.{_FIRST_SLOTS[self.layer] + self.mark}"


@dataclass(frozen=True)
class Edit:
    """A move with what it replaced: the `sequence`th edit of `writer`, made on `revision`."""

    move: Move
    was: Move
    writer: str
    sequence: int
    revision: int | None = None

    @property
    def cell(self) -> int:
        return self.move.cell


@dataclass(frozen=True)
class EditLog:
    revision: int = 0
    # By slot, the revision and the writer of the last write.
    writes: dict[str, tuple[int, str | None]] = field(default_factory=dict)
    # Each writer's highest sequence so far, the most recent writer last.
    sequences: Sequence[tuple[str, int]] = ()

    def has_merged(self, move: Move | Edit) -> bool:
        return isinstance(move, Edit) and move.sequence <= dict(self.sequences).get(move.writer, 0)


@dataclass(frozen=True)
class _Change:
    slot: _Slot
    old: int
    new: int
    writer: str | None = None
    revision: int | None = None


def merge(sheet: Sheet, log: EditLog, moves: Sequence[Move | Edit]) -> tuple[Sheet, EditLog]:
    """Plain moves overwrite, and go first. An edit never erases what its writer had not seen."""
    edits = [move for move in moves if isinstance(move, Edit)]
    merger = _Merger(sheet, log, own_writers={edit.writer for edit in edits})
    for move in moves:
        if not isinstance(move, Edit):
            merger.overwrite(move)
    for change in _net_changes(edit for edit in edits if not log.has_merged(edit)):
        merger.merge(change)
    sequences = dict(log.sequences)
    for edit in edits:
        sequences[edit.writer] = max(sequences.pop(edit.writer, 0), edit.sequence)
    revision = log.revision if merger.writes == log.writes else merger.revision
    recent = list(sequences.items())[-_WRITERS_REMEMBERED:]
    return merger.sheet, EditLog(revision, merger.writes, recent)


class _Merger:
    def __init__(self, sheet: Sheet, log: EditLog, own_writers: set[str]) -> None:
        self.sheet = sheet
        self.writes = dict(log.writes)
        self.revision = log.revision + 1
        self.own_writers = set(map(_signature, own_writers))

    def overwrite(self, move: Move) -> None:
        if isinstance(move, SetDigit):
            present: Move = SetDigit(move.cell, self._read(_Slot(move.cell)))
        else:
            present = replace(move, digits=self._marks(move.cell, move.layer))
        for slot, _, new in _differences(present, move):
            self._write(slot, new)

    def merge(self, change: _Change) -> None:
        present = self._read(change.slot)
        if present == change.new:
            # Two devices wrote the same, so neither may take it back as its own.
            self._write(change.slot, present)
        elif not present or (present == change.old and not self._was_rewritten(change)):
            self._write(change.slot, change.new, change.writer)
        elif change.new:
            # Only digits can clash. The later one is kept as a note.
            self._write(_Slot(change.slot.cell, change.new), 1)

    def _was_rewritten(self, change: _Change) -> bool:
        """Whether another device wrote the slot after the revision that the change was made on."""
        revision, writer = self.writes.get(change.slot.key, (0, None))
        is_newer = change.revision is not None and revision > change.revision
        return is_newer and writer not in self.own_writers

    def _marks(self, cell: int, layer: Layer) -> frozenset[int]:
        return self.sheet.marks(layer).get(cell, frozenset())

    def _read(self, slot: _Slot) -> int:
        cell, mark, layer = slot
        return int(mark in self._marks(cell, layer) if mark else self.sheet.board[cell])

    def _write(self, slot: _Slot, value: int, writer: str | None = None) -> None:
        cell, mark, layer = slot
        marks = self._marks(cell, layer) | {mark} if value else self._marks(cell, layer) - {mark}
        move = SetNotes(cell, marks, layer) if mark else SetDigit(cell, value)
        self.sheet = self.sheet.after([move])
        self.writes[slot.key] = (self.revision, writer and _signature(writer))


def _signature(writer: str) -> str:
    """The log repeats it in some two thousand slots, so a long name is hashed."""
    if len(writer) <= _LONGEST_SIGNATURE and writer.isascii() and writer.isalnum():
        return writer
    return sha256(writer.encode()).hexdigest()[:_LONGEST_SIGNATURE]


def _net_changes(edits: Iterable[Edit]) -> list[_Change]:
    """Joins each change to the one that it continues, so that an undone edit comes to nothing."""
    by_slot: dict[_Slot, list[_Change]] = {}
    for edit in edits:
        for slot, old, new in _differences(edit.was, edit.move):
            earlier = by_slot.setdefault(slot, [])
            if earlier and earlier[-1].new == old:
                earlier[-1] = replace(earlier[-1], new=new, writer=edit.writer)
            else:
                earlier.append(_Change(slot, old, new, edit.writer, edit.revision))
    # Digits go last, so that removing a note cannot remove a digit just kept as that note.
    slots = sorted(by_slot, key=lambda slot: not slot.mark)
    return [change for slot in slots for change in by_slot[slot] if change.old != change.new]


def _differences(was: Move, move: Move) -> Iterator[tuple[_Slot, int, int]]:
    match was, move:
        case SetDigit(_, old), SetDigit(cell, new) if old != new:
            yield _Slot(cell), old, new
        case SetNotes(_, before), SetNotes(cell, after, layer):
            for mark in before ^ after:
                yield _Slot(cell, mark, layer), int(mark in before), int(mark in after)
