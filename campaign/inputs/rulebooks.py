"""A rulebook's file: by itself, within a setup, or beside one."""

import re
from pathlib import Path
from typing import Any

from letopis.domain.core import limits
from letopis.domain.core.errors import Invalid
from letopis.domain.core.models import Json
from letopis.domain.core.text import Text, excerpt
from letopis.store.files import STANDARD_STREAM, typed_file

from . import parsing

BOTH = Text("give `rulebook` or `rulebook_file`, not both", "укажите что-то одно: `rulebook` или `rulebook_file`")
NOT_BESIDE = Text(
    "rulebook_file: {name} must name a file in the setup's own folder, or in one within it",
    "rulebook_file: {name} должен быть файлом в той же папке, что и настройки, или во вложенной",
)
NO_RULEBOOK = Text(
    "{name} is a setup with no `rulebook` or `rulebook_file`; give the rulebook's own file",
    "в настройках {name} нет ни `rulebook`, ни `rulebook_file`; укажите сам файл правил",
)

LOOKS_LIKE_A_SETUP = re.compile(r'(?m)\A\s*\{|^[ \t]*"?game"?[ \t]*=')


def with_its_rulebook(setup: bytes, file: str) -> Json | bytes:
    """A setup, with the text of the `rulebook_file` that it names. Only the command line reads such a file."""
    text = parsing.text_of(setup)
    written = parsing.read_setup(text) if "rulebook_file" in text else None
    return _filled_in(written, file) if isinstance(written, dict) else setup


def rulebook_in(file: str) -> tuple[str, Json | None]:
    """The text of a rulebook's file; or the rulebook of a setup, and that setup."""
    text = _text(file)
    if len(text) > limits.FILE_BYTES or not LOOKS_LIKE_A_SETUP.search(text):
        return text, None
    written = parsing.read_setup(text)
    setup = _filled_in(written, file) if isinstance(written, dict) else {}
    if not isinstance(setup.get("rulebook"), str):
        raise Invalid(NO_RULEBOOK(name=file))
    return setup["rulebook"], setup


def _filled_in(setup: Json, file: str) -> Json:
    if "rulebook_file" not in setup:
        return setup
    if "rulebook" in setup:
        raise Invalid(BOTH())
    name: Any = setup.pop("rulebook_file")
    relative = Path(name.replace("\\", "/") if isinstance(name, str) else "")
    # The rulebook becomes public, so a setup from a stranger must not be able to name any file on the machine.
    if not relative.name or relative.anchor or ".." in relative.parts:
        raise Invalid(NOT_BESIDE(name=excerpt(repr(name))))
    folder = Path() if file == STANDARD_STREAM else Path(file).parent
    return setup | {"rulebook": _text(str(folder.absolute() / relative))}


def _text(file: str) -> str:
    """One that is too long is not decoded: its length is all that the checker will look at."""
    data = typed_file(file)
    return parsing.text_of(data) if len(data) <= limits.FILE_BYTES else " " * len(data)
