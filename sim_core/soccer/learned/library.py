"""The behaviours that a match's teams have played from."""

from typing import Any

import numpy as np

from sim_core.behaviour.building import nothing_learned
from sim_core.behaviour.graph import Behaviour
from sim_core.soccer.learned.records import UNTAUGHT, Schooling
from sim_core.soccer.team_sheet import Taught


class Library:
    """Nothing is ever taken out, since going back in a match may undo a swap."""

    def __init__(self, *taught: Taught | None) -> None:
        self._by_key = {UNTAUGHT: nothing_learned()}
        for each in taught:
            self.add(each)

    def add(self, taught: Taught | None) -> None:
        """A worker process is sent large arrays read-only, and numba would compile again."""
        if taught is not None:
            needs: Any = ("C_CONTIGUOUS", "ALIGNED", "WRITEABLE", "ENSUREARRAY")
            arrays = (np.require(array, requirements=needs) for array in taught.behaviour)
            self._by_key[taught.key] = Behaviour(*arrays)

    def behaviour(self, schooling: Schooling) -> Behaviour:
        return self._by_key[int(schooling.behaviour)]
