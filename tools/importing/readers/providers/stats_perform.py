"""Stats Perform: the MA25 tracking text, in metres from a corner, with the MA1 and MA3 feeds."""

from io import BytesIO
from typing import Any

from sim_core.recording.frames import AWAY, HOME
from tools.importing.inputs import Input
from tools.importing.readers.providers import opta, texts
from tools.importing.readers.providers.batches import Dataset, Feed, kloppy
from tools.importing.readers.providers.events import add_events
from tools.importing.readers.providers.parts import Delivery, Part, Provider
from tools.importing.readers.providers.sheet import USUAL_PITCH, Sheet
from tools.importing.tracking import Floats, Team

_MATCH = rb'matchInfo(?:"\s*:\s*\{\s*"id"\s*:\s*|\b[^>]*?\sid=)"(\w+)"'
_PLAYERS = rb'\bplayerId"?\s*[:=]\s*"(\w+)"'
FRAMES = Part(
    "positions (MA25)",
    "MA25.txt",
    rb"\A\s*\d+;\d+,\d,\d:",
    {"players": rb"[:;][0134],(\w+),\d+,"},
)
LINE_UPS = Part(
    "line-ups (MA1)",
    "MA1.json",
    rb"(?s)\A(?=.*\bmatchInfo\b)(?!.*\btypeId\b)",
    {"match": _MATCH, "players": _PLAYERS},
)
EVENTS = Part(
    "events (MA3)",
    "MA3.json",
    rb"(?s)\A(?=.*\bmatchInfo\b)(?=.*\btypeId\b)",
    {"match": _MATCH},
    needed=False,
)


def read(delivery: Delivery) -> Sheet:
    file, described = delivery.of(FRAMES), delivery.of(LINE_UPS)
    stats_perform, sheet = kloppy("statsperform", file), _named(described)
    metadata = texts.content(described)

    def load(frames: list[bytes]) -> Dataset:
        return stats_perform.load_tracking(
            BytesIO(metadata),
            BytesIO(b"\n".join(frames)),
            pitch_length=USUAL_PITCH[0],  # no feed gives it
            pitch_width=USUAL_PITCH[1],
            coordinates="sportvu",
            only_alive=False,
        )

    whole_line = rb":[^:;,]*,[^:;,]*,[^:;,]*;"
    Feed(file, described, load, _from_the_corner).pour(texts.lines(file, whole_line), sheet)
    add_events(
        sheet,
        delivery,
        EVENTS,
        lambda: opta.told(delivery.of(EVENTS), described, stats_perform.load_event),
    )
    return sheet


def _from_the_corner(xy: Floats, pitch: tuple[float, float]) -> Floats:
    return (xy - (pitch[0] / 2, pitch[1] / 2)) * (1, -1)


def _named(file: Input) -> Sheet:
    match, sheet = texts.document(file), Sheet()
    with texts.understanding(file):
        teams: Any = (
            match.iterfind(".//{*}contestant")
            if texts.is_xml(file)
            else match["matchInfo"]["contestant"]
        )
        for team in teams:
            side = HOME if team.get("position") == "home" else AWAY
            sheet.teams[side] = Team(team.get("name"), team.get("code"))
    return sheet


PROVIDER = Provider("Stats Perform", (FRAMES, LINE_UPS, EVENTS), read)
