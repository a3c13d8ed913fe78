"""Every route, by face."""

from .api import analysis, events, grading, runs, sessions
from .grading import routes as practice
from .lessons import routes as lessons
from .page import actions, live, routes

API = (runs.router, analysis.router, sessions.router, events.router, grading.router)
PAGES = (routes.router, actions.router, live.router, lessons.router, practice.router)
