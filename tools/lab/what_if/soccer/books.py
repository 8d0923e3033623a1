"""The referee's notebook: score, clock, substitutions and cards."""

import numpy as np

from sim_core.recording.events import Card, Kind, Restart
from sim_core.recording.frames import AWAY, HOME, NOBODY
from sim_core.soccer.bench import CHANGE_TAKES_S, WINDOWS
from sim_core.soccer.discipline import CARD_TAKES_S
from sim_core.soccer.officiating import GOAL_TAKES_S
from sim_core.soccer.periods import match_clock, period_length
from sim_core.soccer.state import Leaving, Model, State
from tools.lab.what_if.scene import Scene
from tools.lab.what_if.squads import Bodies

_REAL_TIME_LEFT_S = 30.0  # at least, in a real half that has run over


def set_scoreboard(model: Model, state: State, scene: Scene) -> None:
    frame, clock, (home, away) = scene.frame, state.clock, state.teams
    home.goals, away.goals = frame.home_score, frame.away_score
    home.attacks, away.attacks = frame.home_attacks, -frame.home_attacks
    kicks = scene.so_far(Kind.SHOOT_OUT_KICK)
    for team, side in enumerate(state.teams):
        own = kicks[kicks["team"] == team]
        side.penalties_taken, side.penalties_scored = len(own), own["value"].sum()
    restarts = scene.so_far(Kind.RESTART)
    if len(kick_offs := restarts[restarts["detail"] == Restart.KICK_OFF]):
        state.first_kick_off = (kick_offs[0]["team"] + kick_offs[0]["period"] + 1) % 2
    clock.period, clock.began, clock.added = frame.period, state.time, frame.added_time
    played = frame.game_clock - match_clock(model, state)
    clock.began, clock.kicked_off = state.time - played, played > 0.0
    events = scene.past[scene.past["period"] == frame.period]
    takes = {Kind.SCORE: GOAL_TAKES_S * model.scale, Kind.CARD: CARD_TAKES_S}
    clock.lost = sum(seconds * (events["kind"] == kind).sum() for kind, seconds in takes.items())
    clock.lost += CHANGE_TAKES_S * _stoppages(events[events["kind"] == Kind.SUBSTITUTION]["time"])
    if scene.header.origin and (over := played - period_length(model, state)) > -_REAL_TIME_LEFT_S:
        clock.added = max(clock.lost, 60.0 * np.ceil((over + _REAL_TIME_LEFT_S) / 60.0))


def _stoppages(times: np.ndarray) -> int:
    """Changes that come close together were made at one."""
    return int((np.diff(times, prepend=-np.inf) > CHANGE_TAKES_S).sum())


def mind_the_bench(model: Model, state: State, scene: Scene, team: int, columns: list[int]) -> None:
    side, changes = state.teams[team], scene.so_far(Kind.SUBSTITUTION)
    changes = changes[changes["team"] == team]
    side.stoppages_used = min(_stoppages(changes["time"]), len(WINDOWS))
    for number in range(model.laws.starters, model.squad):
        column = columns[team * model.squad + number]
        side.substitutes_used |= (column == NOBODY or column in changes["player"]) << number


def read_cards(state: State, scene: Scene, bodies: Bodies) -> None:
    for team, column, card in scene.so_far(Kind.CARD)[["team", "player", "detail"]].tolist():
        if team in (HOME, AWAY):
            state.teams[team].yellow_cards += card != Card.RED
            state.teams[team].red_cards += card != Card.YELLOW
        if column in bodies:
            player = state.players[bodies[column]]
            player.cautioned = True
            player.leaving = Leaving.STAYS if card == Card.YELLOW else Leaving.SENT_OFF


def next_to_kick(state: State) -> int:
    taken = sum(team.penalties_taken for team in state.teams)
    return int((state.first_kick_off + taken) % 2)
