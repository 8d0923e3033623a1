"""Signality: a list of frames for each half, the line-ups, and the venue with its pitch."""

import json
from collections.abc import Iterator
from io import BytesIO

from tools.importing.readers.providers import texts
from tools.importing.readers.providers.batches import Dataset, Feed, Sighting, kloppy
from tools.importing.readers.providers.parts import Delivery, Part, Provider
from tools.importing.readers.providers.sheet import MATCH_OFFICIALS, Sheet

HALVES = Part(
    "positions",
    "FIRST_HALF.json SECOND_HALF.json",
    rb'(?s)\A(?=.*"match_time")(?=.*"utc_time")',
    many=True,
    slot=rb'"phase"\s*:\s*(\d+)',
)
LINE_UPS = Part("metadata", "METADATA.json", rb'"team_home_(name|players)"')
VENUE = Part("venue information", "VENUE.json", rb'"pitch_size"\s*:', needed=False)
_ROLES = dict(enumerate(MATCH_OFFICIALS, 3))  # 1 is a goalkeeper, 2 another player
# kloppy wants each list to end as a half does. It drops this frame, which has nobody in it.
_END = (
    b'{"state":"end","idx":0,"utc_time":0,"match_time":-1,"home_team":[],"away_team":[],'
    b'"ball":{"position":null,"team":null}}'
)


def read(delivery: Delivery) -> Sheet:
    described = delivery.of(LINE_UPS)
    signality = kloppy("signality", delivery.of(HALVES))
    metadata = json.dumps(texts.document(described)).encode()
    sheet = Sheet()
    if delivery.has(VENUE):
        with texts.understanding(delivery.of(VENUE)):
            length, width = texts.document(delivery.of(VENUE))["pitch_size"]
            sheet.pitch = (float(length), float(width))
    venue = json.dumps({"pitch_size": sheet.pitch}).encode()

    def load(frames: list[bytes]) -> Dataset:
        half = b"[%s]" % b",".join([*frames, _END])
        return signality.load(BytesIO(metadata), [half], BytesIO(venue), coordinates="signality")

    for file in delivery.files[HALVES]:
        feed = Feed(file, described, load, officials=_officials)
        feed.pour_by_period(texts.json_frames(file), sheet, b"phase")
    return sheet


def _officials(text: bytes) -> Iterator[Sighting]:
    frame = json.loads(text)
    for seen in frame.get("referees") or ():
        if seen["role"] in _ROLES:
            yield frame["idx"], _ROLES[seen["role"]], seen["position"][0], seen["position"][1]


PROVIDER = Provider("Signality", (HALVES, LINE_UPS, VENUE), read)
