"""The table of commands, and how each ending becomes an exit code."""

import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Annotated

import typer

from letopis.replay import LetopisError
from letopis.replay.front import Formatter, Message, Text, Writes, watching

from .command import Command, Commands, with_out
from .console import prepare_streams
from .output import Stop, complain, spoken, stop

# The heading in `--help`, the module, and its commands.
COMMANDS = {
    "Starting": {"home": "home", "demo": "demo", "starting": "init new import fork simulate"},
    "Playing": {"playing": "status submit check retract deadline suggest resolve", "closing": "close reopen"},
    "A game that runs itself": {"schedules": "schedule tick players replace"},
    "A game of your own": {"rulebooks": "rulebook amend"},
    "Reading": {"reading": "view report rules verdicts log battle history pictures publish"},
    "Disputes": {
        "disputes": "explain export verify replay reveal rollback redo diff corrections",
        "complaints": "dispute disputes answer",
    },
    "The table": {"table": "serve links handover declassify"},
}
FAILED, INTERRUPTED = 1, 130

UNEXPECTED = Text(
    "an unexpected fault ({fault}). If `letopis verify` finds the file intact, please report it; LETOPIS_TRACEBACK=1 "
    "shows where. {left}",
    "непредвиденный сбой ({fault}). Если `letopis verify` не находит повреждений, сообщите о сбое; подробности покажет "
    "LETOPIS_TRACEBACK=1. {left}",
)
UNCHANGED = Text("In the campaign, nothing has changed", "В кампании ничего не изменилось")
STORED = Text(
    "Note that what the command stored is stored, so do not repeat it: `letopis status` shows how the game stands",
    "Всё, что команда записала, сохранено, повторять её не нужно: состояние игры покажет `letopis status`",
)
IN_DOUBT = Text(
    "The step may have been stored: look at `letopis status` before you repeat it",
    "Шаг мог записаться: прежде чем повторять, посмотрите `letopis status`",
)


def run(arguments: Sequence[str] | None = None) -> int:
    prepare_streams()
    spoken.set("en")
    with watching() as writes:
        try:
            end = _ending(sys.argv[1:] if arguments is None else arguments)
        except Exception as error:
            if os.environ.get("LETOPIS_TRACEBACK"):
                raise
            return complain(Stop(_said(UNEXPECTED(fault=repr(error)[:200], left=_left(writes))), FAILED))
    if end.code in (FAILED, INTERRUPTED) and (writes.stored or (writes.in_doubt and end.code == INTERRUPTED)):
        end = Stop(f"{end}. {_said(_left(writes))}".removeprefix(". "), end.code)
    return complain(end)


def _ending(arguments: Sequence[str]) -> Stop:
    try:
        _app(arguments[0] if arguments else "")(arguments, prog_name="letopis")
    except SystemExit as end:
        return Stop("", end.code if isinstance(end.code, int) else 0)
    except Stop as end:
        return end
    except LetopisError as error:
        return stop(error, None)
    return Stop("", 0)


def _left(writes: Writes) -> Message:
    """A GM who wrongly hears that nothing has changed resolves a second turn."""
    return (IN_DOUBT if writes.in_doubt else STORED if writes.stored else UNCHANGED)()


def _said(message: Message) -> str:
    return Formatter(spoken.get())(message)


def _app(asked: str) -> typer.Typer:
    """Only the command that was asked for is built, if there is such a one."""
    app = typer.Typer(
        cls=Commands,
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode="markdown",
    )
    app.callback()(_letopis)
    known = [
        (panel, module, name)
        for panel, modules in COMMANDS.items()
        for module, names in modules.items()
        for name in names.split()
    ]
    for panel, module, name in [command for command in known if command[2] == asked] or known:
        app.command(name, cls=Command, rich_help_panel=panel)(with_out(_command(module, name)))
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
