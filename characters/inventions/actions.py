"""What players may invent for their characters, and how each goes onto a sheet."""

from abc import abstractmethod
from dataclasses import replace

from django.db.models import Q
from django.utils.translation import gettext, gettext_noop
from django.utils.translation import gettext_lazy as _

from campaigns.core.act import Act
from campaigns.core.viewer import Viewer
from campaigns.library.kinds import Listed, S
from campaigns.proposals.actions.inventions import Invention
from campaigns.proposals.kinds import Outlook, allow_proposals
from campaigns.proposals.models import OPEN, Proposal
from campaigns.rules.cards import Card, Detail
from campaigns.rules.names import Key, fold
from campaigns.rules.refusals import Refusal
from characters.creation.actions.shaping import catch_up, shaping
from characters.creation.queries.unfinished import is_formative
from characters.inventions.forms import specs as shelves
from characters.inventions.journal import Became
from characters.rules import creation, skills, specs, things, traits
from characters.rules.derive import trimmed
from characters.rules.scene import Scene
from characters.rules.sheet import Origin, Profession, Race, Trait, added
from characters.sheets.actions.control import require_owner_or_gm
from characters.sheets.models import Sheet, Status
from characters.sheets.proposals import rehearse, subject_row, trial
from characters.sheets.scenes import origin_of, playing

GROWING = (Status.DRAFT, Status.SUBMITTED, Status.ACTIVE)


class SheetInvention(Invention[S]):
    # Of two that replace each other, whichever the GM happened to approve last would win.
    one_to_a_sheet = False

    @abstractmethod
    def place(self, scene: Scene, key: Key, spec: S, origin: Origin | None) -> None: ...

    def require_subject(self, act: Act, subject: Key) -> None:
        row = act.get(Sheet, subject)
        require_owner_or_gm(act, row)
        if row.status not in GROWING or (row.dead and not act.is_gm):
            raise Refusal(gettext_noop("%(name)s is not in play."), name=row.name)

    def subjects(self, viewer: Viewer) -> dict[Key, str]:
        own = Q() if viewer.is_gm else Q(player=viewer.member, dead=False)
        found = viewer.all(Sheet).filter(own, status__in=GROWING).values_list("key", "name")
        return dict(sorted(found, key=lambda pair: fold(pair[1])))

    def check(self, act: Act, proposal: Proposal, wish: S) -> None:
        super().check(act, proposal, wish)
        for row in act.rows(Sheet, key=proposal.subject):
            self.place(trial(row, act.house_rules), row.key, wish, None)
        if self.one_to_a_sheet and proposal.subject:
            for other in act.rows(
                Proposal, kind=self.name, subject=proposal.subject, state__in=OPEN
            ):
                if other != proposal:
                    sentence = gettext_noop(
                        "“%(name)s” is already proposed for this character. Change or withdraw it."
                    )
                    raise Refusal(sentence, name=self.wish(other).name)

    def deliver(self, act: Act, proposal: Proposal, wish: S, entry: Listed[S] | None) -> None:
        """Puts the invention on its sheet. If that is gone, the library still gains the entry."""
        for row in act.rows(Sheet, key=proposal.subject):
            formative = is_formative(row, self.name, proposal.key)
            with shaping(act, row) if formative else playing(act, row) as scene:
                self.place(scene, row.key, wish, origin_of(entry) if entry else None)
            if formative:
                catch_up(act, row)

    def sent_back(self, act: Act, proposal: Proposal) -> None:
        for row in act.rows(Sheet, key=proposal.subject):
            if is_formative(row, self.name, proposal.key):
                catch_up(act, row)

    def foresee(self, viewer: Viewer, subject: Key, wish: S, proposal: Key = "") -> Outlook | None:
        row = subject_row(viewer, subject)

        def change(scene: Scene) -> None:
            self.place(scene, subject, wish, None)
            if row and is_formative(row, self.name, proposal):
                creation.drop_inborn_twins(scene, subject)
                orphans = creation.named_skills(row.value) - creation.named_skills(scene[subject])
                creation.drop_untouched_skills(scene, subject, orphans)
                creation.begin_again(
                    scene, row.value, row.progress.scores, in_play=not row.in_making
                )

        return rehearse(viewer, subject, change)

    def outlook(self, viewer: Viewer, proposal: Proposal, wish: S) -> Outlook | None:
        subject = proposal.subject
        return self.foresee(viewer, subject, wish, proposal.key) if subject else None


