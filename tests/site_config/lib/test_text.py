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
