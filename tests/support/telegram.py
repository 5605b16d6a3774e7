"""A strict Bot API server on loopback, and the people who use it. Whatever it must refuse is noted in `faults`."""

import json
import re
import threading
import time
from collections import defaultdict
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from email.parser import BytesParser
from email.policy import HTTP
from html import unescape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl

TOKEN = "4242:AAsecret-token_of-the-bot0123456789x"
ME = {"id": 4242, "is_bot": True, "first_name": "Letopis", "username": "letopis_test_bot"}
TAG = re.compile(r"<(/?)(b|u|pre|blockquote)(?: expandable)?>")


class Refusal(Exception):
    def __init__(self, code, description, **parameters):
        self.answer = {"ok": False, "error_code": code, "description": description}
        self.answer |= {"parameters": parameters} if parameters else {}


@dataclass
class Sent:
    text: str = ""
    buttons: list = field(default_factory=list)
    file: tuple | None = None
    is_photo: bool = False

    def data(self, label=""):
        """Of the first button whose label has these words."""
        return next(button for button in self.buttons if label in button["text"])["callback_data"]


def units(text):
    return len(text.encode("utf-16-le")) // 2


def until(condition, seconds=60):
    end = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < end, "it did not come to pass"
        time.sleep(0.02)
    return found


class Api:
    def __init__(self, second):
        self.second, self.changed = second, threading.Condition()
        self.updates, self.ids, self.poll = [], count(1_000), None
        self.sent, self.times, self.files = defaultdict(list), defaultdict(list), {}
        self.faults, self.known, self.polls = [], set(), 0
        # By chat: what to answer in place of taking a message.
        self.refusals = {}
        self.is_down = False

    def push(self, **update):
        with self.changed:
            self.updates.append(update := {"update_id": next(self.ids), **update})
            self.changed.notify_all()
        return update

    def call(self, method, given):
        if self.is_down:
            raise Refusal(502, "Bad Gateway")
        with self.changed:
            return getattr(self, method)(given)

    def getMe(self, _):
        return ME

    def setMyCommands(self, given):
        for one in json.loads(given["commands"]):
            self._require(re.fullmatch("[a-z0-9_]{1,32}", one["command"]) and 0 < len(one["description"]) <= 256, one)
        return True

    def answerCallbackQuery(self, _):
        return True

    def getUpdates(self, given):
        self.updates = [one for one in self.updates if one["update_id"] >= int(given.get("offset", 0))]
        self.poll = mine = object()
        self.polls += 1
        self.changed.notify_all()
        self.changed.wait_for(lambda: self.updates or self.poll is not mine, min(int(given.get("timeout", 0)), 1))
        if self.poll is not mine:
            raise Refusal(409, "Conflict: terminated by other getUpdates request")
        return self.updates[:100]

    def getFile(self, given):
        self._require(len(self.files[given["file_id"]]) <= 20 * 2**20, "file is too big")
        return {"file_id": given["file_id"], "file_unique_id": "u", "file_path": given["file_id"]}

    def sendMessage(self, given):
        self._require(given["parse_mode"] == "HTML", "no parse mode")
        opened, tags = [], TAG.findall(given["text"])
        for closes, name in tags:
            self._require(opened and opened.pop() == name, "unmatched tag") if closes else opened.append(name)
        bare = TAG.sub("", given["text"])
        self._require(not opened and not re.search("[<>]|&(?!lt;|gt;|amp;)", bare), "can't parse entities")
        self._require(0 < units(unescape(bare).strip()) <= 4_096 and len(tags) <= 200, "text is empty or too long")
        buttons = [one for row in json.loads(given.get("reply_markup", "{}")).get("inline_keyboard", []) for one in row]
        for one in buttons:
            self._require(one["text"] and ("url" in one or 0 < len(one["callback_data"].encode()) <= 64), one)
        self._require(len(buttons) <= 100, "too many buttons")
        return self._take(given, Sent(unescape(bare), buttons))

    def sendPhoto(self, given):
        file = given[given["photo"].removeprefix("attach://")]
        self._require(file[1].startswith(b"\x89PNG") and len(file[1]) <= 10 * 2**20, "not a photo")
        return self._take(given, Sent(file=file, is_photo=True))

    def sendDocument(self, given):
        return self._take(given, Sent(file=given[given["document"].removeprefix("attach://")]))

    def _take(self, given, sent):
        chat, now = int(given["chat_id"]), time.monotonic()
        self._require(chat in self.known, "chat not found")
        if chat in self.refusals:
            raise self.refusals[chat]
        limits = [(chat, 1, 1), (None, 30, 1), *([(chat, 20, 60)] if chat < 0 else [])]
        for key, most, span in limits:
            if sum(then > now - span * self.second for then in self.times[key][-most:]) >= most:
                self.faults.append(f"more than {most} in {span} s to {key}")
                raise Refusal(429, "Too Many Requests", retry_after=1)
        self.times[chat].append(now)
        self.times[None].append(now)
        self.sent[chat].append(sent)
        return {"message_id": next(self.ids), "date": int(time.time()), "chat": _chat(chat)}

    def _require(self, holds, fault):
        if not holds:
            self.faults.append(fault)
            raise Refusal(400, f"Bad Request: {fault}")


