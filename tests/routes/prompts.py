"""Called rolls, gates and dilemmas."""

from characters.prompts.actions import calls, dilemmas, gates
from characters.prompts.text import ready_dilemmas
from characters.rules.prompts import Gate, Trial
from characters.rules.stats import Stat
from tests.characters.heroes import hero
from tests.routes.cases import GM, OWNER, Visit, case


def asked(table, action, question):
    sheet = hero(table).key
    return table.gm.does(action, [sheet], question).result, sheet


def called(table):
    return asked(table, calls.call_for_roll, Trial(Stat.DEX))


def stone(table):
    return asked(table, gates.set_gate, Gate("The stone", Stat.STR, 30, joint=True))


def runner(table):
    return asked(table, dilemmas.put_dilemma, ready_dilemmas()["runner"])


def dialog(table):
    return Visit(query={"sheets": hero(table).key, "ready": "runner"})


for route in ("call_dialog", "gate_dialog", "dilemma_dialog"):
    case(route, GM)(dialog)


@case("call_for_roll", GM)
def _(table):
    return Visit(data={"sheets": [hero(table).key], "what": "luck", "secret": "on"})


@case("answer_call", OWNER)
def _(table):
    key, sheet = called(table)
    return Visit(key, data={"sheet": sheet})


@case("roll_for_the_rest", GM)
def _(table):
    return Visit(called(table)[0], data={})


@case("clear_prompt", GM)
def _(table):
    return Visit(called(table)[0], data={})


@case("set_gate", GM)
def _(table):
    return Visit(
        data={"sheets": [hero(table).key], "title": "A lock", "stat": "wisdom", "above": 9}
    )


@case("try_gate", OWNER)
def _(table):
    key, sheet = stone(table)
    return Visit(key, data={"sheet": sheet})


@case("leave_gate", OWNER)
def _(table):
    key, sheet = stone(table)
    table.owner.does(gates.try_gate, key, sheet)
    return Visit(key, data={"sheet": sheet})


@case("put_dilemma", GM)
def _(table):
    options = {
        "options": ["option.a", "option.b"],
        "options-a-name": "Jump",
        "options-b-name": "Stay",
    }
    return Visit(data={"sheets": [hero(table).key], "title": "The cliff", **options})


@case("choose_option", OWNER)
def _(table):
    key, sheet = runner(table)
    return Visit(key, data={"sheet": sheet, "option": 1, "time": 1})


@case("put_dilemma_again", GM)
def _(table):
    return Visit(runner(table)[0], data={"time": 1})
