"""Answers that store nothing: the analysis on screen, and previews of a drag."""

from functools import partial

from fastapi import APIRouter

from ...limits import check_work
from ...sessions.session import Session
from . import analysis_tabs, forms, probing, scene
from .analysis_tabs import Insight, Tab
from .desk import AtDesk
from .view import View

router = APIRouter(prefix="/page")
router.include_router(probing.router)


@router.post("/insight")
async def insight(
    desk: AtDesk,
    *,
    tab: Tab = "",
    plane: int = 0,
    point: int | None = None,
    line: int | None = None,
    panels: bool = False,
) -> Insight:
    """The open tab, as it would be if this `point`, or this learner's `line`, were dropped."""
    shown = partial(_insight, desk.root, desk.form, tab, plane, point, line, panels=panels)
    return await desk.ask(shown, explores=tab == "rates" or (point, line) != (None, None))


def _insight(
    root: str,
    form: forms.Form,
    tab: Tab,
    plane: int,
    point: int | None,
    line: int | None,
    session: Session,
    *,
    panels: bool,
) -> Insight:
    if point is not None:
        session = forms.move_point(session, form, point)
    elif line is not None:
        session = forms.set_line(session, form, line)
    check_work(session.setup.data, "data", 0)
    shown = analysis_tabs.insight(root, View(session), tab, plane, with_panels=panels)
    if (point, line) != (None, None):
        shown.frame = scene.frame(session.setup, session.step)
    return shown
