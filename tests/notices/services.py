"""Stand-ins for Telegram's Bot API and a Discord webhook on loopback, written from their docs."""

import json
import threading
import time
from collections import deque
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl

TOKEN = "123456789:AAtest-token_of_no_real_bot_0123456789"
HOOK = "4242/hook-token_of_no_real_channel"
BOT = {"id": 123456789, "is_bot": True, "first_name": "Hearth", "username": "hearth_test_bot"}
PATIENCE = 30  # seconds


def eventually(find, what=""):
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline, f"it never came: {what() if callable(what) else what}"
        time.sleep(0.02)
    return found


@dataclass
class Sent:
    chat: int
    id: int
    text: str
    buttons: dict


class Refused(Exception):
    def __init__(self, code, description, **parameters):
        self.code = code
        self.body = {"ok": False, "error_code": code, "description": description}
        self.body |= {"parameters": parameters} if parameters else {}


class Services:
    def __init__(self):
        self.messages, self.alerts, self.posts, self.calls = [], [], [], []
        self.everything = []  # that was ever sent, edits and buttons included
        self.updates = []
        self.faults = deque()  # for the next messages sent: a Refused, or None to hang up
        self.is_down = False
        self.blocked, self.moved = set(), {}
        self._ids = count(1)
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _handler(self))
        self.url = f"http://127.0.0.1:{self._http.server_port}"
        threading.Thread(target=self._http.serve_forever, args=[0.02], daemon=True).start()

    def close(self):
        self._http.shutdown()
        self._http.server_close()

    def answer(self, method, sent):
        if self.is_down:
            raise Refused(502, "Bad Gateway")
        self.calls.append((method, time.monotonic()))
        self.everything.append(json.dumps(sent, ensure_ascii=False))
        return getattr(self, method)(**sent)

    def getMe(self):
        return BOT

    def setMyCommands(self, commands, **_):
        assert all(1 <= len(one["description"]) <= 256 for one in json.loads(commands))
        return True

    def getUpdates(self, offset=0, **_):
        while self.updates and self.updates[0]["update_id"] < int(offset):
            self.updates.pop(0)
        if not self.updates:
            time.sleep(0.03)
        return list(self.updates)

    def sendMessage(self, chat_id, text, reply_markup="{}", link_preview_options=""):
        chat = int(chat_id)
        if self.faults:
            raise self.faults.popleft() or ConnectionAbortedError
        if chat in self.blocked:
            raise Refused(403, "Forbidden: bot was blocked by the user")
        if chat in self.moved:
            upgraded = "Bad Request: group chat was upgraded to a supergroup chat"
            raise Refused(400, upgraded, migrate_to_chat_id=self.moved[chat])
        self.messages.append(Sent(chat, next(self._ids), _checked(text), _buttons(reply_markup)))
        return _message(chat, self.messages[-1].id, text=text)

    def editMessageText(
        self, chat_id, message_id, text, reply_markup="{}", link_preview_options=""
    ):
        (sent,) = (m for m in self.messages if (m.chat, m.id) == (int(chat_id), int(message_id)))
        if (sent.text, sent.buttons) == (text, _buttons(reply_markup)):
            raise Refused(400, "Bad Request: message is not modified")
        sent.text, sent.buttons = _checked(text), _buttons(reply_markup)
        return True

    def editMessageReplyMarkup(self, chat_id, message_id):
        (sent,) = (m for m in self.messages if (m.chat, m.id) == (int(chat_id), int(message_id)))
        return self.editMessageText(chat_id, message_id, sent.text)

    def answerCallbackQuery(self, callback_query_id, text="", **_):
        assert len(text) <= 200
        self.alerts.append((callback_query_id, text))
        return True

    def webhook(self, content, allowed_mentions, flags):
        if self.faults:
            raise self.faults.popleft()
        assert len(content) <= 2000
        assert allowed_mentions == {"parse": []}
        self.posts.append(content)
        return {}

    def update(self, **content):
        self.updates.append({"update_id": next(self._ids), **content})


