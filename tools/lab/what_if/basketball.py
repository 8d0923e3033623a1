"""Basketball's state, from a Scene."""

import math

import numpy as np

from sim_core.actions import Deed, replace
from sim_core.basketball.attacking.attack import Mode
from sim_core.basketball.attacking.modes import set_mode
from sim_core.basketball.bench.fatigue import take_place
from sim_core.basketball.bench.time_outs import follow_run, renew_time_outs
from sim_core.basketball.court import NET_DEPTH, RIM_HEIGHT, RIM_RADIUS, inside_by
from sim_core.basketball.forecast import earliest_meeting, refresh_forecast
from sim_core.basketball.lookups import in_bounds, members, nearest, side_of, strong_hand, team_of
from sim_core.basketball.match import REFEREES
from sim_core.basketball.officials.officiating import OVER_HALFWAY
from sim_core.basketball.officials.referees import TOSSER, jumper_of, station
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.officials.whistle import (
    award_free_throws,
    award_throw_in,
    restart_after_basket,
    set_phase,
    stop_play,
)
from sim_core.basketball.possession import give_ball, let_go
from sim_core.basketball.skills.carrying import HOLD_AHEAD, HOLD_HEIGHT, grasp
from sim_core.basketball.skills.dribbling import (
    HAND_HEIGHT,
    ON_HAND_S,
    POCKET_AHEAD,
    POCKET_LEFT,
    PUSH_SPEED,
)
from sim_core.basketball.skills.marksmanship import points_from
from sim_core.basketball.skills.passing import order_pass
from sim_core.basketball.skills.shooting import JUMP_SHOT_LEAP, LAYUP_LEAP
from sim_core.basketball.state import BODIES, PLAYERS, Flight, Model, State
from sim_core.basketball.team_sheet import SQUAD, TeamSheet
from sim_core.physics.ball import launch
from sim_core.physics.holding import guide
from sim_core.recording.events import TOUCHES, Foul, Kind, Violation
from sim_core.recording.frames import AWAY, HOME, NOBODY, Hand, Move, Stance
from sim_core.recording.telling import retract
from sim_core.statistics.court_time import court_times
from tools.lab.what_if.scene import Scene
from tools.lab.what_if.squads import Squad
from tools.trials.placing import place_of, stand

OFFICIALS_NEEDED = REFEREES  # they hand the ball over
_USUAL_ENERGY, _WARMS_UP_S = 0.7, 240.0  # on court, once so much of the game has been played
_LONGEST_SHOT_S, _LONGEST_STOPPAGE_S = 5.0, 180.0
_WITHIN_REACH = 1.2  # m: a tracked holder's ball that is farther off is not in his hands yet
_SETTLED_IN_S = 6.0  # of the shot clock, after which the team does not start its attack again
_WAITS_AT = (-6.0, -3.0, 0.0, 3.0, 6.0)  # y of each place, for one who is out of sight
_SHOTS = (Move.JUMP_SHOT, Move.LAYUP, Move.DUNK)
_PASSES = (Move.CHEST_PASS, Move.BOUNCE_PASS, Move.OVERHEAD_PASS, Move.HAND_OFF)

Bodies = dict[int, int]  # by column


def dressed(squad: Squad, sheet: TeamSheet) -> list[int]:
    return squad.people[:SQUAD]


def stage(
    model: Model, state: State, scene: Scene, squads: list[Squad], columns: list[int]
) -> None:
    """`columns` are by the engine's person."""
    _set_scoreboard(model, state, scene)
    _keep_the_books(model, state, scene, columns)
    places = [*squads[HOME].places, *squads[AWAY].places, *columns[PLAYERS:BODIES]]
    last_seen = squads[HOME].last_seen | squads[AWAY].last_seen
    bodies = {column: who for who, column in enumerate(places) if column != NOBODY}
    for column, who in bodies.items():
        take_place(model, state, who, columns.index(column))
        if column < len(scene.bodies) and scene.bodies["present"][column]:
            _pose(state, scene, who, column, bodies)
        else:
            spot = last_seen.get(column, _likely_place(model, scene, who))
            stand(state.bodies[who], spot, scene.ball)
    _set_possession(state, scene, bodies)
    _give_ball(model, state, scene, bodies)
    _follow_shot(model, state, scene, bodies)
    if (end := scene.period_ended) is not None:
        stop_play(state, Phase.PERIOD_OVER)
        state.phase_since = end.time
    elif scene.frame.live and _is_throwing_in(model, state, scene):
        thrower = state.bodies[state.holder]
        award_throw_in(model, state, team_of(state.holder), thrower.x, thrower.y)
        state.restart.taker, state.restart.handed_over = state.holder, True
        state.restart.unreviewed = False
    elif scene.frame.live or state.shot.pending:
        _go_live(model, state, scene, bodies)
    else:
        _await_restart(model, state, scene, bodies)


