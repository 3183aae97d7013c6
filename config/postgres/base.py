"""Django's PostgreSQL backend, with an embedded server to fall back on and a quicker recovery."""

from typing import Any

import psycopg
from django.db.backends.postgresql import base

from config.postgres.embedded import embedded_database


class DatabaseWrapper(base.DatabaseWrapper):
    def get_connection_params(self) -> dict[str, Any]:
        if self.settings_dict["EMBEDDED"]:
            address = embedded_database().address().parameters()
            # Kept in the settings too, where `dbshell` and tests that start a server look for it.
            self.settings_dict.update({name.upper(): value for name, value in address.items()})
        return super().get_connection_params()

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """One dead connection means a restart, which killed them all, so all are checked at once.

        The pool's own check finds them one by one, with a doubling pause, while requests time out.
        """
        connection = super().get_new_connection(conn_params)
        if pool := self.pool:
            try:
                pool.check_connection(connection)
            except psycopg.Error:
                pool.putconn(connection)
                pool.check()
                return super().get_new_connection(conn_params)
        return connection
