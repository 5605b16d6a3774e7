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
    (Text(r"run `redo`", r"выполните `redo`"), Text("press Redo", "нажмите «Пересчитать»")),
    (Text(r"`reopen`", r" \(`?reopen`?\)"), Text("reopen", "")),
    (Text(r"without --now", r"без --now"), Text("for the turn's end", "на конец хода")),
    (Text(r"without --salt", r"без --salt"), Text("without salt", "без соли")),
    (Text(r"run `resolve`", r"запустите `resolve`"), Text("press Resolve", "нажмите «Посчитать»")),
    (Text(r"run `letopis verify`", r"запустите `letopis verify`"), Text("verify the campaign", "проверьте кампанию")),
    (Text(r"`letopis verify`"), Text("Verifying the campaign", "проверка кампании")),
    (
        Text(r"with `adjust` or `decree` in `[^`]*`", r"через `submit [^`]*`"),
        Text("with a ruling", "в распоряжении"),
    ),
    (Text(r"`disputes`"), Text("the Disputes tab", "вкладка «Жалобы»")),
    (Text(r"`fork`"), Text("a what-if", "игра «что если»")),
    (Text(r"\(`[a-z -]+`\) ?", r" \(`[a-z -]+`\)"), Text("", "")),
    (Text(r"`(rollback|redo|close)`", r"`redo`"), Text(r"\1", "«Пересчитать»")),
    (Text(r"`end`"), Text("end", "«конец игры»")),
    (Text(r'`--sheet "(.*)"`'), Text(r"“\1”", r"«\1»")),
    (Text(r"Add (?=`--countries)", r"добавьте (?=`--countries)"), Text("Choose ", "выберите ")),
    (Text(r"`--countries rows`"), Text("“rows”", "«по строкам»")),
    (Text(r"`--countries columns`"), Text("“columns”", "«по столбцам»")),
    (Text(r"; `letopis init nations` prints an example", r"; образец печатает `letopis init nations`"), Text("", "")),
    (Text(r"`links --renew`"), Text("Renew", "кнопка «Заменить»")),
    (Text(r" \(`export --as gm`\)"), Text("", "")),
    (Text(r": --fingerprint"), Text(", under “Check the game”", ", в разделе «Проверить игру»")),
    (Text(r" \(--[a-z-]+\)"), Text("", "")),
    (Text(r"--salt"), Text("salt", "соль")),
    (Text(r"--keep-dice"), Text("keep the old dice", "прежние кубики")),
    (Text(r"with --now", r"с --now"), Text("to be applied at once", "с немедленным исполнением")),
    (Text(r"with `retract [^`]*`", r"командой `retract [^`]*`"), Text("with Retract", "кнопкой «Отозвать»")),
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
