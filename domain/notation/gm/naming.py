"""Figures and house rules by their Russian or English names, in any grammatical case."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from ...core.errors import Invalid
from ...core.figures import Figure, find_path
from ...core.setup import folded
from ...core.state import ABSENT, Path, State
from ...core.text import LANGUAGES, Language, Text, excerpt
from ..reader import Reader

MOST_WORDS = 20
MOST_OFFERED = 6

NO_FIGURE = Text(
    "there is no figure “{typed}”; write whose it is and its name, as the GM's view has them",
    "показателя «{typed}» нет; напишите, чей он и как называется, как в обзоре мастера",
)
NO_RULE = Text(
    "there is no house rule “{typed}”; the desk's form lists them all",
    "настройки «{typed}» нет; все они перечислены в форме на столе мастера",
)
WHICH_FIGURE = Text("“{typed}” may be: {options}; say which", "«{typed}» может значить: {options}; уточните")
ONE_FIGURE, ONE_RULE = Text("{path:figure}", "{path:figure}"), Text("“{name}”", "«{name}»")

_IDLE = frozenset(["of", "the", "s", "for", "in", "to", "у", "для", "в", "на", "из", "за"])
# The names of one thing, each as its words.
Spellings = Sequence[Sequence[str]]


class Naming:
    def __init__(self, reader: Reader) -> None:
        self.reader, self.game, self.tree = reader, reader.game, reader.world.state.tree

    def figure(self, typed: str, country: str | None = None) -> Path:
        """With no holder named, it is that country's, or else the world's."""
        if self.is_figure(path := find_path(self.tree, typed.strip())):
            return path
        words = words_of(typed)[:MOST_WORDS]
        named = [(holder, rest) for holder in self._held for rest in self._without(words, self._names(holder))]
        unnamed = [(holder, words) for holder in self._held if holder == ("countries", country) or not holder[1:]]
        for holder, rest in (*sorted(named, key=lambda pair: len(pair[1])), *unnamed):
            if found := self._best(rest, {path: self._figure_names(path) for path in self._held[holder]}):
                if found[1:]:
                    options = [ONE_FIGURE(path=path) for path in found[:MOST_OFFERED]]
                    raise Invalid(WHICH_FIGURE(typed=excerpt(typed), options=options))
                return found[0]
        raise Invalid(NO_FIGURE(typed=excerpt(typed)))

    def rule(self, typed: str) -> Path:
        if (path := tuple(typed.strip().split("."))) in self.rules:
            return path
        found = self._best(words_of(typed)[:MOST_WORDS], {path: self._rule_names(path) for path in self.rules})
        if len(found) == 1:
            return found[0]
        options = [ONE_RULE(name=Text(*(self._rule_name(path, one) for one in LANGUAGES))) for path in found]
        raise Invalid((WHICH_FIGURE if found else NO_RULE)(typed=excerpt(typed), options=options[:MOST_OFFERED]))

    def is_figure(self, path: Path) -> bool:
        return isinstance(self.game.table.at(path), Figure) and State(self.tree).get(path) is not ABSENT

    def said(self, path: Path, language: Language, country: str | None = None) -> str:
        """A name that reads back as that figure."""
        holder = self.game.table.holder(path)
        whose = self._names(holder)[:1] if holder != ("countries", country) else []
        return ", ".join([*whose, self._figure_name(path, language)])

    @cached_property
    def rules(self) -> dict[Path, Any]:
        """Each value that can be amended."""
        return dict(self.reader.world.rules.amendable())

    @cached_property
    def _held(self) -> dict[Path, list[Path]]:
        held: dict[Path, list[Path]] = {}
        for path, _ in self.game.table.leaves(self.tree):
            if path[1:] and path[0] != "rankings":
                held.setdefault(self.game.table.holder(path), []).append(path)
        return held

    def _names(self, holder: Path) -> list[str]:
        thing = State(self.tree).get(holder)
        name = thing.get("name") if isinstance(thing, dict) else None
        if not holder[1:]:
            return []
        return [name, *thing.get("aliases", ()), holder[-1]] if isinstance(name, str) else [holder[-1]]

    def _figure_name(self, path: Path, language: Language) -> str:
        figure: Any = self.game.table.at(path)
        steps = list(zip(figure.pattern.split("."), path, strict=True))[len(self.game.table.holder(path)) :]
        label = figure.label.into(language).partition(",")[0].replace("{{", "{").replace("}}", "}")
        return " ".join([label, *(self.word(key, language) for step, key in steps if step == "*")])

    def _figure_names(self, path: Path) -> Spellings:
        rest, vocabularies = path[len(self.game.table.holder(path)) :], self.reader.grammar.notation.words
        typed = [
            words[key]
            for kind in ("purse", "field")
            if (key := ".".join(rest)) in (words := vocabularies.get(kind, {}))
        ]
        others = [name for text in typed for name in f"{text.en}|{text.ru}".split("|")]
        names = [*(self._figure_name(path, language) for language in LANGUAGES), " ".join(rest), *others]
        return [words_of(name) for name in names]

    def _rule_name(self, path: Path, language: Language) -> str:
        about = self.reader.world.rules.about().get(path[0])
        meaning = [re.split(r"[;:.(]", about.text.into(language))[0]] if about else []
        return " ".join([*meaning, *(self.word(key, language) for key in path[1:])])

    def _rule_names(self, path: Path) -> Spellings:
        return [words_of(name) for name in (" ".join(path), *(self._rule_name(path, one) for one in LANGUAGES))]

    def word(self, key: str, language: Language) -> str:
        if key in self.tree["countries"]:
            return str(self.tree["countries"][key]["name"])
        return self.game.glossary[key].into(language) if key in self.game.glossary else key.replace("_", " ")

    def _best(self, words: Sequence[str], things: Mapping[Path, Spellings]) -> list[Path]:
        """The things whose names have all these words; if some names have no more, only those."""
        spare = {
            path: [len(name) - len(words) for name in names if all(self._is_in(word, name) for word in words)]
            for path, names in things.items()
        }
        found = [path for path in spare if spare[path] and words]
        return [path for path in found if min(spare[path]) <= 0] or found

    def _without(self, words: list[str], names: Sequence[str]) -> Iterator[list[str]]:
        for name in map(words_of, names):
            for at in range(len(words) - len(name) + 1) if name else ():
                if all(self._is_in(word, [own]) for word, own in zip(words[at:], name, strict=False)):
                    yield words[:at] + words[at + len(name) :]

    def _is_in(self, word: str, name: Sequence[str]) -> bool:
        return word in name or any(own[:2] == word[:2] and self._stems(own) & self._stems(word) for own in name)

    def _stems(self, word: str) -> set[str]:
        return {word.removesuffix("s")} if word.isascii() else {word, *self.reader.lemmas(word)}


def words_of(text: str) -> list[str]:
    words = re.findall(r"[^\W_]+", folded(text))
    return [word for word in words if word not in _IDLE] or words
