"""TRACAB: centimetres from the centre spot, as lines of text (.dat) or as JSON."""

from io import BytesIO

from tools.importing.readers.providers import opta, texts
from tools.importing.readers.providers.batches import Dataset, Feed, kloppy
from tools.importing.readers.providers.parts import Delivery, Part, Provider
from tools.importing.readers.providers.sheet import Sheet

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


def read(delivery: Delivery) -> Sheet:
    file, described = delivery.of(FRAMES), delivery.of(METADATA)
    tracab, is_json = kloppy("tracab", file), b'"FrameData"' in file.head
    texts.document(described)
    metadata = texts.content(described)

    def load(frames: list[bytes]) -> Dataset:
        text = b'{"FrameData":[%s]}' % b",".join(frames) if is_json else b"\n".join(frames)
        return tracab.load(BytesIO(metadata), BytesIO(text), coordinates="tracab", only_alive=False)

    sheet = Sheet()
    feed = Feed(file, described, load, lambda xy, _: xy * CENTIMETRE, CENTIMETRE)
    whole_line = rb"(Alive|Dead)[^:]*;:"
    entries = texts.json_items(file, '"FrameData"') if is_json else texts.lines(file, whole_line)
    feed.pour(entries, sheet)
    opta.add_f24(sheet, delivery)
    return sheet


PROVIDER = Provider("TRACAB", (FRAMES, METADATA, opta.F24, opta.F7), read)
