"""Sportec, the DFL's provider.

Its positions come a person at a time, so they cannot go through kloppy in batches, and kloppy
would hold all 3 million of them as dictionaries. They are streamed here instead.
"""

from collections.abc import Iterator
from datetime import datetime
from xml.etree.ElementTree import Element
from xml.parsers import expat

import numpy as np

from sim_core.recording.frames import AWAY, HOME
from tools.importing.inputs import MISREADINGS, Input
from tools.importing.readers.providers import texts
from tools.importing.readers.providers.events import Told, add_events
from tools.importing.readers.providers.parts import Delivery, Part, Provider
from tools.importing.readers.providers.sheet import MATCH_OFFICIALS, NO_NUMBER, Sheet
from tools.importing.tracking import Player, Report, Team

_MATCH = {"match": rb'\bMatchId="([^"]+)"'}
POSITIONS = Part("positions", "POSITIONS.xml", rb"<PutDataRequest(?s:.*)<Positions\b", _MATCH)
INFORMATION = Part("match information", "INFO.xml", rb"<MatchInformation\b", _MATCH)
EVENTS = Part("events", "EVENTS.xml", rb"<PutDataRequest[^>]*>\s*<Event\b", _MATCH, needed=False)

FRAME_RATE = 25
_PERIODS = {"firstHalf": 1, "secondHalf": 2, "firstHalfExtra": 3, "secondHalfExtra": 4}
_FIRST_FRAMES = {1: 10_000, 2: 100_000, 3: 200_000, 4: 250_000}
_OFFICIALS = dict(
    zip(("referee", "firstAssistant", "secondAssistant"), MATCH_OFFICIALS, strict=True)
)
_EARLY_S = 60.0  # before its kick-off, from which an event is of a period
_KEEPER = "TW"  # Torwart
_DETAILS = {
    "KickOff": "kick_off", "ThrowIn": "throw_in", "GoalKick": "goal_kick", "CornerKick": "corner",
    "FreeKick": "free_kick", "Penalty": "penalty", "Cross": "cross",
}  # fmt: skip
_SHOT_OUTCOMES = {"SuccessfulShot": "scored", "SavedShot": "saved", "BlockedShot": "blocked"}
_CARDS = {"yellow": "yellow", "yellowRed": "second_yellow", "red": "red"}
_ACTIONS = {  # the event's type, and the attributes that name its `player` and `to_player`
    "Play": ("pass", "Player", "Recipient"),
    "ShotAtGoal": ("shot", "Player", ""),
    "TacklingGame": ("tackle", "Winner", "Loser"),
    "Foul": ("foul", "Fouler", "Fouled"),
    "Caution": ("card", "Player", ""),
    "Offside": ("offside", "Player", ""),
    "OwnGoal": ("own_goal", "Player", ""),
    "Substitution": ("substitution", "PlayerIn", "PlayerOut"),
}


def read(delivery: Delivery) -> Sheet:
    with texts.understanding(delivery.of(INFORMATION)):
        sheet = _line_ups(texts.document(delivery.of(INFORMATION)))
    positions = _Positions(sheet)
    positions.read(delivery.of(POSITIONS))
    add_events(
        sheet, delivery, EVENTS, lambda: _told(delivery.of(EVENTS), sheet, positions.kick_offs)
    )
    return sheet


def _line_ups(root: Element) -> Sheet:
    sheet = Sheet()
    for ground in root.iterfind(".//Environment[@PitchX][@PitchY]"):
        sheet.pitch = (float(ground.attrib["PitchX"]), float(ground.attrib["PitchY"]))
    for team in root.iter("Team"):
        side = HOME if team.attrib["Role"] == "home" else AWAY
        sheet.teams[side] = Team(
            team.get("TeamName", ""),
            team.get("ThreeLetterCode", ""),
            team.get("PlayerShirtMainColor"),
        )
        for player in team.iter("Player"):
            position = player.get("PlayingPosition")
            sheet.people[player.attrib["PersonId"]] = Player(
                side,
                int(player.get("ShirtNumber") or NO_NUMBER),
                _name(player),
                position == _KEEPER if position else None,
            )
    for referee in root.iter("Referee"):
        if official := _OFFICIALS.get(referee.get("Role", "")):
            sheet.people[referee.attrib["PersonId"]] = official._replace(name=_name(referee))
    return sheet


