"""Cuts text into stat blocks, whatever the order of their fields and whatever lies between them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from campaigns.rules.names import MAX_NAME, fold, tidy
from campaigns.rules.refusals import Refusal, gettext_noop
from exchange.lists import limits
from exchange.lists.labels import MENTIONS_AC, Labelled, fields_in
from exchange.lists.readers.inline import forms_in

# The line under a fifth-edition name: "Small beast, unaligned".
SIZE_LINE = re.compile(
    r"(?:tiny|small|medium|large|huge|gargantuan|крошечн|маленьк|средн|больш|огромн|громадн)"
    r"\w{0,3}\?? .*,",
    re.IGNORECASE,
)
MOST_FIELDS = 100
_LONGEST_VALUE = 1000
_ONCE = {"name", "ac", "hp_dice", "hp", "thac0", "worth", "challenge"}
_NO_TEXT = re.compile(r"[\s\t:=_|-]*|\s*```\w*\s*|\s*\{\{[\w,]*\s*|\s*\}\}\s*")
_HEADING = re.compile(r"[>\s]*#{1,6} ")
_MARKUP = re.compile(r"^[>\s]*(?:#{1,6} |[-+•▶▪] )?|[*`]|(?<!\w)_+|_+(?!\w)|::")


@dataclass(slots=True)
class Block:
    line: int
    name: str = ""
    fields: list[Labelled] = field(default_factory=list)
    prose: list[str] = field(default_factory=list)

    def has(self, meaning: str) -> bool:
        return any(one.meaning == meaning for one in self.fields[:MOST_FIELDS])

    def repeats(self, other: Labelled) -> bool:
        """Says whether this field must belong to the next creature."""
        if other.meaning in _ONCE:
            return self.has(other.meaning)
        return bool(self.fields) and fold(other.title) == fold(self.fields[0].title)


def unmarked(line: str) -> str:
    """Blanks out Markdown, letter for letter, and puts tabs between the cells of a table."""
    return _MARKUP.sub(lambda mark: " " * len(mark[0]), line.replace("|", "\t"))


def blocks_in(text: str) -> list[Block]:
    """Each run of labelled lines that has an AC begins a block, which takes the title above it."""
    if not MENTIONS_AC.search(text):
        return []
    blocks: list[Block] = []
    loose: list[str] = []
    for run in _runs(text):
        if isinstance(run, str):
            loose.append(run)
            continue
        own = run.has("ac") or (
            run.has("hp_dice") and (not blocks or blocks[-1].has("hp_dice")) and len(run.fields) > 1
        )
        if own and not run.name:
            run.name = next((one.value for one in run.fields if one.meaning == "name"), "")
            if not run.name:
                run.name, run.prose = _take_title(loose)
        if blocks:
            blocks[-1].prose += [line.removeprefix("# ") for line in loose]
        if own:
            blocks.append(run)
            limits.check_count(len(blocks))
        elif blocks:
            blocks[-1].fields += run.fields
        if own or blocks:
            loose = []
    if blocks:
        blocks[-1].prose += [line.removeprefix("# ") for line in loose]
    return blocks if any(block.has("ac") for block in blocks) else []


def _runs(text: str) -> Iterator[Block | str]:
    """Yields the labelled lines that follow one another, and each other line by itself."""
    if text.count("\n") > limits.MAX_TEXT_LINES:
        sentence = gettext_noop(
            "The text has more than %(most)s lines. Split it and import each part."
        )
        raise Refusal(sentence, most=limits.MAX_TEXT_LINES)
    run: Block | None = None
    before = ""
    for number, written in enumerate(text.split("\n"), 1):
        line = unmarked(written).strip()
        if _NO_TEXT.fullmatch(line):
            before = ""
            continue
        heading = _HEADING.match(written)
        forms = list(forms_in(line))
        fields = [] if forms or heading else fields_in(line)
        wraps = run is not None and not (forms or heading) and _wraps(before, line, run, fields)
        opens = bool(fields) and not fields[0].start
        if run and not wraps and (not opens or run.repeats(fields[0])):
            yield run
            run = None
        for form in forms:
            if run:
                yield run
            run = Block(number, form.name, form.fields)
        if run and forms and (rest := tidy(line[forms[-1].end :]).strip(" .")):
            run.prose.append(rest)
        if run and wraps:
            _carry_on(run, line)
        elif opens:
            run = run or Block(number)
            run.fields += fields
        elif not forms:
            yield f"# {tidy(line)}" if heading else tidy(line)
        before = line
    if run:
        yield run


def _wraps(before: str, line: str, run: Block, fields: list[Labelled]) -> bool:
    """Says whether a line is the rest of one that a narrow column broke."""
    if not before or (fields and not fields[0].start) or len(run.fields[-1].value) > _LONGEST_VALUE:
        return False
    unfinished = before.endswith((",", ";", ":", "×", "+", "/")) or not run.fields[-1].value
    return unfinished or line[0].islower() or line[0] in "0123456789([+×"


def _carry_on(run: Block, line: str) -> None:
    last = run.fields.pop()
    if not last.meaning:
        run.fields.append(replace(last, value=tidy(f"{last.value} {line}")))
        return
    run.fields += fields_in(f"{last.title}: {last.value} {line}") or [last]


def _take_title(loose: list[str]) -> tuple[str, list[str]]:
    """Takes the nearest heading or short line off the end, with all that follows it."""
    for at in reversed(range(len(loose))):
        line = loose[at].removeprefix("# ")
        short = len(line.split()) <= 6 and not line.endswith((".", "!", ",", ";"))
        if len(line) <= MAX_NAME and (line != loose[at] or short) and not SIZE_LINE.match(line):
            below = loose[at + 1 :]
            del loose[at:]
            return line.strip(": "), below
    return "", []
