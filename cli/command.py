"""What every command gets without asking: `--out`, flags shown as flags, and usage errors fit to be shown."""

import inspect
import os
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import wraps
from typing import Annotated, Any

from typer import Option
from typer.core import TyperCommand, TyperGroup

from letopis.replay import Campaign, LetopisError, StoreError, UsageError
from letopis.replay.front import STANDARD_STREAM, Language, Text, require_writable, same_file, shown

from .help import in_its_language, wants_russian
from .misuse import in_russian
from .output import EXIT_CODES, Stop, printing_to, stop

Out = Annotated[
    str | None, Option("--out", metavar="FILE", help="Write it to that file, in UTF-8. Safer than `>` on Windows.")
]

IS_READ = Text(
    "{file} is one of this command's own files; choose another name for --out",
    "{file} — один из файлов самой команды; выберите для --out другое имя",
)


class Command(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _as_flags(super().get_params(ctx))


class Commands(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _as_flags(super().get_params(ctx))

    def main(self, args: Any = None, *others: Any, **settings: Any) -> Any:
        self._typed: Sequence[str] = args
        with in_its_language(self, args) as arguments:
            return super().main(arguments, *others, **settings)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except Exception as error:
            # Typer's usage errors quote what was typed, and share no public base.
            if isinstance(message := vars(error).get("message"), str):
                vars(error)["message"] = re.sub(r"\S+", lambda word: shown(word[0]), message)
                _tell_in_russian(error, self._typed)
            raise


def _tell_in_russian(error: Any, typed: Sequence[str]) -> None:
    """If that is the reader's language, or the campaign's. A database is not woken just to ask it."""
    if not hasattr(error, "format_message"):
        return
    command = error.ctx.command_path if getattr(error, "ctx", None) else f"letopis {typed[0]}"
    # Path.is_file raises on a name that is too long.
    file = next((word for word in typed[1:2] if os.path.isfile(word)), None)  # noqa: PTH113
    if wants_russian(typed, _language_of(file)) and (told := in_russian(error.format_message(), command)):
        raise Stop(told, EXIT_CODES[UsageError]) from None


def with_out(command: Callable[..., None]) -> Callable[..., None]:
    """A command that has `--format` prints a document. Windows PowerShell garbles Russian that passes through `>`."""
    signature = inspect.signature(command, eval_str=True)
    if "format" not in signature.parameters or "out" in signature.parameters:
        return command

    @wraps(command)
    def run(*, out: str | None = None, **given: Any) -> None:
        if out is None or out == STANDARD_STREAM:
            return command(**given)
        _require_usable(out, given)
        with printing_to(out):
            return command(**given)

    out = inspect.Parameter("out", inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Out)
    vars(run)["__signature__"] = signature.replace(parameters=[*signature.parameters.values(), out])
    run.__annotations__ = command.__annotations__ | {"out": Out}
    return run


def _as_flags(parameters: list[Any]) -> list[Any]:
    """Typer would show `--force <bool>`, as if it took a value."""
    for parameter in parameters:
        if getattr(parameter, "is_flag", False):
            parameter.metavar = ""
    return parameters


def _require_usable(out: str, given: dict[str, Any]) -> None:
    """Before the command runs, lest a turn be resolved whose outcome has nowhere to go."""
    try:
        require_writable(out)
        if any(isinstance(value, str) and same_file(out, value) for value in given.values()):
            raise StoreError(IS_READ(file=out))
    except LetopisError as error:
        raise stop(error, given.get("lang") or _language_of(given.get("game") or given.get("source"))) from None


def _language_of(source: str | None) -> Language | None:
    with suppress(LetopisError):
        if source and source != STANDARD_STREAM:
            with Campaign.read(source) as opened:
                return opened.language
    return None
