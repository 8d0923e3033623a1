"""The stages of the soccer detector, in order."""

import numpy as np

from sim_core.recording.frames import NOBODY
from tools.detection.findings import Findings
from tools.detection.soccer.scene import Scene, scene_of
from tools.detection.soccer.settings import Settings
from tools.detection.soccer.spells import far_ball_of, spells_of
from tools.detection.soccer.story import Story
from tools.detection.soccer.touches import touches_of
from tools.importing.tracking import Tracking

DEFAULTS = Settings()


def detect(tracking: Tracking, settings: Settings = DEFAULTS) -> Findings:
    """`tracking` is a cleaned one. Its reports are not read."""
    return findings_in(scene_of(tracking), settings)


def findings_in(scene: Scene, settings: Settings) -> Findings:
    story = Story(scene, settings)
    for (_, stop), touches in zip(scene.plays(), touches_of(scene, settings), strict=True):
        story.tell_play(spells_of(touches, stop))
    holder = story.holder
    possession = np.where(holder == NOBODY, NOBODY, scene.teams[holder])
    return Findings(
        story.happenings, holder, far_ball_of(scene, holder, settings), possession, scene.live
    )
