"""Random edits of the graph."""

from tools.designer.model.graph import edits, places
from tools.designer.model.graph.line_ups import LINE_UPS

NAMES = ("Horns", "Corner three", "1", "true", "a: b", " # two  words ", "Übergabe", "")


def a_place(rng):
    return complex(rng.uniform(-5, 20), rng.uniform(-5, 20))


def new_map(document, rng):
    edits.new_map(document, a_place(rng), rng.choice([None, *LINE_UPS[document.sport.name]]))


def on_a_map(edit, *makers):
    def attempt(document, rng):
        if document.maps:
            edit(document, a_map(document, rng), *(make(document, rng) for make in makers))

    return attempt


def on_a_transition(edit, *makers):
    def attempt(document, rng):
        if document.transitions and document.maps:
            index = rng.randrange(len(document.transitions))
            edit(document, index, *(make(document, rng) for make in makers))

    return attempt


def a_map(document, rng):
    return rng.choice(list(document.maps))


def a_name(_, rng):
    return rng.choice(NAMES)


def move(document, name, place):
    places.move_maps(document, {name: place})


def tidy(document, _):
    places.tidy(document)


EDITS = [
    new_map,
    on_a_map(edits.new_play),
    on_a_map(edits.duplicate_map),
    on_a_map(edits.connect, a_map),
    on_a_map(edits.rename_map, a_name),
    on_a_map(edits.delete_map),
    on_a_transition(edits.duplicate_transition),
    on_a_transition(edits.redirect, a_map, a_map),
    on_a_transition(edits.rename_transition, a_name),
    on_a_transition(edits.delete_transition),
    on_a_map(move, lambda _, rng: a_place(rng)),
    tidy,
]
