"""A soccer match as Python sees it: two team sheets and a seed in, a Recording out."""

from typing import Literal, cast

from sim_core.behaviour.building import nothing_learned
from sim_core.kits import visitors_kit
from sim_core.live import LiveMatch
from sim_core.luck import chance, seed_luck
from sim_core.recording.frames import AWAY, NOBODY, OFFICIALS
from sim_core.recording.header import Header, Person
from sim_core.recording.tape import Tape
from sim_core.records import blank, filled
from sim_core.soccer.bench import ABSENT_Y, tire
from sim_core.soccer.flight import football
from sim_core.soccer.instructions import hand_in
from sim_core.soccer.leagues import tuning_for
from sim_core.soccer.learned.counting import Decisions, decisions_of
from sim_core.soccer.learned.library import Library
from sim_core.soccer.lookups import team_of
from sim_core.soccer.periods import start_next_period
from sim_core.soccer.pitch import Pitch, pitch_for
from sim_core.soccer.state import BODIES, PLAYERS, TEAM_SIZE, Laws, Model, Phase, State
from sim_core.soccer.step import advance
from sim_core.soccer.team_sheet import Rating, TeamSheet
from sim_core.soccer.tuning import Tuning

OFFICIALS_CAST = (
    Person(team=OFFICIALS, number=1, name="Referee", height=1.82),
    Person(team=OFFICIALS, number=2, name="First Assistant", height=1.78),
    Person(team=OFFICIALS, number=3, name="Second Assistant", height=1.8),
)
OFFICIALS_TOP_SPEED = 7.0  # m/s
HALF_MINUTES = {"ifab": 45.0, "five": 20.0}
FEWEST_PLAYERS = {"ifab": 7, "five": 3}


class Match(LiveMatch):
    """With `knockout`, a draw goes to extra time and then to penalties."""

    model: Model
    state: State

    def __init__(
        self,
        home: TeamSheet,
        away: TeamSheet,
        seed: int,
        *,
        rules: str = "ifab",
        minutes: float | None = None,
        frames: bool = True,
        knockout: bool = False,
        tuning: Tuning | None = None,
    ) -> None:
        laws = filled(
            Laws,
            half_length=60.0 * (HALF_MINUTES[rules] if minutes is None else minutes),
            starters=home.starters,
            fewest_players=FEWEST_PLAYERS[rules],
            offside=rules == "ifab",
            knockout=knockout,
        )
        tuning = tuning_for(rules) if tuning is None else tuning
        self.model = _model((home, away), pitch_for(rules), laws, tuning)
        self.state = _opening_state(self.model, seed)
        self.library = Library(home.taught, away.taught)
        super().__init__(_header(home, away, seed, rules, laws), frames)

    def decisions(self, team: int) -> Decisions:
        """Where a learned team's decisions have come from, so far."""
        return decisions_of(self.state.learning.teams[team])

    def _advance(self, tape: Tape, tick: int) -> bool:
        home, away = (self.library.behaviour(each.schooling) for each in self.model.coaching)
        advance(self.model, self.state, tape, tick, home, away)
        return self.state.phase == Phase.MATCH_OVER


def warm_up() -> None:
    """Compile the match, or load it from the cache."""
    advance(blank(Model), blank(State), blank(Tape), 0, nothing_learned(), nothing_learned())


def _model(sheets: tuple[TeamSheet, TeamSheet], pitch: Pitch, laws: Laws, tuning: Tuning) -> Model:
    model = filled(Model, pitch=pitch, laws=laws, tuning=tuning, ball_make=football())
    model.scale, model.squad = pitch.half_length / Pitch.half_length, len(sheets[0].people)
    for team, sheet in enumerate(sheets):
        hand_in(model, team, sheet)
    officials = [filled(Rating, height=official.height) for official in OFFICIALS_CAST]
    for person, rating in enumerate([*sheets[0].ratings, *sheets[1].ratings, *officials]):
        model.ratings[person] = rating
    return model


def _opening_state(model: Model, seed: int) -> State:
    state = blank(State)
    for who in range(BODIES):
        body, player, place = state.bodies[who], state.players[who], who % TEAM_SIZE
        seed_luck(player.luck, seed, who)
        body.present = who >= PLAYERS or place < model.laws.starters
        player.person = who // TEAM_SIZE * model.squad + (place if body.present else 0)
        player.energy, player.marking, player.last_touch, player.tried = 1.0, NOBODY, -1.0, NOBODY
        body.y = body.goal_y = ABSENT_Y
        body.face_x, body.team, body.top_speed = 1.0, team_of(who), OFFICIALS_TOP_SPEED
    for stream, team in enumerate(state.teams, BODIES):
        seed_luck(team.luck, seed, stream)
        team.presser, team.offside_line = NOBODY, 0.5 * model.pitch.half_length
    state.holder, state.first_kick_off = NOBODY, chance(state.teams[AWAY].luck, 0.5)
    state.pad.steering = NOBODY
    tire(model, state, 0.0)
    start_next_period(model, state)
    return state


def _header(home: TeamSheet, away: TeamSheet, seed: int, rules: str, laws: Laws) -> Header:
    travelling = [person.model_copy(update={"team": AWAY}) for person in away.people]
    return Header(
        sport="soccer",
        rules=cast(Literal["ifab", "five"], rules),
        seed=seed,
        periods=2,
        period_length=float(laws.half_length),
        home=home.side,
        away=visitors_kit(home.side, away.side, away.change),
        cast=(*home.people, *travelling, *OFFICIALS_CAST),
    )
