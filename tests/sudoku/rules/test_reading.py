import pytest

from sudoku.rules.reading import Unreadable, decode, read_puzzles
from tests.sudoku.known import GIVENS, SOLUTION

ROWS = [GIVENS[start : start + 9] for start in range(0, 81, 9)]
GRID = "\n".join(ROWS)
SHEET = [";".join(row).replace("0", "") for row in ROWS]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32-le", "cp1252"])
def test_any_common_encoding_is_read(encoding):
    assert read_puzzles(decode(f"Fácil 12\r\n{GRID}".encode(encoding))) == [GIVENS]


def test_a_word_processors_ellipses_are_blanks_in_windows_encoding():
    typed = "\r\n".join(ROWS).replace("0", ".").replace("...", "…")

    assert read_puzzles(decode(typed.encode("cp1252"))) == [GIVENS]


@pytest.mark.parametrize(
    "text",
    [
        f"00015097c6c3 {GIVENS}  7.2",
        f"puzzle,solution\n{GIVENS},{SOLUTION}",
        f"2024-03-14\n[code]{GRID}[/code]",
        GRID.replace("000", "…"),
        "\n;;;;;;;;\n".join(SHEET),
        "\n".join(f";{';'.join(row)};;" for row in ROWS),
        ";".join(SHEET),
        " ".join(GIVENS),
        f'<opensudoku><game data="{GIVENS}"/></opensudoku>',
    ],
)
def test_what_surrounds_the_digits_is_ignored(text):
    assert read_puzzles(text) == [GIVENS]


def named(template, names, rows=ROWS):
    return "\n".join(template.format(name, row) for name, row in zip(names, rows, strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "  1 2 3 4 5 6 7 8 9\n" + named("{} {}", "ABCDEFGHI"),
        "  123 456 789\n +---+---+\n" + named("{0} |{1}| {0}", "ABCDEFGHJ") + "\n  123 456 789",
        "c1 c2 c3 c4 c5 c6 c7 c8 c9\n" + named("r{}: {}", "123456789"),
        "  A B C D E F G H I\n" + named("{0} | {1} | {0}", "123456789"),
        named("{1} | {0}", "ABCDEFGHI"),
        named("{}. {}", "123456789"),
        ";A;B;C;D;E;F;G;H;I\n" + named("{};{}", "123456789", SHEET),
        "Linha;1;2;3;4;5;6;7;8;9\n" + named("Linha {};{}", "123456789", SHEET),
        "1;2;3;4;5;6;7;8;9\n" + "\n".join(SHEET),
    ],
)
def test_names_of_rows_and_columns_are_not_cells(text):
    assert read_puzzles(text) == [GIVENS]
    assert read_puzzles(f"{text}\n\n{text}\n{GIVENS}") == [GIVENS] * 3


def test_a_heading_does_not_take_the_place_of_a_row_without_givens():
    text = "\n".join(["1;2;3;4;5;6;7;8;9", *SHEET[:4], ";" * 8, *SHEET[5:]])
    assert read_puzzles(text) == [GIVENS[:36] + "0" * 9 + GIVENS[45:]]


def test_givens_that_count_from_one_to_nine_are_not_names():
    columns = [" ".join(f"{digit}00000000") for digit in "123456789"]
    assert read_puzzles("\n".join(columns)) == ["".join(columns).replace(" ", "")]
    assert read_puzzles(f"{named('{} {}', 'ABCDEFGHI')}\n\n{SOLUTION}") == [GIVENS, SOLUTION]


def test_a_spreadsheet_row_without_givens_counts():
    assert read_puzzles("\n".join([";" * 8, *SHEET[1:]])) == ["0" * 9 + GIVENS[9:]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{GIVENS}\n{GIVENS[1:]} 1.2", "Line 2: wrong number of cells. Found 80"),
        ("\n".join(ROWS[1:]), "Line 1: wrong number of cells. Found 72"),
        ("\n".join([";" * 8, *SHEET[1:], ";" * 8]), "Line 1: it is unclear"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><a/>', "declares entities"),
        (f"{SHEET[0]}\n4;NaN;6;;;;;;", "Line 2: a cell holds neither"),
        (f"{GIVENS}\n{named('{} {}', 'ABCDEFGH', ROWS[1:])}", "Line 2: .* Found 72"),
        (named("{};{}", "123456789", [";" * 8] * 9), "Line 1: it is unclear"),
        ("\n".join(["4;NaN;6;;;;;;", *SHEET[1:]]), "Line 1: a cell holds neither"),
        ("\n".join(["202403141", ";" * 8, *SHEET[1:]]), "Line 2: it is unclear"),
        (" ".join(GIVENS[1:]), "Line 1: wrong number of cells. Found 80"),
        (f"{GIVENS[:40]}k{GIVENS[41:]}", "Line 1: a cell holds neither"),
        (" ".join(f"{GIVENS[:40]}k{GIVENS[41:]}"), "Line 1: a cell holds neither"),
        ("\n".join([*ROWS[:4], ROWS[4][1:], *ROWS[5:]]), "Line 5: .* Found 8; a row"),
        ("\n".join([ROWS[0][1:], *ROWS[1:]]), "Line 1: .* Found 8; a row"),
        ("\n".join([*ROWS[1:], "", *ROWS, ROWS[0]]), "Line 1: .* Found 72"),
        ("\n".join([";;1;;;;;;;;"] * 9), "Line 1: it is unclear"),
        ("\n<opensudoku>\n<game>\n</opensudoku>", "Line 4: the XML is broken"),
        ('<opensudoku><game data="123"/></opensudoku>', "Game 1 of the XML"),
        ("hello", "No puzzle found"),
    ],
)
def test_damage_is_named(text, message):
    with pytest.raises(Unreadable, match=message):
        read_puzzles(text)


def test_the_reference_formats_are_read(reference_data):
    folder = reference_data / "sudoku" / "formats"
    for name, *puzzles in map(str.split, (folder / "expected.txt").read_text().splitlines()):
        assert read_puzzles(decode((folder / name).read_bytes())) == puzzles
