import numpy as np
import pytest

from game.sound.bank import bank_for, is_warm
from game.sound.samples import RATE, Clip


@pytest.mark.parametrize("sport", ["basketball", "soccer"])
def test_no_sound_clicks_at_either_end_and_no_two_are_alike(sport):
    bank = bank_for(sport)
    assert is_warm(sport)
    assert bank.beds.std(axis=(1, 2)) == pytest.approx(1, abs=0.01)
    assert np.abs(bank.beds.mean(axis=2)).max() < 0.005
    for clip, variants in bank.clips.items():
        assert len({sound[0, :2000].tobytes() for sound in variants}) == len(variants) > 1
        for sound in variants:
            assert np.abs(sound[:, [0, -1]]).max() < 0.005 * np.abs(sound).max(), clip


@pytest.mark.parametrize(
    ("sport", "clip", "lowest", "highest"),
    [
        ("basketball", Clip.BOUNCE, 50, 250),
        ("basketball", Clip.RIM, 150, 1500),
        ("basketball", Clip.NET, 2000, 7000),
        ("basketball", Clip.BUZZER, 400, 1500),
        ("basketball", Clip.WHISTLE, 3600, 4200),
        ("soccer", Clip.KICK, 100, 600),
        ("soccer", Clip.WOODWORK, 400, 1800),
        ("soccer", Clip.OOH, 350, 750),
    ],
)
def test_each_sound_lies_where_the_real_one_does(sport, clip, lowest, highest):
    for sound in bank_for(sport).clips[clip]:
        power = np.cumsum(np.abs(np.fft.rfft(sound[0, :RATE], RATE)) ** 2)
        median_hertz = np.searchsorted(power, power[-1] / 2)
        assert lowest < median_hertz < highest
