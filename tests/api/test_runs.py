"""One-shot calls, the error shape, and the OpenAPI document."""

import pytest

from tests.learning.test_rules import CASES


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_a_case_and_its_echo_give_the_same_run(client, case):
    request = case["request"] | {"trace": True}
    reply = client.post("/api/v1/runs", json=request).json()
    assert reply["weights"] == pytest.approx(case["expect"]["weights"], abs=1e-9)
    assert client.post("/api/v1/runs", json=request | {"learner": reply["learner"]}).json() == reply


def test_the_reply_has_the_documented_shape(client):
    request = {"data": {"name": "lecture_four_points"}, "learner": {}, "trace": True}
    reply = client.post("/api/v1/runs", json=request).json()
    assert reply.pop("verdict").keys() == {
        "kind",
        "step",
        "epoch",
        "weights",
        "misclassified",
        "text",
    }
    assert reply.pop("trace")[0] == {
        "step": 1, "epoch": 1, "pattern": 0, "net": 0, "output": 1, "target": 0, "error": -1,
        "updated": True, "weights": [-1, -2, -2],
    }  # fmt: skip
    assert (len(reply.pop("history")), reply.pop("learner")["rate"]) == (3, 1)
    assert reply == {
        "step": 12,
        "epoch": 3,
        "updates": 3,
        "weights": [1, -2, -3],
        "misclassified": 0,
        "mse": 0,
    }


def test_a_short_run_has_a_null_verdict_and_prints_decimals_plainly(client):
    reply = client.post(
        "/api/v1/runs", json={"data": {"name": "and"}, "learner": {"rate": 0.1}, "steps": 22}
    )
    assert reply.json()["verdict"] is None
    assert "trace" not in reply.json()
    assert '"weights":[-0.3,0.2,0.1]' in reply.text


def test_a_regression_leaves_out_what_does_not_apply(client):
    data = {"x": [[0], [1], [2]], "y": [0.5, 2.5, 4.5], "task": "regression"}
    reply = client.post("/api/v1/runs", json={"data": data, "learner": {"rule": "adaline"}})
    assert reply.json()["verdict"]["kind"] == "converged"
    assert not any(word in reply.text for word in ("coding", "misclassified", "null"))


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('{"data": {"name": "and"}, "learner": {"raet": 1}}', "learner.raet: no such field"),
        (
            '{"data": {"name": "and"}, "learner": {"rate": "1"}}',
            "learner.rate: should be a valid number",
        ),
        ('{"data": {"name": "and"}, "learner": {"rate": NaN}}', "learner.rate"),
        ('{"data": {"name": "and"}, "learner": {"factor": true}}', "learner.factor"),
        ('{"data": {"name": "xro"}}', "data.name: should be 'and'"),
        ('{"data": {"name": "xor", "size": 9}}', "fixed set"),
        ('{"data": {"x": [[1, 1e308]], "y": [1]}}', "data.x[0][1]"),
        ('{"data": {"x": [[1, 2], [3]], "y": [1, 0]}}', "x[1]: every row"),
        ('{"data": {"name": "and"}, "steps": 99000000}', "steps"),
        ('{"data": {"name": "and"}, "steps": 300000, "trace": true}', "trace"),
        ('{"data": ', "not JSON"),
    ],
)
def test_bad_input_is_a_problem_that_names_the_field(client, body, words):
    reply = client.post("/api/v1/runs", content=body, headers={"Content-Type": "application/json"})
    assert (reply.status_code, reply.headers["content-type"]) == (422, "application/problem+json")
    assert words in reply.json()["detail"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_may_come_as_windows_saves_it(client, encoding):
    body = '{"data": {"name": "and"}, "learner": {"rate": 0.1}}\r\n'.encode(encoding)
    reply = client.post("/api/v1/runs", content=body, headers={"Content-Type": "application/json"})
    assert reply.json()["weights"] == [-0.3, 0.2, 0.1]


def test_analysis_gives_only_what_applies(client):
    def fields(**request):
        return set(client.post("/api/v1/analysis", json=request).json()) - {
            "optimum",
            "eigenvalues",
            "text",
        }

    assert fields(data={"name": "xor"}) == {"separable", "witness", "radius"}
    assert fields(data={"name": "and"}) == {"separable", "separator", "margin", "radius", "bound"}
    assert fields(
        data={"x": [[1]], "y": [2.5], "task": "regression"}, learner={"rule": "adaline"}
    ) == {"rate_limit"}
    assert fields(data={"x": [], "y": []}) == set()


def test_a_tables_data_can_be_posted_on(client):
    table = client.post(
        "/api/v1/tables?inputs=b,a", content="a;b;y\n0,5;1;No\n2;3;yes\n".encode("utf-16")
    ).json()
    assert table["data"] == {"x": [[1, 0.5], [3, 2]], "y": [0, 1]}
    assert (table["columns"], table["classes"]) == (["b", "a"], ["No", "yes"])
    assert client.post("/api/v1/runs", json={"data": table["data"]}).json()["misclassified"] == 0


def test_every_example_in_the_openapi_document_works(client, session):
    sent = 0
    for path, methods in client.get("/openapi.json").json()["paths"].items():
        for method, operation in methods.items():
            content = operation.get("requestBody", {}).get("content", {})
            for example in content.get("application/json", {}).get("examples", {}).values():
                url = path.format(id=session().created["id"], index=0)
                reply = client.request(method, url, json=example["value"])
                assert reply.is_success, (path, reply.text)
                sent += 1
    assert sent > 10
