"""What a comparison finds. A .comparison file holds just this, as JSON."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

FORMAT = 1


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Figure(_Part):
    value: float
    interval: tuple[float, float] | None = None  # 95%; None if the sample is too small for one


class Example(_Part):
    """A use of a play to watch: `sideline watch SPORT --home --away --seed --at`."""

    home: str  # as the user gave them: a path or a bundled name
    away: str
    seed: int
    time: float  # s of the recording, a little before the play starts
    points: int


class Versus(_Part):
    """A play against one defence."""

    defence: str
    uses: int
    completions: int
    per_use: Figure  # points or goals


class Breakdown(_Part):
    how: str
    step: str  # the transition in which it happened
    count: int


class PlayRecord(_Part):
    start: str  # its first map
    steps: tuple[str, ...]  # its transitions
    uses: int
    completions: int
    shots: int  # uses that led to one
    per_use: Figure  # points or goals
    net_per_use: Figure  # less those conceded straight after losing the ball in it
    breakdowns: tuple[Breakdown, ...]  # the commonest first
    defences: tuple[Versus, ...]
    success: Example | None
    failure: Example | None

    @property
    def name(self) -> str:
        return " > ".join(self.steps)


class Entrant(_Part):
    name: str  # unique in the comparison
    source: str  # a path or a bundled name
    matches: int
    wins: int
    draws: int
    losses: int
    scored: float  # a match
    conceded: float
    margin: Figure
    mixture: float  # its share in the best mixture against an opponent who knows it
    totals: dict[str, float]  # the box score's figures, a match
    plays: tuple[PlayRecord, ...]  # the most used first
    best_play: str | None  # by name, of those used often enough to tell
    worst_play: str | None


class Pairing(_Part):
    """All is from the first's side."""

    first: int = Field(ge=0)  # places among the entrants
    second: int = Field(ge=0)
    matches: int
    wins: int
    draws: int
    losses: int
    win_rate: Figure  # a draw is half a win
    margin: Figure
    margins: dict[int, int]  # how many matches ended with each
    verdict: str  # a plain sentence on whether the difference is real


class Comparison(_Part):
    format: Literal[1] = 1
    sport: Literal["basketball", "soccer"]
    rules: str
    minutes: float | None  # of a period, if not the rules' own
    seed: int  # the first
    entrants: tuple[Entrant, ...] = Field(min_length=2)  # in the order given
    pairings: tuple[Pairing, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _pairs_its_entrants(self) -> Self:
        if any(max(each.first, each.second) >= len(self.entrants) for each in self.pairings):
            raise ValueError("one names a strategy that is not there")
        return self

    @property
    def matches(self) -> int:
        """Of the first two strategies, as are `margin` and `interval`."""
        return self.pairings[0].matches

    @property
    def margin(self) -> float:
        return self.pairings[0].margin.value

    @property
    def interval(self) -> tuple[float, float] | None:
        return self.pairings[0].margin.interval

    @property
    def verdict(self) -> str:
        return " ".join(pairing.verdict for pairing in self.pairings)

    @property
    def standings(self) -> list[int]:
        """The entrants' places, from the top of the table down."""
        keys = [(each.losses - each.wins, -each.margin.value) for each in self.entrants]
        return sorted(range(len(keys)), key=keys.__getitem__)

    @property
    def unit(self) -> str:
        return "goals" if self.sport == "soccer" else "points"
