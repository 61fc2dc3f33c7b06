"""A light HTTP client, since it shares the machine's cores with the server that it measures."""

import asyncio
import json
import time
from statistics import quantiles
from urllib.parse import urlsplit


class Connection:
    """One keep-alive connection to a site on loopback, sending the same headers each time."""

    def __init__(self, site, headers):
        self._address = urlsplit(site.url)
        self._headers = {"Host": self._address.netloc, "Content-Type": "application/json"} | headers
        self.errors = 0
        # Of the last answer.
        self.status, self.etag = 0, ""

    async def __aenter__(self):
        host, port = self._address.hostname, self._address.port
        self._reader, self._writer = await asyncio.open_connection(host, port)
        return self

    async def __aexit__(self, *exception):
        self._writer.close()

    async def get(self, path, *, times=None, headers=None):
        return await self._exchange("GET", path, b"", headers or {}, times)

    async def post(self, path, body):
        content = json.dumps(body).encode()
        return await self._exchange(
            "POST",
            path,
            content,
            {"Content-Type": "application/json", "Content-Length": len(content)},
            None,
        )

    async def _exchange(self, method, path, content, headers, times):
        """Returns the answer's JSON or else its bytes, and adds its seconds to the list `times`."""
        head = "".join(f"{name}: {value}\r\n" for name, value in (self._headers | headers).items())
        began = time.perf_counter()
        async with asyncio.timeout(60):
            self._writer.write(f"{method} {path} HTTP/1.1\r\n{head}\r\n".encode() + content)
            status, *lines = (await self._reader.readuntil(b"\r\n\r\n")).decode().splitlines()
            pairs = (line.split(": ", 1) for line in lines if line)
            answered = {name.lower(): value for name, value in pairs}
            body = await self._reader.readexactly(int(answered.get("content-length", 0)))
        if times is not None:
            times.append(time.perf_counter() - began)
        self.status, self.etag = int(status.split()[1]), answered.get("etag", "")
        self.errors += self.status >= 400
        return json.loads(body) if "json" in answered.get("content-type", "") else body


def p99(times):
    return quantiles(times, n=100)[-1]