def _name(person: Element) -> str:
    """The short name is the one that he goes by, unless it has only an initial."""
    short = person.get("Shortname", "")
    full = f"{person.get('FirstName', '')} {person.get('LastName', '')}".strip()
    return short if short and "." not in short else full or short


class _Positions:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.kick_offs: dict[int, float] = {}  # by period: Unix time
        self._who, self._period = "", 0
        self._numbers: list[float] = []  # of the set so far, a row after another
        self._is_ball = False

    def read(self, file: Input) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        with file.open() as stream:
            try:
                while block := stream.read(texts.BLOCK_BYTES):
                    parser.Parse(block)
                self._end_set()
            except expat.ExpatError as error:
                raise texts.damaged(file, f"line {error.lineno}", "it is not XML") from None
            except MISREADINGS as error:
                place = f"line {parser.CurrentLineNumber}"
                raise texts.damaged(file, place, texts.cause_of(error)) from None
        try:
            parser.Parse(b"", True)
        except expat.ExpatError:
            file.cut_short = True

    def _start(self, tag: str, fields: dict[str, str]) -> None:
        if tag == "Frame" and self._period:
            if self._period not in self.kick_offs and "T" in fields:
                since = (int(fields["N"]) - _FIRST_FRAMES[self._period]) / FRAME_RATE
                self.kick_offs[self._period] = _unix_time(fields["T"]) - since
            self._numbers += (float(fields["N"]), float(fields["X"]), float(fields["Y"]))
            if self._is_ball:
                self._numbers += (float(fields.get("Z", "nan")), float(fields["BallStatus"]))
        elif tag == "FrameSet":
            self._end_set()
            self._who, self._period = fields["PersonId"], _PERIODS.get(fields["GameSection"], 0)
            self._is_ball = fields["TeamId"].upper() == "BALL"

    def _end_set(self) -> None:
        if not self._numbers:
            return
        rows, self._numbers = np.reshape(self._numbers, (-1, 5 if self._is_ball else 3)), []
        time = (rows[:, 0] - _FIRST_FRAMES[self._period]) / FRAME_RATE
        if self._is_ball:
            self.sheet.add_ball(self._period, time, rows[:, 1:4])
            self.sheet.add_live(self._period, time, rows[:, 4] == 1)
        else:
            self.sheet.add_track(self._who, self._period, time, rows[:, 1:])


def _unix_time(text: str) -> float:
    return datetime.fromisoformat(text).timestamp()


def _told(file: Input, sheet: Sheet, kick_offs: dict[int, float]) -> Iterator[Told]:
    """Events and frames both carry the time of day. The kick-off's may be before any frame's."""
    for event in texts.xml_so_far(file, "Event").iterfind("Event"):
        when = _unix_time(event.attrib["EventTime"])
        period = max((it for it, start in kick_offs.items() if when > start - _EARLY_S), default=0)
        if period and (report := _report(event, when - kick_offs[period], sheet)):
            yield period, report


def _report(event: Element, time: float, sheet: Sheet) -> Report | None:
    tags = [element.tag for element in event.iter()]
    action = next((element for element in event.iter() if element.tag in _ACTIONS), None)
    if action is None or "Delete" in tags or "GoalDisallowed" in tags:
        return None
    kind, *roles = _ACTIONS[action.tag]
    player, other = (sheet.people.get(action.get(role)) for role in roles)
    if player is None or (kind == "tackle" and action.get("WinnerRole") == "withBallControl"):
        return None  # a duel won by the man who had the ball is no tackle
    detail, outcome = next((_DETAILS[tag] for tag in tags if tag in _DETAILS), None), None
    if kind == "pass":
        done = action.get("Evaluation", "").startswith("successful")
        outcome = "complete" if done else "incomplete"
    elif kind == "shot":
        outcome = next((_SHOT_OUTCOMES[tag] for tag in tags if tag in _SHOT_OUTCOMES), "missed")
        detail = detail or ("header" if action.get("TypeOfShot") == "head" else None)
    elif kind == "card":
        detail = _CARDS[action.attrib["CardColor"]]
    is_cut_out = kind == "pass" and other is not None and other.team != player.team
    to_player = None if other is None or is_cut_out else other.number
    return Report(time, kind, detail, player.team, player.number, to_player, outcome)


PROVIDER = Provider("Sportec", (POSITIONS, INFORMATION, EVENTS), read)
