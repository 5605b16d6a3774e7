"""What `verify` proved and did not, and what `replay` compared."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from letopis.domain.common.glossary import span
from letopis.domain.core.events import GM
from letopis.domain.core.text import Message, Text

from ..answers import Answer
from ..formatter import Formatter
from .closings import AuditedClosing, audited

if TYPE_CHECKING:
    from ..json_types import CoverJson, FateJson, ReceiptStatus, ReplayJson, VerificationJson

INTACT = Text("{name} is intact", "{name}: всё сходится")
CHAINS = Text(
    "Checked: {events:#event} and {fingerprints:#fingerprint}. The last fingerprint is {last}.",
    "Проверено: {events:#event}, {fingerprints:#fingerprint}. Последний отпечаток: {last}.",
)
UNSEALED = Text("Not yet sealed by a fingerprint: {count:#event}.", "Ещё не скреплено отпечатком: {count:#event}.")
DICE = Text(
    "Dice checked: {rolls:#roll}, and the commitment of {commitments:#resolution}.",
    "Кубики проверены: {rolls:#roll}; с объявленным хешем сверено: {commitments:#resolution}.",
)
UNREVEALED = Text(
    "Not checked, as the GM has not revealed their secret: {count:#roll}.",
    "Не проверено, потому что мастер ещё не раскрыл секрет: {count:#roll}.",
)
SNAPSHOTS = Text(
    "Damaged snapshots: {count}. Nothing is lost: they are a cache, and are rebuilt from the log when needed.",
    "Повреждённых снимков: {count}. Ничего не потеряно: это кеш, он восстанавливается из журнала.",
)
COMPARE = Text(
    "A history can be rewritten and hashed again. To rule that out, give a fingerprint that the GM {@:posted: "
    "--fingerprint|posted, under “Check the game”}.",
    "Историю можно переписать вместе с хешами. Чтобы это исключить, укажите отпечаток, опубликованный {@:мастером: "
    "--fingerprint|мастером, в разделе «Проверить игру»}.",
)
ONLY_AN_EXTRACT = Text(
    "This is an extract (for: {viewer:name}). It proves that the GM is bound to it, if all players hold the same "
    "posted fingerprint. That it is complete, agrees with other countries' and follows the rules can be shown only on "
    "the whole log.",
    "Это выписка (для кого: {viewer:name}). Она доказывает, что мастер от неё не откажется, "
    "если у всех игроков один и тот же "
    "отпечаток. Её полноту, согласие с чужими выписками и соблюдение правил можно проверить только по всему журналу.",
)
COVERS = Text(
    "The given fingerprint is here. It covers the first {events:#event}, to turn {turn:plain}. {undone}",
    "Указанный отпечаток найден. Он скрепляет историю до конца хода {turn:plain}: {events:#event}. {undone}",
)
CLOSES = Text(
    "The given fingerprint closed turn {turn:plain}, with its sheets. It had to be posted before {due:moment}.",
    "Указанный отпечаток закрыл ход {turn:plain} с его приказами. Его надо было опубликовать до {due:moment}.",
)
STANDS = Text("That turn stands.", "Этот ход в силе.")
WAS_UNDONE = Text("That step was later rolled back, or taken back.", "Этот шаг позже отменён откатом или отозван.")
RECEIPT = Text(
    "The receipt ({country:name}, turn {turn:plain}): {fate}", "Квитанция ({country:name}, ход {turn:plain}): {fate}"
)
FATES = {
    "pending": Text("pending. The sheet stands, and awaits the resolution.", "ждёт расчёта. Приказы приняты и в силе."),
    "counted": Text("counted. That very sheet went into the resolution.", "учтена. В расчёт пошли именно эти приказы."),
    "replaced": Text(
        "replaced by a later sheet, or by one that adds to it.", "заменена более поздними приказами или дополнена ими."
    ),
    "undone": Text(
        "undone. A rollback cancelled the resolution that it went into. The sheet stands for the next one.",
        "отменена откатом. Расчёт, в который она вошла, отменён; приказы остаются в силе для нового.",
    ),
    "retracted": Text("retracted by the GM.", "отозвана мастером."),
    "set_aside": Text("set aside, as the sheet no longer held.", "не учтена: приказы перестали подходить."),
    "disputed": Text("a dispute, which awaits the GM's answer.", "это жалоба; она ждёт ответа мастера."),
    "upheld": Text("a dispute, which the GM upheld.", "это жалоба; мастер признал её справедливой."),
    "rejected": Text("a dispute, which the GM turned down.", "это жалоба; мастер её отклонил."),
}
ADDED_TO = Text(
    "replaced by a sheet that added to it. That one went into the resolution, with these orders in it.",
    "дополнена более поздними приказами и вместе с ними пошла в расчёт.",
)
BEYOND = Text(
    "It does not bind the GM to the {count:#event} after it, nor to any receipt or roll among them: check a later one.",
    "Более позднюю часть ({count:#event}), с её квитанциями и бросками, он не скрепляет: проверьте отпечаток поновее.",
)
ABSENT = Text(
    "The receipt is absent: {name} shows no sheet with that code. Only that country's extract, or the whole log, "
    "would.",
    "Квитанции нет: в {name} нет приказов с таким кодом. Они видны только в выписке этой страны или во всём журнале.",
)
AGREES = Text("The log agrees with the rules", "Журнал сходится с правилами")
REPLAYED = Text(
    "Re-resolved: {resolutions:#resolution} ({undone} of them undone), of {turns}. "
    "All {events:#event} came out the same, in order and field by field.",
    "Пересчитано заново: {resolutions:#resolution} (из них отменённых — {undone}), {turns}. Всё совпало по порядку и "
    "в каждом поле: {events:#event}.",
)


@dataclass(frozen=True)
class Fate:
    """What became of a receipt's sheet."""

    status: "ReceiptStatus"
    country: str = ""
    turn: int = 0
    # The code of the sheet that added to it, if that one counted.
    counted_in: str | None = None

    def sentence(self, source: str) -> Message:
        if self.status == "absent":
            return ABSENT(name=source)
        return RECEIPT(country=self.country, turn=self.turn, fate=ADDED_TO if self.counted_in else FATES[self.status])

    def data(self, text: str) -> "FateJson":
        if self.status == "absent":
            return {"status": self.status, "text": text}
        return {
            "status": self.status,
            "country": self.country,
            "turn": self.turn,
            "counted_in": self.counted_in,
            "text": text,
        }


