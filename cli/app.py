"""The table of commands, and how each ending becomes an exit code."""

import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Annotated

import typer

from letopis.replay import LetopisError
from letopis.replay.front import Text

from .output import Stop, complain, stop

# The heading in `--help`, the module, and its commands.
COMMANDS = {
    "Starting": {"demo": "demo", "starting": "init new import fork simulate"},
    "Playing": {"playing": "status submit check retract deadline suggest resolve"},
    "Reading": {"reading": "view report log battle history pictures publish"},
    "Disputes": {"disputes": "explain export verify replay reveal rollback redo diff"},
    "The table": {"table": "serve links handover declassify"},
}
UNEXPECTED = Text(
    "an unexpected fault ({fault}), and nothing has changed. If `letopis verify` finds the file intact, please report "
    "it; LETOPIS_TRACEBACK=1 shows where",
    "непредвиденный сбой ({fault}); ничего не изменилось. Если `letopis verify` не находит повреждений, сообщите о "
    "сбое; подробности покажет LETOPIS_TRACEBACK=1",
)


def run(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        _app(arguments[0] if arguments else "")(arguments, prog_name="letopis")
    except SystemExit as end:
        return end.code if isinstance(end.code, int) else 0
    except Stop as end:
        return complain(end)
    except LetopisError as error:
        return complain(stop(error, None))
    except Exception as error:
        if os.environ.get("LETOPIS_TRACEBACK"):
            raise
        return complain(Stop(UNEXPECTED.en.format(fault=repr(error)[:200]), 1))
    return 0


def _app(asked: str) -> typer.Typer:
    """Only the command that was asked for is built, if there is such a one."""
    app = typer.Typer(
        add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode="markdown"
    )
    app.callback()(_letopis)
    known = [
        (panel, module, name)
        for panel, modules in COMMANDS.items()
        for module, names in modules.items()
        for name in names.split()
    ]
    for panel, module, name in [command for command in known if command[2] == asked] or known:
        app.command(name, rich_help_panel=panel)(_command(module, name))
    return app


def _command(module: str, name: str) -> Callable[..., None]:
    command: Callable[..., None] = getattr(
        import_module(f".{module}", __package__), "import_log" if name == "import" else name
    )
    return command


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"letopis {version('letopis')}")
        raise typer.Exit


def _letopis(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Resolve the turns of a forum game, and keep a log that settles every argument. Start with `letopis demo`."""
