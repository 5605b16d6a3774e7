"""The command line. A command reads its arguments, calls Campaign, and prints."""

import gc


def main() -> int:
    # Start-up is mostly imports, which make many objects and no garbage.
    gc.disable()
    try:
        from .app import run
    finally:
        gc.enable()
    return run()
