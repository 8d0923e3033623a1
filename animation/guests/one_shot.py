"""A performer's move in place of one of our one-shots, or his posture in place of a loop.

He takes over the parts of the body that our clip moves. How a hand lies on the ball, the wrists
and the fingers stay ours, since a capture has no ball.
"""

from collections.abc import Collection

import numpy as np

from animation.arrays import Floats, ease, runs
from animation.clips import SAMPLES, Clip, channels_in, overlaid
from animation.graph import OneShot
from animation.guests.build import ours
from animation.guests.catalogue import NamedShot
from animation.guests.controls import Channels, arms_of, free_legs_of, keys_of, trunk_of
from animation.guests.performance import RATE, Performance
from animation.guests.turns import X, Y, size
from animation.pose import SIDE_NAMES

SLOWEST_KICK = 2.5  # m/s of the ankle
RISING_S, FALLING_COST = 0.12, 4.0  # how long after a kick the foot must be higher, and how much
AIRBORNE, SHORTEST_FLIGHT_S = 0.13, 0.12  # m of both ankles above their rest, and for how long
TIPTOE = 0.06  # m that the ankles rise before the toes leave the floor
STILL = 6.0  # degrees: a clip in which nothing turns by more has no move in it
NEAR_CONTACT_S = 0.2  # he is matched with our key poses, the less the further off than this
DEGREES_A_METRE = 200.0  # in that match
_PROGRESS = np.linspace(-1.0, 1.0, SAMPLES)
_GIVE_CONTACT = "Give its time as `contact` in a mapping file, or use another clip."


