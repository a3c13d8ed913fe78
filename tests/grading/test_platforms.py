"""The round trip with Canvas and Moodle, on files laid out as their source writes them."""

import csv
import io
import zipfile

import pytest
from perceptron_lab import InvalidInputError
from perceptron_lab.grading.answers.submissions import File
from perceptron_lab.grading.platforms.archives import pack, unpack
from perceptron_lab.grading.platforms.owners import collect
from perceptron_lab.grading.platforms.rosters import read_roster

from tests.grading.students import as_csv
from tests.grading.test_command import KIND, rows_of, run

CANVAS = """\ufeff\
Student;ID;SIS User ID;SIS Login ID;Section;HW 1 (5501);HW 2 (5502);Final Score (2027)
;;;;;Manual Posting;;
    Points Possible;;;;;5,00;12,50;(read only)
Lee, Ann;101;u1;al1;A;4,00;;80,00
Lee, Ann;102;u2;al2;A;;;
=Wu, Bo;103;;bw3;B;;7,00;
Student, Test;999;;0123456789abcdef0123456789abcdef01234567;A;;;
"""
MOODLE = """\ufeff\
Identifier,"Full name","Email address",Grade,"Maximum Grade",\
"Last modified (grade)","Feedback comments"
"Participant 52","Ann Lee",al1@example.edu,,20.00,-,
"Participant 53","Ann Lee",al2@example.edu,,20.00,-,
"Participant 54","Bo O'Neil",bo@example.edu,,20.00,-,
"""
PARTICIPANTS = """First name,Last name,ID number,Email address,Groups
Ann,Lee,u1,al1@example.edu,
Ann,Lee,,al2@example.edu,
Bo,O'Neil,u3,bo@example.edu,
"""


def table(student, mistake=None):
    return as_csv(rows_of(student, mistake)).encode()


@pytest.fixture
def grade(tmp_path):
    """Gives the command's result, the gradebook's rows and the feedback by name."""

    def through_the_command(roster, files, *more):
        (tmp_path / "roster.csv").write_text(roster, encoding="utf-8")
        (tmp_path / "work.zip").write_bytes(pack(files))
        feedback = tmp_path / "feedback.zip"
        options = ["--roster", tmp_path / "roster.csv", "--feedback", feedback, *more]
        result = run("grade", tmp_path / "work.zip", *KIND, *options)
        texts = unpack(feedback.read_bytes()) if feedback.exists() else []
        rows = list(csv.reader(io.StringIO(result.stdout)))
        return result, rows, {file.path: file.text() for file in texts}

    return through_the_command


def test_canvas(grade):
    files = {
        "leeann_101_102_hw.csv": table("101"),  # the file's number is a classmate's too
        "leeann_LATE_102_7001_hw_101.csv": table("102", "frozen_bias"),
        "leeann_LATE_102_7002_photo.jpg": b"\xff\xd8",
        "dropped_555_103_hw.csv": table("555"),
    }
    result, rows, feedback = grade(CANVAS, files, "--format", "canvas", "--assignment", "hw 2")
    assert rows[0] == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "HW 2 (5502)"]
    marks = {row[1]: row[-1] for row in rows[3:]}
    assert 0 < float(marks.pop("102")) < 12.5
    assert marks == {"101": "12.5", "103": "7,00", "999": ""}
    assert rows[5][0] == "'=Wu, Bo"
    assert list(feedback) == list(files)[:2]
    assert feedback["leeann_101_102_hw.csv"].startswith("12.5 of 12.5")
    assert "3 students, 2 marked" in result.stderr
    assert "dropped_555_103_hw.csv" in result.stderr


@pytest.mark.parametrize("joint", ["/", "_/", "_"])
def test_moodle(grade, joint):
    files = {
        f"Ann Lee_52_assignsubmission_file{joint}hw.csv": table("al1@example.edu"),
        f"Ann Lee_53_assignsubmission_file{joint}hw.csv": b"step,b,w1,w2\n1,<i>,0,0",
        f"Bo ONeil_54_assignsubmission_file{joint}hw.csv": table("bo@example.edu"),
    }
    _, rows, feedback = grade(MOODLE, files, "--format", "moodle")
    assert [row[3] for row in rows] == ["Grade", "20", "", "20"]
    assert (rows[1][0], rows[1][5]) == ("Participant 52", "-")
    assert "&lt;i&gt;" in rows[2][6]
    assert "Ann Lee_52_assignsubmission_file/feedback.txt" in feedback


def test_moodles_two_lists_give_the_same_problems():
    worksheet, participants = (read_roster(text.encode()) for text in (MOODLE, PARTICIPANTS))
    assert [each[:2] for each in worksheet.students] == [each[:2] for each in participants.students]
    files = [File(f"{name}_9_assignsubmission_file/hw.csv") for name in ("Ann Lee", "Bo O'Neil")]
    work, strays = collect(files, participants)
    assert (work["bo@example.edu"], strays) == (files[1:], [files[0].path])


@pytest.mark.parametrize(
    ("roster", "path", "more", "words"),
    [
        (CANVAS, "101.csv", ["--format=canvas"], "name one of “HW 1 (5501)” and “HW 2 (5502)”"),
        (MOODLE, "bo@example.edu.csv", ["--format=moodle", "--points=21"], "allows 20 at most"),
        (PARTICIPANTS, "u3.csv", ["--format=moodle"], "must be Moodle's grading worksheet"),
        (MOODLE, "Cy Roy_52_assignsubmission_file/hw.csv", [], "roster of this course"),
    ],
    ids=["column", "points", "list", "assignment"],
)
def test_what_a_platform_would_misread_is_refused(grade, roster, path, more, words):
    result, *written = grade(roster, {path: b"none"}, *more)
    assert (result.exit_code, words in result.stderr, written) == (2, True, [[], {}])


def test_a_zipped_folder_needs_no_roster(tmp_path):
    files = {f"class/{each}.csv": table(each) for each in ("s1", "s2")} | {"__MACOSX/._s1": b""}
    (tmp_path / "class.zip").write_bytes(pack(files))
    assert "2 with full marks" in run("grade", tmp_path / "class.zip", *KIND).stderr


def test_what_a_zip_unpacks_to_is_bounded():
    large, small = unpack(pack({"large.csv": bytes(10_000_001), "../up.csv": b"", "s.csv": b"1"}))
    assert ("larger than" in large.fault, small.content) == (True, b"1")
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for number in range(21):
            archive.writestr(f"{number}.csv", bytes(10_000_000))
    with pytest.raises(InvalidInputError, match="unpack to 200,000,000"):
        unpack(content.getvalue())
    with pytest.raises(InvalidInputError, match="not a whole zip"):
        unpack(content.getvalue()[:1000])