def _chat(id):
    return {"id": id, "type": "supergroup" if id < 0 else "private"}


class Person:
    """With `chat`, they speak in that group."""

    def __init__(self, api, id, chat=None, language="ru"):
        self.api, self.chat = api, chat or id
        self.user = {"id": id, "is_bot": False, "first_name": f"User {id}", "language_code": language}
        self.got = api.sent[self.chat]
        api.known.add(self.chat)

    @property
    def text(self):
        return "\n".join(sent.text for sent in self.got)

    def write(self, text=None, **more):
        message = {"message_id": next(self.api.ids), "date": int(time.time()), "chat": _chat(self.chat)}
        message |= {"from": self.user, **({"text": text} if text else {}), **more}
        return self.api.push(message=message)

    def edit(self, update, text):
        self.api.push(edited_message=update["message"] | {"text": text, "edit_date": int(time.time())})

    def upload(self, content):
        self.api.files[id := f"file{next(self.api.ids)}"] = content
        self.write(document={"file_id": id, "file_unique_id": id, "file_size": len(content)})

    def press(self, data):
        message = {"message_id": 1, "date": int(time.time()), "chat": _chat(self.chat)}
        query = {"id": str(next(self.api.ids)), "from": self.user, "chat_instance": "1", "message": message}
        return self.api.push(callback_query=query | {"data": data})

    def sees(self, words, since=0, seconds=60):
        """The first message that has these words, in its text or on a button."""

        def has(sent):
            return words in sent.text or any(words in button["text"] for button in sent.buttons)

        try:
            return until(lambda: next(filter(has, self.got[since:]), None), seconds)
        except AssertionError:
            raise AssertionError(f"no “{words}” in {self.got[since:]}") from None

    def says(self, text, answer, **more):
        since = len(self.got)
        self.write(text, **more)
        return self.sees(answer, since)

    def presses(self, data, answer):
        since = len(self.got)
        self.press(data)
        return self.sees(answer, since)


def _fields(kind, body):
    if not kind.startswith("multipart/"):
        return dict(parse_qsl(body.decode()))
    form = BytesParser(policy=HTTP).parsebytes(f"Content-Type: {kind}\r\n\r\n".encode() + body)
    return {
        part.get_param("name", header="content-disposition"): (name, content) if name else content.decode()
        for part in form.iter_parts()
        for name, content in [(part.get_filename(), part.get_payload(decode=True))]
    }


@contextmanager
def telegram_api(second=1.0):
    """Its limits count in seconds of this length."""
    api = Api(second)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            given = _fields(self.headers.get("Content-Type", ""), self._body())
            try:
                if not self.path.startswith(f"/bot{TOKEN}/"):
                    raise Refusal(401, "Unauthorized")
                answer = {"ok": True, "result": api.call(self.path.rpartition("/")[2], given)}
            except Refusal as refusal:
                answer = refusal.answer
            self._reply(answer.get("error_code", 200), json.dumps(answer).encode())

        def do_GET(self):
            file = api.files.get(self.path.removeprefix(f"/file/bot{TOKEN}/"))
            self._reply(200 if file else 404, file or b"")

        def _body(self):
            if "Transfer-Encoding" not in self.headers:
                return self.rfile.read(int(self.headers.get("Content-Length", 0)))
            body = b""
            while size := int(self.rfile.readline() or b"0", 16):
                body += self.rfile.read(size + 2)[:-2]
            self.rfile.readline()
            return body

        def _reply(self, status, body):
            with suppress(OSError):
                self.send_response(status)
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

        def log_message(self, *_):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 256

    with Server(("127.0.0.1", 0), Handler) as server:
        api.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield api
        finally:
            server.shutdown()