def _is_throwing_in(model: Model, state: State, scene: Scene) -> bool:
    """Tracking has no whistle. A man who has the ball out of bounds would be called at once."""
    if not scene.header.origin or state.holder == NOBODY:
        return False
    body = state.bodies[state.holder]
    return inside_by(model.court, body.x, body.y) < 0.0


def _set_scoreboard(model: Model, state: State, scene: Scene) -> None:
    frame, clocks, (home, away) = scene.frame, state.clocks, state.teams
    clocks.period, clocks.game = frame.period, frame.game_clock
    clocks.shot = frame.shot_clock if frame.shot_clock >= 0.0 else model.rules.shot_clock
    home.score, away.score = frame.home_score, frame.away_score
    home.attacks, away.attacks = frame.home_attacks, -frame.home_attacks
    home.fouls, away.fouls = frame.home_fouls, frame.away_fouls
    if model.rules.late_fouls_to_give == 1 and clocks.game <= model.rules.closing_time:
        home.late_fouls, away.late_fouls = frame.away_in_bonus, frame.home_in_bonus


def _keep_the_books(model: Model, state: State, scene: Scene, columns: list[int]) -> None:
    """Fouls, time-outs, minutes, and whose turn it is."""
    table, rules, period = state.table, model.rules, scene.frame.period
    fouls = scene.so_far(Kind.FOUL)["player"].tolist()
    whole = rules.periods * rules.period_length
    table.bench.elapsed = min(period * rules.period_length - state.clocks.game, whole)
    times = {} if scene.header.origin else court_times(scene.recording, scene.time)
    for person, column in enumerate(columns):
        table.fouls[person] = fouls.count(column)
        due = model.people[person].minutes * table.bench.elapsed
        table.bench.played[person] = times[column].seconds if column in times else due
        if column < len(scene.bodies) and scene.bodies["present"][column]:
            spent = (1.0 - _USUAL_ENERGY) * min(table.bench.elapsed / _WARMS_UP_S, 1.0)
            table.bench.energy[person] = 1.0 - spent
    time_outs = scene.so_far(Kind.TIME_OUT)
    for state.clocks.period in range(1, period + 1):
        renew_time_outs(model, state)
        for call in time_outs[time_outs["period"] == state.clocks.period]:
            table.time_outs.left[call["team"]] = call["value"]
            table.time_outs.taken += 1
    scores = scene.past[scene.last_row(Kind.TIME_OUT, Kind.PERIOD_START) + 1 :]
    for team, points in scores[scores["kind"] == Kind.SCORE][["team", "value"]].tolist():
        follow_run(state, team, points)
    catches = scene.so_far(Kind.CATCH)["team"]
    table.tip_winner = next((team for team in catches if team in (HOME, AWAY)), HOME)
    table.arrow = (table.tip_winner + period + len(scene.so_far(Kind.HELD_BALL))) % 2


def _likely_place(model: Model, scene: Scene, who: int) -> complex:
    if who >= PLAYERS:
        return complex(*station(model, who, scene.ball.real))
    x = 0.7 * scene.ball.real + team_of(who)
    return complex(*in_bounds(model, x, _WAITS_AT[who % len(_WAITS_AT)]))


def _pose(state: State, scene: Scene, who: int, column: int, bodies: Bodies) -> None:
    body, player = state.bodies[who], state.players[who]
    scene.set_body(body, player.gaze, column)
    scene.set_move(player.announcement, column)
    player.seen_vx, player.seen_vy, player.legs.count = body.vx, body.vy, 0
    if column != scene.frame.holder:
        player.stance = scene.bodies[column]["stance"]
        retract(player.announcement, state.time)
    marked = bodies.get(scene.bodies[column]["marking"], NOBODY)
    player.marking = NOBODY if scene.header.origin else marked


