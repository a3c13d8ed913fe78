"""A step's reply says what it changes in the open analysis tab."""

import json
import re

import numpy as np
import pytest

RUNS = {
    "cycling": {"data": {"name": "xor"}},
    "converging": {
        "data": {"name": "and"},
        "learners": [{"rule": "perceptron", "timing": "epoch_sum"}],
    },
    "diverging": {"data": {"name": "and"}, "learners": [{"rule": "adaline", "rate": 40}]},
    "outgrowing its square": {
        "data": {"name": "and"},
        "learners": [{"rule": "hebb"}, {"rule": "logistic"}],
        "max_epochs": 1,
    },
    "a layer": {
        "data": {"x": [[0, 1], [1, 0], [2, 2], [1, 1]], "y": [0, 1, 2, 0], "task": "multiclass"},
        "max_epochs": 2,
    },
}


@pytest.mark.parametrize("tab", ["why", "spaces", "scores"])
@pytest.mark.parametrize("run", RUNS)
def test_a_tab_that_is_taken_on_step_by_step_is_as_if_asked_for_afresh(client, session, run, tab):
    screen = {"x-edit-id": session(**RUNS[run]).created["id"], "x-open": tab, "x-plane": "1"}

    def afresh(step):
        headers = screen | {"x-step": str(step)}
        return client.post(f"/page/insight?tab={tab}&plane=1", headers=headers).json()

    held = afresh(0)
    for step in range(18):
        headers = screen | {"x-step": str(step), "x-analysed": str(step)}
        reply = client.post("/page/step", headers=headers).text
        sequel = json.loads(re.search(r'id="moment".*?>(.*?)</', reply)[1])["sequel"]
        held |= {part: sequel[part] for part in ("html", "overlays") if sequel[part]}
        pairs = zip(sequel["spaces"], held["spaces"], strict=True)
        held["spaces"] = [new or old for new, old in pairs]
        fresh = afresh(step + 1)
        assert sequel["tips"] == [path[-1] for path in fresh["paths"]]
        assert held | {"paths": []} == fresh | {"paths": []}
        for space, tip in zip(held["spaces"], sequel["tips"], strict=True):
            low, high = np.transpose(
                [[*each.values()] for each in space["drawing"]["bounds"].values()]
            )
            assert run == "diverging" or all((low < tip) & (tip < high))
