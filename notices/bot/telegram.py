"""All that speaks Telegram's Bot API. No other module imports its library."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from functools import partial

from django.conf import settings
from django.db import OperationalError
from django.utils import translation
from telegram import (
    Bot,
    CallbackQuery,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    LinkPreviewOptions,
    Message,
    Update,
)
from telegram.constants import ChatType
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError
from telegram.request import HTTPXRequest

from notices.bot import messages
from notices.bot.taps import tap, typed_face
from notices.post.desk import at_the_desk, repeat
from notices.post.models import Letter
from notices.post.outbox import Delivered, Delivery, Moved, TryLater, Undeliverable

LONG_POLL = 25  # seconds
LONGEST_ALERT = 200
PLAIN = LinkPreviewOptions(is_disabled=True)

logger = logging.getLogger(__name__)


@asynccontextmanager
async def listening(
    on_duty: asyncio.Event,
) -> AsyncIterator[Callable[[Letter], Awaitable[Delivery]]]:
    """Polls while this server is on duty, and yields the function that sends a letter."""
    sending, polling = HTTPXRequest(), HTTPXRequest()
    base = f"{settings.TELEGRAM_API}/bot"
    bot = Bot(settings.TELEGRAM_TOKEN, base, request=sending, get_updates_request=polling)
    task = asyncio.create_task(repeat(_Poller(bot, on_duty).poll, 0))
    try:
        yield partial(_send, bot)
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task
        await asyncio.gather(sending.shutdown(), polling.shutdown())


class _Poller:
    """Telegram keeps an update until a later one is asked for, so a restart loses none."""

    def __init__(self, bot: Bot, on_duty: asyncio.Event) -> None:
        self.bot = bot
        self.on_duty = on_duty
        self.offset = 0
        self.is_known = False

    async def poll(self) -> None:
        await self.on_duty.wait()
        if not self.is_known:
            await self._introduce()
        wanted = [Update.MESSAGE, Update.CALLBACK_QUERY]
        for update in await self.bot.get_updates(
            self.offset, timeout=LONG_POLL, allowed_updates=wanted
        ):
            try:
                if update.callback_query:
                    await self._tapped(update.callback_query)
                elif update.message:
                    await self._heard(update.message)
            except OperationalError:
                raise  # It comes again when the database is back.
            except TelegramError as error:
                logger.warning("Could not answer in Telegram: %s", error)
            except Exception:
                logger.exception("Could not heed a message from Telegram")
            self.offset = update.update_id + 1

    async def _introduce(self) -> None:
        await at_the_desk(messages.note_handle, (await self.bot.get_me()).username or "")
        for language, _name in settings.LANGUAGES:
            with translation.override(language):
                commands = list(messages.commands().items())
            own = None if language == settings.LANGUAGE_CODE else language
            with suppress(BadRequest):
                await self.bot.set_my_commands(commands, language_code=own)
        self.is_known = True

    async def _heard(self, message: Message) -> None:
        chat, sender, quoted = message.chat, message.from_user, message.reply_to_message
        if message.migrate_to_chat_id:
            await at_the_desk(messages.group_moved, chat.id, message.migrate_to_chat_id)
            return
        heard = messages.Heard(
            chat.id,
            message.message_id,
            chat.type == ChatType.PRIVATE,
            chat.effective_name or "",
            message.text or "",
            (sender and sender.language_code) or "",
            (quoted and quoted.text) or "",
        )
        is_a_number = heard.is_private and heard.text.strip().isdecimal()
        if is_a_number and (button := await at_the_desk(typed_face, chat.id, heard.text)):
            answer = await at_the_desk(tap, chat.id, button, heard.language)
            if answer.alert:
                await self.bot.send_message(chat.id, answer.alert)
            if (letter := answer.redrawn) and letter.message:
                await self._redraw(letter, chat.id, letter.message)
        elif to_a_stranger := await at_the_desk(messages.heed, heard):
            await self.bot.send_message(chat.id, to_a_stranger)

    async def _tapped(self, query: CallbackQuery) -> None:
        sender = query.from_user
        answer = await at_the_desk(tap, sender.id, query.data or "", sender.language_code or "")
        with suppress(TelegramError):  # A tap that waited out a restart is too old to answer.
            await query.answer(answer.alert[:LONGEST_ALERT] or None, show_alert=bool(answer.alert))
        if (letter := answer.redrawn) and query.message:
            await self._redraw(letter, sender.id, query.message.message_id)

    async def _redraw(self, letter: Letter, address: int, message: int) -> None:
        with suppress(BadRequest):  # After a double tap it says what it said.
            await self.bot.edit_message_text(
                letter.text,
                address,
                message,
                reply_markup=_keyboard(letter),
                link_preview_options=PLAIN,
            )


async def _send(bot: Bot, letter: Letter) -> Delivery:
    """No message has a parse mode, so whatever people typed stays text."""
    reader = letter.chat or letter.channel
    assert reader
    assert reader.address
    try:
        if letter.message is not None:
            await bot.edit_message_reply_markup(reader.address, letter.message)
            return Delivered()
        sent = await bot.send_message(
            reader.address, letter.text, reply_markup=_keyboard(letter), link_preview_options=PLAIN
        )
    except RetryAfter as error:
        wait = error.retry_after
        return TryLater(str(error), wait.total_seconds() if isinstance(wait, timedelta) else wait)
    except ChatMigrated as error:
        return Moved(error.new_chat_id)
    except Forbidden as error:
        # A proxy on the way may refuse too, which is no reason to unlink anyone.
        is_telegrams = error.message.startswith("Forbidden: ")
        return Undeliverable(str(error), for_good=True) if is_telegrams else TryLater(str(error))
    except BadRequest as error:
        return Undeliverable(str(error))
    except TelegramError as error:
        return TryLater(str(error))
    return Delivered(sent.message_id)


def _keyboard(letter: Letter) -> InlineKeyboardMarkup | None:
    """A button carries only the letter's key and a number, far within Telegram's 64 bytes."""
    rows = [
        [InlineKeyboardButton(label, callback_data=f"{letter.key}:{place}") for label, place in row]
        for row in letter.keyboard
    ]
    return InlineKeyboardMarkup(rows) if rows else None