def _set_possession(state: State, scene: Scene, bodies: Bodies) -> None:
    possession, touches = state.possession, scene.so_far(*TOUCHES)
    possession.team = scene.team_in_possession
    players = [c for c in touches["player"][-8:].tolist() if bodies.get(c, PLAYERS) < PLAYERS]
    touched = [members(possession.team)[0], *(bodies[column] for column in players)]
    possession.last_touch = touched[-1]
    possession.handler = [who for who in touched if team_of(who) == possession.team][-1]
    possession.receiver = possession.pass_row = possession.disturber = NOBODY
    possession.in_control = scene.last_row(Kind.SHOT) <= scene.last_row(Kind.CATCH, Kind.THROW_IN)
    state.clocks.rim_touched = not possession.in_control and (
        scene.last_row(Kind.RIM) > scene.last_row(Kind.SHOT)
    )
    if scene.frame.possession == NOBODY and not scene.header.origin:
        possession.team, possession.in_control = NOBODY, False


def _give_ball(model: Model, state: State, scene: Scene, bodies: Bodies) -> None:
    """One that the tracking has lost is in the hands of the likeliest man."""
    frame, ball, carry = scene.frame, state.ball, state.carry
    scene.set_ball(ball, model.ball_make.radius)
    state.holder, holder = NOBODY, bodies.get(frame.holder, NOBODY)
    let_go(state, Flight.LOOSE)
    if frame.ball_unseen:
        if holder == NOBODY:
            holder = nearest(state, members(state.possession.team), ball.x, ball.y, NOBODY)
        body = state.bodies[holder]
        ball.x, ball.y = body.x + HOLD_AHEAD * body.face_x, body.y + HOLD_AHEAD * body.face_y
        ball.z = HOLD_HEIGHT * state.ratings[holder].height
        launch(ball, body.vx, body.vy, 0.0, 0.0)
    if holder == NOBODY:
        return
    give_ball(model, state, holder)
    caught = scene.last(Kind.CATCH)
    carry.fed_by, state.table.lapses.feet_first = NOBODY, False
    if caught is not None and caught.player == frame.holder:
        carry.since = caught.time
        if caught.cause != NOBODY:
            carry.fed_by = bodies.get(scene.past[caught.cause]["player"], NOBODY)
    if not frame.ball_unseen:
        _keep_dribble(state, scene)


def _keep_dribble(state: State, scene: Scene) -> None:
    frame, ball, carry, holder = scene.frame, state.ball, state.carry, state.holder
    body, told = state.bodies[holder], state.players[holder].announcement
    if not frame.grip:
        due = told.move == Move.DRIBBLE and told.contact_time > state.time
        carry.grip, carry.dribbling = Hand.NONE, True
        carry.dribble_hand = told.hand if due else strong_hand(state, holder)
        carry.arrival = told.contact_time if due else state.time + ON_HAND_S
        seconds = carry.arrival - state.time
        carry.meet_x, carry.meet_y = body.x + seconds * body.vx, body.y + seconds * body.vy
    elif frame.grip != Hand.BOTH and scene.bodies[frame.holder]["stance"] == Stance.DRIBBLE:
        carry.dribbling, carry.grip = True, frame.grip
        carry.dribble_hand, height = carry.grip, HAND_HEIGHT * state.ratings[holder].height
        pocket = (POCKET_AHEAD, POCKET_LEFT * side_of(carry.grip), height)
        guide(carry, pocket, state.time + ON_HAND_S / 2, (0.0, 0.0, -PUSH_SPEED))
    elif abs(place_of(body) - complex(ball.x, ball.y)) > _WITHIN_REACH and not frame.live:
        let_go(state, Flight.LOOSE)


def _follow_shot(model: Model, state: State, scene: Scene, bodies: Bodies) -> None:
    shot, ball, row = state.shot, state.ball, scene.undecided_shot(_LONGEST_SHOT_S)
    from_hoop = math.hypot(abs(ball.x) - model.court.hoop_x, ball.y)
    ball.in_net = from_hoop < RIM_RADIUS and RIM_HEIGHT - NET_DEPTH < ball.z < RIM_HEIGHT
    shot.assist = NOBODY
    if row == NOBODY or scene.past[row]["player"] not in bodies:
        return
    release, since = scene.past[row], scene.past[row:]
    shot.pending, shot.row, shot.shooter = True, row, bodies[release["player"]]
    shot.points, shot.released = release["value"] or 2, release["time"]
    shot.struck = bool(np.isin(since["kind"], (Kind.RIM, Kind.BOARD)).any())
    shot.blocked = Kind.BLOCK in since["kind"]
    shot.fouled = Foul.SHOOTING in since[since["kind"] == Kind.FOUL]["detail"]
    state.flight, state.possession.team = Flight.SHOT, team_of(shot.shooter)


