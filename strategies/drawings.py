"""What a Recording keeps of a compiled strategy, so that its plays can be drawn on the field."""

from collections.abc import Iterable, Sequence

from sim_core.planning import playbook
from sim_core.planning.limits import MAX_ROLES
from sim_core.planning.playbook import NO_SHOT, Playbook
from sim_core.recording.drawings import (
    Drawings,
    Ellipse,
    Formation,
    LegDrawing,
    MapDrawing,
    PassDrawing,
    PathDrawing,
    TransitionDrawing,
)
from strategies.soccer.formations import Place, places
from strategies.soccer.parts import Tactics
from strategies.soccer.squad import compile_tactics
from strategies.unpacking import unpacked

_BETWEEN_LINES = 0.15  # of the block's depth: a smaller gap between two men is a bend in one line


def drawings_of(book: Playbook, formations: Iterable[Formation] = ()) -> Drawings:
    maps = unpacked(book.maps[: book.map_count])
    steps = unpacked(book.transitions[: sum(drawing.transition_count for drawing in maps)])
    return Drawings(
        maps=tuple(
            MapDrawing(ball=m.ball, roles=_ellipses(m.roles), opponents=_ellipses(m.opponents))
            for m in maps
        ),
        transitions=tuple(_transition(book, step) for step in steps),
        formations=tuple(formations),
    )


def formation_of(tactics: Tactics, five: bool) -> Formation:
    # The lines as they are named, before the ball bends them.
    attack = places(tactics.five_a_side if five else tactics.formation, with_ball=False)
    slots = compile_tactics(tactics, five).without_ball[1 : len(attack) + 1]
    defence = [Place(slot.depth, slot.side) for slot in slots]
    return Formation(with_ball=_lines(attack), without_ball=_lines(defence))


def _lines(outfield: Sequence[Place]) -> tuple[tuple[int, ...], ...]:
    place_of = dict(enumerate(outfield, 1))  # after the goalkeeper
    lines: list[list[int]] = []
    for man in sorted(place_of, key=lambda man: place_of[man].depth):
        if not lines or place_of[man].depth - place_of[lines[-1][-1]].depth > _BETWEEN_LINES:
            lines.append([])
        lines[-1].append(man)
    return tuple(tuple(sorted(line, key=lambda man: place_of[man].side)) for line in lines)


def _ellipses(roles: Sequence[playbook.Role]) -> tuple[Ellipse, ...]:
    return tuple(
        Ellipse(
            role=number,
            x=role.x,
            y=role.y,
            half_width=role.half_width,
            half_height=role.half_height,
            facing=role.facing,
            tolerance=role.tolerance,
        )
        for number, role in enumerate(roles)
        if role.drawn
    )


def _transition(book: Playbook, step: playbook.Transition) -> TransitionDrawing:
    legs = book.legs
    spans = zip(range(MAX_ROLES), step.first_leg, step.leg_count, strict=True)
    return TransitionDrawing(
        origin=step.origin,
        destination=step.destination,
        paths=tuple(
            PathDrawing(role=role, legs=tuple(map(_leg, unpacked(legs[first : first + count]))))
            for role, first, count in spans
            if count
        ),
        passes=tuple(
            PassDrawing(time=p.time, passer=p.passer, receiver=p.receiver, kind=p.kind)
            for p in book.passes[step.first_pass : step.first_pass + step.pass_count]
        ),
        shot=None if step.shot == NO_SHOT else step.shot,
        cue=step.cue,
        cue_role=step.cue_role,
    )


def _leg(leg: playbook.Leg) -> LegDrawing:
    screen_for = leg.screen_for if leg.screens else None
    return LegDrawing(wait=leg.wait, x=leg.x, y=leg.y, speed=leg.speed, screen_for=screen_for)
