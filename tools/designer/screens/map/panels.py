"""The map editor's controls: for the map itself, and for a selected role."""

from functools import partial
from typing import Any

from strategies.parts import Map, Role
from strategies.sports import SOCCER
from tools.designer.model import map_edits
from tools.designer.model.graph.edits import rename_map
from tools.designer.screens.map.grips import Who
from tools.designer.studio import Prompt, Studio
from tools.designer.widgets.dial import SHARE, Scale
from tools.designer.widgets.mirror_question import ask_what_to_mirror
from tools.designer.widgets.page import Page

_RESTARTS = {
    "basketball": {"none": "Open play", "throw-in": "A throw-in", "break": "A fast break"},
    "soccer": {
        "none": "Open play",
        "corner": "A corner",
        "free-kick": "A free kick",
        "throw-in": "A throw-in",
        "goal-kick": "A goal kick",
        "kick-off": "A kick-off",
    },
}
# A soccer team never gathers, but the plays that its coach can call are counted from an opening.
_OPENINGS = {"basketball": "Team may gather here", "soccer": "Called plays start here"}
_AXES = {"basketball": Scale(0.2, 12, 0.1, "{:.1f} m"), "soccer": Scale(0.5, 50, 0.5, "{:.1f} m")}
_DIALS = {
    "facing": ("Facing", Scale(-175, 180, 5, "{:.0f}°")),
    "tolerance": ("May turn either way", Scale(0, 180, 5, "{:.0f}°")),
    "weight": ("Counts in matching", Scale(0, 5, 0.1, "{:g} \N{MULTIPLICATION SIGN}")),
}


def map_controls(page: Page, name: str, drawn: Map) -> None:
    studio, document = page.studio, page.studio.document
    page.heading("Map")
    restart = map_edits.restart_of(drawn)
    if (chosen := page.choice("Played from", _RESTARTS[document.sport.name], restart)) != restart:
        studio.attempt(partial(map_edits.set_restart, document, name, chosen))
    values = {
        "reward": page.dial("Reward", drawn.reward, SHARE),
        "mirror": page.switch("Run on either side", drawn.mirror),
        "opening": page.switch(_OPENINGS[document.sport.name], drawn.opening),
    }
    for key, value in values.items():
        if value != getattr(drawn, key):
            studio.attempt(partial(map_edits.set_key, document, name, key, value))
    if page.action("Mirror…", "M"):
        ask_what_to_mirror(studio, name, studio.select)
    if page.action("Rename", "F2"):
        studio.dialog = Prompt(
            "Rename the map", name, lambda typed: studio.select(rename_map(document, name, typed))
        )


def role_controls(page: Page, name: str, drawn: Map, who: Who) -> None:
    studio, document, role = page.studio, page.studio.document, who.in_map(drawn)
    page.heading(who.key)
    has_ball = who == Who(drawn.ball)
    label = "Has the ball" if has_ball else "Give the ball"
    if not who.opposing and page.action(label, "" if has_ball else "B", enabled=not has_ball):
        studio.attempt(partial(map_edits.give_ball, document, name, who.role))
    if role is None:
        page.note("He is free: the map matches wherever he is.")
        if page.action(f"Put him on the {document.sport.field}", "A"):
            place = _vacant_place(studio, drawn)
            studio.attempt(
                partial(map_edits.move_role, document, name, who.role, place, who.opposing)
            )
        return
    _shape_controls(page, name, who, role)
    takes_it = not who.opposing and who.role == map_edits.taker_of(drawn)
    if page.action("Free him", "Del", enabled=not takes_it):
        studio.attempt(partial(map_edits.free_role, document, name, *who))


def _shape_controls(page: Page, name: str, who: Who, role: Role) -> None:
    document = page.studio.document
    values: dict[str, Any] = {"colour": page.colour("role's colour", role.colour)}
    page.heading("Where he may be")
    axis = _AXES[document.sport.name]
    values["size"] = page.dial("Length", role.size[0], axis), page.dial("Width", role.size[1], axis)
    for key, (label, scale) in _DIALS.items():
        values[key] = page.dial(label, getattr(role, key), scale)
    if keys := {key: value for key, value in values.items() if value != getattr(role, key)}:
        page.studio.attempt(partial(map_edits.shape_role, document, name, *who, **keys))


def _vacant_place(studio: Studio, drawn: Map) -> complex:
    """In the middle of the attacking half, clear of the others."""
    sport = studio.document.sport
    taken = [complex(*role.at) for role in (*drawn.roles.values(), *drawn.opponents.values())]
    step = 5.0 if sport is SOCCER else 1.5
    places = (
        complex(sport.half_length / 2 + ahead * step, aside * step)
        for ahead in (0, -1, 1)
        for aside in sorted(range(-4, 5), key=abs)
    )
    return max(places, key=lambda place: min((step, *(abs(place - other) for other in taken))))
