"""Telegram's updates, as any messenger's would be."""

import re
from typing import Any

from aiogram.types import Chat, Message, MessageEntity, Update, User

from ..messenger import Incoming

KINDS = ["message", "edited_message", "callback_query", "my_chat_member"]
# In UTF-16 units. An app cuts a longer paste at a line's end in the second half of this, or else right at it.
LONGEST = 4_096
QUOTES = ("blockquote", "expandable_blockquote")
STROKE = "\N{COMBINING LONG STROKE OVERLAY}"
COMMAND = re.compile(r"(/\w+)@(\w+)")


def salvaged(raw: dict[str, Any]) -> Update:
    """One that the library cannot read is passed over, or it would stand before all the others for ever."""
    try:
        return Update.model_validate(raw)
    except ValueError:
        return Update.model_validate({"update_id": raw.get("update_id")})


def incoming(update: Update, me: User) -> Incoming | None:
    id = str(update.update_id)
    if (press := update.callback_query) and press.message:
        return Incoming(id=id, kind="press", text=press.data or "", **_origin(press.message.chat, press.from_user))
    if (change := update.my_chat_member) and change.new_chat_member.status in ("member", "administrator"):
        return Incoming(id=id, kind="back", **_origin(change.chat, change.from_user))
    message = update.message or update.edited_message
    if not message or (message.chat.type != "private" and not _is_for(me, message)):
        return None
    size = len((message.text or "").encode("utf-16-le", "replace")) // 2
    return Incoming(
        id=id,
        kind="nudge" if not (message.text or message.document) else "text" if update.message else "edit",
        text=_without_address(_marked(message.text or "", message.entities or [])),
        message=message.message_id,
        date=int(message.date.timestamp()),
        cut="" if size >= LONGEST else "\n" if size >= LONGEST // 2 else None,
        file=message.document.file_id if message.document else None,
        file_size=(message.document.file_size or 0) if message.document else 0,
        **_origin(message.chat, message.from_user),
    )


def _origin(chat: Chat, user: User | None) -> dict[str, Any]:
    origin: dict[str, Any] = {"chat": str(chat.id), "in_group": chat.type != "private"}
    if user:
        name = f"{user.full_name} (@{user.username})" if user.username else user.full_name
        language = "ru" if (user.language_code or "").startswith("ru") else "en"
        origin |= {"sender": str(user.id), "name": name, "language": language}
    return origin


def _is_for(me: User, message: Message) -> bool:
    """What a group says among itself is neither kept nor answered."""
    text, name = message.text or "", (me.username or "").lower()
    if addressed := COMMAND.match(text):
        return addressed[2].lower() == name
    return text.startswith("/") or f"@{name}" in text.lower()


def _without_address(text: str) -> str:
    return COMMAND.sub(r"\1", text, 1) if COMMAND.match(text) else text


def _marked(text: str, entities: list[MessageEntity]) -> str:
    struck, quoted = _covered(entities, "strikethrough"), _covered(entities, *QUOTES)
    marked, unit, opens = [], 0, True
    for character in text:
        if opens and unit in quoted:
            marked.append("> ")
        opens = character == "\n"
        marked.append(character + STROKE if unit in struck and not opens else character)
        unit += 2 if ord(character) > 0xFFFF else 1
    return "".join(marked).encode(errors="replace").decode()


def _covered(entities: list[MessageEntity], *kinds: str) -> set[int]:
    spans = (range(one.offset, one.offset + one.length) for one in entities if one.type in kinds)
    return {unit for span in spans for unit in span}
