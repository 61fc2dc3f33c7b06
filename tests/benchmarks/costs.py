"""Processor time and bytes of common requests, from which a host can size a site.

It calls Django in this process, on a database that is thrown away, as a signed-in browser would.
"""

import os
import time
from collections import defaultdict
from statistics import mean
from uuid import uuid4

import django
from django.test import Client

from tests.benchmarks.figures import Figure

REPEATS = 50


def measure(folder):
    os.environ |= {"DJANGO_SETTINGS_MODULE": "tests.settings", "DATABASE_URL": "", "REDIS_URL": ""}
    django.setup()
    from django.conf import settings
    from django.core.management import call_command

    from site_config.accounts.models import Player

    # The tests' setting would look for a static file at every request.
    settings.WHITENOISE_AUTOREFRESH = False
    call_command("migrate", verbosity=0)
    client = Client(headers={"Host": "localhost", "Accept-Encoding": "gzip"})
    client.force_login(Player.objects.create_user("jogadora"))
    costs = defaultdict(list)

    def send(name, path, body=None):
        began = time.process_time()
        if body is None:
            answer = client.get(path)
        else:
            key = {"Idempotency-Key": uuid4().hex}
            answer = client.post(path, body, "application/json", headers=key)
        costs[name].append((time.process_time() - began, len(answer.serialize())))
        assert answer.status_code < 300, (path, answer.status_code)

    def newest(path):
        found = client.get(path, headers={"Accept-Encoding": "identity"}).json()["results"][0]
        return f"{path}{found['id']}/", found

    send("Sudoku: start", "/api/v1/sudoku/games/", {"preset": "facil"})
    game, state = newest("/api/v1/sudoku/games/")
    cell = next(place for place, digit in enumerate(state["board"], 1) if digit in "0.")
    for turn in range(REPEATS + 1):
        send("`/healthz`", "/healthz")
        send("The home page", "/")
        send("A game's page", "/sudoku/")
        send("Minas: start", "/api/v1/minas/rounds/", {"stake": 10, "mines": 3})
        round_, _ = newest("/api/v1/minas/rounds/")
        send("Minas: reveal", f"{round_}reveal/", {"random": True})
        client.post(f"{round_}cash-out/")
        send("Sudoku: move", f"{game}moves/", {"moves": [{"cell": cell, "value": turn % 9 + 1}]})

    # The first of each warms the caches.
    warm = {name: samples[1:] for name, samples in costs.items() if samples[1:]}
    floor = mean(seconds for seconds, _ in warm.pop("`/healthz`"))
    for name, samples in warm.items():
        seconds, size = map(mean, zip(*samples, strict=True))
        yield Figure(
            work=f"{name}, {size:,.0f} bytes",
            ours=1000 * seconds,
            unit="ms of CPU",
            beside="`/healthz`",
            peer=1000 * floor,
        )
