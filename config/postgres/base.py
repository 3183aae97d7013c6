"""Django's PostgreSQL backend, with an embedded server to fall back on and a quicker recovery."""

import select
from functools import partial
from typing import Any

import psycopg
from django.db.backends.postgresql import base
from psycopg_pool import ConnectionPool

from config.postgres.embedded import embedded_database


class DatabaseWrapper(base.DatabaseWrapper):
    def get_connection_params(self) -> dict[str, Any]:
        if self.settings_dict["EMBEDDED"]:
            address = embedded_database().address().parameters()
            # Kept in the settings too, where `dbshell` and tests that start a server look for it.
            self.settings_dict.update({name.upper(): value for name, value in address.items()})
        return super().get_connection_params()

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if pool := self.pool:
            pool._check = partial(_check, pool)  # Django lets no setting replace its own check.
        return super().get_new_connection(conn_params)


def _check(pool: ConnectionPool, connection: psycopg.Connection) -> None:
    """One dead connection means a restart, which killed them all.

    Left to itself the pool finds them one by one, with a doubling pause, while requests time out.
    """
    try:
        if _may_be_dead(connection):
            pool.check_connection(connection)
    except psycopg.Error:
        pool.check()
        raise


def _may_be_dead(connection: psycopg.Connection) -> bool:
    """A server on this machine cannot go without closing its sockets, so a quiet one is alive."""
    if connection.closed or not connection.pgconn.host.startswith(b"/"):
        return True
    watch = select.poll()
    watch.register(connection, select.POLLIN)
    return bool(watch.poll(0))
