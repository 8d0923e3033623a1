"""The planner's probabilities, step by step."""

from collections import defaultdict

from strategies.explain import Choice, explainer_of
from tools.lab.analysis.steps import Drawn

Steps = tuple[int, ...]


class Odds:
    """With the whole playbook in use: a match does not show which phase a team was in."""

    def __init__(self, drawn: Drawn) -> None:
        self._drawn, self._explain = drawn, explainer_of(drawn.strategy)
        self._choices: dict[int, Choice] = {}
        self._trees: dict[int, dict[Steps, dict[int, float]]] = {}
        self._called = {
            (drawn.maps[step.origin].name, name, drawn.maps[step.destination].name): index
            for index, step in enumerate(drawn.steps)
            for name in step.names * step.called
        }

    def choice_at(self, start: int) -> Choice:
        if start not in self._choices:
            self._choices[start] = self._explain(start)
        return self._choices[start]

    def onward(self, start: int, taken: Steps) -> dict[int, float]:
        """A weight for each step that a play from the map `start` may go on by."""
        if self.choice_at(start).exact:
            if start not in self._trees:
                self._trees[start] = self._tree(self.choice_at(start))
            return self._trees[start].get(taken, {})
        # With too many plays to list, the short-term choice is the one that is known.
        steps, maps = self._drawn.steps, self._drawn.maps
        been = [start, *(steps[index].destination for index in taken)]
        return {
            index: (1.0 - steps[index].risk) * maps[steps[index].destination].reward
            for index in self._drawn.leaving[been[-1]]
            if steps[index].called and steps[index].destination not in been
        }

    def _tree(self, choice: Choice) -> dict[Steps, dict[int, float]]:
        tree: dict[Steps, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        for play in choice.plays:
            ways = zip(play.maps, play.transitions, play.maps[1:], strict=False)
            steps = tuple(self._called[way] for way in ways)
            for nth, step in enumerate(steps):
                tree[steps[:nth]][step] += play.probability
        return tree
