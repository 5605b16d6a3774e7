"""What `verify` tells: what the audit proved and did not, and what became of a fingerprint or a receipt."""

from collections.abc import Iterator

from letopis.campaign.reader import FINGERPRINTS, LogReader
from letopis.domain.common.running.sheets import ReceiptIssued, SheetCounted, SheetRetracted, SheetSetAside
from letopis.domain.core.errors import AuditFailed
from letopis.domain.core.models import Json
from letopis.domain.core.text import Message, Text, excerpt
from letopis.projections.answers import Answer
from letopis.store.records import Record, topics

from .audit import Audit

TITLE = Text("{name} is intact", "{name}: всё сходится")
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
    "A history can be rewritten and hashed again. To rule that out, give a fingerprint that the GM posted: "
    "--fingerprint.",
    "Историю можно переписать вместе с хешами. Чтобы это исключить, укажите отпечаток, опубликованный мастером: "
    "--fingerprint.",
)
ONLY_AN_EXTRACT = Text(
    "This is an extract (for: {viewer:name}). It proves that the GM is bound to it, if all players hold the same "
    "posted fingerprint. That it is complete, agrees with other countries' and follows the rules can be shown only on "
    "the whole log.",
    "Это выписка (для кого: {viewer:name}). Она доказывает, что мастер от неё не откажется, "
    "если у всех игроков один и тот же "
    "отпечаток. Её полноту, согласие с чужими выписками и соблюдение правил можно проверить только по всему журналу.",
)
NOT_AMONG = Text(
    "{fingerprint} is not among the fingerprints of {name}: this history was rewritten or cut short, or is another "
    "game's. Check that all 64 characters were copied",
    "отпечатка {fingerprint} нет в {name}: эта история переписана, оборвана или относится к другой игре. "
    "Проверьте, что скопированы все 64 знака",
)
COVERS = Text(
    "The given fingerprint is here. It covers the first {events:#event}, to turn {turn:plain}. {undone}",
    "Указанный отпечаток найден. Он скрепляет историю по ход {turn:plain} включительно: {events:#event}. {undone}",
)
STANDS = Text("That turn stands.", "Этот ход в силе.")
WAS_UNDONE = Text("That resolution was later undone by a rollback.", "Этот расчёт позже отменён откатом.")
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


def verdict(audit: Audit, fingerprint: str | None, receipt: str | None) -> Answer:
    index, store, tally = audit.index, audit.store, audit.tally
    data: Json = {
        "intact": True,
        "campaign": index.id,
        "viewer": store.viewer,
        "events": index.chains.number,
        "unsealed": index.chains.number - audit.seal().number,
        "last_fingerprint": index.fingerprint,
        **{key: tally[key] for key in ("fingerprints", "commitments", "rolls", "unchecked_rolls", "damaged_snapshots")},
    }
    if fingerprint is not None:
        data["fingerprint"] = _cover(audit, _hex(fingerprint))
    formatter = audit.formatter(audit.present.public)
    if receipt is not None:
        fate = _fate(audit, _hex(receipt))
        told = (
            RECEIPT(**fate, fate=ADDED_TO if fate.get("counted_in") else FATES[fate["status"]])
            if "turn" in fate
            else ABSENT(name=store.name)
        )
        data["receipt"] = fate | {"text": formatter(told)}
    return formatter.notice(data, TITLE(name=store.name), *_sentences(audit, data))


def _hex(pasted: str) -> str:
    return "".join(pasted.split()).lower()


def _cover(reader: LogReader, fingerprint: str) -> Json:
    for seal in reader.records(topics=FINGERPRINTS):
        if seal.event.fingerprint == fingerprint:
            undone = seal.attempt != reader.index.attempt(seal.turn)
            return {
                "turn": seal.turn,
                "attempt": seal.attempt,
                "step": seal.event.step,
                "events": seal.number,
                "undone": undone,
            }
    raise AuditFailed(NOT_AMONG(fingerprint=excerpt(fingerprint, 70), name=reader.store.name))


def _fate(reader: LogReader, code: str) -> Json:
    issues = reader.records(topics=topics(ReceiptIssued, SheetCounted))
    issued = next((record for record in issues if record.event.code == code), None)
    if issued is None:
        return {"status": "absent"}
    fate = {"status": _status(reader, issued), "country": issued.event.country, "turn": issued.turn}
    counted = [
        r.event for r in reader.records(issued.turn, topics(SheetCounted)) if r.attempt == reader.index.attempt(r.turn)
    ]
    return fate | {
        "counted_in": next((whole.code for whole in counted for piece in whole.earlier if piece.code == code), None)
    }


def _status(reader: LogReader, issued: Record) -> str:
    receipt, pile, was_counted = issued.event, list[str](), False
    for record in reader.records(issued.turn, topics(ReceiptIssued, SheetRetracted, SheetCounted, SheetSetAside)):
        event = record.event
        if (event.country, event.stage) != (receipt.country, receipt.stage):
            continue
        if record.kind is ReceiptIssued:
            pile.append(event.code)
        elif record.kind is SheetRetracted:
            del pile[-1:]
        elif event.code == receipt.code and record.attempt == reader.index.attempt(record.turn):
            return "counted" if record.kind is SheetCounted else "set_aside"
        elif event.code == receipt.code:
            was_counted = True
    if receipt.code not in pile:
        return "retracted" if issued.kind is ReceiptIssued else "undone"
    if pile[-1] != receipt.code and receipt.stage >= 0:
        return "replaced"
    return "undone" if was_counted else "pending"


def _sentences(audit: Audit, data: Json) -> Iterator[Message]:
    yield CHAINS(events=data["events"], fingerprints=data["fingerprints"], last=data["last_fingerprint"])
    if data["commitments"]:
        yield DICE(rolls=data["rolls"], commitments=data["commitments"])
    counts = ((UNSEALED, "unsealed"), (UNREVEALED, "unchecked_rolls"), (SNAPSHOTS, "damaged_snapshots"))
    yield from (text(count=data[key]) for text, key in counts if data[key])
    if cover := data.get("fingerprint"):
        yield COVERS(events=cover["events"], turn=cover["turn"], undone=WAS_UNDONE if cover["undone"] else STANDS)
        yield from [BEYOND(count=data["events"] - cover["events"])] * (data["events"] > cover["events"])
    else:
        yield COMPARE()
    if receipt := data.get("receipt"):
        yield Text("{text}", "{text}")(**receipt)
    if not audit.whole:
        yield ONLY_AN_EXTRACT(viewer=data["viewer"])
