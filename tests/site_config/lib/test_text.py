import codecs

import pytest

from site_config.lib.text import decode

RULED = "╔═══╤═══╗\n║ 5 │ · ║\n╟───┼───╢\n║ · │ 7 ║\n╚═══╧═══╝"
WIDE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le"]


@pytest.mark.parametrize("encoding", [*WIDE, "cp1252"])
@pytest.mark.parametrize("text", ["", "1;2;3", "Coração d’Água – 12 €\r\n", "53··7····" * 9])
def test_a_file_reads_the_same_however_it_was_saved(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", [RULED, f"{RULED}\n"])
def test_a_ruled_grid_is_text(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850"])
def test_a_comment_in_an_old_encoding_leaves_the_digits_readable(encoding):
    digits = "530070000" * 9

    assert decode(f"# Coleção de Élcio\n{digits}".encode(encoding)).endswith(f"\n{digits}")


@pytest.mark.parametrize("comment", ["# difícil\n", "# difícil\r\n"])
def test_text_without_a_zero_byte_is_never_read_as_utf_16(comment):
    digits = "000456789456789123789123456231564897564807231897231564312645978645978312978312640"

    assert digits in decode(f"{comment}{digits}\r\n".encode("cp850"))


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig"])
def test_a_stray_utf_8_mark_is_not_part_of_the_text(encoding):
    text = "x;y;nota\r\n1;2;ação\r\n"

    assert decode(codecs.BOM_UTF8 + text.encode(encoding)) == text
