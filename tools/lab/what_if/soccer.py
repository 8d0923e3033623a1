"""Soccer's state, from a Scene."""

import numpy as np
from scipy.optimize import linear_sum_assignment

from sim_core.physics.ball import launch
from sim_core.recording.events import TOUCHES, Card, Delivery, Event, Kind, Restart
from sim_core.recording.frames import AWAY, GROUNDED_S, HOME, NOBODY, Move
from sim_core.recording.header import Person
from sim_core.recording.telling import retract
from sim_core.soccer.bench import ABSENT_Y, CHANGE_TAKES_S, WINDOWS, tire
from sim_core.soccer.celebrating import begin_celebration
from sim_core.soccer.discipline import CARD_TAKES_S
from sim_core.soccer.kicking import take_in_hands
from sim_core.soccer.lookups import keeper_of, members, nearest, outfield, team_of
from sim_core.soccer.officiating import GOAL_TAKES_S
from sim_core.soccer.periods import KICKS_OFF_AFTER_S, match_clock, period_length
from sim_core.soccer.pitch import Pitch, pitch_for
from sim_core.soccer.possession import register_touch, update_offside_line
from sim_core.soccer.restarts import NEAR_ENOUGH, put_ball_on_spot
from sim_core.soccer.shape import attacking_place, defending_place
from sim_core.soccer.state import BODIES, PLAYERS, SHOOT_OUT, Leaving, Model, Phase, State, Task
from sim_core.soccer.stoppages import award
from sim_core.soccer.team_sheet import TeamSheet
from tools.lab.what_if.scene import Scene
from tools.lab.what_if.squads import Squad
from tools.trials.placing import place_of, stand

OFFICIALS_NEEDED: tuple[Person, ...] = ()  # they never touch the ball, so they may go unseen
_SPENT_A_SECOND = 7e-5  # of an outfield player's energy, on average
_LONGEST_SHOT_S, _LONGEST_STOPPAGE_S = 4.0, 180.0
_LONG_AGO_S = 60.0
_OFF_HIS_LINE, _AT_HIS_FEET, _BEYOND_SIGHT = 4.0, 0.5, 4.0  # m
_REAL_TIME_LEFT_S = 30.0  # at least, in a real half that has run over
_GROUNDED = (Move.SLIDE, Move.DIVE, Move.FALL)

Bodies = dict[int, int]  # by column


def dressed(squad: Squad, sheet: TeamSheet) -> list[int]:
    """A column for each of the sheet's people."""
    return [*squad.people, *[NOBODY] * len(sheet.people)][: len(sheet.people)]


def stage(
    model: Model, state: State, scene: Scene, squads: list[Squad], columns: list[int]
) -> None:
    """`columns` are by the engine's person."""
    model.pitch = pitch_for(scene.header.rules, scene.header.lines)
    model.scale = model.pitch.half_length / Pitch.half_length
    _set_scoreboard(model, state, scene)
    state.possession.team = scene.team_in_possession
    scene.set_ball(state.ball, model.ball_make.radius)
    state.focus_x, state.focus_y = state.ball.x, state.ball.y
    bodies: Bodies = {}
    for team, squad in enumerate(squads):
        bodies |= _field_team(model, state, scene, team, squad, columns)
        _mind_the_bench(model, state, scene, team, columns)
    for who in range(PLAYERS, BODIES):
        if (column := columns[state.players[who].person]) != NOBODY:
            _pose(state, scene, who, column)
    _read_cards(state, scene, bodies)
    tire(model, state, 0.0)
    for team in (HOME, AWAY):
        update_offside_line(state, team)
    _give_ball(model, state, scene, bodies)
    if (end := scene.period_ended) is not None:
        state.phase, state.stoppage.since = Phase.PERIOD_OVER, end.time
    elif scene.frame.live:
        _go_live(model, state, scene, bodies)
    else:
        _await_restart(model, state, scene, bodies)


def _set_scoreboard(model: Model, state: State, scene: Scene) -> None:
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


