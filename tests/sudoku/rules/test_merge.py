import json
from random import Random

import pytest

from sudoku.rules.merge import Edit, EditLog, merge
from sudoku.rules.play import Layer, SetDigit, SetNotes, Sheet


class Server:
    def __init__(self):
        self.sheet, self.log = Sheet("0" * 81, {}, frozenset()), EditLog()

    def take(self, edits):
        self.sheet, self.log = merge(self.sheet, self.log, edits)


class Device:
    """Writes in the first cell."""

    def __init__(self, name, server):
        self.name, self.server, self.queue, self.sequence = name, server, [], 0
        self.save()

    def write(self, move):
        if isinstance(move, SetDigit):
            was = SetDigit(0, int(self.sheet.board[0]))
        else:
            was = SetNotes(0, marks(self.sheet, move.layer), move.layer)
        self.sequence += 1
        self.queue.append(Edit(move, was, self.name, self.sequence, self.revision))
        self.sheet = self.sheet.after([move])

    def type(self, *digits):
        for digit in digits:
            self.write(SetDigit(0, digit))

    def toggle(self, mark, layer=Layer.NOTES):
        self.write(SetNotes(0, marks(self.sheet, layer) ^ {mark}, layer))

    def save(self, *, answered=True):
        self.server.take(self.queue)
        if answered:
            self.queue, self.sheet, self.revision = [], self.server.sheet, self.server.log.revision


def marks(sheet, layer):
    return sheet.marks(layer).get(0, frozenset())


def content(sheet):
    digit = {("digit", int(sheet.board[0]))} - {("digit", 0)}
    return digit | {(layer, mark) for layer in Layer for mark in marks(sheet, layer)}


@pytest.fixture
def devices():
    server = Server()
    return Device("phone", server), Device("laptop", server)


@pytest.mark.parametrize("arrived", [False, True])
def test_an_undone_edit_spares_the_same_edit_of_another_device(devices, arrived):
    phone, laptop = devices
    for device in devices:
        device.type(6)
        device.toggle(2)
    laptop.save()
    if arrived:
        phone.save(answered=False)
    phone.type(0)
    phone.toggle(2)

    phone.save()

    assert content(phone.sheet) == {("digit", 6), ("notes", 2)}


def test_an_undo_takes_back_an_edit_whose_answer_was_lost(devices):
    phone, _ = devices
    phone.type(6)
    phone.toggle(2)
    phone.save(answered=False)
    phone.type(0)
    phone.toggle(2)

    phone.save()

    assert content(phone.sheet) == set()


def test_a_digit_that_meets_another_becomes_a_note(devices):
    phone, laptop = devices
    phone.type(4, 5)
    laptop.type(4)
    laptop.save()

    phone.save()

    assert content(phone.sheet) == {("digit", 4), ("notes", 5)}


def test_a_long_name_is_kept_short_in_the_log_and_still_known_as_ones_own():
    phone = Device("😀" * 32, Server())
    phone.type(6)
    phone.save(answered=False)
    assert len(json.dumps(phone.server.log.writes)) < 40
    phone.type(0)

    phone.save()

    assert content(phone.sheet) == set()


@pytest.mark.parametrize("seed", range(5))
def test_two_devices_lose_nothing_that_the_other_had_not_seen(seed):
    random, server = Random(seed), Server()
    devices = [Device("phone", server), Device("laptop", server)]
    # What each device has saved since the other last heard from the server.
    unseen = {device: set() for device in devices}
    merged = dict.fromkeys(devices, 0)
    requests = [[]]
    for _ in range(2000):
        device, other = random.sample(devices, 2)
        act = random.choice(["type", *Layer, "undo", "save", "lose", "repeat"])
        if act == "type":
            device.type(random.randrange(3))
        elif act in list(Layer):
            device.toggle(random.randint(1, 2), act)
        elif act == "undo" and device.queue:
            device.write(device.queue[-1].was)
        elif act == "repeat":
            before = server.sheet, server.log.revision
            server.take(random.choice(requests))
            assert (server.sheet, server.log.revision) == before
        elif act in ("save", "lose"):
            new = [edit for edit in device.queue if edit.sequence > merged[device]]
            began = device.sheet.after(edit.was for edit in reversed(new))
            added = content(device.sheet) - content(began)
            removed = content(began) - content(device.sheet)
            before = content(server.sheet)
            requests.append(list(device.queue))
            merged[device] = device.sequence
            device.save(answered=act == "save")

            saved = content(server.sheet)
            assert unseen[other] <= saved
            # No layer spills into another, but for a digit that is kept as a note.
            assert before - saved <= removed | {("digit", 1), ("digit", 2)}
            assert all(kind in ("digit", "notes") for kind, _ in saved - before - added)
            assert all(kind == "digit" and ("notes", n) in saved for kind, n in added - saved)
            unseen[device] = (unseen[device] | added) & saved
            if act == "save":
                unseen[other] = set()
