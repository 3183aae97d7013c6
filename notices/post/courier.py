"""The thread that sends letters and listens to the bot. It lives beside the workers, not in them.

An action never waits for it: it follows the journal by the campaigns' numbers.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from threading import Thread

from django.conf import settings
from django.db import DatabaseError

from campaigns.rules.names import new_key
from notices.post import desk
from notices.post.desk import at_the_desk, repeat
from notices.post.discord import post_to_discord
from notices.post.duty import leave_duty, take_duty
from notices.post.models import Letter
from notices.post.outbox import Delivery, TryLater, compose, letters_due, settle


@contextmanager
def courier() -> Iterator[None]:
    if not (settings.TELEGRAM_TOKEN or settings.DISCORD_IS_ON):
        yield
        return
    loop, stop = asyncio.new_event_loop(), asyncio.Event()
    thread = Thread(target=loop.run_until_complete, args=[_run(stop)], daemon=True)
    thread.start()
    try:
        yield
    finally:
        loop.call_soon_threadsafe(stop.set)
        thread.join()
        loop.close()


async def _run(stop: asyncio.Event) -> None:
    me, on_duty = new_key(), asyncio.Event()
    async with _telegram(on_duty) as send_to_telegram:

        async def send(letter: Letter) -> None:
            if letter.channel and letter.channel.webhook:
                delivery = await asyncio.to_thread(
                    post_to_discord, letter.channel.webhook, letter.text
                )
            else:
                delivery = await send_to_telegram(letter)
            await at_the_desk(settle, letter, delivery)

        # It is stopped only between rounds, or a letter that had gone would be sent again.
        busy = asyncio.Lock()

        async def step() -> None:
            async with busy:
                if not await at_the_desk(take_duty, me):
                    on_duty.clear()
                    return
                on_duty.set()
                await at_the_desk(compose)
                await asyncio.gather(*map(send, await at_the_desk(letters_due)))

        sending = asyncio.create_task(repeat(step, desk.TICK))
        await stop.wait()
        async with busy:
            sending.cancel()
        with suppress(asyncio.CancelledError):
            await sending
    with suppress(DatabaseError):
        await at_the_desk(leave_duty, me)


@asynccontextmanager
async def _telegram(
    on_duty: asyncio.Event,
) -> AsyncIterator[Callable[[Letter], Awaitable[Delivery]]]:
    if not settings.TELEGRAM_TOKEN:
        yield _no_bot
        return
    from notices.bot.telegram import listening  # Its library is an extra.

    async with listening(on_duty) as send:
        yield send


async def _no_bot(letter: Letter) -> Delivery:
    return TryLater("HEARTHSIDE_TELEGRAM_TOKEN is not set")
