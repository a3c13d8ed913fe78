"""Each column gets the right values, name and part to play."""

import pytest
from perceptron_lab import InvalidInputError
from perceptron_lab.tables.choices import Choices
from perceptron_lab.tables.table import read_files

from .spreadsheets import ods, xlsx


def read(text, **choices):
    return read_files(text.encode(), Choices(**choices)).table()


def column(cells, separator="\t", **choices):
    rows = [f"{cell}{separator}{n % 2}" for n, cell in enumerate(cells.split("|"))]
    return [x for (x,) in read("\n".join([f"a{separator}y", *rows]), **choices).data.x]


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        ("320.000|585.500|1.250.000", [320_000, 585_500, 1_250_000]),
        ("320,000|−585,500|1,250,000", [320_000, -585_500, 1_250_000]),
        ("3.125|1.200,5|7", [3125, 1200.5, 7]),
        ("3.125|1.500", [3.125, 1.5]),
        ("3,125|0,250", [3.125, 0.25]),
        ("1,5|2.5", [1.5, 2.5]),
        ("TRUE|false", [1, 0]),
        ("+.5|5.|1E-2|0.30000000000000004|5e-324", [0.5, 5, 0.01, 0.1 + 0.2, 5e-324]),
        ("85%|7,5 %|0|1.1%", [0.85, 0.075, 0, 0.011]),
        ("$1200|$1,300|-$5|$-6|($7.50)|8", [1200, 1300, -5, -6, -7.5, 8]),
        ("1.200,50 €|3.000 €", [1200.5, 3000]),
        ("−2.78×10⁻¹⁷|1", [-2.78e-17, 1]),
    ],
)
def test_a_column_is_read_one_way(cells, values):
    assert column(cells) == values


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ("1,5|3.125|5,1", "row 3, column 1 .*“3.125” could be 3125 or 3.125; write .*set decimal"),
        ("1.5|3,125", "“3,125” could be 3125 or 3.125"),
        ("1,234|1.234", "could be"),
        ("0.5|320.000|1.250.000", "row 3.*write the column one way"),
        ("€1.200|€950", "could be 1200 or 1.2"),
        ("85%|90", "row 3.*“90” is not in the unit of “85%”"),
        ("$5|€5", "not in the unit"),
        ("120/80|130/85", "not a number"),
    ],
)
def test_a_column_with_two_readings_is_asked_about(cells, words):
    with pytest.raises(InvalidInputError, match=words):
        column(cells)


def test_the_user_settles_a_doubt_but_cannot_split_a_column():
    assert column("1,5|3.125|5,1", decimal="point") == [1.5, 3.125, 5.1]
    assert column("1,5|3.125|5,1", decimal="comma") == [1.5, 3125, 5.1]
    with pytest.raises(InvalidInputError, match="write the column one way"):
        column("320.000|1.250.000", decimal="point")


def test_other_columns_settle_a_doubt_which_semicolons_raise():
    table = read("a;b;y\n320.000;1,5;0\n585.500;2;1")
    assert table.data.x == [[320_000, 1.5], [585_500, 2]]
    assert table.notes == ["“320.000” was read as 320000."]
    with pytest.raises(InvalidInputError, match="could be 320000 or 320"):
        column("320.000|585.500", ";")


@pytest.mark.parametrize("save", [xlsx, ods])
def test_a_workbooks_numbers_are_never_in_doubt(save):
    content = save([["Marks"], ["a", "b", "y"], [3.125, "1,5", "no"], [1.234, "2,5", "yes"]])
    assert read_files(content, Choices()).table().data.x == [[3.125, 1.5], [1.234, 2.5]]


@pytest.mark.parametrize(
    ("name", "cells", "is_input"),
    [
        *((name, (17, 4, 250), False) for name in ("student_id", "PassengerId", "ID", "index")),
        ("Student ID", ("s1", "s2", "s3"), False),
        ("No.", (1, 2, 3, 5), False),
        ("NO", (12, 40, 33), True),
        ("NO", (0.5, 1.5, 2.5), True),
        ("ID", (12.7, 19.05, 25.4), True),
        ("has_id", (0, 1, 1), True),
        *((name, (1, 2, 3), True) for name in ("acid", "hours", "humid")),
    ],
)
@pytest.mark.parametrize("place", ["{},{}", "{1},{0}"])
def test_identifiers_are_left_out_with_a_note(name, cells, is_input, place):
    rows = [f"{place.format(cell, 7)},{n % 2}" for n, cell in enumerate(cells)]
    table = read("\n".join([f"{place.format(name, 'x')},y", *rows]))
    assert (name in table.columns) == is_input
    assert table.notes == ([] if is_input else [f"Left out, as identifying the rows: “{name}”."])