def _go_live(model: Model, state: State, scene: Scene, bodies: Bodies) -> None:
    possession, clocks, shot, holder = state.possession, state.clocks, state.shot, state.holder
    set_phase(state, Phase.LIVE)
    free_throw = shot.pending and scene.past[shot.row]["detail"] == Move.FREE_THROW
    clocks.game_runs = not (free_throw or shot.fouled)
    clocks.shot_runs = clocks.game_runs and not clocks.rim_touched and possession.team != NOBODY
    if free_throw:
        state.restart.free_throws = _free_throws_to_come(scene)[1]
        _note_technical(model, state, scene)
    if shot.fouled or state.restart.free_throws:
        set_phase(state, Phase.LAST_FLIGHT)
    if holder != NOBODY:
        possession.team, possession.in_control, possession.handler = team_of(holder), True, holder
        body, way = state.bodies[holder], state.teams[possession.team].attacks
        possession.in_frontcourt = min(body.x * way, state.ball.x * way) > OVER_HALFWAY
        _finish_wind_up(model, state, scene, bodies)
    elif not shot.pending:
        _follow_pass(model, state, scene, bodies)
    gone = model.rules.shot_clock - clocks.shot
    if possession.in_control and not possession.in_frontcourt and not scene.header.origin:
        clocks.backcourt = gone if gone < model.rules.backcourt_count - 1.0 else 0.0
    left = min(clocks.shot, clocks.game)
    late = possession.in_frontcourt and left < model.tuning.calls_at - _SETTLED_IN_S
    set_mode(state, Mode.FREELANCE if late or not possession.in_control else Mode.UNPLANNED)


def _finish_wind_up(model: Model, state: State, scene: Scene, bodies: Bodies) -> None:
    """A shot or a pass that he has begun is still made, though its aim is left to luck."""
    who, told = state.holder, state.players[state.holder].announcement
    body, seconds = state.bodies[who], told.contact_time - state.time
    if seconds <= 0.0 or state.carry.grip == Hand.NONE:
        return
    if told.move in _SHOTS:
        shot = replace(state.players[who].hands, Deed.SHOOT, told.contact_time)
        shot.committed, shot.variant, shot.start = True, told.move, told.start
        glide = 0.0 if told.move == Move.JUMP_SHOT else seconds
        shot.x, shot.y = body.x + glide * body.vx, body.y + glide * body.vy
        shot.z = JUMP_SHOT_LEAP if told.move == Move.JUMP_SHOT else LAYUP_LEAP
        if told.move == Move.DUNK:
            shot.z = max(shot.z, told.z - 1.25 * state.ratings[who].height)
        state.shot.points = points_from(model, state, who, body.x, body.y)
        grasp(state, scene.frame.grip or Hand.BOTH)
        return
    release = scene.next(Kind.PASS, within=seconds + 0.1) if told.move in _PASSES else None
    if release is not None and team_of(bodies.get(release.to_player, PLAYERS)) == team_of(who):
        order_pass(state, who, bodies[release.to_player], told.move, told.contact_time)
    else:
        retract(told, state.time)


def _follow_pass(model: Model, state: State, scene: Scene, bodies: Bodies) -> None:
    row, possession = scene.last_row(*TOUCHES), state.possession
    if row == NOBODY or scene.past[row]["kind"] != Kind.PASS:
        return
    receiver = bodies.get(scene.past[row]["to_player"], NOBODY)
    if receiver == NOBODY:
        return
    state.flight, possession.passed, possession.in_control = Flight.PASS, True, True
    possession.team, possession.receiver, possession.pass_row = team_of(receiver), receiver, row
    way = state.teams[possession.team].attacks
    possession.in_frontcourt = min(state.ball.x * way, state.bodies[receiver].x * way) > 1.0
    refresh_forecast(model, state)
    due = earliest_meeting(model, state, receiver, 0.0, 0.5)
    replace(state.players[receiver].hands, Deed.RECEIVE, due).other = possession.handler


