"""Rolling a table, and putting its result away."""

from django.http import HttpRequest

from adventures.tables import actions
from adventures.tables.forms import RollTableForm
from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command
from campaigns.journal.models import Entry
from campaigns.rules.names import Key


@command
def roll(request: HttpRequest, viewer: Viewer, by: Intent, key: Key, mark: str) -> Entry:
    return actions.roll_table(by, key, mark, **cleaned(RollTableForm(request.POST)))


@command
def put_away(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return actions.put_away_result(by, key)
