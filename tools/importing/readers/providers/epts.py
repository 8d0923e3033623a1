"""FIFA's EPTS format as Metrica writes it: lines of numbers whose layout the metadata gives."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from io import BytesIO
from itertools import groupby
from typing import Any
from xml.etree.ElementTree import Element, tostring

from sim_core.errors import InputError
from sim_core.recording.frames import AWAY, HOME
from tools.importing.inputs import Input
from tools.importing.readers.providers import texts
from tools.importing.readers.providers.batches import Dataset, Feed, kloppy
from tools.importing.readers.providers.events import Told, add_events
from tools.importing.readers.providers.metrica_events import Row, reports_of
from tools.importing.readers.providers.parts import Delivery, Part, Provider
from tools.importing.readers.providers.sheet import Sheet
from tools.importing.tracking import Floats

FRAMES = Part("positions", "TRACKING.txt", rb"\A\s*\d+:(-?\d\.\d+|NaN|),(-?\d\.\d+|NaN|)[,;]")
METADATA = Part(
    "metadata",
    "METADATA.xml",
    rb"FIFADataTransferFormatEPTS|<GlobalConfig>",
    {"players": rb'<Player\b[^>]*\sid="([^"]+)"'},
)
EVENTS = Part(
    "events",
    "EVENTS.json",
    rb'(?s)\A(?=.*"subtypes"\s*:)(?=.*"from"\s*:)(?=.*"frame"\s*:)',
    {"players": rb'"from"\s*:\s*\{[^}]*"id"\s*:\s*"([^"]+)"'},
    needed=False,
)
_PERIODS = ("first_half", "second_half", "first_extra_half", "second_extra_half")


def read(delivery: Delivery) -> Sheet:
    file, described = delivery.of(FRAMES), delivery.of(METADATA)
    metrica, root = kloppy("metrica", file), texts.document(described)
    if root.findtext(".//Sensor[@id='position']//Unit") != "normalized":
        raise InputError(
            f"{described}: its positions are not in shares of the pitch, as Metrica's are, so "
            "their origin is unknown. Save them as a table with time, team, player, x and y."
        )
    with texts.understanding(described):
        ends = [int(layout.attrib["endFrame"]) for layout in root.iter("DataFormatSpecification")]
    sheet = Sheet()
    for layout, run in groupby(_lines(file), lambda line: _layout_of(line, ends, file)):
        metadata = _with_one_layout(root, layout)

        def load(frames: list[bytes], metadata: bytes = metadata) -> Dataset:
            text = BytesIO(b"\n".join(frames))
            return metrica.load_tracking_epts(BytesIO(metadata), text, coordinates="metrica")

        if layout < len(ends):
            Feed(file, described, load, _from_the_top_left, has_live=False).pour(run, sheet)
    add_events(sheet, delivery, EVENTS, lambda: _told(delivery.of(EVENTS), root))
    return sheet


def _lines(file: Input) -> Iterable[texts.Entry]:
    """A whole last line has as many fields for the ball as the first has."""
    commas = file.head.lstrip().partition(b"\n")[0].rpartition(b":")[2].count(b",")
    return texts.lines(file, rb":.*:([^,]*,){%d}(NaN|[-.\d]*\d)?" % commas)


def _layout_of(line: texts.Entry, ends: list[int], file: Input) -> int:
    """The layout changes with each substitution."""
    number = line.text.partition(b":")[0]
    if not number.isdigit():
        raise texts.damaged(file, line.place, "it does not begin with a frame's number")
    return sum(int(number) > end for end in ends)


def _with_one_layout(root: Element, layout: int) -> bytes:
    """For kloppy starts every batch with the first."""
    root = deepcopy(root)
    for layouts in root.iter("DataFormatSpecifications"):
        layouts[:] = layouts[layout : layout + 1]
    return tostring(root)


def _from_the_top_left(xy: Floats, pitch: tuple[float, float]) -> Floats:
    return (xy - 0.5) * (pitch[0], -pitch[1])


def _told(file: Input, root: Element) -> Iterator[Told]:
    rate = float(root.findtext(".//FrameRate", ""))
    values = {it.findtext("Name"): it.findtext("Value") for it in root.iter("ProviderParameter")}
    starts = {
        period: float(start) / rate
        for period, name in enumerate(_PERIODS, 1)
        if (start := values.get(f"{name}_start"))
    }
    score = root.find(".//Score")
    teams = [team.get("id") for team in root.iterfind(".//Teams/Team")]
    home = teams[0] if score is None else score.get("idLocalTeam")
    numbers = {it.get("id"): int(it.findtext("ShirtNumber", "")) for it in root.iter("Player")}
    rows = [
        Row(
            event["period"],
            event["start"]["time"],
            HOME if event["team"]["id"] == home else AWAY,
            event["type"]["name"],
            _subtypes(event["subtypes"]),
            *(numbers.get((event[role] or {}).get("id")) for role in ("from", "to")),
        )
        for event in texts.json_so_far(file)["data"]
    ]
    return reports_of(rows, starts)


def _subtypes(given: Any) -> str:
    return "-".join(it["name"] for it in (given if isinstance(given, list) else [given]) if it)


PROVIDER = Provider("Metrica EPTS", (FRAMES, METADATA, EVENTS), read)
