"""The start and the end of a command's process, which take longer than most commands' own work."""

import atexit
import gc
import os
import sys
from contextlib import suppress
from types import ModuleType

PLUGIN_LOADER = "pydantic.plugin._loader"


def main() -> int:
    """A command's life is mostly imports, which make many objects and no garbage, so the collector is held back."""
    thresholds = gc.get_threshold()
    gc.set_threshold(200_000)
    # Else pydantic would read every installed package's metadata, in search of plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    try:
        from .app import run

        return run()
    finally:
        gc.set_threshold(*thresholds)


def script() -> int:
    """`main`, in a process that does nothing else."""
    codes: list[int] = []
    # The first to be registered is the last to run.
    atexit.register(_leave, codes)
    _load_no_plugins()
    codes.append(main())
    gc.freeze()
    return codes[0]


def _load_no_plugins() -> None:
    """Pydantic's loader imports `email` and `zipfile` to look for plugins, even when it is told not to look."""
    loader = ModuleType(PLUGIN_LOADER)
    vars(loader)["get_plugins"] = tuple
    sys.modules.setdefault(PLUGIN_LOADER, loader)


def _leave(codes: list[int]) -> None:
    """Threads are joined and files closed by now. All that is left is to free every class, one by one."""
    with suppress(OSError, ValueError):
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
        if codes:
            os._exit(codes[0])
