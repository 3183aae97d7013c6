"""A typed list is parted into items, and an item into its name, number and words."""

import pytest

from characters.rules.typed_lists import item_of, lines_of, stem


@pytest.mark.parametrize(
    ("line", "name", "number", "about"),
    [
        ("sword 7", "Sword", 7, ""),
        ("лазание: 4", "Лазание", 4, ""),
        ("Riding - 5", "Riding", 5, ""),
        ("3 torches", "Torches", 3, ""),
        ("3x torch", "Torch", 3, ""),
        ("torch x3", "Torch", 3, ""),
        ("torch (3)", "Torch", 3, ""),
        ("факел 3 шт.", "Факел", 3, ""),
        ("battle axe 2", "Battle axe", 2, ""),
        ("box 2", "Box", 2, ""),
        ("sword +1", "Sword +1", None, ""),
        ("sword + 1", "Sword + 1", None, ""),
        ("полёт 2 ПИ", "Полёт", 2, ""),
        ("Полёт - 3 очка", "Полёт", 3, ""),
        ("жезл стужи 2д6, 4 заряда", "Жезл стужи", None, "2д6, 4 заряда"),
        ("10 м верёвки", "10 м верёвки", None, ""),
        ("Flail (1d6+1), old", "Flail", None, "1d6+1 , old"),
    ],
)
def test_a_line_is_parted(line, name, number, about):
    item = item_of(line)
    assert (item.name, item.number, item.about) == (name, number, about)


@pytest.mark.parametrize(
    ("line", "count"),
    [
        ("Волшебная стрела, щит", 2),
        ("верёвка 15 м, огниво", 2),
        ("кинжал - 4, плавание: 3, лук 2", 3),
        ("Flail (1d6), rope", 2),
        ("Wand of wasps, 2 charges", 1),
        ("Ice needle: 2d6 cold, level 3, 4 mana", 1),
        ("Old wound - it aches, and I limp", 1),
    ],
)
def test_a_comma_parts_items_but_not_a_description(line, count):
    assert len(lines_of(line)) == count


def test_lists_may_be_pasted_with_bullets_or_on_one_line():
    assert lines_of("- rope\n\n1. sword 7, bow 3\nsalt; pepper") == [
        "rope", "sword 7", "bow 3", "salt", "pepper"
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("typed", "known"),
    [
        ("torches", "Torch"),
        ("throwing knife", "Throwing knives"),
        ("leather armor", "Leather armour"),
        ("факелов", "Факел"),
        ("зелья лечения", "Зелье лечения"),
        ("свитка каменной кожи", "Свиток каменной кожи"),
    ],
)
def test_an_ending_does_not_hide_a_name(typed, known):
    assert stem(typed) == stem(known)


@pytest.mark.parametrize("count", ["- 5 шт.", "— 5 штук", ": 5 pcs."])
def test_a_count_with_its_unit_swallows_nothing(count):
    items = [item_of(line) for line in lines_of(f"факелы {count}, мешок")]

    assert [(one.name, one.number) for one in items] == [("Факелы", 5), ("Мешок", None)]


def test_a_measure_after_a_comma_belongs_to_its_thing():
    assert lines_of("Верёвка, 15 м, факел, 2 days' bread") == [
        "Верёвка, 15 м",
        "факел",
        "2 days' bread",
    ]
