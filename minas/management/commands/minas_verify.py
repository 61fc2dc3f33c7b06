import re
from argparse import ArgumentTypeError
from typing import Any

from django.core.management.base import CommandError, CommandParser

from minas.rules.draw import MAX_CLIENT_SEED_LENGTH, commitment_to, draw_layout
from minas.rules.layouts import MINE_COUNTS
from site_config.management.base import SiteCommand


def server_seed(pasted: str) -> str:
    seed = "".join(pasted.split()).lower()
    if not re.fullmatch("[0-9a-f]{64}", seed):
        raise ArgumentTypeError("must be 64 hexadecimal characters")
    return seed


def client_seed(seed: str) -> str:
    if not (0 < len(seed) <= MAX_CLIENT_SEED_LENGTH and seed.isprintable()):
        raise ArgumentTypeError(f"must be 1 to {MAX_CLIENT_SEED_LENGTH} printable characters")
    return seed


class Command(SiteCommand):
    help = "Print the commitment of a Minas round, and then the layout that its seeds draw."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--server-seed", required=True, type=server_seed, help="shown when the round ends"
        )
        parser.add_argument(
            "--client-seed", required=True, type=client_seed, help="exactly as it was sent"
        )
        parser.add_argument("--mines", required=True, type=int, choices=MINE_COUNTS)

    def handle(self, *args: Any, **options: Any) -> None:
        # Python 3.11's argparse turns the value "--" into an empty list, and skips its checks.
        seed = options["client_seed"] or "--"
        if not (options["server_seed"] and options["mines"]):
            raise CommandError("--server-seed and --mines each need a value")
        layout = draw_layout(options["server_seed"], seed, options["mines"])
        self.stdout.write(commitment_to(options["server_seed"]))
        self.stdout.write(" ".join(map(str, layout)))
