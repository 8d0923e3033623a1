"""What the commentator says at a soccer match."""

import math

from game.overlays.feed import Commentary
from game.overlays.incident import Incident
from game.overlays.names import surname
from game.overlays.soccer.captions import part_struck
from sim_core.recording.events import Card, Delivery, Event, Kind, Miss, Restart
from sim_core.recording.frames import Move
from sim_core.soccer.pitch import pitch_for
from sim_core.statistics.incidents import goal_of
from sim_core.statistics.seen import SHOOT_OUT

_CLOSE, _FAR = 7.0, 18.0  # m from the goal
_NARROWLY = 1.2  # m outside the frame
_STARTS = {
    2: "The teams are out for the second half.",
    3: "Extra time.",
    4: "The second half of extra time.",
    SHOOT_OUT: "It goes to penalties.",
}
_ENDS = {1: "Half-time.", 3: "Half-time in extra time."}


def _goal(it: Incident) -> str:
    goal, shot = goal_of(it.recording, it.event), it.cause
    if goal.note == "og":
        culprit = surname(it.header, goal.scorer)
        said = f"Own goal! {culprit} turns it into his own net" if culprit else "An own goal"
    elif goal.note == "pen":
        said = f"Goal! {it.player} scores from the spot"
    elif shot is None:
        said = f"Goal! {it.player} scores"
    else:
        verb = "heads in" if shot.detail == Move.HEADER else it.one_of("scores", "finds the net")
        said = f"Goal! {it.player} {verb}{_whence(it, shot)}"
    assist = f", set up by {it.other}" if it.other else ""
    return f"{said}{assist}. {it.standing()}"


def _whence(it: Incident, shot: Event) -> str:
    if shot.value == Delivery.PENALTY:
        return " from the spot"
    if shot.value == Delivery.FREE_KICK:
        return " from the free kick"
    x, y = it.place_of(shot)
    metres = math.hypot(pitch_for(it.header.rules, it.header.lines).half_length - x, y)
    if metres < _CLOSE:
        return " from close in"
    return f" from {metres / it.header.scale:.0f} metres" if metres > _FAR else ""


def _miss(it: Incident) -> str | None:
    """A save, a block or the woodwork has been told already."""
    event, shot, pitch = it.event, it.cause, pitch_for(it.header.rules, it.header.lines)
    if shot is None or event.detail != Miss.MISSED:
        return None
    if len(it.recent(Kind.WOODWORK, event.time - shot.time)):
        return None
    verb = "heads" if shot.detail == Move.HEADER else it.one_of("shoots", "fires")
    if abs(event.x) < pitch.half_length:
        return f"{it.player} {verb}{_whence(it, shot)}, but it comes to nothing."
    wide, over = abs(event.y) - pitch.goal_half_width, event.z - pitch.goal_height
    where = f"{'just ' * bool(max(wide, over) < _NARROWLY)}{'wide' if wide > over else 'over'}"
    return f"{it.player} {verb} {where}{_whence(it, shot)}."


def _save(it: Incident) -> str | None:
    if (shot := it.cause) is None:
        return None
    effort = "header" if shot.detail == Move.HEADER else "shot"
    effort = "penalty" if shot.value == Delivery.PENALTY else effort
    verb = "holds" if it.event.value else it.one_of("saves", "keeps out", "parries")
    return f"{it.player} {verb} {surname(it.header, shot.player)}'s {effort}."


def _block(it: Incident) -> str | None:
    if (shot := it.cause) is None:
        return None
    return f"{surname(it.header, shot.player)}'s shot is blocked by {it.player}."


def _pass(it: Incident) -> str | None:
    """Only those that might lead to something."""
    delivery, target = it.event.value, f" for {it.other}" if it.other else ""
    if delivery == Delivery.KICK_OFF:
        return f"{it.team} kick off."
    if delivery == Delivery.CORNER:
        return f"{it.player} takes the corner."
    if delivery == Delivery.CROSS:
        side = "left" if it.place_of(it.event)[1] > 0 else "right"
        return f"{it.player} crosses from the {side}."
    if delivery == Delivery.THROUGH and it.place_of(it.event)[0] > 0:
        return f"{it.player} {it.one_of('slips it through', 'plays it into space')}{target}."
    return None


def _tackle(it: Incident) -> str | None:
    return (
        f"{it.player} {it.one_of('tackles', 'gets a foot in on')} {it.other}." if it.other else None
    )


def _foul(it: Incident) -> str:
    if not it.other:
        return f"A foul by {it.player}."
    return it.one_of(
        f"{it.player} fouls {it.other}.", f"{it.other} is brought down by {it.player}."
    )


def _card(it: Incident) -> str:
    if it.event.detail == Card.YELLOW:
        return it.one_of(f"{it.player} is booked.", f"A yellow card for {it.player}.")
    card = "A second yellow" if it.event.detail == Card.SECOND_YELLOW else "A red card"
    return f"{card}! {it.player} is sent off."


def _restart(it: Incident) -> str | None:
    if it.event.period == SHOOT_OUT:
        return None
    said = {Restart.CORNER: f"Corner to {it.team}.", Restart.PENALTY: f"Penalty to {it.team}!"}
    return said.get(Restart(it.event.detail))


def _period_start(it: Incident) -> str:
    opening = f"{it.header.home.name} against {it.header.away.name}."
    return _STARTS.get(it.event.period, opening)


def _period_end(it: Incident) -> str | None:
    """The end of a match that is won is told when it is over."""
    period, (home, away) = it.event.period, it.score
    if period == SHOOT_OUT or (period not in _ENDS and home != away):
        return None
    return f"{_ENDS.get(period, 'The whistle goes.')} {it.standing()}"


def _game_end(it: Incident) -> str:
    kicks = it.recent(Kind.SHOOT_OUT_KICK, math.inf)
    if not len(kicks):
        return f"Full time. {it.standing('win', 'It ends')}"
    home, away = (int(kicks["value"][kicks["team"] == team].sum()) for team in range(2))
    winner = it.header.home if home > away else it.header.away
    return f"{winner.name} win {max(home, away)}–{min(home, away)} on penalties."


COMMENTARY: Commentary = {
    Kind.SCORE: _goal,
    Kind.MISS: _miss,
    Kind.SAVE: _save,
    Kind.BLOCK: _block,
    Kind.WOODWORK: lambda it: f"Off the {part_struck(it.recording, it.event)}!",
    Kind.PASS: _pass,
    Kind.TACKLE: _tackle,
    Kind.FOUL: _foul,
    Kind.ADVANTAGE: lambda it: f"Play on: advantage, {it.team}.",
    Kind.CARD: _card,
    Kind.OFFSIDE: lambda it: it.one_of(
        f"{it.player} is offside.", f"The flag is up on {it.player}."
    ),
    Kind.BACK_PASS: lambda it: f"{it.player} has handled a back-pass.",
    Kind.RESTART: _restart,
    Kind.SUBSTITUTION: lambda it: f"{it.player} comes on for {it.other}.",
    Kind.SHOOT_OUT_KICK: lambda it: (
        f"{it.player} {'scores' if it.event.value else 'fails to score'}."
    ),
    Kind.PERIOD_START: _period_start,
    Kind.PERIOD_END: _period_end,
    Kind.GAME_END: _game_end,
}