def _field_team(
    model: Model, state: State, scene: Scene, team: int, squad: Squad, columns: list[int]
) -> Bodies:
    shape = _shape(model, state, team)[: len(squad.places)]
    places = _in_roles(squad, shape) if scene.header.origin else squad.places
    came_on = dict(scene.so_far(Kind.SUBSTITUTION)[["player", "time"]].tolist())
    bodies, way = {}, state.teams[team].attacks
    for who, column, spot in zip(members(team), places, shape, strict=False):
        body, player = state.bodies[who], state.players[who]
        player.legs.count, body.present = 0, column != NOBODY
        if column == NOBODY:
            body.y = body.goal_y = ABSENT_Y
            continue
        bodies[column], player.person = who, columns.index(column)
        if column < len(scene.bodies) and scene.bodies["present"][column]:
            _pose(state, scene, who, column)
        else:
            spot = spot if who == keeper_of(team) else _out_of_sight(model, scene, spot, way)
            stand(body, squad.last_seen.get(column, spot), scene.ball)
        if who != keeper_of(team):
            played = min(scene.frame.game_clock, scene.time - came_on.get(column, -np.inf))
            player.energy = max(1.0 - _SPENT_A_SECOND * played, 0.0)
    if scene.header.origin:
        _rate_by_role(model, state, team, list(bodies.values()))
    return bodies


def _shape(model: Model, state: State, team: int) -> list[complex]:
    """Where the team's own plan would have each role."""
    place = attacking_place if team == state.possession.team else defending_place
    goal = state.teams[team].attacks * (_OFF_HIS_LINE * model.scale - model.pitch.half_length)
    return [complex(goal), *(complex(*place(model, state, who)) for who in outfield(team))]


def _out_of_sight(model: Model, scene: Scene, spot: complex, attacks: float) -> complex:
    """A camera sees a stretch of the pitch's length, so he is beyond the nearer end of that, if
    there is room between it and the penalty area."""
    depths = attacks * scene.bodies["x"][scene.bodies["present"] > 0]
    back, front = depths.min() - _BEYOND_SIGHT, depths.max() + _BEYOND_SIGHT
    depth, pitch = attacks * spot.real, model.pitch
    if not back < depth < front:
        return spot
    room = pitch.half_length - pitch.box_depth
    ends = [end for end, fits in ((back, back > -room), (front, front < room)) if fits]
    return complex(attacks * min(ends, key=lambda end: abs(end - depth), default=depth), spot.imag)


def _in_roles(squad: Squad, shape: list[complex]) -> list[int]:
    """So that the fewest have far to go. Whoever is out of sight takes what is left."""
    keeper, *others = squad.places
    seen = squad.last_seen
    costs = [[abs(seen[c] - at) ** 2 if c in seen else 0.0 for c in others] for at in shape[1:]]
    return [keeper, *(others[choice] for choice in linear_sum_assignment(costs)[1])]


def _rate_by_role(model: Model, state: State, team: int, playing: list[int]) -> None:
    first = team * model.squad
    roles = np.array(model.ratings[first : first + model.laws.starters])
    for who in playing:
        person, role = state.players[who].person, roles[who - keeper_of(team)]
        role["height"], role["number"] = model.ratings[person].height, model.ratings[person].number
        model.ratings[person] = role


def _pose(state: State, scene: Scene, who: int, column: int) -> None:
    player, told = state.players[who], state.players[who].announcement
    if not scene.bodies["present"][column]:
        return
    scene.set_body(state.bodies[who], player.gaze, column)
    scene.set_move(told, column)
    player.stance = scene.bodies[column]["stance"] if column != scene.frame.holder else 0
    retract(told, state.time)
    if told.move in _GROUNDED:
        player.task, player.task_ends = Task.DOWN, told.contact_time + GROUNDED_S


def _mind_the_bench(
    model: Model, state: State, scene: Scene, team: int, columns: list[int]
) -> None:
    side, changes = state.teams[team], scene.so_far(Kind.SUBSTITUTION)
    changes = changes[changes["team"] == team]
    side.stoppages_used = min(_stoppages(changes["time"]), len(WINDOWS))
    for number in range(model.laws.starters, model.squad):
        column = columns[team * model.squad + number]
        side.substitutes_used |= (column == NOBODY or column in changes["player"]) << number


