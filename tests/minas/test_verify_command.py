import io
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from minas.rules.draw import commitment_to, draw_layout
from tests.minas.draws import VECTORS, seeded_cases

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/minas-fairness.md").read_text(encoding="utf-8")


def verify(server_seed="0" * 64, client_seed="abc", mines=3):
    out = io.StringIO()
    flags = [f"--server-seed={server_seed}", f"--client-seed={client_seed}", f"--mines={mines}"]
    call_command("minas_verify", *flags, stdout=out)
    return out.getvalue()


def manage(*arguments, data_dir):
    return subprocess.run(
        [sys.executable, ROOT / "manage.py", *arguments],
        env=os.environ | {"TABULEIRO_DATA_DIR": str(data_dir)},
        capture_output=True,
        text=True,
        check=False,
    )


def block(language):
    return re.search(f"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]


@pytest.mark.parametrize(("server_seed", "client_seed", "commitment", "index", "layout"), VECTORS)
def test_the_command_and_the_manuals_script_print_the_known_draws(
    server_seed, client_seed, commitment, index, layout
):
    printed = verify(server_seed, client_seed, len(layout))
    script = block("python")
    run = [sys.executable, "-I", "-S", "-c", script, server_seed, client_seed, str(len(layout))]

    assert re.fullmatch(f"{commitment}[0-9a-f]{{48}}\n{' '.join(map(str, layout))}\n", printed)
    assert subprocess.check_output(run, text=True) == printed
    assert len(script.splitlines()) <= 10


def test_it_agrees_with_the_server_on_a_thousand_cases():
    for case in [*seeded_cases(), ("0" * 64, "--", 3), ("0" * 64, " ", 3)]:
        layout = " ".join(map(str, draw_layout(*case)))
        assert verify(*case) == f"{commitment_to(case[0])}\n{layout}\n"


def test_it_tidies_the_server_seed_but_not_the_client_seed():
    assert verify(f" {'F' * 64}\r\n", "sorte", 4).endswith("\n4 8 9 12\n")
    assert len({verify("f" * 64, seed, 4) for seed in ["sorte", "sorte ", "Sorte"]}) == 3


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"server_seed": "0" * 63}, "--server-seed: must be 64 hexadecimal"),
        ({"server_seed": "g" * 64}, "--server-seed: must be 64 hexadecimal"),
        ({"client_seed": ""}, "--client-seed: must be 1 to 64 printable"),
        ({"client_seed": "x" * 65}, "--client-seed: must be 1 to 64 printable"),
        ({"client_seed": "a\nb"}, "--client-seed: must be 1 to 64 printable"),
        ({"client_seed": "a\udce7"}, "--client-seed: must be 1 to 64 printable"),
        ({"server_seed": "--"}, "--server-seed"),
        ({"mines": "--"}, "--mines"),
        ({"mines": 6}, "--mines: invalid choice"),
        ({"mines": "three"}, "--mines: invalid int"),
    ],
)
def test_bad_input_names_its_cause(given, cause):
    with pytest.raises(CommandError, match=cause):
        verify(**given)


def test_the_manuals_example_runs_without_a_data_folder(tmp_path):
    command, output = block("console").split("\n", 1)

    done = manage(*shlex.split(command)[2:], data_dir=tmp_path / "data")

    assert (done.returncode, done.stdout, done.stderr) == (0, output, "")
    assert list(tmp_path.iterdir()) == []


def test_a_refusal_is_one_line_on_standard_error(tmp_path):
    done = manage("minas_verify", "--server-seed", "xyz", data_dir=tmp_path)

    assert (done.returncode, done.stdout) == (2, "")
    assert (
        done.stderr == "minas_verify: argument --server-seed: must be 64 hexadecimal characters\n"
    )
