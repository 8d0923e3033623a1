"""SkillCorner, tracked from the broadcast: the older `data` frames and the newer `player_data`."""

import json
import re
from collections.abc import Iterator
from functools import partial
from io import BytesIO
from typing import Any

from sim_core.recording.result import MOST_GOALS, Score
from tools.importing.readers.providers import texts
from tools.importing.readers.providers.batches import Dataset, Feed, Sighting, kloppy
from tools.importing.readers.providers.parts import Delivery, Part, Provider
from tools.importing.readers.providers.sheet import KICK_OFFS, MATCH_OFFICIALS, Sheet
from tools.importing.tracking import Player, Team

_OBJECTS = rb'"trackable_object"\s*:\s*(\d+)'
_FRAME_NUMBER = re.compile(rb'"frame"\s*:\s*(\d+)')
FRAMES = Part(
    "positions",
    "TRACKING.jsonl",
    rb'(?s)\A(?=.*"possession"\s*:)(?=.*"frame"\s*:)(?=.*"(player_)?data"\s*:\s*\[)',
    {"objects": _OBJECTS, "players": rb'"player_id"\s*:\s*(\d+)'},
)
MATCH = Part(
    "match data",
    "MATCH.json",
    rb'(?s)\A(?=.*"(home|away)_team_(kit|score)")(?=.*"(trackable_object|home_team)")',
    {"objects": _OBJECTS, "players": rb'"id"\s*:\s*(\d+)'},
)


def read(delivery: Delivery) -> Sheet:
    file, described = delivery.of(FRAMES), delivery.of(MATCH)
    skillcorner, match = kloppy("skillcorner", file), texts.document(described)
    with texts.understanding(described):
        sheet = Sheet(teams=[_team(match, "home"), _team(match, "away")], result=_result(match))
        referee = _referee(match)
    metadata = json.dumps(match).encode()

    def load(frames: list[bytes]) -> Dataset:
        return skillcorner.load(
            BytesIO(metadata),
            BytesIO(b"\n".join(frame.replace(b"\n", b" ") for frame in frames)),
            coordinates="skillcorner",
            include_empty_frames=True,
            only_alive=False,
        )

    # It has no live flag: kloppy's only says whether a team is seen to have the ball.
    feed = Feed(file, described, load, has_live=False, kick_offs=KICK_OFFS)
    if referee:
        feed.officials = partial(_sightings, *referee)
    feed.pour_by_period(texts.json_frames(file), sheet, b"period")
    return sheet


def _referee(match: Any) -> tuple[Player, re.Pattern[bytes]] | None:
    """He alone of the officials is tracked. The pattern finds him in a frame."""
    for listed in match["referees"]:
        if not listed.get("referee_role"):
            name = f"{listed.get('first_name') or ''} {listed.get('last_name') or ''}".strip()
            pattern = rb'"trackable_object"\s*:\s*%d\b' % listed["trackable_object"]
            return MATCH_OFFICIALS[0]._replace(name=name), re.compile(pattern)
    return None


def _sightings(referee: Player, pattern: re.Pattern[bytes], text: bytes) -> Iterator[Sighting]:
    if (found := pattern.search(text)) and (frame := _FRAME_NUMBER.search(text)):
        start, end = text.rfind(b"{", 0, found.start()), text.find(b"}", found.end())
        seen = json.loads(text[start : end + 1])
        if "x" in seen:
            yield int(frame[1]), referee, seen["x"], seen["y"]


def _result(match: Any) -> Score | None:
    home, away = match.get("home_team_score"), match.get("away_team_score")
    if home is None or away is None:
        return None
    result = int(home), int(away)
    return result if 0 <= min(result) <= max(result) <= MOST_GOALS else None


def _team(match: Any, side: str) -> Team:
    team, kit = match[f"{side}_team"], match.get(f"{side}_team_kit") or {}
    return Team(team["name"], team.get("acronym"), kit.get("jersey_color"))


PROVIDER = Provider("SkillCorner", (FRAMES, MATCH), read)
