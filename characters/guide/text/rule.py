"""One sentence of the guide, which knows the house rules that it rests on."""

from typing import TypeAlias

from campaigns.rules.house_rules import HouseRules
from characters.guide.options import OPTIONS, value_text
from characters.rules.stats import Stat
from characters.sheets.text.numbers import stat_name, stat_short

# A chapter yields each sentence alone, or paired with the name of the option that picked it.
Sentence: TypeAlias = str | tuple[str, str]


class Rule:
    """Fills in a sentence. `options` names the house rules that picked it or that it quotes.

    `%(start_hp)s` stands for that option, `%(CON)s` for a stat's short name, and
    `%(constitution)s` for its full one.
    """

    def __init__(self, rules: HouseRules, sentence: Sentence) -> None:
        text, *picked_by = (sentence,) if isinstance(sentence, str) else sentence
        self._rules = rules
        self.options = set(picked_by)
        self.text = text % self

    def __getitem__(self, name: str) -> str:
        if name in Stat.__members__:
            return stat_short(Stat[name], self._rules)
        if name not in OPTIONS:
            return stat_name(Stat(name), self._rules)
        self.options.add(name)
        return value_text(OPTIONS[name], self._rules)
