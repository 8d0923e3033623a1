"""A cleaned Tracking and what was found in it, as a Recording that shows like a simulated one."""

from sim_core.recording.recording import CHUNK_FRAMES, Recording
from tools.detection.findings import Findings
from tools.importing.filming import basketball, soccer
from tools.importing.filming.bodies import Bodies
from tools.importing.filming.events import events_of
from tools.importing.filming.footage import Footage
from tools.importing.filming.header import header_of
from tools.importing.filming.scoreboard import match_frames
from tools.importing.tracking import Tracking
from tools.progress import Progress, unwatched

_STAGE = "Filming"


def film(tracking: Tracking, findings: Findings, progress: Progress = unwatched) -> Recording:
    """The positions are stored as they are."""
    progress(_STAGE, 0.0)
    header = header_of(tracking)
    footage = Footage(tracking, findings, header)
    acting = (basketball if header.sport == "basketball" else soccer).acting_of(footage)
    recording = Recording(header)
    recording.event_log.add(events_of(footage, acting))
    match, bodies = match_frames(footage, acting, recording.events), Bodies(footage, acting)
    for start in range(0, footage.count, CHUNK_FRAMES):
        span = slice(start, start + CHUNK_FRAMES)
        recording.add_frames(match[span], bodies.frames(span))
        progress(_STAGE, recording.frame_count / footage.count)
    recording.finish()
    return recording
