"""Real Chromium against a live server. A script error or a request to another host fails a test."""

import os
import threading

import pytest
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.test import Client
from playwright.sync_api import expect

from tests.browser.chromium import LIGHT, MISSING, find_chromium

expect.set_options(timeout=15_000)


def pytest_itemcollected(item):
    """Pytest calls this only for the tests in this folder."""
    if not item.get_closest_marker("journey"):
        item.add_marker("slow")


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    if not (path := find_chromium()):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(MISSING)
    return {**browser_type_launch_args, "executable_path": path, "args": LIGHT}


class Gate:
    """Keeps the requests that a closing page still sends from racing the database's flush."""

    def __init__(self, application):
        self.application = application
        self.is_open = False
        self.inside = 0
        self.change = threading.Condition()

    def __call__(self, environ, start_response):
        with self.change:
            if not self.is_open and "Mozilla" in environ.get("HTTP_USER_AGENT", ""):
                start_response("503 Service Unavailable", [])
                return []
            self.inside += 1
        try:
            return self.application(environ, start_response)
        finally:
            with self.change:
                self.inside -= 1
                self.change.notify_all()

    def close(self):
        with self.change:
            self.is_open = False
            assert self.change.wait_for(lambda: not self.inside, timeout=60)


@pytest.fixture
def gate(live_server, transactional_db):
    server = live_server.thread.httpd
    if not isinstance(server.get_app(), Gate):
        # The site's own handler, so that static files are cached as they are in production.
        server.set_app(Gate(WSGIHandler()))
        # Or else each answer's body waits 40 ms for its headers to be acknowledged.
        server.RequestHandlerClass.disable_nagle_algorithm = True
    server.get_app().is_open = True
    yield
    server.get_app().close()


@pytest.fixture
def new_page(browser, live_server, gate):
    """Open a page in a browser profile of its own, in Portuguese unless the options differ."""
    contexts, faults = [], []

    def note_console(message):
        # Chromium reports every refused request, and refusals are part of play.
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    def note_request(request):
        if not request.url.startswith((live_server.url, "data:", "blob:")):
            faults.append(f"request to another host: {request.url}")

    def open_page(player=None, **options):
        defaults = {"locale": "pt-BR", "viewport": {"width": 1280, "height": 800}}
        # A service worker hides requests from `page.route`.
        defaults["service_workers"] = "block"
        context = browser.new_context(base_url=live_server.url, **(defaults | options))
        contexts.append(context)
        context.on("weberror", lambda failure: faults.append(str(failure.error)))
        context.on("console", note_console)
        context.on("request", note_request)
        if player:
            client = Client()
            client.force_login(player)
            name = settings.SESSION_COOKIE_NAME
            cookie = {"name": name, "value": client.cookies[name].value, "url": live_server.url}
            context.add_cookies([cookie])
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def new_phone(new_page):
    phone = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
    return lambda player=None, **options: new_page(player, **(phone | options))