def _read_cards(state: State, scene: Scene, bodies: Bodies) -> None:
    for team, column, card in scene.so_far(Kind.CARD)[["team", "player", "detail"]].tolist():
        if team in (HOME, AWAY):
            state.teams[team].yellow_cards += card != Card.RED
            state.teams[team].red_cards += card != Card.YELLOW
        if column in bodies:
            player = state.players[bodies[column]]
            player.cautioned = True
            player.leaving = Leaving.STAYS if card == Card.YELLOW else Leaving.SENT_OFF


def _give_ball(model: Model, state: State, scene: Scene, bodies: Bodies) -> None:
    """One that the tracking has lost is at the feet of the likeliest man."""
    frame, ball = scene.frame, state.ball
    state.holder = bodies.get(frame.holder, NOBODY)
    if frame.ball_unseen and frame.live:
        if state.holder == NOBODY:
            state.holder = nearest(state, members(state.possession.team), ball.x, ball.y, NOBODY)
        body = state.bodies[state.holder]
        ball.x, ball.y = body.x + _AT_HIS_FEET * body.face_x, body.y + _AT_HIS_FEET * body.face_y
        ball.z = model.ball_make.radius
        launch(ball, body.vx, body.vy, 0.0, 0.0)
    elif state.holder != NOBODY and frame.grip:
        take_in_hands(model, state, state.holder)
    pitch = model.pitch
    between_posts = abs(ball.y) < pitch.goal_half_width and ball.z < pitch.goal_height
    ball.in_net = between_posts and abs(ball.x) > pitch.half_length + model.ball_make.radius


def _go_live(model: Model, state: State, scene: Scene, bodies: Bodies) -> None:
    possession, ball = state.possession, state.ball
    state.phase, state.clock.kicked_off = Phase.LIVE, True
    state.stoppage.kind, state.stoppage.lined_up_at = Restart.NONE, -_LONG_AGO_S
    row, who = scene.last_row(*TOUCHES), state.holder
    touch: Event | None = None if row == NOBODY else scene.past[row]
    if who != NOBODY:
        possession.team = team_of(who)
    elif touch is not None and touch.player in bodies:
        who = bodies[touch.player]
    else:
        who = nearest(state, members(possession.team), ball.x, ball.y, NOBODY)
    register_touch(model, state, who, True)
    touched = state.time - _LONG_AGO_S if touch is None else touch.time
    possession.touched_at = state.players[who].last_touch = touched
    _date_possession(state, scene)
    if state.holder == NOBODY and touch is not None:
        _judge_offside_then(state, state.time - touched)
        if touch.kind == Kind.PASS:
            _follow_pass(state, touch, row, bodies)
    _follow_shot(state, scene, bodies)
    if state.clock.period == SHOOT_OUT:
        kick = scene.last(Kind.SHOT)
        state.stoppage.team = _next_to_kick(state)
        state.stoppage.taker = who if kick is None else bodies.get(kick.player, who)


def _date_possession(state: State, scene: Scene) -> None:
    """A counter-attack is one from a ball that was won in open play."""
    possession = state.possession
    events = scene.so_far(Kind.CATCH, Kind.PASS, Kind.RESTART)
    ends = np.flatnonzero((events["team"] != possession.team) | (events["kind"] == Kind.RESTART))
    spell = events[ends[-1] + 1 :] if len(ends) else events
    won = len(ends) and events[ends[-1]]["kind"] != Kind.RESTART
    possession.spell_began = spell[0]["time"] if len(spell) else state.time
    possession.since = possession.spell_began - (0.0 if won else _LONG_AGO_S)
    gained = scene.last(Kind.CATCH, Kind.SAVE)
    possession.holder_since = possession.touched_at if gained is None else gained.time


def _judge_offside_then(state: State, ago: float) -> None:
    """A man who has run beyond the line since the ball was played is onside."""
    for team in (HOME, AWAY):
        way = state.teams[team].attacks
        depths = {
            who: way * (body.x - ago * body.vx)
            for who, body in enumerate(state.bodies[:PLAYERS])
            if body.present
        }
        line = sorted(depth for who, depth in depths.items() if team_of(who) != team)[-2:][0]
        for who in members(team):
            state.players[who].offside &= depths.get(who, 0.0) > line


