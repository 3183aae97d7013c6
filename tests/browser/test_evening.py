"""A whole evening, tried as a new user would: a GM on a laptop and two players on phones."""

import re

import pytest

from campaigns.accounts.actions import accounts
from characters.sheets.models import Sheet
from tests.browser.screens import LAPTOP, expect, faults_of
from tests.browser.visitors import Visitor
from tests.cast import PASSWORD
from tests.characters.creation.drafts import TWELVES

NAMES = {
    "en": ("Mira", "Ilya", "Toad", "Knife thrower", "Knife throwing", "The stone", "Toad Hollow"),
    "ru": ("Мира", "Илья", "Жаба", "Метатель ножей", "Метание ножей", "Камень", "ЖАБИЙ лог"),
}


@pytest.mark.parametrize("language", NAMES)
def test_a_whole_evening(table, browse, language):
    evening = Evening(table, browse, language)

    evening.gather()
    evening.make_the_knife_throwing_toad()
    evening.make_the_mage()
    evening.bargain()
    evening.explore()
    evening.haggle()
    evening.fight_the_classic_way()
    evening.rest_level_and_research()
    evening.cast_the_new_spell()
    evening.print_a_sheet()


class Evening:
    def __init__(self, table, browse, language):
        self.dice, self.browse, self.language = table.dice, browse, language
        self.mira, self.ilya, self.toad, self.thrower, self.knives, self.stone, self.lore = NAMES[
            language
        ]

    def sheet(self, name):
        return Sheet.objects.get(name=name)

    def arrive(self, link, name, button, **size):
        visitor = Visitor(self.browse(None, link, language=self.language, **size), self.language)
        visitor.types("Your name", name)
        visitor.types("Password", PASSWORD)
        visitor.sends(button)
        return visitor

    def gather(self):
        gm = self.gm = self.arrive(accounts.host_link(), "Hosta", "Come in", size=LAPTOP)
        gm.types("Name of the campaign", "Isles")
        gm.sends("Start it, with me as GM")
        gm.sends("Invite your players", exact=False)
        gm.taps("Invite players")
        link = gm.page.get_by_label(gm.says("Link"), exact=True).input_value()
        gm.page.keyboard.press("Escape")
        self.anna, self.boris = (self.arrive(link, n, "Join the table") for n in ("Anna", "Boris"))
        self.anna.sees("%(name)s joins the table.", name="Boris")

    def begin(self, player, name):
        player.sends("Make a character")
        player.types("The character's name", name)
        player.sends("Begin")
        self.dice(*TWELVES)
        player.taps("Roll the stats")
        player.sends("Next")

    def finish(self, player, profession):
        player.sends("Next")
        player.ticks(player.starter("profession", profession))
        player.sends("Next")
        player.page.get_by_role("radio").first.check()
        player.sends("Next")
        player.page.locator("#kit .primary").click()
        player.taps("Send to the GM")
        player.sees("This page will change as soon as the GM decides.")

    def make_the_knife_throwing_toad(self):
        anna = self.anna
        self.begin(anna, self.mira)
        anna.sends("Invent your own")
        anna.types("Name", self.toad)
        for number, trait in enumerate(("Stays under water", "Fears direct sun"), 1):
            anna.taps("Add a trait")
            expect(anna.page.locator("[data-row]")).to_have_count(number)
            anna.types("Name of the trait", trait)
        expect(anna.page.locator(".preview")).to_contain_text("Fears direct sun")
        anna.sends("Send to the GM")

        anna.sends("Invent your own")
        anna.types("Name", self.thrower)
        anna.page.get_by_text(anna.says("Add a mechanic")).click()
        anna.taps("Give a skill", exact=False)
        anna.types("Skill", self.knives)
        anna.types("At least", 12)
        anna.types("Strength", -3)
        anna.sends("Send to the GM")
        self.finish(anna, "warrior")

    def make_the_mage(self):
        self.begin(self.boris, self.ilya)
        self.boris.ticks(self.boris.starter("race", "human"))
        self.boris.sends("Next")
        self.finish(self.boris, "mage")

    def approve(self, name):
        card = self.gm.page.locator("article").filter(
            has=self.gm.page.get_by_role("heading", name=name, exact=True)
        )
        self.gm.taps("Approve", card)
        expect(card).to_have_count(0)

    def bargain(self):
        gm, anna = self.gm, self.anna
        gm.goes("Proposals")
        for name in (self.toad, self.mira, self.ilya):
            self.approve(name)
        anna.sees("Welcome to the party")
        gm.sends("Discuss")
        gm.sends("Counter-offer")
        gm.types("Strength", -5)
        gm.sends("Send the counter-offer")

        self.boris.sends("Open the sheet")
        anna.goes("Table")
        anna.sends("A counter-offer on “%(name)s”", name=self.thrower)
        anna.taps("Accept the offer")
        gm.sees("proposal|Approved")
        anna.goes("Sheet")
        anna.sees(self.knives)
        anna.taps("part of a sheet|About")
        anna.sees(self.toad)
        anna.sees(self.thrower)
        assert not faults_of(anna.page)

    def explore(self):
        gm, anna, boris = self.gm, self.anna, self.boris
        for one in (gm, anna, boris):
            one.goes("Table")
        gm.taps("short|Call for a roll")
        gm.ticks("Luck")
        gm.sends("Ask them to roll")
        self.dice(3)
        anna.taps("verb|Roll")
        gm.sees("Success")
        self.dice(20)
        boris.taps("verb|Roll")
        gm.sees("Successes: %(passed)s of %(rolled)s.", passed=1, rolled=2)

        gm.taps("Gate")
        gm.types("What stands in the way", self.stone)
        gm.types("The score must be above", 18)
        gm.sends("Put it in their way")
        anna.taps("Join in", exact=False)
        boris.taps("Join in", exact=False)
        gm.sees("It gives way")

        gm.ticks(self.mira)
        gm.taps("XP")
        gm.types("How much", 501)
        gm.sends("Award XP")
        anna.types("Message or roll", "/w I keep the ring")
        anna.taps("Send")
        gm.sees("I keep the ring")

        gm.goes("World")
        gm.sends("New page")
        gm.types("Title", self.lore)
        gm.sends("Save, hidden for now")
        boris.sends("Search")
        search = boris.page.get_by_role("searchbox")
        search.fill(self.lore.swapcase())
        boris.sees("Nothing is found. Try fewer words, or part of one.")
        gm.taps("Reveal to all")
        anna.sees("A page of the world is revealed: “%(name)s”.", name=self.lore)
        search.fill(self.lore.swapcase()[:-1])
        boris.sends(self.lore, exact=False)
        boris.goes("Table")
        expect(boris.page.get_by_text("I keep the ring")).to_have_count(0)

    def haggle(self):
        gm, anna = self.gm, self.anna
        purse, potion = self.sheet(self.mira).coins, gm.starter("thing", "healing-potion")
        gm.goes("Trade")
        gm.taps("New merchant")
        gm.types("person|Name", "Tom")
        gm.sends("Add the merchant")
        gm.taps("Add wares")
        gm.ticks(potion)
        gm.sends("Lay them out")
        gm.taps("Open to the party")
        anna.goes("Trade")
        anna.sends("See the wares")
        anna.taps("Haggle", exact=False)
        anna.types("Your price, for the lot", 1)
        anna.sends("Make an offer")
        gm.types("Another price", 2)
        gm.taps("verb|Counter")
        anna.taps("Accept")
        expect(gm.page.locator("[id^=offer-]")).to_have_count(0)

        mira = self.sheet(self.mira)
        assert (mira.coins, mira.things[-1].spec.name) == (purse - 2, potion)

    def start_fight(self, *initiative):
        gm = self.gm
        for one in (gm, self.anna, self.boris):
            one.goes("Fight")
        gm.taps("Start a fight")
        gm.taps("One more: %(name)s", name=gm.starter("creature", "wolf"))
        expect(gm.page.locator("#muster [role=status] b")).to_contain_text("%")
        self.dice(*initiative)
        gm.sends("Start the fight")

    def cast(self, spell, *dice):
        boris = self.boris
        boris.taps("Spell")
        boris.view.get_by_role("button", name=re.compile(f"^{spell}")).click()
        boris.ticks(boris.starter("creature", "wolf"))
        self.dice(*dice)
        boris.view.locator("button[type=submit]").click()

    def end_fight(self):
        self.gm.taps("End the fight")
        self.gm.sends("End the fight", self.gm.page.locator("dialog[open]"))
        self.anna.sees("The last fight")

    def fight_the_classic_way(self):
        gm, anna, wolf = self.gm, self.anna, self.gm.starter("creature", "wolf")
        gm.goes("House rules")
        gm.taps("preset|Classic", exact=False)
        self.start_fight(20, 10, 1)
        anna.taps("Settings")
        with anna.page.expect_response("**/dice/"):
            anna.ticks("I roll real dice and type them in")
        anna.page.keyboard.press("Escape")

        anna.taps("verb|Attack")
        anna.throws(19, 3)
        gm.sees(
            "%(attacker)s attacks %(target)s (%(attack)s): "
            "%(total)s against AC %(ac)s, %(result)s.",
            attacker=self.mira,
            target=wolf,
            attack=gm.starter("thing", "sword"),
            total=20,
            ac=f"5 ({gm.says('a hit needs %(least)s', least=13)})",
            result=gm.says("a hit"),
        )
        self.cast(gm.starter("spell", "spark"), 20, 1)
        gm.ticks(self.mira, gm.page.locator(".targets").first)
        gm.page.get_by_text(gm.says("Bonuses and other targets")).click()
        gm.types("Bonus to damage", 9)
        self.dice(20, 1)
        gm.taps("verb|Attack")
        self.boris.sees("%(name)s faints.", name=self.mira)
        self.cast(gm.starter("spell", "spark"), 20, 8)
        anna.sees("%(name)s falls.", name=wolf)
        self.end_fight()

    def rest(self, meanwhile, *recovery):
        self.gm.taps("A rest")
        meanwhile()
        self.dice(*recovery)
        self.gm.taps("End the rest")
        expect(self.gm.page.locator("#pause")).to_have_count(0)

    def rest_level_and_research(self):
        gm, anna, boris = self.gm, self.anna, self.boris
        gm.goes("Table")
        anna.goes("Table")
        boris.goes("Sheet")
        boris.page.locator("a[href='#magic']").click()
        boris.sends("Invent a spell")
        boris.taps("New topic")
        boris.types("Direction", "Fire")
        boris.types("The result wished for", "A fire that spares my friends")
        boris.sends("Declare the topic")

        def research(face):
            self.dice(face)
            boris.page.locator("article button.primary").click()
            gm.sees(
                "%(name)s researches “%(topic)s”: %(roll)s against %(points)s RP.",
                name=self.ilya,
                topic="Fire",
                roll=face,
                points=1 + (face == 2),
            )

        def level_up_and_succeed():
            anna.sends("Level up")
            anna.page.locator("[hx-post*=levels]").click()
            anna.throws(5, 2)
            expect(anna.page.locator("#level-1")).to_contain_text("+5")
            research(2)

        self.rest(lambda: research(7), 6)
        self.rest(level_up_and_succeed, 6)

        gm.goes("Proposals")
        verdict = "%(name)s has succeeded in research: declare the result."
        gm.sends(verdict, name=self.ilya, exact=False)
        gm.ticks("Restricted")
        gm.types("What is restricted, or different", "One foe at a time")
        gm.types("Name", "Polite ember")
        gm.page.get_by_text(gm.says("Add a mechanic")).click()
        gm.taps("1d4 fire, at once or each round", exact=False)
        gm.types("Dice", "2к4")
        gm.sends("Declare the result")
        boris.sees("Polite ember")

    def cast_the_new_spell(self):
        self.anna.taps("Settings")
        with self.anna.page.expect_response("**/dice/"):
            self.anna.page.locator("#menu [name=real]").uncheck()
        self.anna.page.keyboard.press("Escape")
        self.start_fight(1, 20, 10)
        self.cast("Polite ember", 4, 4)
        self.anna.sees("%(name)s falls.", name=self.gm.starter("creature", "wolf"))
        self.end_fight()

    def print_a_sheet(self):
        boris = self.boris
        boris.goes("Sheet")
        boris.taps("More about this character")
        with boris.page.expect_navigation():
            boris.taps("Print")
        boris.sees("Polite ember")

        assert boris.page.pdf(prefer_css_page_size=True).count(b"/Type /Page\n") == 1
