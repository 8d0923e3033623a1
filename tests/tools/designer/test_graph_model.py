import random
from contextlib import suppress
from functools import cache
from itertools import combinations

import numpy as np
import pytest

from sim_core.errors import InputError
from sim_core.planning.limits import MAX_MAPS
from strategies.advice import advise
from strategies.sports import SPORTS
from tests.tools.designer.coach import bundled
from tests.tools.designer.edits_graph import EDITS
from tools.designer.model.document import Document
from tools.designer.model.graph import edits
from tools.designer.model.graph.arrows import LABEL, along, curves, label_places
from tools.designer.model.graph.layout import NODE, layered
from tools.designer.model.graph.line_ups import LINE_UPS
from tools.designer.model.graph.places import keeping_places, move_maps, places_of, tidy
from tools.designer.model.graph.references import titles_of
from tools.designer.model.mirroring import mirror_play
from tools.designer.model.playable import playable


@cache
def horns():
    return bundled("horns").data


def blank(sport="basketball"):
    return Document({"format": "1", "sport": sport, "name": "Mine"})


def overlapping(places, size=NODE):
    gaps = (one - other for one, other in combinations(places, 2))
    return [gap for gap in gaps if abs(gap.real) < size.real and abs(gap.imag) < size.imag]


@pytest.fixture
def book():
    """A to B by default, and B to C by a transition that shares C's name."""
    book = blank()
    edits.new_play(book, edits.new_play(book, edits.new_map(book)))
    for old, new in zip(list(book.maps), "ABC", strict=True):
        edits.rename_map(book, old, new)
    edits.rename_transition(book, 1, "C")
    late = {"when": {"period": 4}, "plays": ["A to B", "C"], "without": "B"}
    agent = {"knows": "A", "does_not_know": ["B"], "own paths": {"A to B": {2: [{"speed": 2}]}}}
    book.put(("phases", "Late"), late)
    book.put(("communication", "players", "6"), agent)
    return book


def test_a_tree_is_laid_out_from_left_to_right_without_a_crossing():
    rng, numbers = random.Random(1), list(range(30))
    rng.shuffle(numbers)
    links = tuple((numbers[rng.randrange(at)], numbers[at]) for at in range(1, 30))
    places = layered(30, links)
    assert all(places[a].real < places[b].real for a, b in links)
    for (a, b), (c, d) in combinations(links, 2):
        if places[a].real == places[c].real:
            assert (places[a] - places[c]).imag * (places[b] - places[d]).imag >= 0


@pytest.mark.parametrize("count, links", [(0, 0), (1, 2), (12, 0), (30, 25), (60, 150)])
def test_no_maps_overlap_whatever_joins_them(count, links):
    rng = random.Random(count)
    places = layered(
        count, tuple((rng.randrange(count), rng.randrange(count)) for _ in range(links))
    )
    assert len(places) == count
    assert not overlapping(places)


def test_arrows_between_the_same_maps_keep_apart_and_go_round_another():
    arrows = curves(np.array([0, 6.6, 3.3, 5j, 3.3 + 5j]), [(0, 1), (3, 4), (4, 3), (3, 4)])
    assert not overlapping(label_places(arrows), LABEL)
    assert not overlapping([along(arrows[0], np.array([0.5]))[0], 3.3], NODE / 2)


def test_moving_a_map_writes_only_its_own_place_and_tidying_takes_it_back():
    document = Document(horns())
    before = places_of(document)
    move_maps(document, {"Horns": -4 + 2j})
    assert places_of(Document(document.data)) == before | {"Horns": -4 + 2j}
    assert [name for name, drawn in document.maps.items() if drawn.node] == ["Horns"]
    tidy(document)
    assert not document.is_changed


def test_a_map_that_is_dropped_on_another_does_not_push_it_away():
    document = Document(horns())
    before = places_of(document)
    move_maps(document, {"Horns": before["Elbow"]})
    assert places_of(document) == before | {"Horns": before["Elbow"]}


def test_a_map_that_was_added_by_hand_is_not_hidden(book):
    book.put(("maps", "A", "node"), places_of(book)["B"])
    assert not overlapping(places_of(book).values())


