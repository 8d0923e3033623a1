"""Bodies and their action queues, as plain Python."""

import numpy as np
import pytest

from sim_core.actions import QUEUE_LENGTH, Deed, Queue, Status, doing, pop, push
from sim_core.physics.body import GRIP, RADIUS, TURN_RATE, Body, jump, steer, stride, turn_toward
from sim_core.physics.constants import DT
from sim_core.physics.traffic import avoid_each_other, collide
from sim_core.records import blank, table
from sim_core.running import go, run_legs, tick_move, tick_wait, whereabouts


def standing(*places):
    bodies = table(Body, len(places))
    for body, (x, y) in zip(bodies, places, strict=True):
        body.present, body.top_speed, body.face_x = True, 7.0, 1.0
        body.x, body.y, body.goal_x, body.goal_y = x, y, x, y
        turn_toward(body, 100.0, 0.0, 1.0)
    return bodies


def run(bodies, legs, seconds):
    """The first body follows `legs`. Returns its state at each tick until they are done."""
    states = []
    for tick in range(round(seconds / DT)):
        run_legs(legs, bodies[0], tick * DT)
        if not legs.count:
            break
        for body in bodies:
            steer(body)
        avoid_each_other(bodies, len(bodies))
        for body in bodies:
            stride(body)
        collide(bodies, len(bodies), tick)
        states.append(bodies[:1].copy())
    return np.concatenate(states)


def dash_to(x, y, speed=7.0):
    legs = blank(Queue)
    go(legs, x, y, speed)
    return legs


def test_a_wait_passes_on_the_time_that_it_did_not_use():
    legs, body = blank(Queue), standing((0, 0))[0]
    wait = push(legs, Deed.WAIT, 1.005)
    assert tick_wait(wait, body, 0.9, 0.02) == (Status.EXECUTING, 0.0)
    assert tick_wait(wait, body, 1.0, 0.02) == (Status.SUCCESS, pytest.approx(0.015))


def test_several_short_actions_fit_in_one_tick():
    legs, body = blank(Queue), standing((0, 0))[0]
    for due in (0.005, 0.012, 0.03):
        push(legs, Deed.WAIT, due)
    assert run_legs(legs, body, 0.0)
    assert legs.count == 1


def test_a_move_that_is_long_overdue_fails():
    legs, body = blank(Queue), standing((0, 0))[0]
    move = push(legs, Deed.MOVE, 1.0)
    move.x, move.speed = 3.0, 3.0
    assert tick_move(move, body, 1.5, DT)[0] == Status.EXECUTING
    assert tick_move(move, body, 4.0, DT)[0] == Status.FAIL
    assert not run_legs(legs, body, 4.0)


def test_the_queue_keeps_its_order_as_it_wraps_round():
    legs = blank(Queue)
    push(legs, Deed.WAIT, 0.0)
    for turn in range(3 * QUEUE_LENGTH):
        deed = Deed.MOVE if turn % 2 else Deed.SCREEN
        push(legs, deed, 0.0)
        pop(legs)
        assert doing(legs) == deed


def test_a_timed_run_arrives_when_it_was_drawn_to():
    legs = blank(Queue)
    move = push(legs, Deed.MOVE, 2.5)
    move.x, move.speed = 8.0, 3.2
    assert len(run(standing((0, 0)), legs, 5)) * DT == pytest.approx(2.5, abs=0.25)


def test_speed_acceleration_and_turning_are_limited():
    bodies = standing((0, 0))
    bodies[0].vx = 6.0
    path = run(bodies, dash_to(-20.0, 3.0), 8)
    heading = np.unwrap(np.arctan2(path["face_y"], path["face_x"]))
    assert 6.0 < np.hypot(path["vx"], path["vy"]).max() <= 7.0
    assert np.hypot(np.diff(path["vx"]), np.diff(path["vy"])).max() <= GRIP * DT + 1e-9
    assert np.abs(np.diff(heading)).max() <= TURN_RATE * DT
    assert path["x"].max() > 2.0  # he cannot stop on the spot


def test_nobody_steers_in_the_air():
    bodies = standing((0, 0))
    jump(bodies[0], 0.6)
    path = run(bodies, dash_to(5.0, 0.0), 2)
    assert path["z"].max() == pytest.approx(0.6, abs=0.01)
    assert not path["x"][path["z"] > 0].any()


def test_he_knows_where_he_will_be():
    bodies, legs = standing((0, 0)), dash_to(6.0, 2.0, 5.0)
    x, y = whereabouts(legs, bodies[0], 0.0, 0.8)
    end = run(bodies, legs, 0.8)[-1]
    assert np.hypot(end["x"] - x, end["y"] - y) < 0.25


def test_he_runs_round_a_man_whom_he_sees():
    path = run(standing((0, 0), (4, 0.1)), dash_to(8.0, 0.0, 4.5), 5)
    assert np.hypot(path["x"] - 4, path["y"] - 0.1).min() > 2 * RADIUS - 0.03


def test_a_screen_delays_him_and_does_not_give_way():
    free = len(run(standing((0, 0)), dash_to(8.0, 0.0, 4.5), 9))
    bodies = standing((0, 0), (4, 0.1))
    bodies[1].braced, bodies[1].team = True, 1
    screened = len(run(bodies, dash_to(8.0, 0.0, 4.5), 9))
    assert 0.4 < (screened - free) * DT < 1.5
    assert np.hypot(bodies[1].x - 4, bodies[1].y - 0.1) < 0.3


def test_he_backs_out_of_a_pocket_that_he_cannot_push_through():
    bodies = standing((0, 0), (2, 0.36), (2, -0.36))
    for post in bodies[1:]:
        post.braced, post.pace = True, 2.0
    assert run(bodies, dash_to(5.0, 0.0, 3.0), 12)["x"][-1] > 4.5
