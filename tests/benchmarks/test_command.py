"""The benchmark runs outside pytest, where nothing that conftest.py sets up is there."""

import os
import subprocess
import sys
from pathlib import Path


def test_it_starts_and_lists_its_parts():
    bare = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    command = [sys.executable, Path(__file__).with_name("run.py"), "--help"]
    assert "one_player" in subprocess.run(command, env=bare, capture_output=True, text=True, check=True).stdout
