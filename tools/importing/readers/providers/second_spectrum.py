"""Second Spectrum: a line of JSON a frame, with metadata in JSON or, without names, in XML."""

import json
from io import BytesIO

from tools.importing.inputs import Input
from tools.importing.readers.providers import opta, texts
from tools.importing.readers.providers.batches import Dataset, Feed, kloppy
from tools.importing.readers.providers.parts import Delivery, Part, Provider
from tools.importing.readers.providers.sheet import Sheet

_IN_JSON = rb'(?s)\A(?=.*"pitchLength")(?=.*"homePlayers")'
FRAMES = Part("positions", "TRACKING.jsonl", rb'(?s)\A(?=.*"frameIdx")(?=.*"gameClock")')
METADATA = Part(
    "metadata",
    "METADATA.json",
    _IN_JSON + rb"|\biFrameRateFps=",
    {"match": rb'(?:<match\b[^>]*\siId="|"optaId"\s*:\s*"?)(\d{4,})'},
)
LINE_UPS = Part("line-ups", "METADATA.json", _IN_JSON, needed=False)


def read(delivery: Delivery) -> Sheet:
    file, described = delivery.of(FRAMES), delivery.of(METADATA)
    if delivery.has(LINE_UPS):  # it has all that the XML has
        described = delivery.of(LINE_UPS)
    second_spectrum, metadata = kloppy("secondspectrum", file), _metadata(described)

    def load(frames: list[bytes]) -> Dataset:
        return second_spectrum.load(
            BytesIO(metadata),
            BytesIO(b"\n".join(frames)),
            coordinates="secondspectrum",
            only_alive=False,
        )

    sheet = Sheet()
    Feed(file, described, load).pour(texts.lines(file), sheet)
    opta.add_f24(sheet, delivery)
    return sheet


def _metadata(file: Input) -> bytes:
    match = texts.document(file)
    if texts.is_xml(file):
        return texts.content(file)
    with texts.understanding(file):
        for period in match["periods"]:  # kloppy wants bounds that older files lack, and we ignore
            period.update(startFrameIdx=0, endFrameIdx=1)
    return json.dumps(match).encode()


PROVIDER = Provider("Second Spectrum", (FRAMES, METADATA, LINE_UPS, opta.F24, opta.F7), read)
