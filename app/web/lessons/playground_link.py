"""The link from a lesson's figure to the playground."""

import json
from urllib.parse import urlencode

from ...learning.data.source import Points
from ...lessons.figure import Figure


def playground_query(figure: Figure) -> str:
    """The query that opens a figure's runs in the playground, at the step that it shows."""
    runs, schedule = figure.runs, figure.runs[0].neuron.schedule
    order = "shuffled" if schedule.shuffled else schedule.patterns.tolist()
    setup = {
        "data": Points.of(runs[0].neuron.data).model_dump(),
        "learners": [
            run.neuron.settings.model_dump(exclude_defaults=True, exclude={"goal"}) for run in runs
        ],
        "order": "listed" if order == list(range(schedule.length)) else order,
        "seed": schedule.seed,
        "max_epochs": schedule.max_epochs,
    }
    return urlencode({"setup": json.dumps(setup, separators=(",", ":")), "step": figure.step})
