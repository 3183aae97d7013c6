"""A turn in a fight as menus: the same choices as the page's, from the same queries."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from campaigns.core.act import Intent
from campaigns.core.viewer import Viewer
from campaigns.journal.models import Entry
from campaigns.rules.names import Key
from characters.powers.queries import Offering, power_choices, powers_in_hand
from characters.rules.sheet import SheetValue
from characters.sheets.text.numbers import stack_text
from combat.fights.actions.turns import roll_initiative, take_turn
from combat.fights.queries.dialogs import deed_choices, spell_choices
from combat.fights.queries.plans import deed_words
from combat.fights.queries.running import Running, running_fight
from combat.fights.queries.turns import FOR_DAMAGE, AttackTarget, aiming, turn_options
from combat.rules.attacks import attacks_left, extras_left
from combat.rules.deeds import Deed, Doing
from notices.asks.ask import Ask, Button, Choice, Menu, acting, calling, column, in_rows, simple
from notices.asks.sheets import condition_text
from notices.links.models import Concern

MANA_OFFERED = 8
TICKED, UNTICKED = "☑", "☐"


def turn_asks(viewer: Viewer) -> Iterator[Ask]:
    if not (now := running_fight(viewer)):
        return
    for key in now.unrolled:
        if now.is_played_by(viewer, key):
            label = _("Roll: %(name)s") % {"name": now.battle.scene[key].name}
            roll = label, calling(roll_initiative, key)
            mark = f"initiative:{now.fight.key}:{key}"
            yield simple(mark, Concern.TURNS, _("A fight! Roll initiative."), roll)
    actor = now.acting
    if actor and actor.standing and now.is_played_by(viewer, actor.key) and not now.fight.due_plan:
        battle, turn = now.battle, _Turn(viewer, now, actor)
        state = (battle.scene.round, len(battle.made), battle.spent, extras_left(battle, actor.key))
        standing = [one.key for one in now.fighters if one.standing]
        yield Ask(
            f"turn:{now.fight.key}:{actor.key}:{state}:{standing}",
            Concern.TURNS,
            turn.menu,
            turn.act,
        )


@dataclass(frozen=True, slots=True)
class _Turn:
    viewer: Viewer
    now: Running
    actor: SheetValue

    def act(self, by: Intent, choice: Choice) -> Entry:
        using = choice.get("using", "")
        deed = Deed(
            self.actor.key,
            Doing(choice["doing"]),
            using.removesuffix(FOR_DAMAGE),
            tuple(choice.get("targets", ())),
            for_damage=using.endswith(FOR_DAMAGE),
            ticked=tuple(choice.get("ticked", ())),
            mana=choice.get("mana", 0),
        )
        return take_turn(by, deed, self.now.battle.scene.round)

    def menu(self, choice: Choice) -> Menu:
        steps = {
            Doing.ATTACK: self._attack,
            Doing.EXTRA_ATTACK: self._attack,
            Doing.SPELL: self._spell,
            Doing.POWER: self._power,
            Doing.THING: self._thing,
        }
        if "doing" not in choice:
            return self._first()
        step = steps.get(choice["doing"], self._other)(choice)
        return Menu(f"{self._head()}\n\n{step.text}", [*step.rows, [Button(_("Back"), {})]])

    def _head(self) -> str:
        now, actor = self.now, self.actor
        lines = [
            _("Your turn: %(name)s") % {"name": actor.name},
            _("Fight, round %(round)s") % {"round": now.battle.scene.round},
            condition_text(actor, self.viewer.house_rules),
        ]
        if (plan := now.plan_of(actor.key)) and plan.handed_back:
            lines.append(f"{deed_words(self.viewer, now, plan.deed)}. {plan.handed_back}")
        return "\n".join(lines)

    def _first(self) -> Menu:
        """The usual weapon's targets come first, so that an attack is one tap."""
        battle, key = self.now.battle, self.actor.key
        acted, text, rows, more = bool(battle.made or battle.spent), self._head(), [], []
        aim = aiming(self.viewer, self.now, self.actor)
        if attacks_left(battle, key) and (
            usual := next((w for w in aim.weapons if w.chosen), None)
        ):
            text += f"\n\n{usual.name}: {usual.numbers}"
            blow = {"doing": Doing.ATTACK, "using": usual.value}
            rows = column(
                acting(f"⚔ {_aimed(one, usual.value)}", **blow, targets=[one.key])
                for one in aim.foes
            )
            more.append(Button(_("Another attack"), blow))
        if extras_left(battle, key):
            more.append(Button(_("Extra attack"), {"doing": Doing.EXTRA_ATTACK}))
        more += [
            Button(f"★ {power.name}", {"doing": Doing.POWER, "using": power.key})
            for power in powers_in_hand(self.viewer, self.now.rows[key].value)
            if not power.why_not and (power.use == "free" or (power.use and not acted))
        ]
        options = turn_options(self.viewer, self.now, self.actor)
        more += [Button(one.label, {"doing": one.doing}) for one in options if one.doing]
        last = [acting(_("End the turn") if acted else pgettext("turn", "Pass"), doing=Doing.PASS)]
        if not acted:
            last.append(acting(pgettext("turn", "Wait"), doing=Doing.WAIT))
            last.append(Button(_("Flee"), {"doing": Doing.FLIGHT}))
        return Menu(text, [*rows, *in_rows(more, 2), last])

    def _attack(self, choice: Choice) -> Menu:
        aim = aiming(self.viewer, self.now, self.actor)
        weapon = min(
            aim.weapons, key=lambda one: (one.value != choice.get("using"), not one.chosen)
        )
        choice = choice | {"using": weapon.value}
        others = column(
            Button(f"{one.name}: {one.numbers}", {"doing": choice["doing"], "using": one.value})
            for one in aim.weapons
            if one != weapon
        )
        armed = self.now.derived(self.actor.key).attack(weapon.value.removesuffix(FOR_DAMAGE))
        targets = [(one.key, f"⚔ {_aimed(one, weapon.value)}") for one in (*aim.foes, *aim.others)]
        rows = self._aiming(choice, targets, aim.offering, several=armed.attack.area)
        return Menu(f"{weapon.name}: {weapon.numbers}", [*rows, *others])

    def _spell(self, choice: Choice) -> Menu:
        found = spell_choices(self.viewer, self.actor.key, choice.get("using", ""))
        if not (spell := found.get("spell")):
            ready = [
                Button(
                    f"{one.known.spec.name} · "
                    + _("%(cost)s mana") % {"cost": one.known.spec.cost},
                    choice | {"using": one.known.key},
                )
                for one in found["spells"]
                if not one.why_not
            ]
            return Menu(_("Cast a spell"), in_rows(ready, 2))
        spec = spell.known.spec
        targets = [
            (one.sheet.key, " · ".join(filter(None, [one.sheet.name, one.health, one.odds])))
            for one in found["targets"]
        ]
        rows = self._aiming(choice, targets, found["offering"], several=spec.target_limit > 1)
        return Menu(f"{spec.name}: {spell.words.effect or spec.description}", rows)

    def _power(self, choice: Choice) -> Menu:
        found = power_choices(self.viewer, self.actor.key, choice["using"])
        power, offering = found["power"], Offering((), found["least_mana"])
        rows = self._aiming(choice, found["targets"], offering, several=found["several"])
        return Menu(f"{power.name}: {power.text} {power.left}".strip(), rows)

    def _thing(self, choice: Choice) -> Menu:
        found = deed_choices(self.viewer, self.actor.key, "thing")
        if "using" in choice:
            targets = [(one.key, one.name) for one in found["targets"]]
            return Menu(_("On whom"), self._aiming(choice, targets, Offering((), 0), several=False))
        things = (
            Button(stack_text(one.spec.name, one.quantity), choice | {"using": one.key})
            for one in found["things"]
        )
        return Menu(_("Use a thing"), column(things))

    def _other(self, choice: Choice) -> Menu:
        viewer, key, doing = self.viewer, self.actor.key, choice["doing"]
        if doing == Doing.GEAR:
            gear = (
                acting(
                    f"{TICKED if one.worn else UNTICKED} {one.spec.name}", **choice, using=one.key
                )
                for one in deed_choices(viewer, key, "gear")["things"]
            )
            return Menu(_("Change gear"), column(gear))
        if doing == Doing.ABILITY:
            abilities = deed_choices(viewer, key, "ability")["abilities"]
            return Menu(
                _("Ability"), column(acting(a.name, **choice, using=a.name) for a in abilities)
            )
        if doing == Doing.SKILL:
            found = deed_choices(viewer, key, "check")
            checks = [
                acting(f"{one.name} · {one.odds}", doing=one.doing, using=one.using)
                for one in (*found["skills"], *found["stats"])
            ]
            return Menu(pgettext("turn", "Check"), in_rows(checks, 2))
        return Menu(_("Go ahead?"), [[acting(_("Flee"), doing=Doing.FLIGHT)]])

    def _aiming(
        self,
        choice: Choice,
        targets: Sequence[tuple[Key, str]],
        offering: Offering,
        *,
        several: bool,
    ) -> list[list[Button]]:
        """Offers ticks and mana, and then the targets. A tap on a single target acts."""
        rows = column(_toggles(choice, "ticked", ((t.value, t.label) for t in offering.ticks)))
        if least := offering.least_mana:
            choice = {"mana": least} | choice
            amounts = range(least, min(self.actor.mana + 1, least + MANA_OFFERED))
            spent = [
                Button(
                    f"{TICKED if one == choice['mana'] else UNTICKED} {one}", choice | {"mana": one}
                )
                for one in amounts
            ]
            rows += in_rows(spent, 4)
        if targets and not several:
            return rows + column(
                acting(name, **choice | {"targets": [key]}) for key, name in targets
            )
        rows += column(_toggles(choice, "targets", targets))
        return [*rows, [acting(_("Go ahead"), **choice)]]


def _toggles(choice: Choice, name: str, offered: Iterable[tuple[str, str]]) -> Iterator[Button]:
    chosen = choice.get(name, [])
    for value, label in offered:
        then = [one for one in chosen if one != value] if value in chosen else [*chosen, value]
        yield Button(f"{TICKED if value in chosen else UNTICKED} {label}", choice | {name: then})


def _aimed(target: AttackTarget, weapon: str) -> str:
    odds = (one.text for one in target.odds if not one.weapons or weapon in one.weapons.split(","))
    return " · ".join(filter(None, [target.name, target.health, *odds]))
