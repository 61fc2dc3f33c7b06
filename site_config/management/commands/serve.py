import os
from contextlib import ExitStack
from importlib import import_module
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.db import connections

from site_config.accounts.first_staff import setup_path
from site_config.hosting.background import background_worker
from site_config.hosting.serving import Address, WebServer
from site_config.management.arguments import whole_number
from site_config.management.base import SiteCommand


class Command(SiteCommand):
    help = "Set up the database if need be, and run the site until Ctrl-C."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument(
            "--port",
            type=whole_number(0, 65535),
            default=8000,
            help="default: %(default)s; 0 takes any free port",
        )
        parser.add_argument(
            "--workers",
            type=whole_number(1, 256),
            default=min(os.cpu_count() or 1, 4),
            help="web processes; default: one per core, up to 4",
        )

    def handle(self, *, host: str, port: int, workers: int, **options: Any) -> None:
        try:
            address = Address.claim(host, port)
        except (OSError, UnicodeError) as error:
            cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
            raise CommandError(f"Cannot listen on {host}, port {port}: {cause}.") from error
        self._allow_host(address)
        # Loaded once, for the workers to share.
        import_module(settings.ROOT_URLCONF)
        import_module("site_config.hosting.buffering")
        self.migrate()
        greeting = self._greeting(settings.PUBLIC_URL or address.url, address)

        def greet() -> None:
            self.stdout.write(greeting)
            self.stdout.flush()

        # A forked worker must open a connection of its own.
        connections.close_all()
        server = WebServer(address, workers, on_ready=greet)
        with ExitStack() as stack:
            if settings.RUNS_WORKER:
                stack.enter_context(background_worker(lambda: server.interrupt_signal))
            server.serve()

    def _allow_host(self, address: Address) -> None:
        """With no public address set, the site answers at whichever one it listens on."""
        if not settings.PUBLIC_URL:
            host = "*" if address.is_everywhere else address.host_in_url
            settings.ALLOWED_HOSTS.append(host)
            # Where workers are spawned rather than forked, they read the settings anew.
            os.environ["_TABULEIRO_SERVED_HOST"] = host

    def _greeting(self, url: str, address: Address) -> str:
        lines = [f"Tabuleiro is running at {address.url}/ (Ctrl-C stops it)"]
        lines.append(f"Its data is in {settings.DATA_DIR}")
        if path := setup_path():
            lines.append(f"Create the first staff account, once, at {url}{path}")
        return "\n".join(lines)
