"""What a printed playbook shows: its steps, by series or play by play."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from string import ascii_uppercase

from sim_core.errors import InputError
from strategies.compile import compile_soccer_team, compile_team, playable_transitions
from strategies.named_plays import THE_BALL, Steps, chance_for, named_plays
from strategies.problems import nearest, quoted
from strategies.schema import Strategy
from strategies.sports import SOCCER
from tools.designer.model.drawing import rules_of
from tools.designer.printing.steps import Standing, Step, set_up, step_of
from tools.words import listed

_MOST_LINKS = 16


@dataclass(frozen=True)
class Section:
    title: str
    note: str  # when it is run
    steps: tuple[Step, ...]
    letter: str = ""


class Book:
    def __init__(self, strategy: Strategy) -> None:
        if not strategy.maps:
            raise InputError("There is nothing to print yet: the strategy has no maps.")
        self.strategy, self.sport = strategy, strategy.limits
        team = (compile_soccer_team if self.sport is SOCCER else compile_team)(strategy)
        self.side, self._playbook = team.side, team.playbook
        self.players = team.people[: self.sport.roles]
        self._named = named_plays(self.sport.name, rules_of(self.sport), team.playbook, team.side)
        self._transitions = playable_transitions(strategy)
        self._leaving: dict[str, list[int]] = defaultdict(list)
        for index, transition in enumerate(self._transitions):
            self._leaving[transition.origin].append(index)

    @cached_property
    def series(self) -> list[Section]:
        """Each opening with all that follows from it. Every transition is drawn once."""
        trees = self._trees
        letters = [_letter(i) for i in range(len(trees))]
        labels = {
            way[-1]: f"{letter}{number}"
            for letter, ways in zip(letters, trees.values(), strict=True)
            for number, way in enumerate(ways, 1)
        }
        return [
            self._series(letter, start, ways, labels)
            for letter, (start, ways) in zip(letters, trees.items(), strict=True)
        ]

    @cached_property
    def whole_plays(self) -> list[Section]:
        """Each from its first step to its last. One that only begins another is left out."""
        beginnings = {play.steps[:-1] for play in self._named}
        return [self.play(play.name) for play in self._named if play.steps not in beginnings]

    @property
    def names(self) -> list[str]:
        """All that `play` takes."""
        return [*self._series_by_name, *self._ways]

    def play(self, name: str) -> Section:
        """A play as the coach calls it in a match, an option, or a series by its first map."""
        spellings = [name.strip().casefold(), f"all from {name.strip().casefold()}"]
        alike = (known for each in spellings for known in self.names if known.casefold() == each)
        found = name if name in self.names else next(alike, None)
        if found is None:
            guess = nearest(name, self.names)
            hint = f" Did you mean {quoted(guess)}?" if guess else ""
            title = quoted(self.strategy.name)
            raise InputError(f"{title} has no play called {quoted(name)}.{hint}\n{self.listing()}")
        if found in self._ways:
            return self._play(found, self._ways[found])
        return self._series_by_name[found]

    def listing(self) -> str:
        groups = {"Its plays:": list(self._ways), "Its series:": list(self._series_by_name)}
        return "\n".join("\n  ".join([title, *names]) for title, names in groups.items() if names)

    @cached_property
    def _ways(self) -> dict[str, Steps]:
        ways = {play.name: play.steps for play in self._named}
        for way in (way for tree in self._trees.values() for way in tree):
            if (option := self._transitions[way[-1]]).when:
                ways[_free_name(option.title, option.origin, ways)] = way
        return ways

    @cached_property
    def _series_by_name(self) -> dict[str, Section]:
        return {
            _free_name(f"All from {one.title}", "series", self._ways): one for one in self.series
        }

    @cached_property
    def _trees(self) -> dict[str, list[Steps]]:
        """By their first map, the way to each transition, with those that follow it next."""
        maps, book = list(self.strategy.maps), self._playbook
        openings = [int(index) for index in book.openings[: book.opening_count]]
        openings.sort(key=lambda index: int(book.maps[index].restart))
        starts = [maps[index] for index in openings]
        if len(starts) > 1 and not self._has_openings():
            starts = starts[:1]  # a circuit can be entered anywhere, and is told once
        trees, reached = {}, set(starts)
        for start in dict.fromkeys([*starts, *maps]):
            if start in starts or start not in reached:
                trees[start] = sorted(self._ways_from(start, reached))
        return trees

    def _has_openings(self) -> bool:
        arrivals = {transition.destination for transition in self._transitions}
        return any(
            drawn.opening or drawn.restart or name not in arrivals
            for name, drawn in self.strategy.maps.items()
        )

    def _ways_from(self, start: str, reached: set[str]) -> Iterator[Steps]:
        reached.add(start)
        queue: list[tuple[str, Steps]] = [(start, ())]
        for here, way in queue:
            for index in self._leaving[here]:
                yield (*way, index)
                transition = self._transitions[index]
                there = transition.destination
                if there not in reached and (transition.shot is None or not self._leaving[there]):
                    reached.add(there)
                    queue.append((there, (*way, index)))

    def _series(
        self, letter: str, start: str, ways: Sequence[Steps], labels: dict[int, str]
    ) -> Section:
        def onward(name: str, word: str) -> str:
            found = [labels[index] for index in self._leaving[name]]
            found[_MOST_LINKS:] = ["others"] if len(found) > _MOST_LINKS else []
            return f"{word} {listed(found, 'or')}." if found else ""

        steps = [set_up(letter, self.strategy.maps[start], onward(start, "Start with"))]
        standing: dict[Steps, Standing] = {(): {}}
        for way in ways:
            step, standing[way] = self._step(labels[way[-1]], way[-1], standing[way[:-1]])
            transition = self._transitions[way[-1]]
            before = f"After {labels[way[-2]]}." if way[:-1] else "From the set-up."
            after = onward(transition.destination, "Then") if transition.shot is None else ""
            steps.append(replace(step, links=f"{before} {after}".strip()))
        return Section(start, self._note(start), tuple(steps), letter)

    def _play(self, name: str, way: Steps) -> Section:
        """Its steps, and then the options that the defence may open along the way."""
        steps, options = [], []
        standing: Standing = {}
        start = self._transitions[way[0]].origin
        for number, index in enumerate([*way, None]):
            last = self._transitions[way[number - 1]] if number else None
            ways_on = self._leaving[last.destination if last else start]
            for other in ways_on if last is None or last.shot is None else ():
                if other != index and self._transitions[other].when:
                    option, _ = self._step("Option", other, standing)
                    when = f"After step {number}." if number else "From the set-up."
                    options.append(replace(option, links=when))
            if index is not None:
                step, standing = self._step(f"Step {number + 1}", index, standing)
                steps.append(step)
        note = self._note(start)
        note = note if note.startswith(start) else f"From {start} · {note}"
        return Section(name, note, (*steps, *options))

    def _step(self, label: str, index: int, standing: Standing) -> tuple[Step, Standing]:
        return step_of(label, self._transitions[index], self.strategy.maps, standing, self.sport)

    def _note(self, start: str) -> str:
        record = self._playbook.maps[list(self.strategy.maps).index(start)]
        chance = chance_for(self.sport.name, rules_of(self.sport), record)
        when = "Open play" if chance == THE_BALL else chance.removeprefix("a ").capitalize()
        return when + ", to either side" * self.strategy.maps[start].mirror


def _free_name(name: str, qualifier: str, taken: dict[str, Steps]) -> str:
    while name in taken:
        name = f"{name} ({qualifier})"
    return name


def _letter(index: int) -> str:
    """A to Z, and then AA."""
    rest, last = divmod(index, len(ascii_uppercase))
    return (_letter(rest - 1) if rest else "") + ascii_uppercase[last]
