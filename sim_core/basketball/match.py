"""A game of basketball as Python sees it: two team sheets and a seed in, a Recording out."""

from sim_core.basketball.bench.fatigue import take_place
from sim_core.basketball.court import court_for
from sim_core.basketball.flight import basketball
from sim_core.basketball.instructions import hand_in
from sim_core.basketball.leagues import tuning_for
from sim_core.basketball.lookups import team_of
from sim_core.basketball.officials.periods import start_next_period
from sim_core.basketball.officials.rulebook import rulebook_for
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.rating import Rating
from sim_core.basketball.state import BODIES, PLAYERS, TEAM_SIZE, Model, State
from sim_core.basketball.step import advance
from sim_core.basketball.team_sheet import TeamSheet
from sim_core.basketball.tuning import Tuning
from sim_core.kits import visitors_kit
from sim_core.live import LiveMatch
from sim_core.luck import seed_luck
from sim_core.recording.frames import NOBODY, OFFICIALS
from sim_core.recording.header import Header, Person, Side
from sim_core.recording.tape import Tape
from sim_core.records import blank, filled

REFEREES = (
    Person(team=OFFICIALS, number=14, name="Crew Chief", height=1.85),
    Person(team=OFFICIALS, number=27, name="Referee", height=1.8),
    Person(team=OFFICIALS, number=41, name="Umpire", height=1.83),
)
OFF_STAGE_Y = 100.0  # m: where an absent team waits, too far away to matter


class Match(LiveMatch):
    """With no away team it is a practice, against nobody."""

    model: Model
    state: State

    def __init__(
        self,
        home: TeamSheet,
        away: TeamSheet | None,
        seed: int,
        *,
        rules: str = "nba",
        minutes: float | None = None,
        frames: bool = True,
        tuning: Tuning | None = None,
    ) -> None:
        rulebook, sheets = rulebook_for(rules, minutes), (home, away or home)
        cast = _cast(sheets, benches=away is not None)
        self.model = filled(
            Model,
            court=court_for(rules),
            rules=rulebook,
            tuning=tuning_for(rules) if tuning is None else tuning,
            ball_make=basketball(),
            unopposed=away is None,
        )
        _fill_model(self.model, sheets, cast)
        self.state = _opening_state(self.model, seed)
        header = Header.model_validate(
            {
                "sport": "basketball",
                "rules": rules,
                "seed": seed,
                "periods": int(rulebook.periods),
                "period_length": float(rulebook.period_length),
                "home": home.side,
                "away": _visitors(*sheets),
                "cast": tuple(person for person, _ in cast),
            }
        )
        super().__init__(header, frames)

    def _advance(self, tape: Tape, tick: int) -> bool:
        advance(self.model, self.state, tape, tick)
        return self.state.phase == Phase.GAME_OVER


def warm_up() -> None:
    """Compile the game, or load it from the cache."""
    advance(blank(Model), blank(State), blank(Tape), 0)


def _cast(sheets: tuple[TeamSheet, TeamSheet], *, benches: bool) -> list[tuple[Person, Rating]]:
    """In the order of the Recording's columns."""
    home, away = (
        [
            (person.model_copy(update={"team": team}), rating)
            for person, rating in zip(sheet.people, sheet.ratings, strict=True)
        ]
        for team, sheet in enumerate(sheets)
    )
    officials = [(referee, filled(Rating, height=referee.height)) for referee in REFEREES]
    on_court = [*home[:TEAM_SIZE], *away[:TEAM_SIZE], *officials]
    return [*on_court, *home[TEAM_SIZE:], *away[TEAM_SIZE:]] if benches else on_court


def _fill_model(
    model: Model, sheets: tuple[TeamSheet, TeamSheet], cast: list[tuple[Person, Rating]]
) -> None:
    for team, sheet in enumerate(sheets):
        hand_in(model, team, sheet)
    model.people_count = len(cast)
    for column, (person, rating) in enumerate(cast):
        model.people[column], model.team_of_person[column] = rating, person.team


def _opening_state(model: Model, seed: int) -> State:
    state = blank(State)
    bench = state.table.bench
    for person in range(model.people_count):
        bench.energy[person] = 1.0
    for who in range(PLAYERS):
        bench.coming_on[who] = NOBODY
    for who in range(BODIES):
        body, player = state.bodies[who], state.players[who]
        seed_luck(player.luck, seed, who)
        take_place(model, state, who, who)
        player.marking, player.last_touch, player.last_bump = NOBODY, -1.0, -1.0
        body.present = not (model.unopposed and TEAM_SIZE <= who < PLAYERS)
        body.y = body.goal_y = OFF_STAGE_Y
        body.face_x, body.team = 1.0, team_of(who)
    for stream, team in enumerate(state.teams, BODIES):
        seed_luck(team.luck, seed, stream)
    state.holder = state.pad.steering = state.table.lapses.leaper = NOBODY
    start_next_period(model, state)
    return state


def _visitors(home: TeamSheet, away: TeamSheet) -> Side:
    change = away.side.model_copy(update={"shirt": away.change_shirt, "trim": away.change_trim})
    return visitors_kit(home.side, away.side, change)
