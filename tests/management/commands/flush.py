"""Takes the place of Django's `flush`, which runs after every test that commits.

Deleting a few rows takes a tenth of the time of truncating the tables and making the permissions
again.
"""

from django.apps import apps
from django.core.management.commands import flush
from django.db import connection

MADE_BY_MIGRATE = ("auth.Permission", "contenttypes.ContentType")


class Command(flush.Command):
    def handle(self, **_):
        models = apps.get_models(include_auto_created=True)
        tables = [one._meta.db_table for one in models if one._meta.label not in MADE_BY_MIGRATE]
        with connection.cursor() as cursor:
            # The statements of one message are one transaction, so foreign keys wait for the last.
            cursor.execute(";".join(f"DELETE FROM {table}" for table in tables))
