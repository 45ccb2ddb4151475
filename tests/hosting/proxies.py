"""The shipped Caddyfile and nginx.conf, run on loopback, and a stand-in for Docker's DNS."""

import json
import os
import socket
import subprocess
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, UDPServer
from threading import Thread

from twisted.names import dns

from tests.hosting.backends import free_port, program
from tests.servers import ROOT, wait_for


@contextmanager
def caddy(folder, *, upstreams=None, lookup=None):
    """Yields its port. `lookup` changes where the Caddyfile's DNS query goes."""
    port = free_port()
    environment = {**os.environ, "SITE": f":{port}"}
    environment.update(XDG_DATA_HOME=str(folder), XDG_CONFIG_HOME=str(folder))
    if upstreams:
        environment["UPSTREAMS"] = " ".join(["to", *(f"127.0.0.1:{each}" for each in upstreams)])

    def redirect_lookup(part):
        return {**part, **lookup} if part.get("source") == "a" else part

    command = [program("caddy", "caddy"), "adapt", "--config", ROOT / "Caddyfile"]
    adapted = subprocess.check_output(command, env=environment)
    config = json.loads(adapted, object_hook=redirect_lookup)
    config["apps"]["http"]["servers"]["srv0"]["listen"] = [f"127.0.0.1:{port}"]
    (folder / "caddy.json").write_text(json.dumps(config))
    with _running([command[0], "run", "--config", folder / "caddy.json"], port, environment):
        yield port


@contextmanager
def nginx(folder, upstream, host="$dominoes_host", as_443=False):
    """Yields its port, which with `as_443` stands for the usual one of https."""
    port, example = free_port(), (ROOT / "nginx.conf").read_text()
    location = example.replace(":8001;", f":{upstream};")
    location = location.replace("Host $dominoes_host;", f"Host {host};")
    if as_443:
        location = location.replace("$server_port;", "443;")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {} "
        f"http {{ access_log off; {scratch} server {{ listen 127.0.0.1:{port};\n{location} }} }}"
    )
    command = [program("nginx", "nginx-light"), "-e", "stderr", "-p", folder, "-c", "nginx.conf"]
    with _running(command, port):
        yield port


@contextmanager
def name_server(*addresses):
    """Lists these addresses under any name. Yields its own, with the port."""

    class Answer(BaseRequestHandler):
        def handle(self):
            data, listener = self.request
            (message := dns.Message()).fromStr(data)
            (query,) = message.queries
            message.answer, message.auth, message.additional = 1, 1, []
            message.answers = [
                dns.RRHeader(query.name.name, payload=dns.Record_A(address))
                for address in (addresses if query.type == dns.A else ())
            ]
            listener.sendto(message.toStr(), self.client_address)

    with UDPServer(("127.0.0.1", 0), Answer) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"udp/127.0.0.1:{server.server_address[1]}"
        finally:
            server.shutdown()


@contextmanager
def _running(command, port, environment=None):
    def listens():
        assert process.poll() is None
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    with subprocess.Popen(command, env=environment) as process:
        try:
            wait_for(listens)
            yield
        finally:
            process.kill()
