"""The command line. A command reads its arguments, calls Campaign, and prints."""

import atexit
import gc
import os


def main() -> int:
    """A command's life is mostly imports, which make many objects and no garbage, so the collector is held back."""
    thresholds = gc.get_threshold()
    gc.set_threshold(200_000)
    atexit.unregister(gc.freeze)
    atexit.register(gc.freeze)
    # Else pydantic would read every installed package's metadata, in search of plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    try:
        from .app import run

        return run()
    finally:
        gc.set_threshold(*thresholds)
