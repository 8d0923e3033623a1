"""Who does what when something happens: the terms that each sport's table is written in."""

import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from animation.circumstances import Setting
from animation.life.gesture import Gesture, Pointing
from animation.life.occasion import Occasion, Role, Target, dice, occasions_of
from sim_core.recording.events import Kind

SIGNATURE = 0.5  # how often a man does what he always does, when there is a choice
AT_ONCE, SOON, IN_HIS_TIME = (0.1, 0.2), (0.25, 0.7), (0.4, 1.6)  # s


class Point(NamedTuple):
    arm: Pointing
    at: Target


Step = Gesture | Point


class Reaction(NamedTuple):
    who: Role
    does: Sequence[Sequence[Step]]  # he picks one of these, and does its steps in turn
    when: Callable[[Occasion], bool] = lambda _: True
    odds: float = 1.0
    after: tuple[float, float] = SOON  # the soonest and the latest that he starts


Reactions = Mapping[Kind, Sequence[Reaction]]


class Urge(NamedTuple):
    """What one man would do, if he were free."""

    occasion: Occasion
    time: float
    steps: Sequence[Step]


def one_of(*gestures: Step) -> list[list[Step]]:
    return [[each] for each in gestures]


def in_turn(*steps: Step) -> list[list[Step]]:
    return [list(steps)]


def detail_is(*details: int) -> Callable[[Occasion], bool]:
    return lambda occasion: occasion.detail in details


def urges_of(reactions: Reactions, setting: Setting) -> dict[int, list[Urge]]:
    """By body, in the order of their events."""
    urges: dict[int, list[Urge]] = {}
    for occasion in occasions_of(setting, list(reactions), setting.start):
        for number, reaction in enumerate(reactions[Kind(occasion.kind)]):
            if reaction.when(occasion):
                for body, urge in _urges(reaction, number, occasion):
                    urges.setdefault(body, []).append(urge)
    return urges


def _urges(reaction: Reaction, number: int, occasion: Occasion) -> Iterator[tuple[int, Urge]]:
    header, (soonest, latest) = occasion.setting.recording.header, reaction.after
    for body in reaction.who(occasion):
        moved, habit, pick, delay = dice(header.seed, occasion.row, number, body)
        if moved < reaction.odds and 0 <= body < len(header.cast):
            if habit < SIGNATURE:
                pick = dice(zlib.crc32(header.cast[body].name.encode()), len(reaction.does))[0]
            time = occasion.time + soonest + delay * (latest - soonest)
            yield body, Urge(occasion, time, reaction.does[int(pick * len(reaction.does))])


def gestures_in(reactions: Reactions) -> Iterator[Gesture]:
    for reaction in (each for own in reactions.values() for each in own):
        for step in (each for steps in reaction.does for each in steps):
            if isinstance(step, Point):
                yield from step.arm.by_bearing.values()
            else:
                yield from (step, step.otherwise) if step.otherwise else (step,)
