from models.athlete.looks import looks_of
from sim_core.recording.header import Person
from tests.models.headers import header


def line_up(heights, visitors=()):
    cast = [Person(team=1, number=1, name=name, height=2.0) for name in visitors]
    cast += [Person(team=0, number=n, name=f"Player {n}", height=h) for n, h in enumerate(heights)]
    match = header().model_copy(update={"cast": tuple(cast)})
    return [looks_of(person, match).features for person in cast if person.team == 0]


def test_team_mates_look_like_different_people():
    team = line_up([2.0] * 11)
    assert len({each.hair for each in team[:5]}) == 5
    assert len({each.hair for each in team}) >= 9
    assert len({each.skin for each in team}) >= 5
    assert len({each.likeness for each in team}) == 11


def test_a_team_looks_the_same_whoever_it_plays():
    assert line_up([2.0] * 5) == line_up([2.0] * 5, visitors=("Player 1", "Sam Lee"))


def test_opposite_numbers_differ_when_a_roster_plays_itself():
    cast = [
        Person(team=t, number=n, name=f"Player {n}", height=2.0) for t in (0, 1) for n in range(16)
    ]
    match = header().model_copy(update={"cast": tuple(cast)})
    features = [looks_of(person, match).features for person in cast]
    for home, away in zip(features[:16], features[16:], strict=True):
        assert home.hair != away.hair and home.skin != away.skin and home.likeness != away.likeness


def test_centres_are_heavier_than_guards_and_their_heads_smaller_for_their_height():
    guards, centres = line_up([1.86] * 5), line_up([2.12] * 5)
    assert max(each.build for each in guards) < min(each.build for each in centres)
    assert centres[0].head < guards[0].head < centres[0].head * 2.12 / 1.86
