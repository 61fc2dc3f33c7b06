import re
import subprocess

import pytest
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from site_config.accounts.owners import Owner
from sudoku.models import DifficultyPreset, Game, Puzzle
from sudoku.services import imports
from sudoku.services.refusals import NoPuzzle
from tests.servers import MANAGE, environment
from tests.sudoku.known import GIVENS, SOLUTION, stock_pool

IMPORT = "/sudoku/import/"
ENGLISH = {"accept-language": "en"}


def test_a_shared_link_starts_an_unranked_game_only_on_play(client, player):
    client.force_login(player)
    assert f'value="{GIVENS}"' in client.get(IMPORT, {"puzzle": GIVENS}).text
    assert not Game.objects.exists()
    response = client.post(IMPORT, {"play": GIVENS})
    game = Game.objects.get()
    assert (response.url, game.ranking) == (f"/sudoku/?game={game.pk}", "unranked")


def test_a_collection_offers_each_puzzle(client, db):
    file = SimpleUploadedFile("a.sdm", f"{GIVENS}\n{GIVENS}".encode("utf-16"))
    assert client.post(IMPORT, {"file": file}, follow=True).text.count('name="play"') == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("11" + "0" * 79, "The givens clash"),
        ("0" * 81, "several solutions"),
        ("123456780000000009" + "0" * 63, "no solution"),
        (SOLUTION, "already solved"),
        (GIVENS[1:], "wrong number of cells"),
    ],
)
def test_a_refusal_names_the_cause_and_keeps_the_text(client, db, text, message):
    page = client.post(IMPORT, {"puzzle": text}, headers=ENGLISH, follow=True).text
    assert message in page
    assert f"{text}</textarea>" in page


def test_an_import_is_played_under_the_preset_of_its_rating_or_else_the_hardest(player):
    def preset():
        return imports.prepare(Owner(player=player), GIVENS)[0].slug

    assert preset() == "facil"
    DifficultyPreset.objects.filter(slug="facil").update(is_retired=True)
    assert preset() == "diabolico"
    DifficultyPreset.objects.update(is_retired=True)
    with pytest.raises(NoPuzzle):
        preset()


def test_a_text_too_long_is_refused_unread():
    with pytest.raises(ValidationError, match="500 kB"):
        imports.read(GIVENS.ljust(imports.MAX_TEXT_LENGTH + 1))


def test_a_wrong_guess_on_a_ranked_puzzle_gets_no_verdict(client, player, game):
    client.force_login(player)
    assert client.post(IMPORT, {"puzzle": "9" + GIVENS[1:]}, follow=True).status_code == 409


def test_printed_puzzles_leave_the_pool(client, player):
    client.force_login(player)
    stock_pool(3)
    page = client.post("/sudoku/print/", {"preset": "facil", "count": 2}, follow=True).text
    assert (page.count("<figure>"), Puzzle.objects.pooled().count()) == (4, 1)


def test_a_sheet_has_an_address_that_shows_it_again_and_cannot_be_altered(client, player):
    client.force_login(player)
    stock_pool(3)
    address = client.post("/sudoku/print/", {"preset": "facil", "count": 2}).url
    for _ in range(2):
        puzzles = client.get(address).context["puzzles"]
        assert [(one.givens, one.solution) for one in puzzles] == [(GIVENS, SOLUTION)] * 2
    assert Puzzle.objects.pooled().count() == 1
    assert "incompleto" in client.get(address[:-1]).text


def test_a_preview_has_an_address(client, db):
    assert client.post(IMPORT, {"puzzle": GIVENS}).url == f"{IMPORT}?puzzle={GIVENS}"


def test_play_after_a_correction_shows_the_new_grid_and_starts_nothing(client, db):
    corrected = "1" + GIVENS[1:]
    assert client.post(IMPORT, {"play": GIVENS, "puzzle": corrected}).context["grid"] == corrected
    assert not Game.objects.exists()


def test_a_link_to_a_puzzle_with_several_solutions_offers_no_game(client, db):
    page = client.get(IMPORT, {"puzzle": "0" * 81}, headers=ENGLISH).text
    assert "several solutions" in page
    assert 'name="play"' not in page


def test_solve_answers_each_line(tmp_path, capsys):
    (file := tmp_path / "puzzles").write_text(f"{GIVENS}\n{'0' * 81}\n{'1' * 81}")
    call_command("sudoku_solve", str(file))
    assert capsys.readouterr().out == f"{SOLUTION}\nmultiple\nnone\n"


def test_a_seed_repeats_puzzles_and_rate_agrees(db, tmp_path, capsys):
    for _ in range(2):
        call_command("sudoku_generate", preset="medio", count=2, seed="7")
    (file := tmp_path / "puzzles").write_text(printed := capsys.readouterr().out)
    first, second, *again = printed.splitlines()
    assert again == [first, second]
    call_command("sudoku_rate", str(file))
    assert capsys.readouterr().out == printed


@pytest.mark.parametrize(
    "command", ["sudoku_solve -", "sudoku_rate -", "sudoku_generate --preset facil --count 1"]
)
def test_a_command_makes_no_data_folder(command, tmp_path):
    variables = environment(tmp_path, DATABASE_URL="")
    printed = subprocess.check_output(
        [*MANAGE, *command.split()], input=GIVENS, text=True, env=variables
    )
    assert re.match(r"\d{81}\s", printed)
    assert list(tmp_path.iterdir()) == []
