"""Fitting a play to where the players are (Otranto 4.1.3 and 4.2.3).

| Approach            | Set-up goes to            | The offset from the drawing             |
|---------------------|---------------------------|-----------------------------------------|
| double              | the ellipse, its centre   | none                                    |
| single              | the centre                | none                                    |
| incremental         | nowhere                   | fades to none by the play's end         |
| relative            | nowhere                   | stays                                   |
| matched incremental | the ellipse               | fades to none by the play's end         |
| matched relative    | the ellipse               | is the same place in each map's ellipse |
"""

from sim_core.geometry import TINY, length
from sim_core.kernel import kernel
from sim_core.planning.ellipse import from_axes
from sim_core.planning.plan import (
    MAX_PLAY_PASSES,
    MAX_WAYPOINTS,
    Fit,
    Play,
    Script,
    Situation,
    Start,
)
from sim_core.planning.playbook import NO_SHOT, Playbook, Realization, Role, Transition
from sim_core.planning.runs import add_waypoint, flight_time, lateness
from sim_core.planning.screens import mark_screens
from sim_core.planning.set_up import Offset, set_up, starting_offset


@kernel
def realize(book: Playbook, situation: Situation, fit: Fit, play: Play, script: Script) -> None:
    """Write who is where and when into `script`.

    One transition always fits a script. A play that would overflow it is cut short, in
    `play.step_count`, and the team plans again from where it ends.
    """
    set_up(book, situation, fit, script)
    start = script.start
    for step in range(play.step_count):
        transition = book.transitions[play.steps[step]]
        if not _has_room(book, play.steps[step], situation, fit, script):
            play.step_count = step
            break
        end = start
        for role in range(situation.player_count):
            end = max(end, _run_path(book, situation, fit, play, script, step, role, start))
        end = max(end, _move_ball(book, transition, situation, fit, script, step, start))
        script.step_ends[step] = end
        start = end
    mark_screens(situation, script)


@kernel
def _has_room(book: Playbook, index: int, situation: Situation, fit: Fit, script: Script) -> bool:
    for role in range(situation.player_count):
        _, legs = _path(book, situation, index, role)
        if script.runs[fit.player_of[role]].count + legs > MAX_WAYPOINTS:
            return False
    return script.pass_count + book.transitions[index].pass_count <= MAX_PLAY_PASSES


@kernel
def _path(book: Playbook, situation: Situation, transition: int, role: int) -> tuple[int, int]:
    """A role's first leg in a transition, and how many he has."""
    for index in range(book.communication.version_count):
        own = book.communication.versions[index]
        if own.agent == situation.agent and own.transition == transition and own.role == role:
            return own.first_leg, own.leg_count
    drawn = book.transitions[transition]
    return drawn.first_leg[role], drawn.leg_count[role]


@kernel
def _run_path(
    book: Playbook,
    situation: Situation,
    fit: Fit,
    play: Play,
    script: Script,
    step: int,
    role: int,
    time: float,
) -> float:
    """Add one role's legs of one step, which starts at `time`; returns when he is done."""
    transition, player = book.transitions[play.steps[step]], fit.player_of[role]
    origin = book.maps[transition.origin].roles[role]
    destination = book.maps[transition.destination].roles[role]
    offset = starting_offset(book.maps[fit.map].roles[role], script, player)
    on_the_run = situation.start == Start.ON_THE_RUN
    approach = Realization.INCREMENTAL.value if on_the_run else book.realization
    from_x, from_y = _shift(approach, offset, origin, step / play.step_count)
    to_x, to_y = _shift(approach, offset, destination, (step + 1) / play.step_count)
    first, count = _path(book, situation, play.steps[step], role)
    whole, covered = 0.0, 0.0
    for index in range(count):
        whole += _drawn_length(book, origin, first, index)
    for index in range(count):
        leg, drawn = book.legs[first + index], _drawn_length(book, origin, first, index)
        covered += drawn
        share = covered / whole if whole > TINY else 1.0
        x = leg.x + from_x + share * (to_x - from_x)
        y = leg.y + from_y + share * (to_y - from_y)
        metres = add_waypoint(situation, script, player, x, y, step)
        waypoint = script.runs[player].waypoints[script.runs[player].count - 1]
        waypoint.depart = time + leg.wait
        waypoint.arrive = waypoint.depart + metres / leg.speed
        waypoint.until = waypoint.arrive + leg.hold
        if leg.screens:
            waypoint.screen_for, waypoint.named = fit.player_of[leg.screen_for], True
        if origin.drawn or index > 0:
            waypoint.stretch = (metres - drawn) / leg.speed
        time = waypoint.until
    return time


@kernel
def _drawn_length(book: Playbook, origin: Role, first_leg: int, index: int) -> float:
    """Metres; 0 for the first leg of a free role, which has no drawn start."""
    leg = book.legs[first_leg + index]
    if index == 0:
        return length(leg.x - origin.x, leg.y - origin.y) if origin.drawn else 0.0
    before = book.legs[first_leg + index - 1]
    return length(leg.x - before.x, leg.y - before.y)


@kernel
def _shift(approach: int, offset: Offset, role: Role, progress: float) -> tuple[float, float]:
    """How far from `role`'s centre the player is to be, `progress` of the way through the play."""
    x, y, along, across = offset
    if approach == Realization.RELATIVE:
        return x, y
    if approach == Realization.INCREMENTAL or approach == Realization.MATCHED_INCREMENTAL:
        return x * (1.0 - progress), y * (1.0 - progress)
    if approach == Realization.MATCHED_RELATIVE and role.drawn:
        # An ellipse that is off the field may have been out of the set-up's reach.
        scale = max(1.0, length(along, across))
        x, y = from_axes(role, role.half_width * along / scale, role.half_height * across / scale)
        return x - role.x, y - role.y
    return 0.0, 0.0


@kernel
def _move_ball(
    book: Playbook,
    transition: Transition,
    situation: Situation,
    fit: Fit,
    script: Script,
    step: int,
    start: float,
) -> float:
    """Add a step's passes and shot; returns when the last is done.

    Each keeps its drawn time, unless the ball is still in the air then, or a player whom it needs
    is behind the drawing because his legs were stretched.
    """
    ready = start
    for index in range(transition.first_pass, transition.first_pass + transition.pass_count):
        drawn, timed = book.passes[index], script.passes[script.pass_count]
        script.pass_count += 1
        passer, receiver = fit.player_of[drawn.passer], fit.player_of[drawn.receiver]
        time = start + drawn.time
        late = max(
            lateness(script.runs[passer], step, time), lateness(script.runs[receiver], step, time)
        )
        timed.time, timed.passer, timed.receiver = max(ready, time + late), passer, receiver
        timed.kind, timed.step = drawn.kind, step
        ready = timed.time + flight_time(situation, script, passer, receiver, timed.time)
    if transition.shot == NO_SHOT:
        return ready
    script.shooter = fit.player_of[book.maps[transition.destination].ball]
    time = start + transition.shot
    script.shot = max(ready, time + lateness(script.runs[script.shooter], step, time))
    return script.shot
