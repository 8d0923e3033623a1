"""A match whose state is built from a Recording's frame, and which goes on in that Recording."""

from copy import copy
from dataclasses import replace
from importlib import import_module
from typing import Any, cast

import numpy as np

from sim_core.errors import InputError
from sim_core.live import LiveMatch
from sim_core.recording.frames import AWAY, HOME, NOBODY, OFFICIALS, BodyFrame
from sim_core.recording.header import Person
from sim_core.recording.recording import Recording
from sim_core.recording.tape import TAPE_BODIES, TAPE_FRAMES, Tape
from sim_core.records import Table, copy_of, table
from tools.fixtures import Fixture
from tools.importing.tracking import MOST_PEOPLE
from tools.lab.what_if.past import past_of
from tools.lab.what_if.scene import Scene
from tools.lab.what_if.squads import Casting

_MOST_TICKS = TAPE_FRAMES * TAPE_BODIES // MOST_PEOPLE  # at a go: any cast's frames fit the tape


class Rebuilt(LiveMatch):
    """The engine numbers its people in its own way. `columns` has the Recording's column for
    each, or NOBODY for one who is not shown."""

    def __init__(self, engine: Any, recording: Recording, columns: list[int]) -> None:
        self._engine, self.model, self.state = engine, engine.model, engine.state
        self.go_on_in(recording)
        self._columns = np.array([*columns, NOBODY])  # so that NOBODY stays NOBODY

    @property
    def library(self) -> Any:
        return self._engine.library

    def column_of(self, person: int) -> int:
        return int(self._columns[person])

    def steer(self, **pad: float) -> bool:
        if pad.get("person", NOBODY) >= 0:
            pad["person"] = int(np.argmax(self._columns == pad["person"]))
        return super().steer(**pad)

    def _advance(self, tape: Tape, tick: int) -> bool:
        # The engine's own records are those of the match that this may be a fork of.
        engine = copy(self._engine)
        engine.model, engine.state = self.model, self.state
        over: bool = engine._advance(tape, min(tick, self.state.tick + _MOST_TICKS))
        if tape.frame_count:
            self._recast_bodies(tape)
            self._rename(tape.frames, tape.frame_count, "holder")
        self._rename(tape.events, tape.event_count, "player", "to_player")
        self._rename(tape.calls, tape.call_count, "body_of")
        self._rename(tape.points, tape.point_count, "body")
        return over

    def _recast_bodies(self, tape: Tape) -> None:
        columns, count, store = self._columns[:-1], int(tape.frame_count), cast(Table, tape.bodies)
        filmed = store[: count * len(columns)].reshape(count, -1)
        shown = table(BodyFrame, (count, len(self.recording.header.cast)))
        shown["marking"] = NOBODY
        shown[:, columns[columns >= 0]] = filmed[:, columns >= 0]
        shown["marking"] = self._columns[shown["marking"]]
        store[: shown.size] = shown.ravel()

    def _rename(self, rows: Any, count: int, *fields: str) -> None:
        for field in fields if count else ():
            rows[field][:count] = self._columns[rows[field][:count]]


def rebuild(scene: Scene, fixture: Fixture) -> Rebuilt:
    """The Scene's people play, with the skills of those in the same places in the fixture."""
    staging = import_module(f"tools.lab.what_if.{fixture.sport.name}.staging")
    casting = Casting(scene)
    if not all(squad.places[0] != NOBODY for squad in casting.squads):
        raise InputError(
            f"This match has {MOST_PEOPLE} people, which leaves no room for those who are missing "
            "at that moment. Choose a moment with more players in sight."
        )
    columns = {OFFICIALS: casting.officials(staging.OFFICIALS_NEEDED)}
    sheets = []
    for team, sheet in ((HOME, fixture.home), (AWAY, fixture.away)):
        columns[team] = staging.dressed(casting.squads[team], sheet)
        sheets.append(_with_people(sheet, [casting.cast[c] for c in columns[team]]))
    engine: Any = replace(fixture, home=sheets[HOME], away=sheets[AWAY]).match(0)
    waiting = {team: iter(own) for team, own in columns.items()}
    by_person = [next(waiting[person.team], NOBODY) for person in engine.recording.header.cast]

    past = past_of(scene, scene.header.model_copy(update={"cast": tuple(casting.cast)}))
    state = engine.state
    state.tick, state.time = scene.tick, scene.time
    staging.stage(engine.model, state, scene, casting.squads, by_person)
    state.attack.calls = len(past.calls)
    state.journal.count, state.journal.total = 0, len(past.events)  # it has all been told already
    if fixture.sport.name == "basketball":
        state.table.named = state.journal.total
    return Rebuilt(engine, past, by_person)


def _with_people(sheet: Any, people: list[Person]) -> Any:
    ratings = []
    for place, person in enumerate(people):
        rating = copy_of(sheet.ratings[min(place, len(sheet.ratings) - 1)])
        rating.height, rating.number = person.height, person.number
        ratings.append(rating)
    own = tuple(person.model_copy(update={"team": HOME}) for person in people)
    return replace(sheet, people=own, ratings=tuple(ratings))
