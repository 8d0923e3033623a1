"""Opta's events: Stats Perform's MA3, and the F24 that goes with other providers' tracking."""

import json
from collections.abc import Callable, Iterator
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import tostring

from sim_core.errors import InputError
from tools.importing.inputs import Input
from tools.importing.readers.providers import texts
from tools.importing.readers.providers.batches import Dataset, kloppy, quietly, side_of
from tools.importing.readers.providers.events import Told, add_events
from tools.importing.readers.providers.parts import Delivery, Part
from tools.importing.readers.providers.sheet import Sheet
from tools.importing.tracking import Report

F24 = Part(
    "Opta events (F24)",
    "F24.xml",
    rb"<Games\b(?s:.*)<Event\b[^>]*\btype_id=",
    {"match": rb'<Game\b[^>]*\sid="(\d+)"', "clubs": rb'\steam_id="(\d+)"'},
    needed=False,
)
F7 = Part(
    "Opta line-ups (F7)",
    "F7.xml",
    rb"<SoccerDocument\b",
    {"match": rb'<SoccerDocument\b[^>]*\suID="f(\d+)"', "clubs": rb'TeamRef="t(\d+)"'},
    needed=False,
)
_DETAILS = {
    "KICK_OFF": "kick_off", "THROW_IN": "throw_in", "GOAL_KICK": "goal_kick",
    "CORNER_KICK": "corner", "FREE_KICK": "free_kick", "PENALTY": "penalty", "CROSS": "cross",
    "THROUGH_BALL": "through", "HEAD_PASS": "header", "HEAD": "header",
}  # fmt: skip
_SHOT_OUTCOMES = {"GOAL": "scored", "SAVED": "saved", "BLOCKED": "blocked"}
_CARDS = {"FIRST_YELLOW": "yellow", "SECOND_YELLOW": "second_yellow", "RED": "red"}
_TACKLE = 7  # among Opta's types


def add_f24(sheet: Sheet, delivery: Delivery) -> None:
    def read() -> Iterator[Told]:
        events = delivery.of(F24)
        if not delivery.has(F7):
            raise InputError(f"{events}: needs its match's line-ups (F7) beside it.")
        return told(events, delivery.of(F7), kloppy("opta", events).load)

    add_events(sheet, delivery, F24, read)


def told(file: Input, line_ups: Input, load: Callable[..., Dataset]) -> Iterator[Told]:
    texts.document(line_ups)
    if texts.is_xml(file):
        root = texts.xml_so_far(file, "Event" if F24.fits(file) else "event")
        text = tostring(root)
    else:
        text = json.dumps(texts.json_so_far(file)).encode()
    try:
        with quietly():
            dataset = load(BytesIO(texts.content(line_ups)), BytesIO(text))
    except Exception as error:  # kloppy lets through whatever bad input makes it raise
        raise texts.mismatched(file, line_ups, error) from None
    for event in dataset.events:
        if event.team and (report := _report(event)):
            yield event.period.id, report


def _report(event: Any) -> Report | None:
    kind, result = event.event_type.name, getattr(event.result, "name", None)
    marks = {getattr(it.value, "name", None) for it in event.qualifiers or ()}
    detail = next((word for mark, word in _DETAILS.items() if mark in marks), None)
    told = Report(
        event.timestamp.total_seconds(), "", team=side_of(event.team), player=_number(event.player)
    )
    match kind:
        case "PASS":
            outcome = "complete" if result == "COMPLETE" else "incomplete"
            receiver = _number(event.receiver_player)
            return told._replace(type="pass", detail=detail, to_player=receiver, outcome=outcome)
        case "SHOT" if result == "OWN_GOAL":
            return told._replace(type="own_goal")
        case "SHOT":
            outcome = _SHOT_OUTCOMES.get(result or "", "missed")
            return told._replace(type="shot", detail=detail, outcome=outcome)
        case "CARD":
            return told._replace(type="card", detail=_CARDS[event.card_type.name])
        case "SUBSTITUTION":
            coming_on = _number(event.replacement_player)
            return told._replace(type="substitution", player=coming_on, to_player=told.player)
        case "FOUL_COMMITTED":
            return told._replace(type="foul")
        case "CLEARANCE":
            return told._replace(type="clearance")
        case "GOALKEEPER" if "SAVE" in marks:
            return told._replace(type="save")
        case "DUEL" if event.raw_event.type_id == _TACKLE:
            return told._replace(type="tackle")
    return None


def _number(player: Any) -> int | None:
    return None if player is None or player.jersey_no is None else int(player.jersey_no)