@dataclass(frozen=True)
class Verified:
    source: str
    found: "VerificationJson"
    receipt: Fate | None
    closings: list[AuditedClosing]
    given: str

    def answer(self, formatter: Formatter) -> Answer:
        data = self.found.copy()
        if self.receipt:
            data["receipt"] = self.receipt.data(formatter(self.receipt.sentence(self.source)))
        return formatter.notice(data, INTACT(name=self.source), *self._sentences())

    def _sentences(self) -> Iterator[Message]:
        found = self.found
        yield CHAINS(events=found["events"], fingerprints=found["fingerprints"], last=found["last_fingerprint"])
        if found["commitments"]:
            yield DICE(rolls=found["rolls"], commitments=found["commitments"])
        if found["unsealed"]:
            yield UNSEALED(count=found["unsealed"])
        if found["unchecked_rolls"]:
            yield UNREVEALED(count=found["unchecked_rolls"])
        if found["damaged_snapshots"]:
            yield SNAPSHOTS(count=found["damaged_snapshots"])
        yield from audited(self.closings)
        yield from self._cover(found["fingerprint"]) if "fingerprint" in found else [COMPARE()]
        if self.receipt:
            yield self.receipt.sentence(self.source)
        if found["viewer"] != GM:
            yield ONLY_AN_EXTRACT(viewer=found["viewer"])

    def _cover(self, cover: "CoverJson") -> Iterator[Message]:
        for closed in (one.event for one in self.closings if one.fingerprint == self.given):
            yield CLOSES(turn=closed.turn, due=closed.due)
        yield COVERS(events=cover["events"], turn=cover["turn"], undone=WAS_UNDONE if cover["undone"] else STANDS)
        if beyond := self.found["events"] - cover["events"]:
            yield BEYOND(count=beyond)


@dataclass(frozen=True)
class Replayed:
    turns: list[int]
    resolutions: int
    undone: int
    events: int

    def answer(self, formatter: Formatter) -> Answer:
        data: ReplayJson = {
            "same": True,
            "turns": self.turns,
            "resolutions": self.resolutions,
            "undone": self.undone,
            "events": self.events,
        }
        told = REPLAYED(**{**data, "turns": span(self.turns[0], self.turns[-1])})
        return formatter.notice(data, AGREES(), told)
