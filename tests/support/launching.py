"""A program that serves until it is stopped, with whatever it has started."""

import os
import signal
import subprocess
from contextlib import contextmanager


@contextmanager
def launched(*command, **options):
    """It gives the first line that is printed."""
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "encoding": "utf-8", "errors": "replace"}
    with subprocess.Popen(command, start_new_session=True, **pipes, **options) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            os.killpg(process.pid, signal.SIGTERM)
