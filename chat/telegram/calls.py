"""The calls to Telegram's Bot API."""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import aclosing, contextmanager, suppress

from aiogram import Bot, exceptions, types
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiohttp import ClientError, ClientResponseError

from letopis.replay.front import LANGUAGES, Text

from ..messenger import (
    BadToken,
    Blocked,
    Button,
    Failure,
    Incoming,
    Moved,
    Outage,
    Outgoing,
    Rejected,
    Rival,
    Slower,
)
from . import updates
from .pace import Pace

# In seconds: how long Telegram holds a poll open, and how long any other answer may take.
POLL, PATIENCE = 10, 30
LONGEST_LABEL = 64
# Two labels share a row if a phone can show both.
SHORT_LABEL = 18


class Telegram:
    format = "telegram"

    def __init__(self, token: str, api: str) -> None:
        self._bot = Bot(token, AiohttpSession(api=TelegramAPIServer.from_base(api), timeout=PATIENCE))
        self.name = f"telegram{self._bot.id}"
        self._pace = Pace()
        self._offset: int | None = None
        self._errands: set[asyncio.Task[None]] = set()

    async def connect(self, commands: Mapping[str, Text]) -> None:
        with _failures():
            self._me = await self._bot.get_me()
        for language in LANGUAGES:
            menu = [types.BotCommand(command=name, description=text.into(language)) for name, text in commands.items()]
            with suppress(Failure), _failures():
                await self._bot.set_my_commands(menu, language_code=None if language == "en" else language)

    async def receive(self, *, wait: bool) -> list[Incoming] | None:
        with _failures():
            batch = await self._poll(POLL if wait else 0)
        # An offset is not kept: after a quiet week the ids begin anew, and an old one could confirm what is unread.
        self._offset = batch[-1].update_id + 1 if batch else None
        for press in filter(None, (update.callback_query for update in batch)):
            self._errands.add(errand := asyncio.create_task(self._stop_spinner(press.id)))
            errand.add_done_callback(self._errands.discard)
        return [one for update in batch if (one := updates.incoming(update, self._me))] if batch else None

    def again(self) -> None:
        self._offset = None

    async def download(self, file: str, most: int) -> bytes:
        """It stops once it has more than `most` bytes."""
        content = bytearray()
        with _failures():
            path = (await self._bot.get_file(file)).file_path or ""
            url = self._bot.session.api.file_url(self._bot.token, path)
            async with aclosing(self._bot.session.stream_content(url, timeout=PATIENCE)) as chunks:
                async for chunk in chunks:
                    if len(content := content + chunk) > most:
                        break
        return bytes(content)

    def rest(self, chat: str) -> float:
        return self._pace.rest(chat)

    async def send(self, chat: str, message: Outgoing) -> None:
        try:
            await self._send(chat, message)
        except Rejected:
            if not message.is_picture:
                raise
            # It is too large or too narrow for a photo.
            await self._send(chat, message.model_copy(update={"is_picture": False}))

    def link(self, payload: str, *, group: bool = False) -> str:
        return f"https://t.me/{self._me.username}?{'startgroup' if group else 'start'}={payload}"

    async def close(self) -> None:
        await self._bot.session.close()

    async def _poll(self, seconds: int) -> list[types.Update]:
        try:
            return await self._bot.get_updates(
                self._offset, timeout=seconds, allowed_updates=updates.KINDS, request_timeout=POLL * 2
            )
        except exceptions.ClientDecodeError as error:
            if not (isinstance(error.data, dict) and isinstance(error.data.get("result"), list)):
                raise
            return [updates.salvaged(raw) for raw in error.data["result"]]

    async def _send(self, chat: str, message: Outgoing) -> None:
        async with self._pace.sending(chat):
            with _failures():
                if message.file_name:
                    send = self._bot.send_photo if message.is_picture else self._bot.send_document
                    await send(int(chat), types.BufferedInputFile(message.content, message.file_name))
                else:
                    await self._bot.send_message(
                        int(chat),
                        message.text,
                        parse_mode="HTML",
                        reply_markup=_keyboard(message.buttons),
                        link_preview_options=types.LinkPreviewOptions(is_disabled=True),
                    )

    async def _stop_spinner(self, press: str) -> None:
        with suppress(Failure), _failures():
            await self._bot.answer_callback_query(press)


def _keyboard(buttons: list[Button]) -> types.InlineKeyboardMarkup | None:
    rows: list[list[types.InlineKeyboardButton]] = []
    for label, data, link in buttons:
        key = types.InlineKeyboardButton(text=label[:LONGEST_LABEL], callback_data=data or None, url=link or None)
        if rows and len(rows[-1]) == 1 and max(len(label), len(rows[-1][0].text)) <= SHORT_LABEL:
            rows[-1].append(key)
        else:
            rows.append([key])
    return types.InlineKeyboardMarkup(inline_keyboard=rows) if rows else None


@contextmanager
def _failures() -> Iterator[None]:
    """The library's own errors may quote an address, and every address holds the token."""
    try:
        yield
    except (exceptions.AiogramError, ClientError, OSError, ValueError) as error:
        raise _meaning(error) from None


def _meaning(error: Exception) -> Failure:
    match error:
        case exceptions.TelegramRetryAfter():
            return Slower(error.retry_after)
        case exceptions.TelegramMigrateToChat():
            return Moved(str(error.migrate_to_chat_id))
        case exceptions.TelegramUnauthorizedError():
            return BadToken()
        case exceptions.TelegramConflictError():
            return Rival()
        case exceptions.TelegramForbiddenError():
            return Blocked()
        case exceptions.TelegramBadRequest() if "chat not found" in error.message or "rights" in error.message:
            return Blocked()
        case exceptions.TelegramBadRequest() | exceptions.TelegramEntityTooLarge() | ClientResponseError(status=404):
            return Rejected()
    return Outage()