def test_no_edit_moves_another_map_or_leaves_a_name_dangling():
    document, rng = Document(horns()), random.Random(2)
    for edit in EDITS[:-2] * 4:
        before = places_of(document)
        with suppress(InputError):
            edit(document, rng)
        after, names = places_of(document), {*document.maps, *titles_of(document)}
        assert all(after[name] == before[name] for name in after.keys() & before.keys())
        assert not overlapping(after.values())
        for phase in document.get("phases").values():
            assert names >= {*phase.get("plays", ()), *phase.get("without", ())}
        assert all({step.origin, step.destination} <= after.keys() for step in document.transitions)


def test_a_mirrored_copy_goes_below_the_rest():
    document = Document(horns())
    before = places_of(document)
    with keeping_places(document):
        twin = mirror_play(document, "Box", as_copy=True)
    after = places_of(document)
    assert after.items() > before.items()
    assert after[twin].imag > max(place.imag for place in before.values())


@pytest.mark.parametrize("sport", SPORTS)
def test_every_line_up_starts_a_play_that_can_be_played(sport):
    document = blank(sport)
    for line_up in LINE_UPS[sport]:
        end = edits.new_play(document, edits.new_map(document, line_up=line_up))
        assert not document.maps[end].restart
        if (sport, line_up.restart) == ("basketball", "throw-in"):
            edits.delete_map(document, end)  # it cannot be played until it has a pass
    names = {line_up.name for line_up in LINE_UPS[sport]}
    about_them = [found for found in advise(playable(document)) if names & set(found.place[1:2])]
    assert not [found.message for found in about_them if len(found.place) > 2]


def test_every_reference_follows_a_renamed_map(book):
    edits.rename_map(book, "A", "Top")
    edits.rename_map(book, "B", " Wing ")
    assert list(book.maps) == ["Top", "Wing", "C"]
    assert book.get("phases", "Late", "plays") == ["Top to Wing", "C"]
    assert book.get("phases", "Late", "without") == "Wing"
    agent = playable(book).communication.players[6]
    assert (agent.knows, agent.does_not_know) == (("Top",), ("Wing",))
    assert list(agent.own_paths) == ["Top to Wing"]


def test_a_name_that_meant_two_things_goes_on_meaning_both(book):
    edits.rename_map(book, "C", "Corner")
    assert book.get("phases", "Late", "plays") == ["A to B", "C", "Corner"]
    edits.rename_transition(book, 1, "")
    assert book.get("phases", "Late", "plays") == ["A to B", "B to Corner", "Corner"]


def test_deleting_a_map_takes_its_transitions_and_lets_no_other_play_into_a_phase(book):
    assert edits.delete_map(book, "B") == 2
    assert book.get("phases", "Late", "plays") == ["C"]
    edits.delete_map(book, "C")
    assert book.get("phases", "Late") == {"when": {"period": "4"}, "plays": []}
    assert book.get("communication", "players", "6") == {"knows": "A"}
    assert not playable(book).transitions


def test_transitions_between_the_same_maps_have_their_own_titles(book):
    edits.connect(book, "A", "B")
    edits.redirect(book, edits.connect(book, "A", "C"), "A", "B")
    assert titles_of(book) == ["A to B", "C", "A to B 2", "A to B 3"]


@pytest.mark.parametrize(
    "edit, arguments, why",
    [
        (edits.rename_map, ("A", "B"), "already a map"),
        (edits.rename_map, ("A", " "), "needs a name"),
        (edits.rename_transition, (0, "C"), "already a transition"),
        (edits.connect, ("A", "A"), "to itself"),
    ],
)
def test_what_cannot_be_done_is_refused(book, edit, arguments, why):
    before = book.data
    with pytest.raises(InputError, match=why):
        edit(book, *arguments)
    assert book.data is before


def test_there_is_a_limit_to_the_maps(book):
    book.put(("maps",), {f"{n}": None for n in range(MAX_MAPS)})
    with pytest.raises(InputError, match="256 maps"):
        edits.new_map(book)


def test_what_was_written_by_hand_is_not_overwritten():
    document = Document(blank().data | {"maps": ["Horns"]})
    with pytest.raises(InputError, match="cannot be read"):
        edits.new_map(document)