def one_shot_from(performance: Performance, named: NamedShot, given: float | None) -> Clip:
    shot, times = named.shot, performance.times
    if given is not None and not times[0] <= given <= times[-1]:
        mend = f"Give seconds from {times[0]:.2f} to {times[-1]:.2f}."
        raise performance.error(f"the contact at {given:g} s is outside the clip", mend)
    performance, contact = find_contact(performance, named, given)
    when = contact + np.interp(_PROGRESS, (-1, 0, 1), (-shot.wind_up, 0, shot.follow_through))
    facing = performance.turned_to(_heading(performance, shot, contact))
    channels = {c: np.interp(when, times, v) for c, v in _channels(facing, shot.grounded).items()}
    clip, keyed = shot.clip, channels_in(shot.clip.keys)
    channels = {c: v for c, v in channels.items() if _takes_over(c, keyed, named.timing)}
    for name, values in channels.items():
        if clip.additive_arms if _is_of_an_arm(name) else clip.additive:
            channels[name] = values - values[0]
        elif "ankle" in name and shot.meeting and name in clip.keys.get(0.0, {}):
            # The ball is where our boot would be, whatever ball he kicked.
            miss = clip.keys[0.0][name] - values[SAMPLES // 2]
            channels[name] = values + miss * ease(np.abs(_PROGRESS), 0.6, 0.0)
    if "chest_pitch" in channels:
        channels |= {name: np.zeros(SAMPLES) for name in keyed & {"lean", "bank"}}
    return overlaid(clip, keys_of(_PROGRESS, channels))


def posture_from(performance: Performance, clip: Clip) -> Clip:
    """A loop that adds to the arms gets his stirrings, and any other the way that he holds them."""
    facing = performance.turned_to(performance.facing())
    trunk = trunk_of(facing)
    arms = arms_of(facing, trunk)
    if not clip.additive_arms:
        return overlaid(clip, {0.0: {name: float(np.median(v)) for name, v in arms.items()}})
    phases, loops = np.linspace(0.0, 1.0, SAMPLES), {}
    for name, values in (trunk | arms).items():
        loop = np.interp(phases, np.linspace(0.0, 1.0, len(values)), values)
        loop -= phases * (loop[-1] - loop[0])
        loops[name] = loop - loop.mean()
    return overlaid(clip, keys_of(phases, loops))


def find_contact(
    performance: Performance, named: NamedShot, given: float | None
) -> tuple[Performance, float]:
    """The performance as a right-hander's, and the time in it that stands for our clip's 0."""
    times, both = performance.times, (performance, performance.mirrored())
    if named.timing != "contact":
        if given is not None:
            return performance, given
        take_off, landing = _flight(performance)
        return performance, landing if named.timing == "landing" else take_off
    if _is_a_kick(named.shot):
        fit = np.array([_kicking(each.at["foot.R"]) for each in both])
        if given is None and fit.max() < SLOWEST_KICK:
            raise performance.error(f"has no kick, which `{named.name}` needs", _GIVE_CONTACT)
    else:
        fit = -np.array([_unlikeness(each, named.shot, given is None) for each in both])
    if given is not None:
        return both[int(np.argmax([np.interp(given, times, each) for each in fit]))], given
    side, sample = np.unravel_index(np.argmax(fit), fit.shape)
    return both[side], float(times[sample])


def _is_a_kick(shot: OneShot) -> bool:
    return bool(shot.meeting and shot.meeting.part.joint == "foot" and not shot.grounded)


def _kicking(ankle: Floats) -> Floats:
    """Its speed in m/s. A running step is as fast, but the foot then falls, and a kick's rises."""
    later = np.minimum(np.arange(len(ankle)) + round(RISING_S * RATE), len(ankle) - 1)
    rise = np.minimum((ankle[later, 2] - ankle[:, 2]) / RISING_S, 0.0)
    return size(np.gradient(ankle, axis=0)) * RATE + FALLING_COST * rise


def _flight(performance: Performance) -> tuple[float, float]:
    flights = runs(_lower_sole(performance) > AIRBORNE)
    first, stop = max(flights, key=lambda run: run[1] - run[0], default=(0, 0))
    if stop - first < SHORTEST_FLIGHT_S * RATE:
        raise performance.error("has no jump", _GIVE_CONTACT)
    return float(performance.times[first]), float(performance.times[stop - 1])


def _lower_sole(performance: Performance) -> Floats:
    at = performance.at
    return np.minimum(at["foot.R"][:, 2], at["foot.L"][:, 2]) - ours("foot.R")[2]


def _unlikeness(performance: Performance, shot: OneShot, must_move: bool) -> Floats:
    """For each time, how far he is from our key poses if the contact is then."""
    times = performance.times
    channels = _channels(performance.turned_to(performance.facing()), shot.grounded)
    if must_move and max(np.ptp(values) for values in channels.values()) < STILL:
        raise performance.error("has no move in it, for he keeps still", _GIVE_CONTACT)
    total = np.zeros(len(times))
    for progress, pose in shot.clip.keys.items():
        after = progress * (shot.wind_up if progress < 0 else shot.follow_through)
        weight = np.exp(-((after / NEAR_CONTACT_S) ** 2))
        for name in pose.keys() & channels.keys():
            if not name.endswith(("turn", "swivel")):
                miss = np.interp(times + after, times, channels[name]) - pose[name]
                total += weight * (miss * (DEGREES_A_METRE if name[-2] == "_" else 1.0)) ** 2
    return total


def _heading(performance: Performance, shot: OneShot, contact: float) -> Floats:
    sample = int(np.searchsorted(performance.times, contact))
    if _is_a_kick(shot):
        swing = np.gradient(performance.at["foot.R"], axis=0)[sample - 1] * (X + Y) * RATE
        if size(swing) > SLOWEST_KICK:
            return swing
    before = round(RATE * (shot.wind_up if shot.grounded else 0.1))
    return performance.facing(slice(max(sample - before, 0), sample + 1))


def _channels(performance: Performance, grounded: bool) -> Channels:
    trunk = trunk_of(performance)
    channels = trunk | arms_of(performance, trunk) | free_legs_of(performance, trunk)
    if not grounded:  # the match says how high he jumps
        risen = np.maximum(_lower_sole(performance) - TIPTOE, 0.0)
        channels |= {name: channels[name] - risen for name in channels if name.endswith("_z")}
    return channels


def _is_of_an_arm(channel: str) -> bool:
    return channel.partition(".")[2] in ("arm_up", "arm_out", "elbow", "swivel")


def _takes_over(channel: str, keyed: Collection[str], timing: str) -> bool:
    side = channel.partition(".")[0]
    if timing != "contact":  # a jump lies over a shot, and must leave the rest to it
        return channel in keyed
    if side not in SIDE_NAMES:
        return any(name.startswith(("hips", "chest")) for name in keyed)
    if _is_of_an_arm(channel):
        return any(name.startswith(side) and _is_of_an_arm(name) for name in keyed)
    return f"{side}.free" in keyed
