"""What soccer's captions say."""

from game.overlays.caption import (
    Caption,
    Writers,
    for_team,
    naming_player,
    substitution,
    who,
    who_on_whom,
)
from game.overlays.incident import score_line, team_name
from game.overlays.theme import GOLD, RED, YELLOW
from sim_core.recording.events import Card, Event, Kind, Restart
from sim_core.recording.frames import NOBODY
from sim_core.recording.recording import Recording
from sim_core.soccer.pitch import pitch_for
from sim_core.statistics.incidents import goal_of, minute_of
from sim_core.statistics.soccer import SHOOT_OUT

_RESTARTS: dict[int, str] = {Restart.CORNER: "Corner", Restart.PENALTY: "Penalty"}
_CARDS = {
    Card.YELLOW: ("YELLOW CARD", YELLOW),
    Card.SECOND_YELLOW: ("SECOND YELLOW", RED),
    Card.RED: ("RED CARD", RED),
}
_BREAKS = {1: "HALF-TIME", 2: "FULL TIME", 3: "HALF-TIME IN EXTRA TIME", 4: "END OF EXTRA TIME"}
_UNDER_THE_BAR = 0.1  # m: a ball that strikes the frame higher than this below the bar hit that


def _goal(recording: Recording, event: Event) -> Caption:
    header, goal = recording.header, goal_of(recording, event)
    text = f"{who(header, goal.scorer)} {goal.minute}".strip()
    if goal.note == "pen":
        text += " · penalty"
    elif goal.assist != NOBODY:
        text += f" · assist {who(header, goal.assist)}"
    return for_team(header, event, "Own goal" if goal.note == "og" else "Goal", text)


def _save(recording: Recording, event: Event) -> Caption | None:
    return None if event.cause == NOBODY else naming_player("Save")(recording, event)


def _woodwork(recording: Recording, event: Event) -> Caption:
    return Caption(f"OFF THE {part_struck(recording, event).upper()}", GOLD, "")


def part_struck(recording: Recording, woodwork: Event) -> str:
    bar = pitch_for(recording.header.rules, recording.header.lines).goal_height - _UNDER_THE_BAR
    return "bar" if woodwork.z > bar else "post"


def _foul(recording: Recording, event: Event) -> Caption:
    return for_team(recording.header, event, "Foul", who_on_whom(recording.header, event))


def _advantage(recording: Recording, event: Event) -> Caption:
    return for_team(recording.header, event, "Advantage", _team_name(recording, event))


def _card(recording: Recording, event: Event) -> Caption:
    player = f"{who(recording.header, event.player)} {minute_of(recording, event)}"
    return Caption(*_CARDS[Card(event.detail)], f"{player} · {_team_name(recording, event)}")


def _restart(recording: Recording, event: Event) -> Caption | None:
    if event.detail not in _RESTARTS or event.period == SHOOT_OUT:
        return None
    return for_team(recording.header, event, _RESTARTS[event.detail], _team_name(recording, event))


def _substitution(recording: Recording, event: Event) -> Caption:
    return substitution(recording, event, "on for")


def _shoot_out_kick(recording: Recording, event: Event) -> Caption:
    return naming_player("Scored" if event.value else "Missed")(recording, event)


def _period_end(recording: Recording, event: Event) -> Caption | None:
    if event.period not in _BREAKS:
        return None
    return Caption(_BREAKS[event.period], GOLD, score_line(recording, event.time))


def _team_name(recording: Recording, event: Event) -> str:
    return team_name(recording.header, event.team)


WRITERS: Writers = {
    Kind.SCORE: _goal,
    Kind.SAVE: _save,
    Kind.WOODWORK: _woodwork,
    Kind.FOUL: _foul,
    Kind.ADVANTAGE: _advantage,
    Kind.CARD: _card,
    Kind.OFFSIDE: naming_player("Offside"),
    Kind.BACK_PASS: naming_player("Back-pass"),
    Kind.RESTART: _restart,
    Kind.SUBSTITUTION: _substitution,
    Kind.SHOOT_OUT_KICK: _shoot_out_kick,
    Kind.PERIOD_END: _period_end,
}
