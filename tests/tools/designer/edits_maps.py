"""Random edits of maps, options and phases."""

from strategies.sports import SOCCER
from tools.designer.model import conditions, map_edits, mirroring, options, phase_edits


def a_map(document, rng):
    return rng.choice([*document.maps] or ["No such map"])


def a_role(document, rng):
    return a_map(document, rng), rng.randint(1, document.sport.roles)


def a_phase(document, rng):
    return rng.choice([*phase_edits.phases_of(document)] or [phase_edits.add_phase(document)])


def move(document, rng):
    place = complex(rng.uniform(0, 14), rng.uniform(-7, 7))
    map_edits.move_role(document, *a_role(document, rng), place, rng.random() < 0.2)


def free(document, rng):
    map_edits.free_role(document, *a_role(document, rng), rng.random() < 0.2)


def shape(document, rng):
    keys = {key: rng.uniform(-400, 400) for key in ("facing", "tolerance", "weight")}
    size, colour = (rng.uniform(-1, 9), 2), rng.choice([None, "#46b36b"])
    map_edits.shape_role(document, *a_role(document, rng), size=size, colour=colour, **keys)


def give_ball(document, rng):
    map_edits.give_ball(document, *a_role(document, rng))


def restart(document, rng):
    words = ["none", "throw-in", "corner" if document.sport is SOCCER else "break"]
    map_edits.set_restart(document, a_map(document, rng), rng.choice(words))


def flag(document, rng):
    key = rng.choice(["mirror", "opening"])
    map_edits.set_key(document, a_map(document, rng), key, rng.random() < 0.5)


def mirror(document, rng):
    flip = rng.choice([mirroring.mirror_map, mirroring.mirror_play])
    flip(document, a_map(document, rng), rng.random() < 0.3)


def option(document, rng):
    cue = rng.choice([options.CALLED, options.OPEN, *options.DEEDS])
    options.set_option(document, rng.randint(0, len(document.transitions)), cue, rng.randint(1, 5))


def add_phase(document, rng):
    phase_edits.add_phase(document)


def rename_phase(document, rng):
    name = rng.choice(["default", "Late: 2 up", "yes", "# 7"])
    phase_edits.rename_phase(document, a_phase(document, rng), name)


def move_phase(document, rng):
    phase_edits.move_phase(document, a_phase(document, rng), rng.choice([-1, 1]))


def delete_phase(document, rng):
    phase_edits.delete_phase(document, a_phase(document, rng))


def condition(document, rng):
    phase, part = a_phase(document, rng), rng.choice(["when", "until"])
    rows = [row for row in conditions.rows_of(document, phase, part) if rng.random() < 0.8]
    topic = rng.choice([*conditions.topics(document.sport)])
    new = conditions.new_row(document.sport, topic, rows, ["7", "9"])
    conditions.set_rows(document, phase, part, [*rows, new])


def narrow(document, rng):
    names = rng.sample([*document.maps], min(len(document.maps), rng.randint(0, 2)))
    phase_edits.set_names(document, a_phase(document, rng), rng.choice(["plays", "without"]), names)


def change(document, rng):
    key, word = ("line", "very deep") if document.sport is SOCCER else ("scheme", "zone")
    phase_edits.set_change(document, a_phase(document, rng), key, rng.choice([word, None, "?"]))


EDITS = [
    *(move, free, shape, give_ball, restart, flag, mirror, option),
    *(add_phase, rename_phase, move_phase, delete_phase, condition, narrow, change),
]
