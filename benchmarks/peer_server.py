"""Two routes on our own server stack: an empty one, and scikit-learn's perceptron."""

from fastapi import FastAPI
from peer import fit
from pydantic import BaseModel

app = FastAPI(telemetry={"tracing": False, "metrics": False, "logs": False})


class Data(BaseModel):
    """Patterns and their classes."""

    x: list[list[float]]
    y: list[float]


class Run(BaseModel):
    """The part of our own request that scikit-learn needs."""

    data: Data


@app.post("/")
async def nothing() -> dict[str, int]:
    """As little as a route can do, and on the event loop, which is the faster way."""
    return {}


@app.post("/api/v1/runs")
def run(request: Run) -> dict[str, list[float]]:
    """The weights alone."""
    return {"weights": fit(request.data.x, request.data.y)}
