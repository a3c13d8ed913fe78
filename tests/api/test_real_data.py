"""Many classes and unseen patterns, over HTTP."""

from perceptron_lab import train

IRIS = {"data": {"name": "iris"}, "holdout": 0.2, "seed": 1}


def test_a_run_reports_each_neuron_and_the_unseen_patterns(client):
    body = IRIS | {"learner": {"keep": "average"}, "max_epochs": 50}
    reply = client.post("/api/v1/runs", json=body).json()
    assert [len(row) for row in reply["kept"]] == [len(row) for row in reply["weights"]] == [5] * 3
    assert [each["verdict"].get("separable") for each in reply["neurons"]] == [None, False, False]
    assert [sum(row) for row in reply["test"]["confusion"]] == [10, 10, 10]
    assert (reply["baseline"], reply["test"]["baseline"]) == (80, 20)
    assert reply["history"][-1]["test"]["misclassified"] == reply["test"]["misclassified"]


def test_the_analysis_proves_each_class_against_the_rest(client):
    reply = client.post("/api/v1/analysis", json={"data": {"name": "iris"}}).json()
    assert [each["separable"] for each in reply["neurons"]] == [True, False, False]
    assert "witness" in reply["neurons"][1]


def test_a_session_keeps_its_layer_and_its_test_through_edits_and_export(client):
    state = client.post("/api/v1/sessions", json=IRIS | {"max_epochs": 50}).json()
    url, data = f"/api/v1/sessions/{state['id']}", state["data"]
    stepped = client.post(f"{url}/step", json={"count": 130}).json()["learners"][0]
    assert stepped["weights"] == train(data["x"], data["y"], steps=130).weights
    assert stepped["last"]["weights"] == stepped["weights"]

    edited = client.post(f"{url}/points", json={"x": [5, 3, 1, 0], "y": 0}).json()
    assert edited["data"]["test"] == data["test"]
    assert edited["learners"][0]["start"] == stepped["weights"]
    restored = client.post("/api/v1/sessions/import", json=client.get(f"{url}/export").json())
    assert restored.json()["learners"] == edited["learners"]

    whole = client.patch(url, json={"holdout": 0}).json()["data"]
    assert (len(whole["x"]), "test" in whole) == (151, False)


def test_a_test_set_of_ones_own_is_never_drawn_over(client):
    data = {"x": [[0], [1], [2], [3]], "y": [0, 0, 1, 1], "test": {"x": [[5]], "y": [1]}}
    url = f"/api/v1/sessions/{client.post('/api/v1/sessions', json={'data': data}).json()['id']}"
    assert "have a test set already" in client.patch(url, json={"holdout": 0.5}).json()["detail"]
    assert client.patch(url, json={"holdout": 0}).json()["data"] == data


def test_standardising_before_holding_out_gives_what_both_at_once_do(client):
    at_once = client.post("/api/v1/sessions", json=IRIS | {"standardise": True}).json()
    first = client.post("/api/v1/sessions", json=IRIS | {"standardise": True, "holdout": 0}).json()
    url = f"/api/v1/sessions/{first['id']}"
    assert client.patch(url, json={"holdout": 0.2}).json()["data"] == at_once["data"]
    whole = client.patch(url, json={"holdout": 0}).json()["data"]
    assert sorted(whole["x"]) == sorted(first["data"]["x"])


def test_an_outlier_that_flattened_an_input_cannot_then_be_held_out(client):
    data = {"x": [[3], [8], [4], [1e9], [1], [7]], "y": [0, 0, 0, 1, 0, 0]}
    state = client.post("/api/v1/sessions", json={"data": data, "standardise": True}).json()
    refusal = client.patch(f"/api/v1/sessions/{state['id']}", json={"holdout": 0.5})
    assert "input 1 was standardised together with an outlier" in refusal.json()["detail"]


def test_a_layer_cannot_be_marked(client):
    body = {"problem": {"data": {"name": "iris"}, "epochs": 1}, "answer": {"weights": [0] * 5}}
    assert "only one neuron's work" in client.post("/api/v1/grades", json=body).json()["detail"]
