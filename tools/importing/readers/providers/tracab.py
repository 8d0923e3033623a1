"""TRACAB: centimetres from the centre spot, as lines of text (.dat) or as JSON."""

import html
import json
import re
from collections.abc import Iterator
from io import BytesIO

from tools.importing.inputs import Input
from tools.importing.readers.providers import opta, texts
from tools.importing.readers.providers.batches import Dataset, Feed, Sighting, kloppy
from tools.importing.readers.providers.parts import Delivery, Part, Provider
from tools.importing.readers.providers.sheet import MATCH_OFFICIALS, Sheet
from tools.importing.tracking import Team

CENTIMETRE = 0.01
FRAMES = Part(
    "positions", "TRACKING.dat", rb'\A\s*\d+:(-?\d,\d+,-?\d+,-?\d+,-?\d+,|;?:)|"FrameData"'
)
METADATA = Part(
    "metadata",
    "METADATA.xml",
    rb"\biFrameRateFps=|\bPhase1StartFrame\b",
    {"match": rb'(?:<match\b[^>]*\siId="|<GameID>|"GameID"\s*:\s*"?)(\d+)'},
)
_WHOLE_LINE = rb"(Alive|Dead)[^:]*;:"
_OFFICIAL = re.compile(rb"[:;]3,\d+,([012]),([-.\d]+),([-.\d]+),")  # the referee wears 0
_PERSON = "{Team},0,{JerseyNumber},{X},{Y},0;"
_BALL = "{X},{Y},{Z},0,{BallOwningTeam},{BallStatus};"


def read(delivery: Delivery) -> Sheet:
    file, described = delivery.of(FRAMES), delivery.of(METADATA)
    tracab, sheet = kloppy("tracab", file), Sheet(teams=_teams(described))
    metadata = texts.content(described)

    def load(frames: list[bytes]) -> Dataset:
        text = BytesIO(b"\n".join(frames))
        return tracab.load(BytesIO(metadata), text, coordinates="tracab", only_alive=False)

    lines = _as_lines(file) if b'"FrameData"' in file.head else texts.lines(file, _WHOLE_LINE)
    feed = Feed(file, described, load, lambda xy, _: xy * CENTIMETRE, CENTIMETRE)
    feed.officials = _officials
    feed.pour(lines, sheet)
    opta.add_f24(sheet, delivery)
    return sheet


def _teams(file: Input) -> list[Team]:
    match, sides = texts.document(file), ("HomeTeam", "AwayTeam")
    with texts.understanding(file):
        if texts.is_xml(file):
            names = [match.findtext(f"{side}/LongName") for side in sides]
        else:
            names = [match.get(side, {}).get("LongName") for side in sides]
        return [Team(html.unescape(name or "")) for name in names]


def _as_lines(file: Input) -> Iterator[texts.Entry]:
    """In JSON, but not in lines, kloppy refuses a player whom the metadata does not list."""
    for place, text in texts.json_items(file, '"FrameData"'):
        with texts.understanding(file, place):
            frame = json.loads(text)
            people = "".join(map(_PERSON.format_map, frame["PlayerPositions"]))
            line = f"{frame['FrameCount']}:{people}:{_BALL.format_map(frame['BallPosition'][0])}:"
        yield texts.Entry(place, line.encode())


def _officials(line: bytes) -> Iterator[Sighting]:
    for number, x, y in _OFFICIAL.findall(line):
        yield int(line.partition(b":")[0]), MATCH_OFFICIALS[int(number)], float(x), float(y)


PROVIDER = Provider("TRACAB", (FRAMES, METADATA, opta.F24, opta.F7), read)