class Phone:
    """Someone's Telegram or, with an id below 0, a group."""

    def __init__(self, services, chat, language="en"):
        self.services, self.chat = services, chat
        self.user = {
            "id": abs(chat),
            "is_bot": False,
            "first_name": "Anna",
            "language_code": language,
        }

    @property
    def messages(self):
        return [one for one in self.services.messages if one.chat == self.chat]

    @property
    def text(self):
        return "\n".join(one.text for one in self.messages)

    def writes(self, text, **more):
        sent = _message(self.chat, next(self.services._ids), text=text, **more)
        self.services.update(message=sent | {"from": self.user})

    def replies(self, to, text):
        self.writes(text, reply_to_message=_message(self.chat, to.id, text=to.text))

    def opens(self, link):
        self.writes(f"/start{'@hearth_test_bot' if self.chat < 0 else ''} {link.split('=')[1]}")

    def reads(self, words):
        found = lambda: next((m for m in reversed(self.messages) if words in m.text), None)  # noqa: E731
        return eventually(found, lambda: f"{words!r} in {self.text!r}")

    def button(self, words):
        def find():
            live = (
                (m, data)
                for m in reversed(self.messages)
                for label, data in m.buttons.items()
                if words in label
            )
            return next(live, None)

        return eventually(find, lambda: f"a button {words!r} in {self.messages}")

    def presses(self, message, data):
        query = str(next(self.services._ids))
        tap = {"id": query, "from": self.user, "chat_instance": "1", "data": data}
        self.services.update(callback_query=tap | {"message": _message(self.chat, message.id)})
        return query

    def alert(self, query):
        return eventually(lambda: [text for id, text in self.services.alerts if id == query])[0]

    def taps(self, words):
        """Waits until the message's buttons have changed or gone."""
        message, data = self.button(words)
        before = message.buttons
        assert self.alert(self.presses(message, data)) == ""
        eventually(lambda: message.buttons != before, f"new buttons after {words}")
        return message


def _message(chat, id, **more):
    kind = (
        {"type": "private", "first_name": "Anna"}
        if chat > 0
        else {"type": "group", "title": "Friday"}
    )
    return {"message_id": id, "date": int(time.time()), "chat": {"id": chat, **kind}, **more}


def _checked(text):
    if not 1 <= len(text.encode("utf-16-le")) // 2 <= 4096:
        raise Refused(400, "Bad Request: message is too long")
    return text


def _buttons(markup):
    buttons = [one for row in json.loads(markup).get("inline_keyboard", ()) for one in row]
    if len(buttons) > 100 or any(len(one["callback_data"].encode()) > 64 for one in buttons):
        raise Refused(400, "Bad Request: BUTTON_DATA_INVALID")
    return {one["text"]: one["callback_data"] for one in buttons}


def _handler(services):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
            code, wait = 200, None
            try:
                if self.path == f"/webhooks/{HOOK}?wait=true":
                    answer = services.answer("webhook", json.loads(body))
                elif self.path.startswith(f"/bot{TOKEN}/"):
                    method = self.path.rpartition("/")[2]
                    answer = {"ok": True, "result": services.answer(method, dict(parse_qsl(body)))}
                else:
                    raise Refused(401 if "/bot" in self.path else 404, "Unauthorized")
            except ConnectionAbortedError:
                return
            except Refused as refusal:
                code, answer = refusal.code, refusal.body
                wait = answer.get("parameters", {}).get("retry_after")
            content = json.dumps(answer).encode()
            try:
                self.send_response(code)
                self.send_header("Content-Length", str(len(content)))
                if wait:
                    self.send_header("Retry-After", str(wait))
                self.end_headers()
                self.wfile.write(content)
            except ConnectionError:
                pass  # The bot has been stopped in the middle of a poll.

        def log_message(self, *args):
            pass

    return Handler
