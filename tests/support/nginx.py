"""A real nginx on loopback, with HTTPS, set up by the manual's own example."""

import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pytest

MANUAL = Path(__file__).parents[2] / "docs" / "web.md"
# What a system's own nginx.conf gives, kept in the test's folder. Its logs are on, as they are there.
SURROUNDINGS = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {}
http {
    access_log access.log;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    include site.conf;
}
"""


class Proxy(NamedTuple):
    url: str
    folder: Path

    def trust(self):
        """For a client that checks the certificate."""
        return ssl.create_default_context(cafile=self.folder / "certificate.pem")

    def logs(self):
        return "".join(log.read_text(encoding="utf-8") for log in self.folder.glob("*.log"))


def documented(page=MANUAL):
    """Each `server` block that the page gives."""
    return re.findall(r"(?ms)^```nginx\n(.*?)^```", page.read_text(encoding="utf-8"))


@contextmanager
def nginx(folder, upstream, server):
    """Only the block's port, certificate and upstream are changed."""
    if not (program := shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")) or not shutil.which("openssl"):
        pytest.skip("no nginx or openssl found: install the system's packages")
    folder.mkdir()
    _certify(folder)
    port = _free_port()
    for setting, value in {
        r"listen \S+": f"listen 127.0.0.1:{port}",
        r"ssl_certificate +[^;]+": "ssl_certificate certificate.pem",
        r"ssl_certificate_key +[^;]+": "ssl_certificate_key key.pem",
        r"http://127\.0\.0\.1:8000": upstream.rstrip("/"),
    }.items():
        server, found = re.subn(setting, value, server)
        assert found, f"the server block has no {setting}"
    (folder / "site.conf").write_text(server, encoding="utf-8")
    (folder / "nginx.conf").write_text(SURROUNDINGS, encoding="utf-8")
    with subprocess.Popen([program, "-p", folder, "-c", folder / "nginx.conf", "-e", "error.log"]) as process:
        try:
            # It writes this file once it listens.
            while not (folder / "nginx.pid").exists():
                assert process.poll() is None, Proxy("", folder).logs()
                time.sleep(0.02)
            yield Proxy(f"https://127.0.0.1:{port}", folder)
        finally:
            process.terminate()


def _certify(folder):
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=letopis"
    files = "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
    subprocess.run([*request.split(), *files.split()], cwd=folder, check=True, capture_output=True)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
