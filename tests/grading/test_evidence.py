"""The grader against independent students, on 120 generated problems in twelve conventions."""

from functools import cache

import pytest
from perceptron_lab.grading.contract import Answer, Marking
from perceptron_lab.grading.marking.grader import Grader
from perceptron_lab.grading.problem import Problem
from perceptron_lab.grading.questions.question import Question
from perceptron_lab.training import RunRequest

from tests.grading import students
from tests.grading.students import CONVENTIONS, generated, solve

PROBLEMS = 120


@pytest.fixture(params=range(len(CONVENTIONS)))
def numbers(request):
    return range(request.param, PROBLEMS, len(CONVENTIONS))


@cache
def grader(number):
    problem = Problem(RunRequest.model_validate(generated(number).problem))
    return Grader(problem, Marking(reveal=False, require_table=False))


def mark(number, **answer):
    return grader(number).grade(Answer.model_validate(answer))


def names(grade):
    return [each.id for each in grade.diagnoses]


def start(problem):
    return problem["learner"]["weights"]


def printed_key(number):
    statement = Question(grader(number).problem).statement
    rows = [
        [row["step"], row["net"], row["output"], row["error"], *row["weights"]]
        for row in generated(number).key["trace"]
    ]
    cells = [[statement.written(value) for value in row] for row in rows]
    assert all(len(cell.partition(".")[2]) <= 4 for row in cells for cell in row)
    return "\n".join([statement.header, *map(",".join, cells)])


def test_every_correct_answer_earns_full_marks_and_no_diagnosis(numbers):
    for number in numbers:
        problem = generated(number).problem
        exact, backwards = solve(problem), solve(problem, number=float, backwards=True)
        in_floats, on_paper = solve(problem, number=float), solve(problem, places=4)
        answers = {
            "key": generated(number).key,
            "exact": {"trace": exact},
            "floats": {"trace": in_floats},
            "floats, backwards": {"trace": backwards},
            "floats, printed to four decimals": {"trace": students.rounded(backwards)},
            "rounded at every step": {"csv": students.as_csv(on_paper)},
            "copied from the printed key": {"csv": printed_key(number)},
            "updates only": {"trace": students.updates_only(in_floats, start(problem))},
            "unnumbered updates": {
                "trace": students.weights_only(students.updates_only(exact, start(problem)))
            },
            "final weights, floats": {"weights": backwards[-1]["weights"]},
            "final weights, rounded": {"weights": on_paper[-1]["weights"]},
        }
        for form, answer in answers.items():
            grade = mark(number, **answer)
            assert (grade.score, grade.diagnoses) == (1, []), (number, form, grade.feedback)


def test_every_seeded_mistake_that_changes_the_table_loses_marks_and_is_named(numbers):
    for number in numbers:
        exercise = generated(number)
        problem, right = exercise.problem, solve(exercise.problem)
        is_adaline = problem["learner"]["rule"] == "adaline"
        for mistake in students.ADALINE_MISTAKES if is_adaline else students.PERCEPTRON_MISTAKES:
            name, rows = students.DIAGNOSIS.get(mistake, mistake), solve(problem, mistake)
            if name in exercise.exposes:
                assert students.weights_only(rows) != students.weights_only(right), (number, name)
            if rows != right:
                grade = mark(number, trace=students.rounded(rows))
                assert grade.score < 1, (number, mistake)
                wrong = [row.cells for row in grade.rows if row.cells]
                is_like_a_slip = wrong in ([["net"]], [["bias"]], [["w1"]], [["w2"]])
                assert (name in names(grade)) != is_like_a_slip, (number, mistake)


