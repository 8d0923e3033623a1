"""Clips: key poses as they are written, and the evenly sampled curves that kernels play."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any

import numpy as np
import scipy

from animation.arrays import Floats
from animation.pose import (
    CHANNEL_COUNT,
    CHANNELS,
    IS_ANGLE,
    IS_ARM,
    MIRROR_CHANNEL,
    MIRROR_SIGN,
    SIDE_NAMES,
)
from sim_core.geometry import clamp
from sim_core.kernel import kernel
from sim_core.records import Record, Table, table

SAMPLES = 65
Key = dict[str, float]  # by channel
Side = Mapping[str, Any]  # by field of Limbs; `palm`, `point` and `ankle` take three figures


def key(
    *, both: Side | None = None, right: Side | None = None, left: Side | None = None, **trunk: float
) -> Key:
    """A pose, or part of one: see `animation.pose` for the names."""
    values = dict(trunk)
    for side, own in zip(SIDE_NAMES, (right, left), strict=True):
        for name, value in {**(both or {}), **(own or {})}.items():
            if isinstance(value, tuple):
                values |= {f"{side}.{name}_{axis}": v for axis, v in zip("xyz", value, strict=True)}
            else:
                values[f"{side}.{name}"] = value
    if unknown := sorted(set(values) - set(CHANNELS)):
        raise ValueError(f"A pose has no channel called {', '.join(unknown)}")
    return values


@dataclass(frozen=True, eq=False)
class Clip:
    """Keys by time, for a right-hander. Channels that no key names are masked out.

    A loop runs from 0 to 1. A one-shot winds up from -1, meets the ball at 0 and ends at 1.
    """

    keys: Mapping[float, Key]
    additive: bool = False  # trunk and legs add to the layers below, instead of replacing them
    additive_arms: bool = False


def still(pose: Key, additive: bool = False) -> Clip:
    return Clip({0.0: pose}, additive)


def channels_in(keys: Mapping[float, Key]) -> set[str]:
    return {name for pose in keys.values() for name in pose}


def overlaid(clip: Clip, keys: Mapping[float, Key]) -> Clip:
    """The channels that `keys` name are theirs alone."""
    theirs = channels_in(keys)
    kept = {t: {c: v for c, v in pose.items() if c not in theirs} for t, pose in clip.keys.items()}
    return replace(clip, keys=kept | {t: kept.get(t, {}) | pose for t, pose in keys.items()})


class Curves(Record):
    mask: Annotated[list[float], CHANNEL_COUNT]  # 1 where the clip replaces what is below
    samples: Annotated[list[float], SAMPLES * CHANNEL_COUNT]  # a row of channels at each time


def baked(clip: Clip, start: float) -> Table:
    """The Curves of a clip from `start` to 1, and those of its mirror image."""
    times = np.linspace(start, 1.0, SAMPLES)
    samples, mask = np.zeros((SAMPLES, CHANNEL_COUNT)), np.zeros(CHANNEL_COUNT)
    together: dict[tuple[float, ...], list[int]] = {}  # channels that are keyed at the same times
    for channel, name in enumerate(CHANNELS):
        if keyed := tuple(sorted(time for time, pose in clip.keys.items() if name in pose)):
            together.setdefault(keyed, []).append(channel)
    for keyed, channels in together.items():
        values = np.array([[clip.keys[time][CHANNELS[c]] for c in channels] for time in keyed])
        samples[:, channels] = _through(keyed, values, times)
        mask[channels] = ~np.where(IS_ARM[channels], clip.additive_arms, clip.additive)
    samples[:, IS_ANGLE] = np.radians(samples[:, IS_ANGLE])
    pair = table(Curves, 2)
    pair["mask"] = mask, mask[MIRROR_CHANNEL]
    pair["samples"] = samples.ravel(), (samples[:, MIRROR_CHANNEL] * MIRROR_SIGN).ravel()
    return pair


def _through(keyed: tuple[float, ...], values: Floats, times: Floats) -> Floats:
    """A smooth curve that never overshoots a key, level before the first and after the last."""
    if len(keyed) == 1:
        return values
    padded = [keyed[0] - 1.0, *keyed, keyed[-1] + 1.0]
    curve = scipy.interpolate.PchipInterpolator(
        padded, np.concatenate([values[:1], values, values[-1:]])
    )
    return curve(np.clip(times, keyed[0], keyed[-1]))


@kernel
def _place_of(progress: float) -> tuple[int, float]:
    """Where the row before `progress` starts in the samples, and the next row's share."""
    place = clamp(progress, 0.0, 1.0) * (SAMPLES - 1)
    row = min(int(place), SAMPLES - 2)
    return row * CHANNEL_COUNT, place - row


@kernel
def sample(curves: Curves, progress: float, channel: int) -> float:
    """One channel, `progress` (0 to 1) of the way through the clip."""
    first, share = _place_of(progress)
    before = curves.samples[first + channel]
    return before + (curves.samples[first + CHANNEL_COUNT + channel] - before) * share


@kernel
def mix_in(layer: Floats, curves: Curves, progress: float, weight: float) -> None:
    """Add a clip to a layer, whose two rows are the weighted sums of values and of masks."""
    if weight > 0.0:
        first, share = _place_of(progress)
        for channel in range(CHANNEL_COUNT):
            before = curves.samples[first + channel]
            after = curves.samples[first + CHANNEL_COUNT + channel]
            layer[0, channel] += weight * (before + (after - before) * share)
            layer[1, channel] += weight * curves.mask[channel]


@kernel
def lay_over(channels: Floats, layer: Floats) -> None:
    """Put the layer over the pose, and empty it for the next."""
    for channel in range(CHANNEL_COUNT):
        channels[channel] = channels[channel] * (1.0 - layer[1, channel]) + layer[0, channel]
        layer[0, channel] = 0.0
        layer[1, channel] = 0.0
