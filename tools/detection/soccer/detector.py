"""The stages of the soccer detector, in order."""

from dataclasses import replace

from tools.detection.findings import Findings
from tools.detection.possession import possession_of
from tools.detection.soccer.dribbles import with_dribbles
from tools.detection.soccer.scene import Scene, scene_of
from tools.detection.soccer.settings import Settings
from tools.detection.soccer.shots import with_shots
from tools.detection.soccer.spells import far_ball_of, spells_of
from tools.detection.soccer.story import Story
from tools.detection.soccer.touches import touches_of
from tools.importing.tracking import Tracking

DEFAULTS = Settings()


def detect(tracking: Tracking, settings: Settings = DEFAULTS) -> Findings:
    """`tracking` is a cleaned one. Its reports are not read."""
    return findings_in(scene_of(tracking), settings)


def findings_in(scene: Scene, settings: Settings) -> Findings:
    settings = replace(settings, vicinity=settings.vicinity * max(scene.slack, 1.0))
    story = Story(scene, settings)
    for play, touches in zip(scene.plays, touches_of(scene, settings), strict=True):
        story.tell_play(play, spells_of(touches, play.stop))
    tracking, live, holder, estimator = scene.tracking, scene.live, story.holder, scene.estimator
    happenings = with_shots(tracking, story.happenings, live, estimator, settings.goalpost_distance)
    happenings = with_dribbles(tracking, happenings, holder, estimator)
    far_ball = far_ball_of(scene, holder, settings)
    return Findings(happenings, holder, far_ball, possession_of(tracking, happenings, live), live)
