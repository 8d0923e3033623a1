"""The `sideline` command, which after each frame writes down what a user could see.

    python -m tests.end_to_end.probe REPORT.json [arguments]

It only looks. Every key and click reaches the window from the X server.
"""

import json
import sys
from itertools import count
from pathlib import Path

from game.inputs import pointer_of
from game.overlays.notice import Notice
from game.viewer import Viewer
from sideline.cli import main

BUTTONS = ("menu", "faster", "timeline")


def sight_of(viewer):
    sitting, widgets = viewer.sitting, viewer.widgets
    playback, layer = sitting.playback, sitting.broadcast.layer
    recording = playback.recording
    places = {key: rect.middle for key, rect in widgets.places.items()} if widgets else {}
    return {
        "size": layer.size,
        "pointer": pointer_of(viewer.window.base)(),
        "places": places or {key: at for key in BUTTONS if (at := layer.pixel_of(key))},
        "menu": " ".join(widgets.words) if widgets else "",
        "notice": " ".join(f"{it.tag} {it.text}" for it in layer.graphics if type(it) is Notice),
        "home": recording.header.home.name,
        "strategy": recording.side_at(0, playback.time).strategy,
        "seed": recording.header.seed,
        "live": sitting.booking.coach is not None,
        "time": playback.time,
        "speed": playback.speed,
        "paused": playback.paused,
        "at_end": playback.at_end,
        "camera": sitting.spectator.crew.name,
    }


def report_to(path):
    frames, draw, draft = count(), Viewer.frame, path.with_suffix(".draft")

    def frame(viewer):
        draw(viewer)
        if viewer.sitting.quality:  # a match that has just begun has no picture yet
            draft.write_text(json.dumps({"frame": next(frames), **sight_of(viewer)}))
            draft.replace(path)

    Viewer.frame = frame


if __name__ == "__main__":
    report_to(Path(sys.argv.pop(1)))
    main()