def test_one_slip_costs_one_row_unless_it_leaves_no_correct_update(numbers):
    for number in numbers:
        problem = generated(number).problem
        step = 1 + (number // len(CONVENTIONS)) % (len(solve(problem)) - 1)
        rows = solve(problem, slip_at=step)
        grade = mark(number, trace=rows)
        assert [row.step for row in grade.rows if not row.correct] == [step], number
        if len(students.updates_only(rows, start(problem))) > 1:
            assert grade.score == pytest.approx(1 - 1 / len(grade.rows), abs=1e-4), number
        else:
            assert grade.score <= 1 / 3


def test_a_misjudged_net_costs_one_row_and_gets_no_name(numbers):
    for number in numbers[::2]:
        problem = generated(number).problem
        for row in solve(problem):
            step, net = row["step"], row["net"]
            rows = solve(problem, nets={step: (-net if step % 2 else 0) if net else -1})
            grade = mark(number, trace=students.rounded(rows))
            if abs(net) < 0.01 and net:
                continue  # as good as right
            assert [each.step for each in grade.rows if not each.correct] == [step], (number, step)
            assert (len(grade.rows), names(grade)) == (len(rows), []), (number, step)
            if any(each["step"] != step for each in students.updates_only(rows, start(problem))):
                assert grade.score == pytest.approx(1 - 1 / len(rows), abs=1e-4), (number, step)


@pytest.mark.parametrize("book", students.BOOKS)
def test_a_books_headings_change_no_mark(book):
    for number in range(len(CONVENTIONS)):
        problem = generated(number).problem
        for rows in (solve(problem), solve(problem, slip_at=2)):
            grade = mark(number, csv=students.as_in_book(book, problem, students.rounded(rows)))
            assert grade.score == mark(number, trace=rows).score, (number, grade.feedback)


def test_weights_from_before_each_step_are_not_marked_as_those_after_it(numbers):
    for number in numbers[:5]:
        problem = generated(number).problem
        rows = solve(problem)
        befores = [start(problem), *(row["weights"] for row in rows)]
        late = [row | {"weights": before} for row, before in zip(rows, befores, strict=False)]
        assert "from before its step" in mark(number, trace=late).feedback, number


def test_copying_the_final_weights_down_earns_half_at_most_unless_one_slip_gives_them(numbers):
    for number in numbers:
        problem = generated(number).problem
        right = solve(problem)
        final = right[-1]["weights"]
        slips = [solve(problem, nets={2: net})[1]["weights"] for net in (-9, 0, 9)]
        for mistake in students.PERCEPTRON_MISTAKES[1:-1]:
            step_2 = problem | {"learner": problem["learner"] | {"weights": right[0]["weights"]}}
            step_2["data"] = {name: each[1:] + each[:1] for name, each in problem["data"].items()}
            slips.append(solve(step_2, mistake)[0]["weights"])
        if (
            final in slips
            or sum(a != b for a, b in zip(final, right[1]["weights"], strict=True)) < 2
        ):
            continue
        for copies in (7, 11):
            rows = students.weights_only(right[:1] + right[-1:] * copies)
            assert mark(number, trace=rows).score <= 0.5, (number, copies)


def test_final_weights_alone_do_not_answer_a_tracing_exercise(numbers):
    for number in numbers:
        answer = Answer(weights=generated(number).key["weights"])
        assert not Grader(grader(number).problem, Marking()).grade(answer).gradable, number


def test_the_cheats_do_not_pay(numbers):
    for number in numbers:
        problem = generated(number).problem
        right, blank = solve(problem), [{"weights": start(problem)}]
        solution = [{"weights": [3 * each for each in right[-1]["weights"]]}]
        for cheat in (blank, solution, [{"weights": right[-1]["weights"]}]):
            for rows in (len(right), 5 * len(right)):
                assert mark(number, trace=cheat * rows).score <= 1 / 3, (number, cheat)
        half = right[: len(right) // 2]
        assert mark(number, trace=half).score <= 0.5
        wrong = solve(problem, "doubled")
        padded = students.weights_only(wrong + wrong[-1:] * 40)
        assert mark(number, trace=padded).score <= 1 / 3, number
