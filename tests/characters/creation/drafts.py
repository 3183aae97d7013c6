"""Characters part of the way through their making."""

from characters.creation.actions import steps
from characters.sheets.models import Sheet

TWELVES = [4, 4, 4, 1] * 5


def begun(seat, name="Mira"):
    return seat.does(steps.start_character, name).result


def rolled(seat, name="Mira", dice=TWELVES):
    key = begun(seat, name)
    seat.does(steps.roll_stats, key, dice=dice)
    return key


def complete(seat, name="Mira", specialty="Sword"):
    key = rolled(seat, name)
    seat.does(steps.choose_race, key, "human")
    seat.does(steps.choose_profession, key, "warrior")
    seat.does(steps.choose_specialty, key, specialty)
    return key


def row(key):
    return Sheet.objects.get(key=key)
