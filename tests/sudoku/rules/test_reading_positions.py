import json
import re

import pytest

from sudoku.rules.reading import Position, Unreadable, decode, read_positions, read_puzzles
from tests.sudoku.known import SOLUTION

# From the project's generator. The second has nothing in its first column or its last row.
GIVENS = "080160020102800603090203850000000094400618005730000000078402010201006509060081070"
SPARSE = "".join("0" if cell % 9 == 0 or cell > 71 else GIVENS[cell] for cell in range(81))
NOTED = [digit if digit != "0" else "359" for digit in GIVENS]
NOTES = {cell: {3, 5, 9} for cell in range(81) if GIVENS[cell] == "0"}
NINES = "".join(str(n) if str(n) in cell else "." for cell in NOTED for n in range(1, 10))
PLAYED = "3" + GIVENS[1:]
BORDER = "+-------+-------+-------+"


def rows_of(cells):
    return [cells[start : start + 9] for start in range(0, 81, 9)]


def drawn(cells, layout, border=None):
    lines = [layout.replace("c", "{}").format(*row) for row in rows_of(cells)]
    if border is not None:
        lines = [*lines[:3], border, *lines[3:6], border, *lines[6:]]
    return "\n".join(lines)


def spaced(grid, layout="| c c c | c c c | c c c |", border=BORDER):
    return drawn(grid.replace("0", " "), layout, border)


def listed(grid, blank=0):
    return [[int(digit) or blank for digit in row] for row in rows_of(grid)]


def spoil(text, line, old, new):
    lines = text.split("\n")
    lines[line - 1] = lines[line - 1].replace(old, new, 1)
    return "\n".join(lines)


PLAIN = drawn(GIVENS, "ccccccccc")
PENCILLED = drawn(NOTED, "| c  c  c | c  c  c | c  c  c |", ":-------+-------+-------:")


@pytest.mark.parametrize("grid", [GIVENS, SPARSE])
@pytest.mark.parametrize(
    "write",
    [
        spaced,
        lambda grid: spaced(grid, "|ccc|ccc|ccc|", "+---+---+---+"),
        lambda grid: spaced(grid, " c c c | c c c | c c c", "-------|-------|------"),
        lambda grid: spaced(grid, "A │ c  c  c │ c  c  c │ c  c  c │", "  ├───┼───┼───┤"),
        lambda grid: spaced(grid, "c c c c c c c c c", None),
        lambda grid: spaced(grid, "ccccccccc", None),
        lambda grid: drawn(grid.replace("0", "\u2013"), "c c c c c c c c c"),
        lambda grid: drawn(grid.replace("0", "\u2014"), "c c c | c c c | c c c", BORDER),
        lambda grid: grid.replace("0", "\u2212"),
        lambda grid: json.dumps(listed(grid), indent=2),
        lambda grid: json.dumps(listed(grid, "")),
        lambda grid: json.dumps([int(digit) or None for digit in grid], indent=1),
        lambda grid: json.dumps({"id": 7, "grid": listed(grid, None), "answer": listed(SOLUTION)}),
        lambda grid: f"board = {listed(grid, None)}",
        lambda grid: f"Try https://example.org/?d=3&s={grid}&solution={SOLUTION}#top now",
        lambda grid: f"https://example.org/{grid}.html",
        lambda grid: f"example.org/?p={grid.replace('0', '%2E')}&v=1",
    ],
)
def test_other_ways_to_write_a_puzzle(write, grid):
    assert read_positions(write(grid)) == [Position(grid, grid)]
    assert read_puzzles(f"Nº 1\n{write(grid)}\nNº 2\n{write(GIVENS)}\n") == [grid, GIVENS]


@pytest.mark.parametrize(
    "text",
    [
        PENCILLED,
        PENCILLED.replace("359", "*35-9", 2),
        drawn(NOTED, "c c c c c c c c c", ""),
        drawn(NOTED, "c;c;c;c;c;c;c;c;c"),
        "1 2 3 4 5 6 7 8 9\n" + drawn(NOTED, "A | c c c | c c c | c c c | A"),
        " ".join(NOTED),
        NINES,
        NINES.replace(".", "0") + " 7.2",
    ],
)
def test_candidates_become_notes(text):
    assert read_positions(text) == [Position(GIVENS, GIVENS, NOTES)]


def test_a_library_line_keeps_placed_digits_apart_and_notes_what_is_left():
    [bare, noted] = read_positions(
        f"#Title\n:0000:x:+{PLAYED}:::\n:0100-1:5:+{PLAYED}:513 911:413::"
    )

    assert bare == Position(GIVENS, PLAYED)
    assert (noted.board, noted.notes[2], 0 in noted.notes) == (PLAYED, {4, 7}, False)