def _free_throws_to_come(scene: Scene) -> tuple[int, int]:
    """Their shooter, and how many. The referee has settled that, whether they drop or not."""
    ends = (Kind.SHOT, Kind.PASS, Kind.FOUL, Kind.VIOLATION, Kind.PERIOD_END)
    coming = scene.to_come[np.isin(scene.to_come["kind"], ends)][:3]
    throws = coming[
        np.cumprod((coming["kind"] == Kind.SHOT) & (coming["detail"] == Move.FREE_THROW)) > 0
    ]
    return (int(throws[0]["player"]) if len(throws) else NOBODY), len(throws)


def _note_technical(model: Model, state: State, scene: Scene) -> None:
    whistle, technical = scene.last(Kind.FOUL, Kind.VIOLATION), state.table.technical
    if whistle is not None and whistle.kind == Kind.VIOLATION:
        technical.under_way = whistle.detail == Violation.DEFENSIVE_THREE_SECONDS
        technical.x, technical.y = whistle.x, math.copysign(model.court.half_width, whistle.y)
        technical.shot_clock = state.clocks.shot


def _await_restart(model: Model, state: State, scene: Scene, bodies: Bodies) -> None:
    restart, holder = state.restart, state.holder
    shooter, throws = _free_throws_to_come(scene)
    whistle = scene.last(Kind.HELD_BALL, Kind.PASS, Kind.SHOT, Kind.FOUL, Kind.TIP)
    tied_up = whistle is not None and whistle.kind == Kind.HELD_BALL
    if shooter in bodies:
        award_free_throws(model, state, bodies[shooter], throws)
        _note_technical(model, state, scene)
    elif state.possession.team == NOBODY or (tied_up and not model.rules.alternating_possession):
        _gather_for_jump(model, state, scene)
    else:
        _award_throw_in(model, state, scene, bodies)
    restart.handed_over |= holder == restart.taker and state.phase != Phase.HELD_BALL and (
        abs(place_of(state.bodies[holder]) - complex(restart.x, restart.y)) < _WITHIN_REACH
    )  # fmt: skip
    fouls = (state.table.fouls[player.person] for player in state.players[:PLAYERS])
    restart.unreviewed = max(fouls) >= model.rules.foul_limit


def _gather_for_jump(model: Model, state: State, scene: Scene) -> None:
    restart, circle = state.restart, model.court.free_throw_x
    stop_play(state, Phase.HELD_BALL)
    for team in (HOME, AWAY):
        restart.jumpers[team] = jumper_of(state, team)
    far = abs(scene.ball.real) > 0.5 * circle
    restart.x, restart.y = math.copysign(circle, scene.ball.real) if far else 0.0, 0.0
    restart.taker, restart.referee = restart.jumpers[HOME], TOSSER


def _award_throw_in(model: Model, state: State, scene: Scene, bodies: Bodies) -> None:
    team, spot, shot_clock = state.possession.team, scene.ball, state.clocks.shot
    thrown = scene.next(Kind.THROW_IN, Kind.PASS, within=_LONGEST_STOPPAGE_S)
    thrower = NOBODY if thrown is None else bodies.get(thrown.player, NOBODY)
    if thrown is not None and inside_by(model.court, thrown.x, thrown.y) < _WITHIN_REACH:
        team = thrown.team if thrown.team in (HOME, AWAY) else team
        spot = complex(thrown.x, thrown.y)
    stops = (Kind.FOUL, Kind.TIME_OUT, Kind.TURNOVER, Kind.PERIOD_START, Kind.PASS, Kind.SHOT)
    basket = scene.last(Kind.SCORE, Kind.SUBSTITUTION, Kind.OUT_OF_BOUNDS, *stops)
    if basket is not None and basket.kind == Kind.SCORE and basket.team != team:
        restart_after_basket(model, state, basket.team, basket.value == 1)
        state.restart.y = math.copysign(state.restart.y, spot.imag)
    else:
        award_throw_in(model, state, team, spot.real, spot.imag)
        state.clocks.shot = shot_clock or model.rules.shot_clock
    if thrower != NOBODY and team_of(thrower) == state.possession.team:
        state.restart.taker = thrower
