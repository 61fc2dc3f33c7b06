"""Stands between the network and Django, so that no caller can keep the others waiting.

A request takes a thread only once its body is here, and gives it back before its answer is sent.
A large upload alone is read as it arrives.
Slow kinds of request queue for threads of their own. asgiref's adapter does neither: it runs every
request on one thread, which then waits for the client to read.
"""

import asyncio
import io
import logging
import sys
from collections.abc import Awaitable, Callable, MutableMapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from urllib.parse import unquote_to_bytes
from weakref import WeakValueDictionary

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import connection
from django.http import HttpRequest
from django.utils.module_loading import import_string

from site_config.hosting.lanes import Lane, lane_of, takes_uploads

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Headers = list[tuple[bytes, bytes]]

# For a whole body of the usual size, and for each part of an upload or of an answer.
DEADLINE_SECONDS = 60
# An upload holds a thread while it arrives, so one address may take only some of them.
UPLOADS_PER_ADDRESS = 4
# More than this waits in a temporary file.
_IN_MEMORY_BYTES = 256 * 1024
_CLOSE = (b"connection", b"close")

logger = logging.getLogger(__name__)

django_application = get_wsgi_application()
_threads = {lane: ThreadPoolExecutor(lane.threads, lane.name) for lane in Lane}
_upload_turns: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
# Its module has models, which load only once the application is made.
client_address = import_string("site_config.accounts.rate_limits.client_address")


async def application(scope: Message, receive: Receive, send: Send) -> None:
    with (
        SpooledTemporaryFile(_IN_MEMORY_BYTES) as body,
        SpooledTemporaryFile(_IN_MEMORY_BYTES) as answer,
    ):
        try:
            status, headers = await _answer(scope, receive, body, answer)
        except OSError as error:
            logger.error("Cannot keep a request or its answer in a temporary file: %s", error)
            status, headers = 503, [_CLOSE]
            answer = io.BytesIO()  # type: ignore[assignment]
        # Known by now even for a stream, and it lets a client tell that a download was cut short.
        if status not in (204, 304) and b"content-length" not in dict(headers):
            headers.append((b"content-length", b"%d" % answer.tell()))
        await send({"type": "http.response.start", "status": status, "headers": headers})
        with suppress(TimeoutError):
            await _send_from(answer, send)


async def _answer(
    scope: Message, receive: Receive, body: IO[bytes], answer: IO[bytes]
) -> tuple[int, Headers]:
    environ, loop = _environ_of(scope), asyncio.get_running_loop()
    declared = int(environ.get("CONTENT_LENGTH") or 0)
    is_large = declared > (settings.DATA_UPLOAD_MAX_MEMORY_SIZE or 0)
    lane = lane_of(scope["method"], scope["path"])
    if is_chunked := "HTTP_TRANSFER_ENCODING" in environ:
        # Chunks overrule a declared length.
        environ.pop("CONTENT_LENGTH", None)
    elif is_large and takes_uploads(scope["path"]):
        return await _answer_upload(environ, receive, answer)
    environ["wsgi.input"] = body
    if is_large or is_chunked:
        # Django refuses these by their headers. The server then hangs up on the unread body.
        status, headers = await loop.run_in_executor(_threads[lane], _run, environ, answer)
        return status, [*headers, _CLOSE]
    if declared and not await _read_into(body, receive):
        return 408, [_CLOSE]
    return await loop.run_in_executor(_threads[lane], _run, environ, answer)


async def _answer_upload(
    environ: dict[str, Any], receive: Receive, answer: IO[bytes]
) -> tuple[int, Headers]:
    """Only Django knows who may send this much, so it reads as much of it as it wants."""
    loop, caller = asyncio.get_running_loop(), HttpRequest()
    caller.META = environ
    live = _LiveBody(receive, loop)
    environ["wsgi.input"] = io.BufferedReader(live)
    turns = _upload_turns.setdefault(client_address(caller), asyncio.Semaphore(UPLOADS_PER_ADDRESS))
    async with turns:
        status, headers = await loop.run_in_executor(
            _threads[Lane.UPLOADS], _run_upload, environ, answer
        )
    return status, headers if live.is_whole else [*headers, _CLOSE]


async def _read_into(body: IO[bytes], receive: Receive) -> bool:
    """Whether all of it came in time."""
    with suppress(TimeoutError):
        async with asyncio.timeout(DEADLINE_SECONDS):
            while (message := await receive())["type"] == "http.request":
                body.write(message.get("body", b""))
                if not message.get("more_body"):
                    body.seek(0)
                    return True
    return False


def _run(environ: dict[str, Any], answer: IO[bytes]) -> tuple[int, Headers]:
    started: list[Any] = []
    parts = django_application(environ, lambda *head: started.extend(head))  # type: ignore[arg-type]
    with closing(parts):
        for part in parts:
            answer.write(part)
    status, headers = started
    return int(status[:3]), [
        (name.lower().encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers
    ]


def _run_upload(environ: dict[str, Any], answer: IO[bytes]) -> tuple[int, Headers]:
    with closing(connection):
        return _run(environ, answer)


async def _send_from(answer: IO[bytes], send: Send) -> None:
    left = answer.tell()
    answer.seek(0)
    while True:
        part = answer.read(_IN_MEMORY_BYTES)
        left -= len(part)
        async with asyncio.timeout(DEADLINE_SECONDS):
            await send({"type": "http.response.body", "body": part, "more_body": left > 0})
        if not left:
            return


class _LiveBody(io.RawIOBase):
    """A body that Django's thread reads while it arrives."""

    def __init__(self, receive: Receive, loop: asyncio.AbstractEventLoop) -> None:
        self._receive, self._loop = receive, loop
        self._unread = memoryview(b"")
        self.is_whole = False

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while not self._unread and not self.is_whole:
            # These threads are many, so none keeps a database connection while it waits.
            connection.close()
            coming = asyncio.wait_for(self._receive(), DEADLINE_SECONDS)
            message = asyncio.run_coroutine_threadsafe(coming, self._loop).result()
            if message["type"] != "http.request":
                raise ConnectionResetError
            self._unread = memoryview(message.get("body", b""))
            self.is_whole = not message.get("more_body")
        part, self._unread = self._unread[: len(buffer)], self._unread[len(buffer) :]
        buffer[: len(part)] = part
        return len(part)


def _environ_of(scope: Message) -> dict[str, Any]:
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "REMOTE_ADDR": scope["client"][0],
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.errors": sys.stderr,
    }
    for raw_name, raw_value in scope["headers"]:
        # With an underscore, a caller's header would pass for one that our proxy sets.
        if b"_" not in raw_name:
            name, value = raw_name.decode().upper().replace("-", "_"), raw_value.decode("latin-1")
            key = name if name in ("CONTENT_LENGTH", "CONTENT_TYPE") else f"HTTP_{name}"
            separator = "; " if name == "COOKIE" else ","
            environ[key] = f"{environ[key]}{separator}{value}" if key in environ else value
    return environ
