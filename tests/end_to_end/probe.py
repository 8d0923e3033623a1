"""The `sideline` command, which after each frame writes down what a user could see.

    python -m tests.end_to_end.probe REPORT.json [arguments]

Every key and click reaches the window from the X server. All that it changes is the designer's
clock, which reads what REPORT.clock says while there is such a file: how fast a run is recorded
must not depend on how busy the machine is.
"""

import json
import sys
import time
from itertools import count
from pathlib import Path

from game.inputs import pointer_of
from game.overlays.notice import Notice
from game.viewer import Viewer
from sideline.cli import main
from tools.designer.designer import Designer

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
        "what_if": sitting.booking.original is not None,
        "time": playback.time,
        "speed": playback.speed,
        "paused": playback.paused,
        "at_end": playback.at_end,
        "camera": sitting.spectator.crew.name,
    }


def sight_in(designer):
    base, widgets = designer.window.base, designer.widgets
    return {
        "size": list(base.win.size),
        "pointer": pointer_of(base)(),
        "places": {key: rect.middle for key, rect in widgets.places.items()},
        "words": " ".join(widgets.words),
        "clock": designer.studio.clock(),
    }


def report_to(path):
    frames, draft, clock = count(), path.with_suffix(".draft"), path.with_suffix(".clock")
    watch, design = Viewer.frame, Designer.frame

    def report(sight):
        draft.write_text(json.dumps({"frame": next(frames), **sight}))
        draft.replace(path)

    def watched(viewer):
        watch(viewer)
        if viewer.sitting.quality:  # a match that has just begun has no picture yet
            report(sight_of(viewer))

    now = 0.0  # one for all frames, since a try in 3D keeps the clock that it was given

    def designed(designer):
        nonlocal now
        try:
            now = float(clock.read_text())
        except FileNotFoundError:
            now = time.perf_counter()
        designer.studio.clock = lambda: now
        widgets = design(designer)
        report(sight_in(designer))
        return widgets

    Viewer.frame, Designer.frame = watched, designed


if __name__ == "__main__":
    report_to(Path(sys.argv.pop(1)))
    main()
