"""Random edits of a transition's runs, passes and shot."""

from sim_core.errors import InputError
from tools.designer.model import passes, paths
from tools.designer.model.recorder import Recorder
from tools.designer.model.scene import scene_of


def somewhere(document, rng):
    sport = document.sport
    return complex(
        rng.uniform(-1.1, 1.1) * sport.half_length, rng.uniform(-1.1, 1.1) * sport.half_width
    )


def a_step(document, rng):
    index = rng.randrange(len(document.transitions) or 1)
    return index, scene_of(document, index)


def a_role(scene, rng):
    if not scene.paths:
        raise InputError("Nobody is drawn.")
    return rng.choice(list(scene.paths))


def change_a_run(document, rng):
    index, scene = a_step(document, rng)
    role, place = rng.randint(1, document.sport.roles), somewhere(document, rng)
    point = document, index, role, rng.randint(0, len(scene.paths.get(role, ())))
    timing = {rng.choice(("wait", "speed", "hold")): rng.choice((0, 3, rng.uniform(-1, 30)))}
    rng.choice(
        (
            lambda: paths.move_waypoint(*point, place),
            lambda: paths.add_waypoint(*point, place),
            lambda: paths.delete_waypoint(*point),
            lambda: paths.clear_run(document, index, role),
            lambda: paths.time_leg(*point, **timing),
            lambda: paths.name_screen(*point, rng.choice((None, 1, 2, 3, 9))),
            lambda: paths.wait_for_screen(*point),
        )
    )()


def record_a_run(document, rng):
    index, scene = a_step(document, rng)
    role = a_role(scene, rng)
    time, place = 0.0, scene.path(role)[0].place
    recorder = Recorder(place, document.sport)
    for _ in range(rng.randrange(12)):
        time, place = time + rng.random(), rng.choice((place, somewhere(document, rng)))
        recorder.feed(time, place)
    paths.replace_run(document, index, role, recorder.legs())


def change_the_ball(document, rng):
    index, scene = a_step(document, rng)
    passer = rng.choice([it for it in scene.holders if it in scene.paths] or [a_role(scene, rng)])
    start, end = (
        scene.nearest(it, somewhere(document, rng)) for it in (passer, a_role(scene, rng))
    )
    throw, time = (document, index, rng.randint(0, len(scene.step.passes))), rng.uniform(-1, 9)
    rng.choice(
        (
            lambda: passes.add_pass(document, index, start, end),
            lambda: passes.add_pass(document, index, start, end),
            lambda: passes.retime_pass(*throw, time),
            lambda: passes.aim_pass(*throw, end),
            lambda: passes.set_kind(*throw, rng.choice(("any", "lob", "cross", "bounce"))),
            lambda: passes.delete_pass(*throw),
            lambda: passes.add_shot(document, index),
            lambda: passes.retime_shot(document, index, time),
            lambda: passes.delete_shot(document, index),
        )
    )()


EDITS = [change_a_run, record_a_run, change_the_ball]
