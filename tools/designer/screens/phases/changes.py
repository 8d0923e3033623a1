"""What a phase changes: basketball's defence, or soccer's tactics."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from strategies.basketball.parts import POST, Defence
from strategies.phases import BasketballPhase, Phase, SoccerPhase
from strategies.soccer.parts import Tactics
from strategies.values import word_for
from tools.designer.model import phase_words
from tools.designer.model.phase_edits import set_change
from tools.designer.model.tactics import ELEVENS, FIVES
from tools.designer.widgets.page import Page

_UNCHANGED = "Unchanged"
_SHAPES = {"formation": "With the ball", "without_ball": "Without it", "five_a_side": "Five-a-side"}


def change_controls(page: Page, name: str, phase: Phase) -> None:
    if isinstance(phase, BasketballPhase):
        page.heading("Defence")
        _defence(page, name, phase.defence)
    elif isinstance(phase, SoccerPhase):
        page.heading("Tactics")
        _tactics(page, name, phase.tactics)


def _defence(page: Page, name: str, defence: Defence) -> None:
    choices: dict[str, tuple[str, Mapping[Any, str]]] = {
        "scheme": ("Scheme", phase_words.SCHEMES),
        "screens": ("On screens", phase_words.COVERAGES),
        "allocation": ("Match up", phase_words.PAIRINGS),
    }
    for key, (label, words) in choices.items():
        labels = {word_for(member): text for member, text in words.items()}
        chosen = word_for(getattr(defence, key)) if key in defence.model_fields_set else None
        _choice(page, name, key, label, labels, chosen)
    _doubling(page, name, defence)


def _doubling(page: Page, name: str, defence: Defence) -> None:
    shirts = [str(man) for man in defence.double if man != POST]
    post = (POST in defence.double) if "double" in defence.model_fields_set else None
    labels = {None: _UNCHANGED, True: "The post", False: "Only those below" if shirts else "Nobody"}
    new_post, new_shirts = page.choice("Double", labels, post), shirts
    if post is not None:
        typed = page.text("Their shirts", ", ".join(shirts), "23, 41")
        new_shirts = re.findall(r"[^\s,]+", typed)
    if (new_post, new_shirts) != (post, shirts):
        double = None if new_post is None else [POST] * new_post + new_shirts
        page.studio.attempt(partial(set_change, page.studio.document, name, "double", double))


def _tactics(page: Page, name: str, tactics: Tactics) -> None:
    given = {key: getattr(tactics, key) for key in tactics.model_fields_set}
    for key, label in _SHAPES.items():
        shapes = {shape: shape for shape in (FIVES if key == "five_a_side" else ELEVENS)}
        chosen = "As drawn" if isinstance(given.get(key), dict) else given.get(key)
        _choice(page, name, key, label, shapes, chosen)
    for key in phase_words.DIALS:
        levels, level = phase_words.levels(key), given.get(key)
        chosen = None if level is None else levels.get(level, f"{level:.0%}")
        _choice(page, name, key, key.capitalize(), {w: w for w in levels.values()}, chosen)


def _choice(
    page: Page, name: str, key: str, label: str, words: Mapping[str, str], chosen: str | None
) -> None:
    labels: dict[str | None, str] = {None: _UNCHANGED}
    labels.update((value, text.capitalize()) for value, text in words.items())
    if (picked := page.choice(label, labels, chosen)) != chosen:
        page.studio.attempt(partial(set_change, page.studio.document, name, key, picked))
