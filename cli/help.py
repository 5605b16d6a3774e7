"""`--help` in Russian, for whoever asks with `--lang ru` or has a Russian system."""

import locale
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

# What Typer itself says, by the name that it has there.
FRAME = {
    "ARGUMENTS_PANEL_TITLE": "Аргументы",
    "OPTIONS_PANEL_TITLE": "Параметры",
    "COMMANDS_PANEL_TITLE": "Команды",
    "DEFAULT_STRING": "[по умолчанию: {}]",
    "REQUIRED_LONG_STRING": "[обязательно]",
}
LANGUAGE = re.compile(r"(?:^| )--lang[ =](en|ru)(?= |$)")


@contextmanager
def in_its_language(letopis: Any, arguments: Sequence[str]) -> Iterator[Sequence[str]]:
    """Gives the arguments to go on with: `letopis` itself takes no --lang, though its help does."""
    has_command = bool(arguments) and not arguments[0].startswith("-")
    kept = arguments if has_command else LANGUAGE.sub("", " ".join(arguments)).split()
    if ("--help" in kept or not kept) and wants_russian(arguments):
        _translate(letopis)
        with _russian_frame():
            yield kept
    else:
        yield kept


def wants_russian(arguments: Sequence[str], campaigns_language: str | None = None) -> bool:
    asked = LANGUAGE.search(" ".join(arguments))
    return (asked[1] if asked else campaigns_language or _system_language()).lower().startswith("ru")


def _system_language() -> str:
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return named or ((locale.getlocale()[0] or "") if sys.platform == "win32" else "")


def _translate(letopis: Any) -> None:
    from .russian import SENTENCES

    russian = {sentence.en: sentence.ru for sentence in SENTENCES}
    for holder, attribute in sentences(letopis):
        english = " ".join(getattr(holder, attribute).split())
        setattr(holder, attribute, russian.get(english, english))
    for command in (letopis, *getattr(letopis, "commands", {}).values()):
        vars(command)["format_usage"] = _usage


def sentences(command: Any) -> Iterator[tuple[Any, str]]:
    """Where a command keeps each sentence of its help, and so do those under it."""
    context = command.context_class(command)
    places = [
        (command, "help"),
        (command, "rich_help_panel"),
        *((each, "help") for each in command.get_params(context)),
    ]
    yield from ((holder, name) for holder, name in places if isinstance(getattr(holder, name, None), str))
    for under in getattr(command, "commands", {}).values():
        yield from sentences(under)


def _usage(context: Any, formatter: Any) -> None:
    pieces = " ".join(context.command.collect_usage_pieces(context))
    formatter.write_usage(context.command_path, pieces, prefix="Запуск: ")


@contextmanager
def _russian_frame() -> Iterator[None]:
    from typer import rich_utils

    english = {name: getattr(rich_utils, name) for name in FRAME}
    vars(rich_utils).update(FRAME)
    try:
        yield
    finally:
        vars(rich_utils).update(english)
