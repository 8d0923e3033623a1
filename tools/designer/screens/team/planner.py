"""The planner's options, each with what it does."""

from sim_core.planning.playbook import Allocation, Metric, Realization
from strategies.sports import SOCCER
from tools.designer.model.club import planner_of
from tools.designer.widgets import settings
from tools.designer.widgets.dial import Scale
from tools.designer.widgets.page import Page

_ALLOCATIONS = {
    Allocation.FIXED: ("Fixed", "Player 1 always takes role 1 of a play, and so on."),
    Allocation.GREEDY: ("Greedy", "The player nearest to a role takes it, and then the next."),
    Allocation.MINIMAL: ("Minimal", "Roles are shared out for the least running in all."),
}
_METRICS = {
    Metric.SPATIAL: ("Spatial", "They start from the map that needs the least running."),
    Metric.TEMPORAL: ("Temporal", "They start from the map that they can all reach soonest."),
}
_REALIZATIONS = {
    Realization.DOUBLE: ("Double", "Each goes to his area, then to its centre, before the play."),
    Realization.SINGLE: ("Single", "Each goes straight to his exact mark before the play."),
    Realization.INCREMENTAL: ("Incremental", "They start at once, and end on their marks."),
    Realization.RELATIVE: ("Relative", "They start at once, and run it from where they stand."),
    Realization.MATCHED_INCREMENTAL: (
        "Matched incremental",
        "Each steps into his area first, and ends on his mark.",
    ),
    Realization.MATCHED_RELATIVE: (
        "Matched relative",
        "Each steps into his area first, and keeps to that part of the areas that follow.",
    ),
}
_NEAR = Scale(0.5, 20.0, 0.5, "{:g} m")


def planner_controls(page: Page) -> None:
    section = planner_of(page.studio.document)
    page.heading("Calling the plays")
    settings.unreadable(page, section)
    settings.chooser(page, section, "allocation", "Allocation", _ALLOCATIONS)
    settings.chooser(page, section, "matching", "Matching", _METRICS)
    settings.chooser(page, section, "realization", "Realization", _REALIZATIONS)
    settings.slider(page, section, "experience", "Experience")
    settings.about(page, "From choosing one step at a time, to weighing whole plays.")
    settings.slider(page, section, "discipline", "Discipline")
    settings.about(page, "From taking any chance, to running the play to its end.")
    if page.studio.document.sport is SOCCER:
        settings.slider(page, section, "near", "Near", _NEAR)
        settings.about(page, "How far from a map they may be for its plays to start.")
