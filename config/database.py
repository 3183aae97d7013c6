"""Reaching the database, embedded or not, and bringing its tables up to date."""

from collections.abc import Callable

import psycopg
from django.core.management import call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from campaigns.journal.actions.undo import restart_undo_everywhere
from config.backups.occasions import Occasion
from config.backups.shelf import back_up_on
from config.errors import HostingError, first_line
from config.postgres.programs import OLDEST_VERSION

_UPGRADE_LOCK = int.from_bytes(b"hearth")


def reach_database() -> None:
    """Connects past the pool, which would report every failure as a time-out."""
    try:
        with psycopg.connect(**connection.get_connection_params()) as server:
            version = server.info.server_version // 10_000
            encoding = server.info.parameter_status("server_encoding")
    except psycopg.Error as error:
        raise HostingError(f"Cannot reach the database: {first_line(error)}") from error
    if version < OLDEST_VERSION:
        raise HostingError(f"PostgreSQL {OLDEST_VERSION} or newer is needed; this is {version}.")
    if encoding != "UTF8":
        raise HostingError(f"The database must be in UTF8; this one is in {encoding}.")


def require_current_tables() -> None:
    reach_database()
    if _has_pending(MigrationExecutor(connection)):
        raise HostingError("The database is new or out of date. Run `play` once first.")


def upgrade(say: Callable[[str], None]) -> None:
    """Applies every pending migration or none, after a backup if there is anything to lose."""
    executor = MigrationExecutor(connection)
    applied, known = executor.loader.applied_migrations, executor.loader.disk_migrations
    if unknown := sorted(applied.keys() - known.keys()):
        raise HostingError(
            f"A newer Hearthside has used this database (migration {'.'.join(unknown[0])}). "
            "Upgrade, or restore a backup made by this version."
        )
    if not _has_pending(executor):
        return
    if applied:
        say(f"Upgrading the database. Its present state is in {back_up_on(Occasion.UPGRADE)}")
    with transaction.atomic(), connection.cursor() as cursor:
        # Servers that share a database and start together take turns.
        cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_UPGRADE_LOCK])
        # A table with checks still deferred from one migration cannot be altered by the next.
        cursor.execute("SET CONSTRAINTS ALL IMMEDIATE")
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
        restart_undo_everywhere()


def _has_pending(executor: MigrationExecutor) -> bool:
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))
