"""Hawk-Eye: for each minute, a JSON file of the people's centroids and one of the ball.

They are read here, not by kloppy, which drops the live flag and the officials, and needs of each
file the closing fields that a cut-off one has lost.
"""

import re
from collections import defaultdict
from datetime import datetime
from typing import Any

from sim_core.recording.frames import AWAY, HOME
from tools.importing.inputs import Input
from tools.importing.readers.providers import texts
from tools.importing.readers.providers.parts import Delivery, Part, Provider
from tools.importing.readers.providers.sheet import MATCH_OFFICIALS, Sheet
from tools.importing.tracking import Player, Team

_MATCH = {"match": rb'"match"\s*:\s*\{\s*"id"\s*:\s*\{[^}]*?"heId"\s*:\s*"([^"]+)"'}
PEOPLE = Part(
    "centroids",
    "MINUTE.samples.centroids",
    rb'(?s)\A(?=.*"heId")(?=.*"(jerseyNumber|centroid)")(?!.*"joints")',
    _MATCH,
    many=True,
)
BALLS = Part(
    "ball samples",
    "MINUTE.samples.ball",
    rb'(?s)\A(?=.*"heId")(?=.*"ball"\s*:\s*\[)',
    _MATCH,
    many=True,
)
METADATA = Part(
    "metadata",
    "METADATA.json",
    rb'(?s)\A(?=.*"KickOffTime")(?=.*"MatchId")|<kickOffTime>',
    needed=False,
)
_OFFICIALS = dict(
    zip(("Referee", "AssistantReferee1", "AssistantReferee2"), MATCH_OFFICIALS, strict=True)
)

Minute = tuple[int, float]  # its period, and the seconds from that period's kick-off to its start


def read(delivery: Delivery) -> Sheet:
    sheet = Sheet()
    if delivery.has(METADATA):
        _measure_pitch(delivery.of(METADATA), sheet)
    balls = {_minute_in_name(file): file for file in delivery.files[BALLS]}
    for file in delivery.files[PEOPLE]:
        only = len(balls) == len(delivery.files[PEOPLE]) == 1
        twin = delivery.of(BALLS) if only else balls.get(_minute_in_name(file))
        _add_minute(file, twin, sheet)
    return sheet


def _minute_in_name(file: Input) -> tuple[str, ...]:
    return tuple(re.findall(r"\d+", file.name.partition(".")[0]))


def _measure_pitch(file: Input, sheet: Sheet) -> None:
    match = texts.document(file)
    with texts.understanding(file):
        if texts.is_xml(file):
            length, width = (match.findtext(f".//pitch/{side}") for side in ("length", "width"))
        else:
            length, width = map((match.get("Stadium") or {}).get, ("PitchLength", "PitchWidth"))
        if length and width:
            sheet.pitch = (float(length), float(width))


def _add_minute(file: Input, twin: Input | None, sheet: Sheet) -> None:
    """A file says which minute it is at its end, so one that is cut off has it from its twin."""
    people, ball = texts.json_so_far(file), texts.json_so_far(twin) if twin else {}
    with texts.understanding(twin or file):
        balls_minute = _minute(ball)
    with texts.understanding(file):
        minute = _minute(people) or balls_minute
        if file.cut_short and (minute is None or "samples" not in people):
            return
        if minute is None:
            raise texts.damaged(file, "", "it does not say which minute it is")
        if minute[0] == 0:  # the warm-up
            return
        _add_people(people, minute, sheet)
    if twin is None:
        sheet.warnings.append(f"{file} has no file of the ball with the same minute in its name.")
        return
    with texts.understanding(twin):
        _add_ball(ball.get("samples", {}).get("ball", []), balls_minute or minute, sheet)


def _minute(feed: Any) -> Minute | None:
    period = feed.get("sequences", {}).get("segment")
    for segment in feed.get("segments", ()):
        if segment["segment"] == period:
            kick_off = datetime.fromisoformat(segment["startTimeUTC"])
            start = datetime.fromisoformat(feed["time"]["startUTC"])
            return period, (start - kick_off).total_seconds()
    return None


def _add_people(feed: Any, minute: Minute, sheet: Sheet) -> None:
    sides = {}
    for team in feed["details"]["teams"]:
        side = sides[team["id"]["heId"]] = HOME if team["home"] else AWAY
        sheet.teams[side] = Team(team["name"])
    for player in feed["details"]["players"]:
        sheet.people[player["id"]["heId"]] = Player(
            sides[player["teamId"]["heId"]],
            int(player["jerseyNumber"]),
            player.get("fullName", ""),
            player["role"]["name"] == "Goalkeeper",
        )
    tracks: dict[str | None, list[Any]] = defaultdict(list)
    for person in feed.get("samples", {}).get("people", ()):
        role = person["role"]["name"]
        if role in _OFFICIALS:
            sheet.people[role] = _OFFICIALS[role]
        who = role if role in _OFFICIALS else (person.get("personId") or {}).get("heId")
        tracks[who] += person["centroid"]
    for who, samples in tracks.items():
        time = [minute[1] + sample["time"] for sample in samples]
        sheet.add_track(who, minute[0], time, [sample["pos"][:2] for sample in samples])


def _add_ball(samples: list[Any], minute: Minute, sheet: Sheet) -> None:
    time = [minute[1] + sample["time"] for sample in samples]
    sheet.add_ball(minute[0], time, [sample["pos"] for sample in samples])
    if all("play" in sample for sample in samples):
        sheet.add_live(minute[0], time, [sample["play"] == "In" for sample in samples])


PROVIDER = Provider("Hawk-Eye", (PEOPLE, BALLS, METADATA), read)
