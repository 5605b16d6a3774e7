"""The `letopis` command, run inside the test's process or in one of its own."""

import io
import json
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from letopis.cli.app import run

COMMAND = [sys.executable, "-m", "letopis.cli"]


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def letopis(*arguments, code=0):
    """It fails the test on any other exit code, and on an error that is not a plain sentence."""
    out, err = (io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True) for _ in range(2))
    with redirect_stdout(out), redirect_stderr(err):
        status = run([str(argument) for argument in arguments])
    ran = Ran(status, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())
    assert ran.code == code, ran
    assert "unexpected fault" not in ran.err
    assert ran.err or not code
    return ran


def data(*arguments, code=0):
    return letopis(*arguments, "--format", "json", code=code).json


def spawn(*arguments, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen([*COMMAND, *map(str, arguments)], **pipes | options)


def file(name, content):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    text = content if isinstance(content, str | bytes) else json.dumps(content, ensure_ascii=False)
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return name
