"""Django's PostgreSQL backend, pointed at the embedded cluster when a connection is first made."""

from typing import Any

from django.db.backends.postgresql import base

from config.postgres.embedded import embedded_database


class DatabaseWrapper(base.DatabaseWrapper):
    def get_connection_params(self) -> dict[str, Any]:
        address = embedded_database().address().parameters()
        # Kept in the settings too, where `dbshell` and tests that start a server look for them.
        self.settings_dict.update({name.upper(): value for name, value in address.items()})
        return super().get_connection_params()
