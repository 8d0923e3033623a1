"""Small made-up lessons, and a way to ask the graph about them in plain Python."""

import numpy as np

from sim_core.behaviour.advice import Advice, Memory
from sim_core.behaviour.advising import advise, advise_all
from sim_core.behaviour.debts import settle
from sim_core.behaviour.lessons import Does, Lesson
from sim_core.luck import Luck, seed_luck
from sim_core.records import blank, copy_of, filled, table


def lesson(at, does=Does.MOVE, to=(1.5, 0), mates=(), opponents=(), going=(0, 0), **fields):
    """A table of one. Both goalkeepers are there, and the player has the ball unless told."""
    lessons = table(Lesson, 1)
    saw = lessons["saw"]
    for side, places in (("mates", [(-52, 0), at, *mates]), ("opponents", [(52, 0), *opponents])):
        seen = saw[side][0, : len(places)]
        seen["present"], (seen["x"], seen["y"]) = True, np.transpose(places)
    saw["me"], saw["mates"]["vx"][0, 1], saw["mates"]["vy"][0, 1] = 1, *going
    action = lessons["action"]
    action["does"], action["x"], action["y"] = does, *to
    for name, value in ({"on_ball": True} | fields).items():
        lessons[name] = value
    return lessons


def chain(*steps):
    lessons = np.concatenate(steps, dtype=steps[0].dtype)
    lessons["time"] = np.arange(len(lessons))
    return lessons


def shown(*chains):
    """Each is a chain of its own."""
    lessons = np.concatenate(chains, dtype=chains[0].dtype)
    lessons["chain"] = np.repeat(np.arange(len(chains)), [len(each) for each in chains])
    return lessons


def at_random(count, seed):
    random, lessons = np.random.default_rng(seed), table(Lesson, count)
    saw, action = lessons["saw"], lessons["action"]
    for seen in (saw["mates"], saw["opponents"], saw["ball"]):
        seen["present"] = True
        for name, reach in (("x", 52), ("y", 33), ("vx", 4), ("vy", 4)):
            seen[name] = random.uniform(-reach, reach, seen.shape)
    lessons["chain"] = np.arange(count) // 5
    lessons["on_ball"] = lessons["chain"] % 3 > 0
    action["does"] = random.integers(Does.SHOT + 1, size=count) * lessons["on_ball"]
    reach = np.where(action["does"] == Does.MOVE, 1, 15)
    action["x"], action["y"] = random.normal(0, reach, (2, count))
    lessons["reward"][4::5] = random.integers(-1, 2, count // 5)
    return lessons


class Pupil:
    def __init__(self, behaviour, rewards=False):
        self.behaviour, self.memory = behaviour, filled(Memory, rewards=rewards)
        self.luck, self.advice = blank(Luck), blank(Advice)
        seed_luck(self.luck, 1, 0)

    def ask(self, lessons):
        """The Advice for the first of them, or None."""
        first = lessons[0]
        memory, advice = self.memory, self.advice
        advised = advise(self.behaviour, first.saw, first.on_ball, memory, self.luck, advice)
        action = advice.action
        settle(memory.debts, action.does if advised else Does.WAIT, action.x, action.y)
        return copy_of(advice) if advised else None

    def actions(self, lessons, times):
        """For all of them, that many times over. Compiled, since plain Python is slow."""
        repeated = np.tile(lessons, times)
        verdicts = advise_all(self.behaviour, repeated, 1, bool(self.memory.rewards))
        assert verdicts["advised"].all()
        return verdicts["action"]
