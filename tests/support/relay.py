"""A beacon's relay on loopback. It answers drand's one path, and nothing else."""

import json
import re
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from letopis.testing.beacon import OwnBeacon

BEACON = OwnBeacon()


def wait_for(closed):
    time.sleep(max(0, BEACON.info["genesis_time"] + closed["round"] - 1 - time.time()) + 0.01)


def honest(handler, number):
    if BEACON.info["genesis_time"] + number - 1 > time.time():
        return handler.send_error(425)
    return handler.reply(BEACON.round(number))


@contextmanager
def relay(behave=honest):
    """Its `url`, and in `asked` each path that was requested."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            asked = re.fullmatch(rf"/{BEACON.info['hash']}/public/([1-9]\d*)", self.path)
            with suppress(OSError):
                behave(self, int(asked[1])) if asked else self.send_error(404)

        def reply(self, data):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(data if isinstance(data, bytes) else json.dumps(data).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
