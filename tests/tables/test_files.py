"""Any file's bytes become the rows that its author saw."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from perceptron_lab import InvalidInputError
from perceptron_lab.tables.cells import split
from perceptron_lab.tables.files import file_text

from .spreadsheets import ods, xlsx


def read_rows(content, **options):
    return split(file_text(content, **options).text)


def cells(content, **options):
    return [row.cells for row in read_rows(content, **options)]


@pytest.mark.parametrize(
    ("encoding", "words", "notes"),
    [
        ("cp1251", ("да", "нет"), ["The text was read as Windows-1251."]),
        ("shift_jis", ("犬", "猫"), ["The text was read as CP932."]),
        ("cp1252", ("größe", "süß"), ["The text was read as Windows-1252."]),
        ("ascii", ("yes", "no"), []),
        ("utf-8", ("да", "нет"), []),
        ("utf-8-sig", ("да", "нет"), []),
        ("utf-16", ("да", "нет"), []),
    ],
)
def test_text_is_decoded_and_an_older_encoding_is_named(encoding, words, notes):
    text = "a,b,y\n1,2,{}\n3,4,{}\n".format(*words)
    assert file_text(text.encode(encoding)) == (text, notes)


def test_the_encoding_can_be_chosen():
    assert cells("1,£".encode("mac_roman"), encoding="macintosh") == [["1", "£"]]


@pytest.mark.parametrize("encoding", ["utf-8", "klingon", "zlib", "a\0"])
def test_a_wrong_encoding_is_refused(encoding):
    with pytest.raises(InvalidInputError, match=r"^encoding: "):
        file_text("1,да".encode("cp1251"), encoding)


@pytest.mark.parametrize("save", [xlsx, ods])
def test_a_workbook_keeps_each_cell_in_its_place(save):
    rows = read_rows(save([[""], ["", "id", "a, b"], ["", 20240017, 0.1 + 0.2], ["", "007", -2]]))
    assert [(row.line, row.cells) for row in rows] == [
        (2, ["", "id", "a, b"]),
        (3, ["", "20240017", "0.3"]),
        (4, ["", "007", "-2"]),
    ]


def test_a_workbook_of_one_column_is_not_split_further():
    assert cells(xlsx([["Lee, Ann"], ["Ng, Bo"]])) == [["Lee, Ann"], ["Ng, Bo"]]


def test_the_first_sheet_that_holds_something_is_read_unless_another_is_chosen():
    content = xlsx([], Spring=[[1, True]], Autumn=[[2, False]])
    assert file_text(content) == (
        "1\tTRUE\n",
        ["The sheet “Spring” was read, of Sheet, Spring and Autumn."],
    )
    assert file_text(content, sheet="Autumn").text == "2\tFALSE\n"
    with pytest.raises(InvalidInputError, match="sheet: there is no “Winter”"):
        file_text(content, sheet="Winter")


@pytest.mark.parametrize("last", ["nein", '"nein', 'nein"', '"nein"'])
def test_a_stray_quotation_mark_swallows_no_row(last):
    with pytest.raises(InvalidInputError, match="row 2: a quotation mark"):
        cells(f'1,2,ja\n3,4,"nein\n5,6,ja\n7,8,{last}\n'.encode())


def test_a_quoted_cell_may_run_over_lines():
    rows = read_rows(b'a,"b\n(cm)",y\n1,2,"well,\nyes"\n3,4,no')
    assert [(row.line, row.cells[-1]) for row in rows] == [(1, "y"), (3, "well,\nyes"), (5, "no")]


def rewritten(content, old, new):
    file = io.BytesIO()
    with ZipFile(io.BytesIO(content)) as source, ZipFile(file, "w", ZIP_DEFLATED) as copy:
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(old, new))
    return file.getvalue()


def test_a_workbook_that_reaches_too_far_is_refused_before_it_is_opened():
    repeats = b'<table:table-row table:number-rows-repeated="1000000"'
    with pytest.raises(InvalidInputError, match="1,000,000 rows by 3 columns"):
        file_text(rewritten(ods([[1] * 90]), b"<table:table-row", repeats))
    with pytest.raises(InvalidInputError, match="1,048,576 rows by 16,384 columns"):
        file_text(rewritten(xlsx([[1, 2]]), b'r="B1"', b'r="XFD1048576"'))


def test_what_a_workbook_unpacks_to_is_bounded(monkeypatch):
    monkeypatch.setattr("perceptron_lab.tables.unpacking.MOST_UNPACKED_BYTES", 100_000)
    with pytest.raises(InvalidInputError, match="may unpack to 100,000 bytes"):
        file_text(xlsx([[0] * 100] * 100))


@pytest.mark.parametrize("save", [xlsx, ods])
def test_a_damaged_workbook_is_explained(save):
    content = save([[1, 2]])
    for damaged in (content[:-30], content[:200] + bytes(999) + content[1199:]):
        with pytest.raises(InvalidInputError, match="nor a workbook that can be opened"):
            file_text(damaged)
