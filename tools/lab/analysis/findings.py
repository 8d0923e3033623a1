"""What an analysis finds. `analyze --json` prints just this."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from tools.lab.findings import Figure


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Frequency(_Part):
    """A play, or as much of one as was seen before it broke off."""

    start: str  # its first map
    steps: tuple[str, ...]
    uses: int
    completions: int
    mirrored: int  # uses
    per_use: Figure  # points or goals
    times: tuple[float, ...]  # s of the recording at which each use began

    @property
    def name(self) -> str:
        return " > ".join(self.steps)


class Risk(_Part):
    step: str
    start: str  # the map that it leaves
    done: int
    lost: int
    left: int  # for something else
    stopped: int  # by a whistle, or out of sight
    drawn: float  # the file's `risk`
    seen: Figure | None  # lost, of done and lost


class Reward(_Part):
    map: str
    visits: int
    scores: int  # the visits after which the attack scored
    drawn: float  # the file's `reward`
    seen: Figure
    per_visit: Figure  # points or goals


class Deviation(_Part):
    seconds: float  # with the ball
    attacks: int  # spells of it, unbroken by a whistle or a loss
    share: Figure  # of those seconds, in no play
    distance: Figure | None  # m to the nearest map from which plays start, in open play
    stray: float | None  # m from the drawn runs, during plays


class Decision(_Part):
    """One way on from a map that offers several."""

    at: str
    step: str
    taken: int
    expected: float  # times, by the planner's probabilities


class Application(_Part):
    choices: int
    agreement: float  # 1 less the total variation between what was taken and what was expected
    by_chance: float  # the least that the planner itself reaches 95% of the time, on so few
    decisions: tuple[Decision, ...]  # the most overused first


class TeamAnalysis(_Part):
    team: Literal["home", "away"]
    name: str
    in_sight: float  # the share of its players who were seen, while it had the ball
    plays: tuple[Frequency, ...]  # the most used first
    risks: tuple[Risk, ...]
    rewards: tuple[Reward, ...]
    deviation: Deviation | None  # None if it never had the ball
    application: Application | None  # None if it made no choice


class Opening(_Part):
    map: str
    plays: int | None  # None if they are too many to list
    variety: float  # how many equally likely plays would be as hard to guess: 2 ** entropy
    likeliest: tuple[str, ...]
    chance: float  # of the likeliest


class Structure(_Part):
    maps: int
    transitions: int
    options: int
    finishes: tuple[str, ...]  # maps that a shot leads to
    unreachable: tuple[str, ...]  # from any opening
    dead_ends: tuple[str, ...]  # where a play ends with no shot, unless an option is cued
    openings: tuple[Opening, ...]


class Analysis(_Part):
    format: Literal[1] = 1
    sport: Literal["basketball", "soccer"]
    rules: str
    strategy: str
    structure: Structure
    teams: tuple[TeamAnalysis, ...]  # none without a match