def test_a_saved_game_is_one_puzzle_with_its_progress():
    marks = "\n".join([",,45,,,,,,", *[",,,,,,,,"] * 8])
    text = f"[Puzzle]\n{PLAIN}\n[State]\n{drawn(PLAYED, 'c' * 9)}\n[PencilMarks]\n{marks}\n"

    assert read_positions(text * 2) == [Position(GIVENS, PLAYED, {2: {4, 5}})] * 2


def test_a_state_that_contradicts_its_puzzle_is_another_puzzle():
    other = "01" + GIVENS[2:]
    assert read_puzzles(f"[Puzzle]\n{GIVENS}\n[State]\n{other}") == [GIVENS, other]


def test_a_date_with_dashes_beside_plain_rows_is_still_a_title():
    assert read_puzzles(f"12\u20133\u20132021\n{PLAIN}") == [GIVENS]


def test_notations_mix_in_one_text():
    text = "\n".join([SPARSE, PENCILLED, f":0:x:+{PLAYED}::", "Next", spaced(SPARSE)])
    assert read_puzzles(text) == [SPARSE, GIVENS, GIVENS, SPARSE]


@pytest.mark.parametrize("line", range(1, 10))
@pytest.mark.parametrize("layout", ["ccccccccc", "| c c c | c c c | c c c |", "c,c,c,c,c,c,c,c,c"])
def test_a_letter_is_named_with_its_line(layout, line):
    text = spoil(drawn(GIVENS, layout), line, "0", "O")
    with pytest.raises(Unreadable, match=f"Line {line + 10}: .* blank: “O”"):
        read_puzzles(f"{PLAIN}\nSudoku 12\n{text}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PLAIN.replace("0", "O"), "Line 1: .*“O”"),
        (GIVENS.replace("0", "o"), "Line 1: .*“o”"),
        (spoil(drawn(GIVENS, "c c c c c c c c c"), 5, "6", "67"), "Line 5: .* Found 10; a row"),
        (spoil(drawn(GIVENS, "c;c;c;c;c;c;c;c;c"), 5, "6", "#N/A"), "Line 5: .*“#N/A”"),
        (spoil(PENCILLED, 6, "359", "3O9"), "Line 6: .*“O”"),
        (spoil(PENCILLED, 6, "359", "339"), "Line 6: “339” is not"),
        (spoil(PENCILLED, 6, "359", ""), "Line 6: .* Found 8; a row"),
        (PENCILLED.rpartition("\n")[0], "Line 1: .* Found 72"),
        (NINES[1:], "Line 1: found 728"),
        (NINES[:300] + "O" + NINES[301:], "Line 1: .*“O”"),
        ("9" + NINES[1:], "Line 1: “9.3.5...9” is not"),
        (f"\n:0000:x:+{PLAYED[:-1]}:::", "Line 2: .* Found 80"),
        (f":0000:x:+{PLAYED[:-1]}O:::", "Line 1: .*“O”"),
        (f":0000:x:+{PLAYED}:513 51::", "Line 1: “51” is not a removed"),
        (f"\nhttps://example.org/?s={GIVENS[1:]}&d=3", "Line 2: .* Found 80"),
        (f"https://example.org/?s={GIVENS[:-1]}O&d=3", "Line 1: .*“O”"),
        (spoil(json.dumps(listed(GIVENS), indent=1), 15, "0", "10"), "Line 15: .*“10”"),
        (spoil(json.dumps(listed(GIVENS), indent=1), 15, "0,", ""), "Line 13: .* Found 8; a row"),
        (json.dumps(listed(GIVENS)[1:], indent=1), "Line 2: .* Found 72"),
        (spoil(spaced(GIVENS), 6, "6", "O"), "Line 6: .*“O”"),
        (spoil(spaced(GIVENS), 6, "4 ", " 4"), "Line 6: the spacing"),
        (spoil(spaced(GIVENS), 6, "4 ", "4"), "Line 6: the spacing"),
        (spaced(GIVENS).rpartition("\n")[0], "Line 1: .* Found 72"),
        (spaced(SPARSE, "c c c c c c c c c", None).rstrip(), "Line 1: the spacing"),
        (f"[Puzzle]\n{PLAIN}\n[State]\n{spoil(PLAIN, 5, '0', 'O')}", "Line 16: .*“O”"),
        ("1\n" * 18, "No puzzle found"),
    ],
)
def test_damage_is_named(text, message):
    with pytest.raises(Unreadable, match=message):
        read_puzzles(text)


def test_the_reference_positions_are_read(reference_data):
    folder = reference_data / "sudoku" / "more-formats"
    puzzle = re.search(r"\d{81}", (folder / "README.md").read_text())[0]
    for path in set(folder.iterdir()) - {folder / "README.md"}:
        [position] = read_positions(decode(path.read_bytes()))
        if path.name.startswith("candidates"):
            assert all(given in ("0", position.givens[cell]) for cell, given in enumerate(puzzle))
            assert len(position.notes) == position.givens.count("0")
        else:
            assert position.givens == puzzle, path.name
