"""The settings, read by a process of their own, against the services that they name."""

import os
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.servers import needs_servers, postgres_database, run_command, run_sql, wait_for, web_site


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def test_a_secret_key_may_begin_with_a_dollar(tmp_path):
    show = "from django.conf import settings; print(settings.SECRET_KEY)"

    result = run_command(
        tmp_path, "shell", "-v0", "-c", show, TABULEIRO_SECRET_KEY="$HOME", DATABASE_URL=""
    )

    assert result.stdout == "$HOME\n"


class Mailbox(list):
    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.append((server.transport.get_extra_info("ssl_object") is not None, envelope))
        return "250 OK"


@pytest.mark.parametrize(
    ("scheme", "context"), [("smtp+tls", "tls_context"), ("smtps", "ssl_context")]
)
@pytest.mark.filterwarnings("ignore:Session.login_data")
def test_mail_reaches_a_server_over_tls_from_the_chosen_sender(tmp_path, scheme, context):
    authority, tls, mailbox = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), Mailbox()
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    server = Controller(
        mailbox,
        "127.0.0.1",
        free_port(),
        authenticator=lambda *call: AuthResult(success=call[-1] == (b"site", b"$e&nha")),
        auth_require_tls=False,
        **{context: tls},
    )
    server.start()
    try:
        result = run_command(
            tmp_path,
            *["sendtestemail", "ana@example.com"],
            DATABASE_URL="",
            EMAIL_URL=f"{scheme}://site:%24e%26nha@127.0.0.1:{server.port}",
            SSL_CERT_FILE=str(tmp_path / "authority.pem"),
            TABULEIRO_MAIL_FROM="Escola <jogos@example.org>",
        )
    finally:
        server.stop()

    assert result.returncode == 0, result.stderr
    [(is_encrypted, mail)] = mailbox
    assert (is_encrypted, mail.mail_from) == (True, "jogos@example.org")


@contextmanager
def pgbouncer(folder, database_url):
    """In transaction mode. Yields its address."""
    server, port = urlsplit(database_url), free_port()
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host={server.hostname} port={server.port} user={server.username}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = any\npool_mode = transaction\n"
    )
    as_user = ["--user=postgres"] if os.geteuid() == 0 else []
    program = shutil.which("pgbouncer") or "/usr/sbin/pgbouncer"
    with subprocess.Popen([program, "--quiet", *as_user, folder / "pgbouncer.ini"]) as process:
        try:
            wait_for(lambda: _listens(port))
            yield database_url.replace(f":{server.port}", f":{port}")
        finally:
            process.terminate()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@needs_servers
@pytest.mark.slow
def test_behind_pgbouncer_a_start_leaves_no_lock(tmp_path):
    with (
        pgbouncer(tmp_path, postgres_database(tmp_path)) as url,
        web_site(tmp_path, "--workers=1", DATABASE_URL=url) as site,
    ):
        signed = site.sign_up("ana")
        assert site.post("/api/v1/minas/rounds/", {"stake": 20, "mines": 3}, **signed).status == 201
        assert site.get("/api/v1/me/export/", **signed).json()["account"]["username"] == "ana"
        here = "database = (SELECT oid FROM pg_database WHERE datname = current_database())"
        assert not run_sql(
            tmp_path, f"SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND {here}"
        )
        assert run_command(tmp_path, "backup", "site.backup", DATABASE_URL=url).returncode == 0
