"""Makes an adventure of Markdown: a scene of each heading, and a creature of each stat line."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from adventures.bundles.bundle import Bundle, BundledEntry, BundledPage
from adventures.rules.tables import tables_in
from campaigns.core.disk import MB
from campaigns.core.heavy_work import heavy_work
from campaigns.rules.direction import without_marks
from campaigns.rules.names import MAX_NAME, MAX_TEXT, fold, free_name, new_key, tidy
from campaigns.rules.refusals import gettext_noop
from campaigns.world.models import PageKind
from campaigns.world.outline import require_room
from combat.kinds import CREATURE
from combat.rules.creatures import CreatureSpec
from exchange.adventure_files.sections import Headed, chapters_of
from exchange.envelope import BadFile
from exchange.lists.readers.encodings import decode, likely_encodings
from exchange.lists.records import ImportNote, Reading, remark
from exchange.lists.stat_lines import StatLine, stat_lines_in

MAX_MARKDOWN = 2 * MB
MAX_CREATURES = 500

_PICTURE = re.compile(r"!\[")


@dataclass(slots=True)
class OfferedCreature:
    """A creature of a stat line, under a name that no different one of the text has."""

    spec: CreatureSpec
    remarks: tuple[ImportNote, ...]
    taken: bool


@dataclass(slots=True)
class Manuscript:
    """What a file came to. Only Markdown has creatures on offer, or warnings."""

    bundle: Bundle
    offered: list[OfferedCreature] = field(default_factory=list)
    warnings: list[ImportNote] = field(default_factory=list)


@heavy_work
def read_markdown(
    content: bytes, title: str, *, classic_ac: bool = False, left_out: Collection[str] = ()
) -> Manuscript:
    """`title` serves if the text has none. The creatures named in `left_out` stay plain words."""
    if len(content) > MAX_MARKDOWN:
        sentence = gettext_noop("Markdown may take up to %(most)s MB. Split the text in two.")
        raise BadFile(sentence, most=MAX_MARKDOWN // MB)
    reading, encoding = Reading(), likely_encodings(content)[0]
    if content.startswith(b"%PDF") or "\0" in content.decode(encoding, "replace"):
        raise BadFile(
            gettext_noop("This is not Markdown or an adventure's file. Paste its text instead.")
        )
    text = without_marks(decode(content, encoding, reading))
    require_room(len(re.findall(r"^#{1,6} ", text, re.MULTILINE)) - 1, 0)  # before parsing
    whole = chapters_of(text)
    if len(whole.inner) == 1 and whole.inner[0].inner:
        (only,) = whole.inner
        whole = replace(only, notes=f"{whole.aloud}{whole.notes}{only.notes}")
    if not whole.inner:
        raise BadFile(
            gettext_noop(
                "This text has no headings. Begin each scene with a line like “## Cellar”."
            )
        )
    if not reading.encoding.startswith("UTF"):
        guessed = gettext_noop("The encoding was guessed as %(encoding)s. Check the names.")
        reading.warnings.append(remark(guessed, encoding=reading.encoding))
    if _PICTURE.search(text):
        sentence = gettext_noop(
            "Pictures do not come with Markdown. Add them to their scenes later."
        )
        reading.warnings.append(remark(sentence))
    scribe = _Scribe(classic_ac, {fold(name) for name in left_out}, reading.warnings)
    adventure = scribe.page(replace(whole, title=whole.title or title), PageKind.ADVENTURE)
    entries = [
        BundledEntry(kind=CREATURE.name, key=new_key(), spec=one.spec)
        for one in scribe.offered
        if one.taken
    ]
    bundle = Bundle(adventure=adventure, entries=tuple(entries))
    return Manuscript(bundle, scribe.offered, reading.warnings)


@dataclass(slots=True)
class _Scribe:
    classic_ac: bool
    left_out: set[str]
    warnings: list[ImportNote]
    offered: list[OfferedCreature] = field(default_factory=list)
    _by_spec: dict[CreatureSpec, OfferedCreature] = field(default_factory=dict)

    def page(self, chapter: Headed, kind: PageKind | None = None) -> BundledPage:
        name, notes = tidy(chapter.title), re.sub(r"\n{3,}", "\n\n", chapter.notes).strip("\n")
        if len(name) > MAX_NAME:
            name, notes = f"{name[: MAX_NAME - 1]}…", f"{name}\n\n{notes}"
        aloud = chapter.aloud.strip()
        if max(len(aloud), len(notes)) > MAX_TEXT or len(notes := self._linked(notes)) > MAX_TEXT:
            sentence = gettext_noop(
                "The section “%(name)s” passes %(most)s characters. Divide it with more headings."
            )
            raise BadFile(sentence, name=name, most=MAX_TEXT)
        return BundledPage(
            name=name if fold(name) else "…",
            kind=kind or (PageKind.TABLE if not aloud and _is_a_table(notes) else PageKind.SCENE),
            text=aloud,
            secret=notes,
            pages=tuple(self.page(inner) for inner in chapter.inner),
        )

    def _linked(self, notes: str) -> str:
        """Makes a link of each stat line's name, and leaves its numbers to be read."""
        pieces, done = list[str](), 0
        for line in stat_lines_in(notes, classic_ac=self.classic_ac):
            if (creature := self._offer(line)) and creature.taken:
                (start, end), name = line.name_at, creature.spec.name
                words = notes[start:end]
                pieces += (
                    notes[done:start],
                    f"[[{name}]]" if words == name else f"[[{name}|{words}]]",
                )
                done = end
        return "".join([*pieces, notes[done:]])

    def _offer(self, line: StatLine) -> OfferedCreature | None:
        if line.spec is None:
            self.warnings += [replace(one, column=line.name) for one in line.remarks]
            return None
        if line.spec not in self._by_spec:
            if len(self.offered) == MAX_CREATURES:
                sentence = gettext_noop(
                    "A text may bring up to %(most)s creatures. Split it in two."
                )
                raise BadFile(sentence, most=MAX_CREATURES)
            name = free_name(line.spec.name, [one.spec.name for one in self.offered])
            taken = fold(name) not in self.left_out
            self.offered.append(OfferedCreature(replace(line.spec, name=name), line.remarks, taken))
            self._by_spec[line.spec] = self.offered[-1]
        return self._by_spec[line.spec]


def _is_a_table(notes: str) -> bool:
    """Says whether this is one table to roll, with at most a line to introduce it."""
    others = [line for line in notes.split("\n") if line.strip() and "|" not in line]
    return len(others) <= 1 and len(tables_in(notes)) == 1
