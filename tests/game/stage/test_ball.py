import numpy as np
from scipy.spatial.transform import Rotation

from game.stage.ball import Turns
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.moment import moment_at
from sim_core.recording.recording import Recording
from tests.game.stage.scenes import still_frames
from tests.models.headers import header


def test_the_ball_turns_by_its_spin_through_seeks_and_while_the_match_grows():
    match, bodies = still_frames(700)
    spins = np.random.default_rng(1).integers(-20, 20, (700, 3))
    match["spin_x"], match["spin_y"], match["spin_z"] = spins.T
    recording = Recording(header())
    turns = Turns(recording)
    for grown_to, frames in ((100, (7, 98)), (250, (248,)), (700, (640, 249, 250, 3))):
        added = slice(recording.frame_count, grown_to)
        recording.add_frames(match[added], bodies[added])
        for frame in frames:
            expected = Rotation.identity()
            for spin in [*spins[:frame], spins[frame] / 2]:
                expected = Rotation.from_rotvec(spin / FRAME_RATE) * expected
            found = turns.at(moment_at(recording, (frame + 0.5) / FRAME_RATE))
            for axis in np.eye(3):
                np.testing.assert_allclose(
                    found.xform(tuple(axis)), expected.apply(axis), atol=1e-4
                )
