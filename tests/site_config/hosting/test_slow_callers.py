"""The real server, beside callers who stall, and what stands between it and Django."""

import asyncio
import io
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from django.urls import get_resolver

from site_config import games
from site_config.hosting import buffering, lanes
from site_config.hosting.lanes import Lane, lane_of
from tests.servers import ready_site

HALF_A_POST = (
    b"POST /api/v1/minas/rounds/ HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    b'Content-Length: 25\r\n\r\n{"stake": 20, '
)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with ready_site(tmp_path_factory.mktemp("site"), "--workers=1", TABULEIRO_PROXIES="1") as site:
        yield site
        assert site.errors.read_text() == ""


def address_of(site):
    return urlsplit(site.url).hostname, urlsplit(site.url).port


def test_stalled_bodies_keep_nobody_waiting_and_may_still_finish(site):
    with ExitStack() as stack:
        callers = [
            stack.enter_context(socket.create_connection(address_of(site), 60)) for _ in range(64)
        ]
        for caller in callers:
            caller.sendall(HALF_A_POST)

        assert site.get("/healthz").status == 200

        callers[0].sendall(b'"mines": 3}')
        assert callers[0].recv(12) == b"HTTP/1.1 201"


def begin_upload(site, address, path="/api/v1/extratores/maps/import/"):
    """Returns the connection, and the rest of a body of 5 MB."""
    head = b'--b\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\n'
    rest = bytes(5_000_000) + b"\r\n--b--\r\n"
    caller = HTTPConnection(*address_of(site), timeout=30)
    caller.putrequest("POST", path)
    caller.putheader("Content-Type", "multipart/form-data; boundary=b")
    caller.putheader("Content-Length", len(head) + len(rest))
    caller.putheader("Cookie", f"csrftoken={'a' * 32}")
    caller.putheader("X-CSRFToken", "a" * 32)
    caller.putheader("X-Forwarded-For", address)
    caller.endheaders(head)
    return caller, rest


def test_one_callers_stalled_uploads_hold_up_no_other_upload_and_no_refusal(site):
    with ExitStack() as stack:
        for _ in range(Lane.UPLOADS.threads):
            stack.callback(begin_upload(site, "192.0.2.1")[0].close)
        chunked = stack.enter_context(closing(HTTPConnection(*address_of(site), timeout=30)))
        chunked.putrequest("POST", "/api/v1/minas/rounds/")
        chunked.putheader("Transfer-Encoding", "chunked")
        chunked.endheaders()
        assert chunked.getresponse().status == 411

        other, rest = begin_upload(site, "192.0.2.2")
        stack.callback(other.close)
        other.send(rest)

        answer = other.getresponse()
        assert answer.status == 400
        assert "file" in json.load(answer)["errors"]


def test_an_upload_that_stops_is_the_callers_fault(guest_api):
    class Stopped(io.RawIOBase):
        def readinto(self, buffer):
            raise TimeoutError

    answer = guest_api.post(
        "/api/v1/extratores/maps/import/",
        {"file": io.BytesIO(b"{}")},
        format="multipart",
        **{"wsgi.input": Stopped()},
    )

    assert answer.status_code == 400
    assert answer.json()["detail"] == "The upload stopped before its end. Send it again."


def test_a_large_body_for_a_missing_page_is_not_read(site):
    caller, _rest = begin_upload(site, "192.0.2.3", path="/nowhere/")
    with closing(caller):
        answer = caller.getresponse()
        assert (answer.status, answer.will_close) == (404, True)


@pytest.mark.parametrize("path", ["/privacy/", "/healthz", "/nowhere/"])
def test_head_gives_the_length_of_the_page_and_keeps_the_connection(site, path):
    with closing(HTTPConnection(*address_of(site), timeout=30)) as caller:
        caller.request("HEAD", path)
        head = caller.getresponse()
        head.read()
        caller.request("GET", path)
        assert int(head.headers["Content-Length"]) == len(caller.getresponse().read())
        assert not head.will_close


def test_paused_downloads_keep_nobody_waiting(site):
    large = next(word for word in site.get("/api/docs/").text.split('"') if "bundle.js" in word)
    with ExitStack() as stack:
        for _ in range(16):
            reader = stack.enter_context(socket.socket())
            reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            reader.connect(address_of(site))
            # Several, or the system's buffers would hold it all.
            reader.sendall(f"GET {large} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode() * 8)
            assert reader.recv(12) == b"HTTP/1.1 200"

        assert site.get("/healthz").status == 200


@pytest.mark.parametrize(("size", "status"), [(300_000, 401), (5_000_000, 413)])
def test_a_refusal_either_keeps_the_connection_or_says_that_it_closes(site, size, status):
    connection = HTTPConnection(*address_of(site), timeout=60)
    connection.putrequest("POST", "/api/v1/minas/wallet/restore/")
    connection.putheader("Content-Length", size)
    connection.endheaders(bytes(300_000))
    refusal = connection.getresponse()
    refusal.read()

    connection.request("GET", "/healthz")

    assert (refusal.status, refusal.will_close) == (status, status == 413)
    assert connection.getresponse().status == 200
    connection.close()


def test_a_range_is_not_compressed(site):
    sheet = next(word for word in site.get("/").text.split('"') if word.endswith("base.css"))

    part = site.get(sheet, Range="bytes=10-999", **{"Accept-Encoding": "gzip"})

    assert (part.status, part.body) == (206, site.get(sheet).body[10:1000])


def test_a_token_with_odd_bytes_is_refused(site):
    assert site.get("/api/v1/minas/rounds/", Authorization="Bearer ção").status == 401


def test_a_body_that_misses_its_deadline_gets_408(monkeypatch):
    monkeypatch.setattr(buffering, "DEADLINE_SECONDS", 0.01)
    scope = {
        "method": "POST",
        "path": "/",
        "raw_path": b"/",
        "query_string": b"",
        "client": ("127.0.0.1", 1),
        "server": ("127.0.0.1", 2),
        "http_version": "1.1",
        "scheme": "http",
        "headers": [(b"content-length", b"9")],
    }
    sent = []

    async def send(message):
        sent.append(message)

    # In a thread, since the browser tests leave an event loop running in this one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(
            asyncio.run, buffering.application(scope, asyncio.Event().wait, send)
        ).result()

    assert sent[0]["status"] == 408
    assert (b"connection", b"close") in sent[0]["headers"]


@pytest.mark.parametrize(
    ("method", "path", "lane"),
    [
        ("POST", "/accounts/signup/", Lane.PASSWORDS),
        ("POST", "/api/v1/tokens/", Lane.PASSWORDS),
        ("GET", "/accounts/signup/", Lane.PLAY),
        ("GET", "/minas/history/rounds.csv", Lane.SLOW),
        ("POST", "/api/v1/minas/rounds/", Lane.PLAY),
    ],
)
def test_slow_requests_queue_apart_from_play(method, path, lane):
    assert lane_of(method, path) is lane


def test_every_route_that_a_lane_names_exists():
    named = lanes._PASSWORD_ROUTES | lanes._slow_routes()
    for name in named.union(*(game.upload_routes for game in games.installed())):
        *namespaces, last = name.split(":")
        resolver = get_resolver()
        for namespace in namespaces:
            _, resolver = resolver.namespace_dict[namespace]
        assert last in resolver.reverse_dict, name
