"""The controls of a waypoint."""

from functools import partial

from game.widgets.controls import arrow_button, segments
from game.widgets.layout import split
from game.widgets.look import NOTE
from tools.designer.model import paths
from tools.designer.model.scene import Scene
from tools.designer.screens.transition.state import Desk, OnPoint
from tools.designer.studio import Step
from tools.designer.widgets.dial import Scale
from tools.designer.widgets.page import ROW, Page

_STAY = Scale(0.0, 6.0, 0.1, "{:.1f} s")


def point_controls(page: Page, desk: Desk, scene: Scene, point: OnPoint) -> None:
    role, number = point
    path, document = scene.path(role), page.studio.document
    page.heading(f"Role {role}")
    if scene.runs(role):
        _stepper(page, desk, scene, point)
        if number and (number > 1 or role in scene.origin.roles):
            speeds = Scale(paths.SLOWEST, scene.sport.top_speed, 0.1, "{:.1f} m/s")
            _time(page, desk, scene, point, "Speed to here", "speed", speeds)
    if number:
        _time(page, desk, scene, point, "Hold here", "hold", _STAY)
    if number + 1 < len(path):
        label = "Then wait" if number else "Wait to start"
        _time(page, desk, scene, OnPoint(role, number + 1), label, "wait", _STAY)
    if number and scene.ground.conventions.has_screens:
        _screen(page, desk, scene, point)
    page.panel.take(0)
    is_deletable = number > 0 and len(path) > 2
    if is_deletable and page.action("Delete this point", "Del"):
        _delete(page, desk, partial(paths.delete_waypoint, document, desk.index, *point))
        return
    can_clear = scene.runs(role) or role in scene.step.paths
    if can_clear and page.action("Clear his run", "" if is_deletable else "Del"):
        _delete(page, desk, partial(paths.clear_run, document, desk.index, role))
        return
    if role not in scene.origin.roles:
        page.note("He is free at first, and comes here from wherever he is.")
    if role not in scene.destination.roles:
        page.note("He is free at the end, so the next step does not wait for him.")
    if shared := paths.side_effect(document, desk.index, *point):
        page.note(shared)


def _delete(page: Page, desk: Desk, edit: Step) -> None:
    if page.studio.attempt(edit):
        desk.selected = None


def _stepper(page: Page, desk: Desk, scene: Scene, point: OnPoint) -> None:
    """It reaches a point that lies under another."""
    (role, number), path = point, scene.path(point.role)
    rest, on = split(page.row(), -ROW, 4)
    words, back = split(rest, -ROW, 4)
    name = "Start" if number == 0 else "End" if number == len(path) - 1 else f"Point {number}"
    page.ui.text(words, f"{name}, at {path[number].arrive:.1f} s", NOTE)
    onward = arrow_button(page.ui, on, "right", "next point")
    by = onward - arrow_button(page.ui, back, "left", "point before")
    if by and int(role not in scene.origin.roles) <= number + by < len(path):
        desk.selected = OnPoint(role, number + by)


def _time(
    page: Page, desk: Desk, scene: Scene, end: OnPoint, label: str, key: str, scale: Scale
) -> None:
    """One key of the leg that leads to `end`."""
    before = getattr(scene.path(end.role)[end.number].leg, key)
    if (value := page.dial(label, before, scale)) != before:
        document, (role, number), keys = page.studio.document, end, {key: value}
        page.studio.attempt(lambda: paths.time_leg(document, desk.index, role, number, **keys))


def _screen(page: Page, desk: Desk, scene: Scene, point: OnPoint) -> None:
    studio, named = page.studio, scene.path(point.role)[point.number].leg.screen
    mates: dict[int | None, str] = {None: "–"}
    mates |= {mate: str(mate) for mate in range(1, scene.sport.roles + 1) if mate != point.role}
    page.heading("Screen for")
    cutter = segments(page.ui, page.row(), "Screen for", mates, named)
    if cutter != named:
        studio.attempt(partial(paths.name_screen, studio.document, desk.index, *point, cutter))
    found = scene.screened(*point)
    if found and not named:
        page.note(f"Role {found} cuts past this hold. Name him, and the play will wait for it.")
    if haste := paths.haste_of_cutter(scene, *point):
        page.note(f"Role {found} gets here {haste:.1f} s too soon.")
        if page.action(f"Have {found} wait for it", "W"):
            studio.attempt(partial(paths.wait_for_screen, studio.document, desk.index, *point))