@pytest.mark.parametrize(("step", "first"), [(1237, "column 3"), (1000, "column 1")])
def test_with_no_header_long_codes_are_identifiers_and_prices_are_not(step, first):
    rows = [f"{842_000 + step * (n * 7 % 20)},{'MB'[n % 2]},{n / 4}" for n in range(20)]
    assert read("\n".join(rows), target="2").columns[0] == first


@pytest.mark.parametrize(
    ("low", "high"), [("-", "+"), ("−", "+"), ("ER-", "ER+"), ("FALSE", "TRUE")]
)
def test_the_positive_class_is_the_high_one(low, high):
    table = read(f"1,5,{high}\n7,2,{low}\n")
    assert (table.classes, table.data.y) == ([low, high], [1, 0])


@pytest.mark.parametrize(
    "header",
    ["hours,sleep,Pass", "2019,2020,kind", "2019,2020,Pass", "2019,2020,2021", "age,2020,kind",
     "400,450,kind", "age,3,kind"],
)  # fmt: skip
def test_names_that_look_like_data_are_names_and_a_note_says_so(header):
    table = read(f"{header}\n3,7,Fail\n9,6,Pass\n4,8,Pass\n")
    assert [*table.columns, table.target] == header.split(",")
    assert (table.data.y, table.notes) == ([0, 1, 1], ["Row 1 was read as the columns' names."])


@pytest.mark.parametrize(
    ("text", "task"),
    [
        ("2019,2020,Pass\n2003,2007,Fail\n1999,2006,Pass\n2004,2008,Pass", "classification"),
        ("0,1,B\n2,1,A\n3,5,A\n4,4,A", "classification"),
        ("1,2,3\n2,1,4\n3,5,4\n7,4,5", "regression"),
    ],
)
def test_data_that_look_like_names_are_data(text, task):
    assert len(read(text, task=task).data.x) == 4


def test_a_column_that_counts_under_another_name_is_pointed_out():
    table = read("day,rain,y\n" + "".join(f"{n},5,{n % 2}\n" for n in range(1, 11)))
    assert table.columns == ["day", "rain"]
    assert table.notes == ["“day” is an input; leave it out if it only numbers the rows."]


def test_a_blank_last_name_shifts_no_other():
    table = read("hours,sleep,\n1,7,0\n2,6,1\n3,8,1\n")
    assert (table.columns, table.data.x[0]) == (["hours", "sleep"], [1, 7])


@pytest.mark.parametrize("dashes", ["-,-,-", "---,---,---", "-,,", "|-|-|-|"])
def test_a_row_of_dashes_is_named(dashes):
    separator = "|" if "|" in dashes else ","
    with pytest.raises(InvalidInputError, match="row 3: it holds only dashes"):
        read(f"a,b,y\n1,2,0\n{dashes.strip('|')}\n3,4,1".replace(",", separator))


def test_the_limits_apply_to_the_rows_that_are_kept(monkeypatch):
    monkeypatch.setattr("perceptron_lab.tables.excerpt.MAX_CELLS", 40)
    text = "".join(f"5,{n},{n % 10}\n" for n in range(100))
    assert len(read(text, classes=["3,8"]).data.x) == 20
    with pytest.raises(InvalidInputError, match="40 numbers, and row 21 is past it"):
        read(text)


def test_a_title_and_a_header_do_not_count_towards_the_limit():
    text = "Readings\na,y\n" + "5,0\n7,1\n" * 50_000
    assert len(read(text).data.y) == 100_000
    with pytest.raises(InvalidInputError, match="row 100003 is past it"):
        read(text + "5,0\n")


def test_a_row_of_units_is_passed_over_with_a_note():
    table = read("length,mass,y\ncm,kg,\n4,7,no\n2,6,yes\n")
    assert (table.data.x, table.notes) == ([[4, 7], [2, 6]], ["Row 2 was read as units."])
    with pytest.raises(InvalidInputError, match="row 2, column 1"):
        read("length,mass,y\nlost,lost,no\n4,7,no\n2,6,yes\n")


def test_a_refusal_says_which_sheet_was_read():
    with pytest.raises(InvalidInputError, match=r"one column.*“Sheet” was read, of Sheet and Data"):
        read_files(xlsx([["Cover"]], Data=[[5, 0], [7, 1]]), Choices()).table()
