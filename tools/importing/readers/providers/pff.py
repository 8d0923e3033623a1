"""PFF FC, tracked from the broadcast: a line of JSON a frame, with the events among them."""

import json
from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import Any

from tools.importing.inputs import Input
from tools.importing.readers.providers import texts
from tools.importing.readers.providers.batches import Dataset, Feed, kloppy
from tools.importing.readers.providers.parts import Delivery, Part, Provider
from tools.importing.readers.providers.sheet import Sheet
from tools.importing.tracking import Team

FRAMES = Part(
    "positions",
    "TRACKING.jsonl",
    rb'"periodElapsedTime"|"homePlayersSmoothed"',
    {"match": rb'"gameRefId"\s*:\s*(\d+)'},
)
METADATA = Part(
    "metadata",
    "METADATA.json",
    rb'"(homeTeamStartLeft|awayTeamKit)"',
    {
        "match": rb'"id"\s*:\s*"?(\d+)"?\s*,\s*"period1"',
        "teams": rb'Team"\s*:\s*\{\s*"id"\s*:\s*"?(\d+)',
    },
)
ROSTERS = Part(
    "rosters",
    "ROSTERS.json",
    rb'(?s)\A(?=.*"positionGroupType")(?=.*"started")',
    {"teams": rb'"team"\s*:\s*\{\s*"id"\s*:\s*"?(\d+)'},
)
_LIVE_FROM = {
    "OUT": False, "END": False, "OTB": True, "FIRSTKICKOFF": True, "SECONDKICKOFF": True,
    "THIRDKICKOFF": True, "FOURTHKICKOFF": True,
}  # fmt: skip


def read(delivery: Delivery) -> Sheet:
    file, described = delivery.of(FRAMES), delivery.of(METADATA)
    pff, match = kloppy("pff", file), texts.document(described)
    with texts.understanding(described):
        match = match[0] if isinstance(match, list) else match
        sheet = Sheet(teams=[_team(match, "home"), _team(match, "away")])
    metadata = json.dumps([match]).encode()
    rosters = json.dumps(texts.document(delivery.of(ROSTERS))).encode()

    def load(frames: list[bytes]) -> Dataset:
        return pff.load_tracking(
            BytesIO(metadata),
            BytesIO(rosters),
            BytesIO(b"\n".join(frames)),
            coordinates="pff",
            only_alive=False,
        )

    frames = _noting_play(file, texts.lines(file), sheet)
    feed = Feed(file, f"{described} and {delivery.of(ROSTERS)}", load, has_live=False)
    feed.pour_by_period(frames, sheet, b"period")
    return sheet


def _team(match: Any, side: str) -> Team:
    team, kit = match[f"{side}Team"], match.get(f"{side}TeamKit") or {}
    return Team(team["name"], team.get("shortName"), kit.get("primaryColor"))


def _noting_play(
    file: Input, entries: Iterable[texts.Entry], sheet: Sheet
) -> Iterator[texts.Entry]:
    """The live flag holds from one event to the next, which kloppy forgets between batches."""
    live = None
    for entry in entries:
        if b'"game_event_type"' in entry.text:
            with texts.understanding(file, entry.place):
                frame = json.loads(entry.text)
                now = _LIVE_FROM.get(frame["game_event"]["game_event_type"], live)
                if now != live and frame["period"]:
                    live = now
                    sheet.add_live(frame["period"], [frame["periodElapsedTime"]], [bool(live)])
        yield entry


PROVIDER = Provider("PFF", (FRAMES, METADATA, ROSTERS), read)
