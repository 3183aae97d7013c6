"""What a running server does by the clock: reviving its database, backing up and purging."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

from django.db import connection

from campaigns.core.models import Campaign
from campaigns.home.actions import purge_deleted
from config.backups.occasions import Occasion
from config.backups.shelf import back_up_on, daily_backup_is_due
from config.errors import first_line
from config.postgres.embedded import embedded_database, is_embedded

logger = logging.getLogger(__name__)


@contextmanager
def upkeep() -> Iterator[None]:
    stop = Event()
    chores: list[tuple[Callable[[], None], float]] = [(daily_round, 600)]
    if is_embedded():
        chores.append((_revive_database, 0.5))
    threads = [Thread(target=_repeat, args=(*chore, stop), daemon=True) for chore in chores]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        for thread in threads:
            thread.join()


def daily_round() -> None:
    """The backup comes first, so nothing is purged that is not in one."""
    if daily_backup_is_due() and Campaign.objects.exists():
        back_up_on(Occasion.DAY)
        purge_deleted()


def _revive_database() -> None:
    database = embedded_database()
    if not database.cluster.process():
        logger.warning("PostgreSQL has stopped. Starting it again.")
        database.start()


def _repeat(chore: Callable[[], None], seconds: float, stop: Event) -> None:
    while True:
        try:
            chore()
        except Exception as error:  # Play goes on, and the chore is tried again.
            logger.error("Upkeep failed: %s", first_line(error))
        finally:
            connection.close()
        if stop.wait(seconds):
            return
