"""What an import tells: the journal's line, and the remarks of the readers."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.lines import Topic, wording
from campaigns.rules.facts import Fact
from campaigns.rules.reader import Reader
from exchange.lists.records import Fault, FilePlace, ImportNote, Reading


@dataclass(frozen=True, slots=True)
class RecordsImported(Fact):
    added: int
    replaced: int


@wording(RecordsImported, Topic.APPROVAL)
def _imported(fact: RecordsImported, reader: Reader) -> str:
    sentence = _("Imported into the library: %(added)s added, %(replaced)s replaced.")
    return sentence % {"added": fact.added, "replaced": fact.replaced}


def remark_text(remark: ImportNote) -> str:
    sentence = _(remark.sentence)
    sentence = sentence % remark.details if remark.details else sentence
    return f"{remark.column}: {sentence}" if remark.column else sentence


def place_text(place: FilePlace, name: str) -> str:
    row = _("Row %(number)s") % {"number": place.number}
    where = f"{place.sheet}, {row.lower()}" if place.sheet else row
    return f"{where} ({name})" if name else where


def fault_text(fault: Fault) -> str:
    return f"{place_text(fault.place, fault.name)}: {' '.join(map(remark_text, fault.causes))}"


def warnings_of(reading: Reading) -> Iterator[str]:
    yield from map(remark_text, reading.warnings)
    for found in reading.records:
        for warning in found.warnings:
            yield f"{place_text(found.place, found.spec.name)}: {remark_text(warning)}"
