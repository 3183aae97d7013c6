"""Which Markdown tables can be rolled, with which dice, and what is wrong with them."""

import pytest

from adventures.rules.tables import tables_in


def written(header, *labels):
    rows = (f"| {label} | result {at} |" for at, label in enumerate(labels))
    return "\n".join([f"| {header} | What |", "|---|---|", *rows])


def read(header, *labels):
    (table,) = tables_in(written(header, *labels))
    return table


@pytest.mark.parametrize(
    ("header", "labels", "dice"),
    [
        ("d6", ["1-2", "3–4", "5", "6+"], "1d6"),
        ("**Roll (2d6)**", ["2 or less", "3 to 11", "≥12"], "2d6"),
        ("Бросок к6", ["1,2", "3 или 4", "5 и больше"], "1d6"),
        ("d%", ["01-05", "06-95", "96-00"], "1d100"),
        ("d100", ["00-49", "50-99"], "1d100"),
        ("d10", ["1-8", "9-0"], "1d10"),
        ("d8 + d12", ["<10", "10", ">10"], "1d8+1d12"),
        ("d66", ["11-36", "41-66"], "1d6*10+1d6"),
        ("", ["1", "2", "3"], "1d3"),
        ("Weather", ["2-6", "7", "8-12"], "2d6"),
        ("#", ["01-50", "51-00"], "1d100"),
    ],
)
def test_ranges_are_read_as_books_print_them(header, labels, dice):
    table = read(header, *labels)

    assert str(table.dice) == dice
    assert (table.gaps, table.overlaps, table.idle) == ((), (), ())


@pytest.mark.parametrize(
    ("header", "labels"),
    [
        ("Level", ["1", "2", "3", "4", "5"]),
        ("Price", ["5", "10", "30"]),
        ("Name", ["1", "Wolf", "6"]),
        ("d6", ["Wolf", "Bear"]),
        ("100d1000", ["100", "200"]),
    ],
)
def test_other_tables_are_left_alone(header, labels):
    assert tables_in(written(header, *labels)) == []


def test_gaps_overlaps_and_rows_that_never_come_up_are_found():
    table = read("d12", "1-3", "3-5", "8", "nine", "11-10", "13")

    assert table.gaps == ((6, 7), (9, 12))
    assert table.overlaps == ((3, 3),)
    assert table.idle == ("nine", "11-10", "13")
    assert table.row_for(3).text == "result 0"
    assert table.row_for(6) is None


def test_a_table_keeps_its_heading_its_lines_and_the_bars_of_its_links():
    text = (
        "## Halls\n\n> d2 | Who | Mood\n> -|-|-\n> 1 | [[Rat|a rat]] | calm\n> 2 | [[Bat\\|bats]] |"
    )

    (table,) = tables_in(f"```\n{written('d2', '1', '2')}\n```\n{text}")

    assert (table.title, table.lines) == ("Halls", (8, 12))
    assert [row.text for row in table.rows] == [
        "Who: [[Rat|a rat]]\nMood: calm",
        "Who: [[Bat|bats]]",
    ]


def test_halves_printed_side_by_side_are_one_table():
    (table,) = tables_in("d3 | Find | d3 | Find\n-|-|-|-\n1 | Rope | 3 | Key\n2 | Bone | |")

    assert [(row.label, row.text) for row in table.rows] == [
        ("1", "Rope"),
        ("2", "Bone"),
        ("3", "Key"),
    ]
