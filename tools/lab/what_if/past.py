"""The part of a Recording that a what-if keeps."""

import numpy as np

from sim_core.recording import codec
from sim_core.recording.events import Kind, PlayEnd
from sim_core.recording.frames import NOBODY, BodyFrame
from sim_core.recording.header import Header
from sim_core.recording.recording import CHUNK_FRAMES, Chunk, Recording
from sim_core.records import table
from tools.lab.what_if.scene import Scene


def past_of(scene: Scene, header: Header) -> Recording:
    """Up to the Scene's frame, which is left out. Whoever `header` adds to the cast is absent."""
    old, past = scene.recording, Recording(header)
    past.match_columns, past.body_columns = old.match_columns, old.body_columns
    whole, added = scene.index // CHUNK_FRAMES, len(header.cast) - len(old.header.cast)
    past.chunks = [_widened(old, index, added) for index in range(whole)]
    past.frame_count = whole * CHUNK_FRAMES
    match, bodies = old.frames(past.frame_count, scene.index)
    cast = table(BodyFrame, (len(match), len(header.cast)))
    cast[:, : len(old.header.cast)] = bodies
    past.add_frames(match, cast)
    past.event_log.add(scene.past)
    past.call_log.add(old.calls[old.calls["time"] < scene.time])
    past.path_log.add(old.paths[old.paths["call"] < len(past.calls)])
    past.swaps = [swap for swap in old.swaps if swap.time < scene.time]
    _call_off_play(scene, past)
    return past


def _widened(recording: Recording, index: int, added: int) -> Chunk:
    chunk = recording.chunks[index]
    if not added:
        return chunk
    units = codec.unpack(chunk.bodies, recording.chunk_shapes(index)[1])
    return chunk._replace(bodies=codec.pack(np.pad(units, ((0, 0), (0, 0), (0, added)))))


def _call_off_play(scene: Scene, past: Recording) -> None:
    """Frames do not tell how far a play has got, so the team thinks again."""
    row = len(past.calls) - 1
    if row < 0 or row in scene.so_far(Kind.PLAY_END)["cause"]:
        return
    end = scene.past[-1:].copy()
    end["time"], end["kind"], end["detail"] = scene.time, Kind.PLAY_END, PlayEnd.SWAP
    end["team"], end["cause"], end["value"] = past.calls[row]["team"], row, 0
    end["player"] = end["to_player"] = NOBODY
    past.event_log.add(end)
