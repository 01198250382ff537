"""A real PgBouncer on loopback, in transaction mode, in front of a test's own PostgreSQL database."""

import asyncio
import os
import socket
from contextlib import asynccontextmanager

from sqlalchemy import make_url

from tests.wire.standin import until

PASSWORD = "p@ss/w+rd,%"
_CONFIG = """
[databases]
cards = host={url.host} port={port} dbname={url.database} user={url.username} {password}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {listen}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
pool_mode = transaction
default_pool_size = 2
; So that whatever a transaction leaves on a connection is always gone, not just now and then.
server_reset_query_always = 1
client_tls_sslmode = allow
client_tls_cert_file = server.crt
client_tls_key_file = server.key
"""


async def make_certificate(folder, name):
    arguments = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test "
        f"-addext subjectAltName=IP:127.0.0.1,DNS:localhost -keyout {name}.key -out {name}.crt"
    )
    quiet = asyncio.subprocess.DEVNULL
    openssl = await asyncio.create_subprocess_exec("openssl", *arguments.split(), cwd=folder, stderr=quiet)
    assert await openssl.wait() == 0
    return folder / f"{name}.crt"


@asynccontextmanager
async def pooling(program, database, folder):
    """Gives the pooler's URL. It also speaks TLS, with `server.crt` in `folder`."""
    url, log = make_url(database), folder / "pgbouncer.log"
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        listen = free.getsockname()[1]
    password = f"password={url.password}" if url.password else ""
    config = _CONFIG.format(url=url, port=url.port or 5432, password=password, listen=listen)
    (folder / "pgbouncer.ini").write_text(config)
    (folder / "users").write_text(f'"dealer" "{PASSWORD}"\n')
    await make_certificate(folder, "server")
    user = []
    if os.geteuid() == 0:  # it will not run as root
        user = ["--user", "nobody"]
        folder.chmod(0o755)
        (folder / "server.key").chmod(0o644)
    with log.open("w") as output:
        process = await asyncio.create_subprocess_exec(
            program, *user, "pgbouncer.ini", cwd=folder, stderr=output
        )
    try:
        await until(lambda: "process up" in log.read_text() or process.returncode is not None)
        assert process.returncode is None, log.read_text()
        pooled = url.set(
            username="dealer", password=PASSWORD, host="127.0.0.1", port=listen, database="cards"
        )
        yield pooled.render_as_string(hide_password=False)
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()
