"""One sentence of the guide, which knows the house rules that it rests on."""

from campaigns.rules.house_rules import HouseRules
from characters.guide.options import OPTIONS, value_text
from characters.rules.stats import Stat
from characters.sheets.text.numbers import stat_name, stat_short


class Rule:
    """`%(start_hp)s` is filled with that option, `%(CON)s` with a stat's short name, and
    `%(constitution)s` with its full one. `chosen_by` names the options that picked the sentence.
    """

    def __init__(self, rules: HouseRules, sentence: str, *chosen_by: str) -> None:
        self._rules = rules
        self.options = set(chosen_by)
        self.text = sentence % self

    def __getitem__(self, name: str) -> str:
        if name in Stat.__members__:
            return stat_short(Stat[name], self._rules)
        if name not in OPTIONS:
            return stat_name(Stat(name), self._rules)
        self.options.add(name)
        return value_text(OPTIONS[name], self._rules)
