"""What a command says of flags and other commands, put in the words of the site's own boxes and buttons."""

import re
from dataclasses import replace

from letopis.replay.front import Document, Language, Paragraph, Text

# Each pattern, with what stands in for it.
IN_PLACE_OF = (
    (
        Text(r"with --force", r"с --force"),
        Text(
            "with “Go on without the missing or broken sheets” ticked",
            "с отметкой «Считать без несданных и негодных приказов»",
        ),
    ),
    (
        Text(r", or save it and give the file with --beacon", r" либо сохраните в файл и укажите его в --beacon"),
        Text("", ""),
    ),
    (Text(r"`reopen`", r" \(`?reopen`?\)"), Text("reopen", "")),
    (Text(r" \(--[a-z-]+\)"), Text("", "")),
    (Text(r"--salt"), Text("salt", "соль")),
    (Text(r"--keep-dice"), Text("keep the old dice", "прежние кубики")),
    (Text(r"with --now", r"с --now"), Text("to be applied at once", "с немедленным исполнением")),
    (Text(r"with `retract [^`]*`", r"командой `retract [^`]*`"), Text("with Retract", "кнопкой «Отозвать»")),
    (Text(r"run `redo`", r"выполните `redo`"), Text("press Redo", "нажмите «Пересчитать»")),
    (Text(r"`letopis diff`"), Text("The Corrections tab", "вкладка «Исправления»")),
    (Text(r"`status`"), Text("the desk", "стол мастера")),
)


def for_the_site(text: str, language: Language) -> str:
    for pattern, words in IN_PLACE_OF:
        text = re.sub(pattern.into(language), words.into(language), text)
    return text


def document_for_the_site(document: Document) -> Document:
    """Only its paragraphs: what players wrote stands in lists, and is left as it is."""
    chapters = [
        replace(
            chapter,
            blocks=[
                Paragraph(for_the_site(block.text, document.language)) if isinstance(block, Paragraph) else block
                for block in chapter.blocks
            ],
        )
        for chapter in document.chapters
    ]
    return replace(document, chapters=chapters)