class _Race(SheetInvention[specs.RaceSpec]):
    one_to_a_sheet = True

    def place(self, scene: Scene, key: Key, spec: specs.RaceSpec, origin: Origin | None) -> None:
        traits.set_race(scene, key, Race(spec, origin))
        scene.tell(Became(scene[key].who, "race", spec.name))


class _Trait(SheetInvention[specs.TraitSpec]):
    def place(self, scene: Scene, key: Key, spec: specs.TraitSpec, origin: Origin | None) -> None:
        traits.gain_trait(scene, key, Trait(spec, origin))


class _Profession(SheetInvention[specs.ProfessionSpec]):
    one_to_a_sheet = True

    def place(
        self, scene: Scene, key: Key, spec: specs.ProfessionSpec, origin: Origin | None
    ) -> None:
        traits.set_profession(scene, key, Profession(spec, origin))
        if spec.specialty:
            traits.set_specialty(scene, key, spec.specialty)
        scene.tell(Became(scene[key].who, "profession", spec.name))


class _Skill(SheetInvention[specs.SkillSpec]):
    def place(self, scene: Scene, key: Key, spec: specs.SkillSpec, origin: Origin | None) -> None:
        """Adds the skill. One of that name that is already on the sheet keeps its value."""
        skills.learn(scene, key, spec, origin)
        sheet = scene[key]
        known = sheet.build.skill(spec.name)
        held = (
            replace(s, spec=spec, origin=origin) if s is known else s for s in sheet.build.skills
        )
        scene.put(trimmed(sheet.rebuilt(skills=tuple(held)), scene.rules))


class _Thing(SheetInvention[specs.ThingSpec]):
    def card(self, viewer: Viewer, wish: specs.ThingSpec) -> Card:
        card = super().card(viewer, wish)
        free = Detail(gettext("The price is what a shop would ask. Approval takes no coins."))
        return replace(card, details=(*card.details, free)) if wish.price else card

    def place(self, scene: Scene, key: Key, spec: specs.ThingSpec, origin: Origin | None) -> None:
        things.gain_thing(scene, key, spec, origin=origin)

    def deliver(
        self,
        act: Act,
        proposal: Proposal,
        wish: specs.ThingSpec,
        entry: Listed[specs.ThingSpec] | None,
    ) -> None:
        """Gives the thing. A draft notes it as a gift, so that putting it back brings no coins."""
        super().deliver(act, proposal, wish, entry)
        for row in act.rows(Sheet, key=proposal.subject):
            if row.in_making:
                stack = next(thing for thing in row.things if thing.spec == wish)
                gifts = added(row.progress.gifts, stack.key, 1)
                act.change(row, progress=replace(row.progress, gifts=gifts))

    def foresee(
        self, viewer: Viewer, subject: Key, wish: specs.ThingSpec, proposal: Key = ""
    ) -> Outlook | None:
        """Shows the thing in use, since in the pack it would change nothing."""
        if wish.is_plain or wish.consumable:
            return super().foresee(viewer, subject, wish)

        def use(scene: Scene) -> None:
            stack = things.gain_thing(scene, subject, wish)
            if not stack.worn:
                things.wear(scene, subject, stack.key)

        outlook = rehearse(viewer, subject, use)
        return outlook and replace(outlook, note=gettext("While it is worn or wielded."))


NEW_RACE = allow_proposals(
    _Race(
        shelves.RACES,
        invite=_("Invent a race"),
        advice=_(
            "A race is a name and a few traits, good and bad. If they balance, it costs nothing."
        ),
    )
)
NEW_TRAIT = allow_proposals(
    _Trait(
        shelves.TRAITS,
        invite=_("Invent a trait"),
        advice=_(
            "Say what you will play out, add what it changes, and offer a price in stat points."
        ),
    )
)
NEW_PROFESSION = allow_proposals(
    _Profession(
        shelves.PROFESSIONS,
        invite=_("Invent a profession"),
        advice=_("A profession is a set of starting skills. One of them will be your specialty."),
    )
)
NEW_SKILL = allow_proposals(
    _Skill(
        shelves.SKILLS,
        invite=_("Invent a skill"),
        advice=_(
            "An ordinary skill needs no approval: just try it. A weapon or defence skill does."
        ),
    )
)
NEW_THING = allow_proposals(
    _Thing(
        shelves.THINGS,
        invite=_("Invent a thing"),
        advice=_("A thing with damage, AC or mechanics needs the GM's approval."),
    )
)
