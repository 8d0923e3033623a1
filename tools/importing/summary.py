"""What an import found, in a few lines."""

from collections.abc import Iterator

from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME
from sim_core.statistics import last_score
from tools.importing.pipeline import Imported
from tools.words import counted


def summary_of(imported: Imported) -> Iterator[str]:
    recording = imported.recording
    header, kinds = recording.header, recording.events["kind"]
    score = last_score(recording)
    minutes, seconds = divmod(round(recording.duration), 60)
    home, away = (sum(person.team == team for person in header.cast) for team in (HOME, AWAY))
    passes, shots = (int((kinds == kind).sum()) for kind in (Kind.PASS, Kind.SHOT))
    yield f"{header.home.name} {score[HOME]}, {header.away.name} {score[AWAY]}"
    yield f"Source   {header.origin}, {imported.source_rate:.3g} frames a second"
    yield f"Match    {header.sport}, {minutes}:{seconds:02} long, {home} and {away} players"
    told = f"with the source's {imported.reports} events" if imported.reports else "from positions"
    found = f"{counted(passes, 'pass', 'passes')} and {counted(shots, 'shot')}"
    yield f"Found    {found}, {told}"