def _follow_pass(state: State, release: Event, row: int, bodies: Bodies) -> None:
    possession = state.possession
    possession.pass_row, possession.receiver = row, bodies.get(release.to_player, NOBODY)
    possession.back_pass = release.detail != Move.HEADER
    possession.delivery = release.value
    possession.indirect = release.value in (Delivery.THROW_IN, Delivery.INDIRECT_FREE_KICK)
    if Delivery.KICK_OFF <= release.value <= Delivery.PENALTY:
        possession.restarter = possession.last_touch
    if release.value in (Delivery.THROW_IN, Delivery.GOAL_KICK, Delivery.CORNER):
        for player in state.players:
            player.offside = False


def _follow_shot(state: State, scene: Scene, bodies: Bodies) -> None:
    shot, row = state.shot, scene.undecided_shot(_LONGEST_SHOT_S)
    shot.assist = NOBODY
    if row != NOBODY and scene.past[row]["player"] in bodies:
        shot.pending, shot.row, shot.shooter = True, row, bodies[scene.past[row]["player"]]
        shot.saved, shot.blocked = (scene.last_row(kind) > row for kind in (Kind.SAVE, Kind.BLOCK))
        state.possession.delivery = scene.past[row]["value"]


def _await_restart(model: Model, state: State, scene: Scene, bodies: Bodies) -> None:
    stoppage, holder = state.stoppage, state.holder if state.in_hands else NOBODY
    kind, team, spot, since = _restart_in(state, scene)
    down = [player.task == Task.DOWN for player in state.players]
    award(model, state, kind, team, spot.real, spot.imag)
    stoppage.ready_at, stoppage.since = stoppage.ready_at - (state.time - since), since
    if not state.clock.kicked_off and state.clock.period != SHOOT_OUT:
        stoppage.ready_at = since + KICKS_OFF_AFTER_S
    for player, is_down in zip(state.players, down, strict=True):
        player.task = Task.DOWN if is_down else Task.NONE
    spot = complex(stoppage.x, stoppage.y)
    closest = nearest(state, members(team), spot.real, spot.imag, NOBODY)
    if holder != NOBODY and team_of(holder) == team:
        stoppage.taker, stoppage.needs_spare = holder, False
    elif scene.frame.ball_unseen:
        put_ball_on_spot(state)
    if not state.in_hands and abs(complex(state.ball.x, state.ball.y) - spot) < NEAR_ENOUGH:
        stoppage.needs_spare = False
        stoppage.placed = kind == Restart.PENALTY and abs(scene.ball - spot) < _AT_HIS_FEET
        if abs(place_of(state.bodies[closest]) - spot) < 2.0 * NEAR_ENOUGH:
            stoppage.taker = closest
    goal = scene.last(Kind.SCORE)
    just_scored = goal is not None and abs(goal.time - since) < 1.0
    if kind == Restart.KICK_OFF and just_scored and goal is not None and goal.player in bodies:
        begin_celebration(model, state, bodies[goal.player])


def _restart_in(state: State, scene: Scene) -> tuple[int, int, complex, float]:
    """Its kind, its team, where, and since when. Tracking may not tell: then it is a free kick."""
    if state.clock.period == SHOOT_OUT:
        kick = scene.last(Kind.SHOOT_OUT_KICK, Kind.PERIOD_START)
        return Restart.PENALTY, _next_to_kick(state), 0j, scene.time if kick is None else kick.time
    awarded = scene.last(Kind.RESTART)
    taken = scene.last_row(Kind.PASS, Kind.SHOT, Kind.CLEARANCE) > scene.last_row(Kind.RESTART)
    if awarded is None or taken or awarded.period != scene.frame.period:
        awarded = scene.next(Kind.RESTART, within=_LONGEST_STOPPAGE_S)
    if awarded is not None and awarded.detail and awarded.team in (HOME, AWAY):
        spot = complex(awarded.x, awarded.y)
        return awarded.detail, awarded.team, spot, min(awarded.time, scene.time)
    kind = Restart.FREE_KICK if state.clock.kicked_off else Restart.KICK_OFF
    return kind, state.possession.team, scene.ball, scene.time


def _next_to_kick(state: State) -> int:
    taken = sum(team.penalties_taken for team in state.teams)
    return int((state.first_kick_off + taken) % 2)
