"""`--help` in Russian, for whoever asks with `--lang ru` or has a Russian system."""

import locale
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import typer

# What Typer itself says, by the name that it has there.
FRAME = {
    "ARGUMENTS_PANEL_TITLE": "Аргументы",
    "OPTIONS_PANEL_TITLE": "Параметры",
    "COMMANDS_PANEL_TITLE": "Команды",
    "DEFAULT_STRING": "[по умолчанию: {}]",
    "REQUIRED_LONG_STRING": "[обязательно]",
}
LANGUAGE = re.compile(r"(?:^| )--lang[ =](en|ru)(?= |$)")


def without_language(arguments: Sequence[str]) -> list[str]:
    """`letopis` itself takes no --lang, but its help does."""
    return LANGUAGE.sub("", " ".join(arguments)).split()


def asks_for_help(arguments: Sequence[str]) -> bool:
    return "--help" in arguments or not without_language(arguments[:3])


def wants_russian(arguments: Sequence[str]) -> bool:
    asked = LANGUAGE.search(" ".join(arguments))
    return asked[1] == "ru" if asked else _system_language().lower().startswith("ru")


def _system_language() -> str:
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return named or ((locale.getlocale()[0] or "") if sys.platform == "win32" else "")


def show_in_russian(app: typer.Typer, arguments: Sequence[str]) -> None:
    from .russian import SENTENCES

    russian = {sentence.en: sentence.ru for sentence in SENTENCES}
    letopis = typer.main.get_command(app)
    for holder, attribute in sentences(letopis):
        english = " ".join(getattr(holder, attribute).split())
        setattr(holder, attribute, russian.get(english, english))
    for command in (letopis, *getattr(letopis, "commands", {}).values()):
        vars(command)["format_usage"] = _usage
    with _russian_frame():
        letopis(arguments, prog_name="letopis")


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
