"""Storing what was read from a file, as one step that can be undone."""

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.library.kinds import KINDS
from campaigns.library.models import LibraryEntry
from campaigns.quotas.queries import require_storage
from campaigns.rules.arguments import Prechecked
from campaigns.rules.refusals import Refusal
from exchange.lists.journal import RecordsImported
from exchange.lists.plans import Choices
from exchange.lists.queries import plan_for
from exchange.lists.records import Reading
from magic.kinds import SCHOOL
from magic.rules.specs import SchoolSpec


@action("combat.import_records")
def import_records(act: Act, reading: Prechecked[Reading], choices: Choices) -> None:
    planned = plan_for(act.viewer, reading, choices)
    if reading.faults and not choices.without_bad_rows:
        raise Refusal(
            gettext_noop("Nothing was stored. Mend the bad rows, or choose to go on without them."),
            field="without_bad_rows",
        )
    if not (steps := planned.taken):
        raise Refusal(gettext_noop("There is nothing new to import."))
    present = act.rows(LibraryEntry, key__in=[step.key for step in steps])
    rows = {(row.kind, row.key): row for row in present}
    new = []
    for step in steps:
        kind = KINDS[step.found.sort]
        columns = kind.columns(step.spec)
        if row := rows.get((kind.name, step.key)):
            revised = columns["stored"] != row.stored
            act.change(row, revision=row.revision + revised, archived=False, **columns)
        else:
            new.append(LibraryEntry(kind=kind.name, key=step.key, **columns))
    act.journal(RecordsImported(len(new), len(steps) - len(new)), only=[])
    for key, name in planned.lacking_schools.items() if choices.make_schools else ():
        new.append(LibraryEntry(kind=SCHOOL.name, key=key, **SCHOOL.columns(SchoolSpec(name))))
    act.create_many(new)
    require_storage(act.campaign)
