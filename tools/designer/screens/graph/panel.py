"""The graph's side panel: the commands that fit what is selected."""

from collections.abc import Iterable
from functools import partial

from game.overlays.canvas import LEFT, Rect
from game.overlays.theme import GREEN, Weight
from game.widgets.controls import button
from game.widgets.layout import columns
from game.widgets.look import BODY, NOTE
from strategies.problems import Place
from tools.designer.model.graph.edits import redirect
from tools.designer.model.graph.places import ends_of
from tools.designer.model.graph.scene import Scene
from tools.designer.screens.graph.commands import Commands
from tools.designer.screens.graph.line_ups import pick_a_line_up
from tools.designer.screens.graph.painter import ARROW, OPTION
from tools.designer.screens.graph.words import UNREADABLE, faults_in_words
from tools.designer.studio import Sheet
from tools.designer.widgets.board import BALL
from tools.designer.widgets.conditions import option_controls
from tools.designer.widgets.dial import SHARE
from tools.designer.widgets.page import Page
from tools.designer.widgets.styles import ERROR_INK
from tools.words import counted

_NAME = BODY._replace(size=20, weight=Weight.BOLD)
_MOST_LISTED = 12


def draw_panel(page: Page, commands: Commands, scene: Scene) -> None:
    what = commands.selected
    if what is None:
        _for_nothing(page, commands, scene)
    elif isinstance(what, str):
        _for_a_map(page, commands, what)
    else:
        _for_a_transition(page, commands, scene, what)


def list_of(page: Page, commands: Commands, scene: Scene, things: Iterable[str | int]) -> bool:
    """Buttons that lead to maps and transitions. Returns whether one was pressed."""
    listed, pressed = list(things), False
    for what in listed[:_MOST_LISTED]:
        label = what if isinstance(what, str) else f"→ {scene.titles[what]}"
        if button(page.ui, page.row(), label, f"go to {what!r}", align=LEFT):
            commands.go_to(what)
            pressed = True
    if len(listed) > _MOST_LISTED:
        page.note(f"And {len(listed) - _MOST_LISTED} more.")
    return pressed


def _for_nothing(page: Page, commands: Commands, scene: Scene) -> None:
    maps, steps = counted(len(scene.maps), "map"), counted(len(scene.steps), "transition")
    _title(page, "Playbook", f"{maps}, {steps}")
    if page.action("New map", "N", lit=True):
        page.studio.attempt(commands.new_map)
    if scene.maps and page.action("New map from a line-up", "L"):
        page.studio.dialog = Sheet("Start from a line-up", partial(_line_ups, commands))
    unreadable = [name for name, drawn in scene.maps.items() if not drawn]
    if unreadable or scene.faulty:
        page.heading("To be mended")
        list_of(page, commands, scene, [*unreadable, *sorted(scene.faulty)])
    page.heading("How it works")
    page.note("A map is a picture of where your players stand.")
    page.note("A transition is the runs, passes and shot that lead from one map to the next.")
    page.note("A play is any way along the arrows.")
    if scene.maps:
        _key(page)


def _line_ups(commands: Commands, page: Page) -> None:
    if line_up := pick_a_line_up(page, page.area):
        page.studio.dialog = None
        page.studio.attempt(partial(commands.new_map, line_up))


def _key(page: Page) -> None:
    page.heading("Key")
    has_options = page.studio.document.sport.name == "basketball"
    for colour, bars, words in (
        (ARROW, [(0, 26, 2)], "A transition"),
        *([(OPTION, [(0, 26, 2)], "An option: taken on a read")] if has_options else []),
        (ERROR_INK, [(0, 6, 2), (10, 6, 2), (20, 6, 2)], "Cannot be played yet"),
        (BALL, [(9, 8, 8)], "Ends with a shot"),
        (GREEN, [(0, 26, 10)], "Starts at a set piece"),
    ):
        row = page.panel.take(20, 2)
        for x, width, height in bars:
            page.ui.box(Rect(row.x + x, row.middle[1] - height / 2, width, height), colour, 4)
        page.ui.text(row._replace(x=row.x + 36, width=row.width - 36), words, NOTE)


def _for_a_map(page: Page, commands: Commands, name: str) -> None:
    drawn = commands.document.maps[name]
    _title(page, "Map", name)
    if drawn is None:
        page.note(UNREADABLE, ERROR_INK)
    else:
        if page.action("Edit the map", "E", lit=True):
            commands.edit(name)
        if page.action("New play from here", "P"):
            page.studio.attempt(partial(commands.new_play, name))
        if page.action("Connect to another map", "C", lit=commands.connecting is not None):
            commands.connecting = None if commands.connecting else name
        if page.action("Mirror…", "M"):
            commands.mirror(name)
        page.heading("Chance of scoring from here")
        _share(page, "Reward", ("maps", name, "reward"), drawn.reward)
        _colour(page, ("maps", name, "colour"), drawn.colour)
    _housekeeping(page, commands, name)


def _for_a_transition(page: Page, commands: Commands, scene: Scene, index: int) -> None:
    step = scene.steps[index]
    _title(page, "Option" if step and step.when else "Transition", scene.titles[index])
    for fault in faults_in_words(commands.document, index):
        page.note(fault, ERROR_INK)
    if step and index in scene.links and page.action("Edit the transition", "E", lit=True):
        commands.edit(index)
    ends, names = ends_of(commands.document.get("transitions", index)), {n: n for n in scene.maps}
    chosen = page.choice("From", names, ends[0]), page.choice("To", names, ends[1])
    if chosen != ends:
        page.studio.attempt(partial(redirect, commands.document, index, *chosen))
    if step:
        page.heading("Chance that it breaks down")
        _share(page, "Risk", ("transitions", index, "risk"), step.risk)
        option_controls(page, index)
        _colour(page, ("transitions", index, "colour"), step.colour)
    _housekeeping(page, commands, index)


def _title(page: Page, kind: str, name: str) -> None:
    page.heading(kind)
    page.ui.paragraph(page.panel, name, _NAME, 2)
    page.panel.take(0, 8)


def _share(page: Page, label: str, place: Place, share: float) -> None:
    if (moved := page.dial(label, share, SHARE)) != share:
        page.studio.document.put(place, moved)


def _colour(page: Page, place: Place, colour: str | None) -> None:
    page.heading("Colour")
    if (picked := page.colour("colour", colour)) != colour:
        page.studio.document.put(place, picked)


def _housekeeping(page: Page, commands: Commands, what: str | int) -> None:
    page.panel.take(0, 6)
    rename, duplicate = columns(page.row(), 2, 6)
    if page.action("Rename", "F2", rename):
        commands.ask_for_a_name(what)
    if page.action("Duplicate", "D", duplicate):
        page.studio.attempt(partial(commands.duplicate, what))
    if page.action("Delete", "Del"):
        page.studio.attempt(partial(commands.delete, what))
