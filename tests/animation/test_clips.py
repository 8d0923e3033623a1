import math

import numpy as np
import pytest

from animation.basketball.graph import BASKETBALL
from animation.clips import Clip, baked, key, lay_over, mix_in, sample, still
from animation.pose import CHANNEL_COUNT, CHANNELS, Pose
from animation.soccer.graph import SOCCER
from sim_core.recording.frames import Move
from sim_core.records import dtype_of


def over(below, clip, weight):
    channels, layer = np.full(CHANNEL_COUNT, below), np.zeros((2, CHANNEL_COUNT))
    mix_in(layer, baked(clip, 0.0)[0], 0.5, weight)
    lay_over(channels, layer)
    return dict(zip(CHANNELS, channels, strict=True))


def test_channels_are_the_fields_of_a_pose_in_order():
    pose = np.arange(CHANNEL_COUNT, dtype=float).view(dtype_of(Pose))[0]
    assert CHANNELS[int(pose.chest_roll)] == "chest_roll"
    assert CHANNELS[int(pose.sides[1].heel)] == "left.heel"


def test_a_misspelt_channel_is_named():
    with pytest.raises(ValueError, match=r"right\.elbo"):
        key(right={"elbo": 90})


def test_a_clip_passes_through_its_keys_without_overshoot():
    keys = {-1.0: key(hips_z=0.0), 0.0: key(hips_z=-0.2), 0.1: key(hips_z=-0.19)}
    curves = baked(Clip(keys), -1.0)[0]
    heights = [sample(curves, p, CHANNELS.index("hips_z")) for p in np.linspace(0, 1, 101)]
    assert (heights[0], heights[50], heights[100]) == pytest.approx((0.0, -0.2, -0.19))
    assert min(heights) == pytest.approx(-0.2)


def test_the_mirror_image_swaps_sides_and_turns_the_other_way():
    mirrored = baked(still(key(chest_turn=90, chest_pitch=90, right={"foot_x": 0.3})), 0.0)[1]
    values = {name: sample(mirrored, 0.0, c) for c, name in enumerate(CHANNELS) if mirrored.mask[c]}
    quarter = math.pi / 2
    assert values == pytest.approx(
        {"chest_turn": -quarter, "chest_pitch": quarter, "left.foot_x": 0.3}
    )


def test_a_layer_changes_only_the_channels_that_it_names():
    pose = over(1.0, still(key(hips_z=0.2)), weight=0.5)
    assert pose.pop("hips_z") == pytest.approx(0.6)
    assert set(pose.values()) == {1.0}


def test_an_additive_layer_adds_to_the_trunk_and_replaces_the_arms():
    pose = over(1.0, still(key(hips_z=0.2, left={"elbow": 0}), additive=True), weight=1.0)
    assert (pose["hips_z"], pose["left.elbow"]) == pytest.approx((1.2, 0.0))


def test_every_move_has_a_one_shot():
    assert set(BASKETBALL.moves) | set(SOCCER.moves) == set(Move) - {Move.NONE}
    assert set(BASKETBALL.moves) == {m for m in Move if Move.NONE < m <= Move.DRIBBLE}
