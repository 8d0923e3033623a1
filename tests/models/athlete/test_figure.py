import numpy as np
import pytest

from animation.skeleton import FINGERTIP, HEEL, INDEX, NAMES, PALM, REST, REST_HEIGHT, TOE_TIP
from models.athlete.figure import DISTANT, LEVELS, SPARES, figure, part, skinned
from models.athlete.looks import Hair, Outfit, looks_of
from models.athlete.material import Material
from models.athlete.poses import IN_ARMS, arms, body, matrices_of
from models.athlete.shirt_print import shirt_print
from models.athlete.weights import skin_weights
from tests.models.headers import header

EVERY_FIGURE = [(outfit, level) for outfit in Outfit for level in range(LEVELS + SPARES)]


def areas(mesh):
    return np.linalg.norm(mesh.crossed(), axis=1) / 2


def areas_by_material(mesh):
    materials = mesh["traits"][mesh.triangles[:, 0], 0].round().astype(int)
    return np.bincount(materials, areas(mesh), len(Material))


def upright(arm, legs):
    """Skinning matrices that leave the trunk where it is at rest."""
    turns = body(0, legs)
    turns[IN_ARMS] = arms(arm)
    matrices = matrices_of(turns)
    matrices[..., 3] -= matrices[0, :, 3].copy()
    return matrices


def weight_of(mesh, names):
    return np.sum(mesh["weights"] * np.isin(mesh["joints"], [INDEX[n] for n in names]), axis=1)


@pytest.mark.parametrize("name", [*Outfit, *Hair])
def test_weights_sum_to_one(name):
    for mesh in filter(None, (part(name, level) for level in range(LEVELS + SPARES))):
        np.testing.assert_allclose(mesh["weights"].sum(axis=1), 1, atol=1e-5)
        assert mesh["weights"].min() >= 0
        assert mesh["joints"].max() < len(NAMES)
        assert all(np.isfinite(values).all() for values in mesh.columns.values())


@pytest.mark.parametrize("outfit", Outfit)
def test_the_figure_fits_the_skeleton(outfit):
    points = figure(outfit, Hair.SHAVED, LEVELS - 1).points
    assert points[:, 2].min() == pytest.approx(0, abs=0.003)
    assert points[:, 2].max() == pytest.approx(REST_HEIGHT, abs=0.005)
    for landmark in (HEEL, TOE_TIP, PALM, FINGERTIP):
        assert np.linalg.norm(points - landmark, axis=1).min() < 0.025


@pytest.mark.parametrize(("outfit", "level"), EVERY_FIGURE)
def test_no_part_is_lost_at_a_distance(outfit, level):
    coarse, fine = (areas_by_material(figure(outfit, Hair.AFRO, n)) for n in (level, LEVELS - 1))
    share = 0.5 if level % LEVELS == DISTANT else 0.3
    covered = 0.01 * (level >= LEVELS)  # m²: a spare mesh may lose the skin inside a keeper's glove
    np.testing.assert_allclose(coarse, fine, rtol=share, atol=covered)


@pytest.mark.parametrize(("outfit", "level"), EVERY_FIGURE)
def test_an_arm_does_not_pull_at_the_waist_or_the_legs(outfit, level):
    mesh = figure(outfit, Hair.SHAVED, level)
    x, _, z = mesh.points.T
    arm = [n for n in NAMES if n.startswith(("clav", "shoulder", "deltoid", "upper", "fore"))]
    assert weight_of(mesh, arm)[(abs(x) < 0.3) & (z < 1.3)].max() < 1e-4


@pytest.mark.parametrize("outfit", Outfit)
@pytest.mark.parametrize("level", range(SPARES))
def test_a_spare_mesh_has_far_fewer_triangles_and_reaches_as_far(outfit, level):
    spare, full, finest = (
        figure(outfit, Hair.AFRO, n) for n in (LEVELS + level, level, LEVELS - 1)
    )
    assert len(spare.triangles) < 0.6 * len(full.triangles)
    for extreme in (np.min, np.max):
        np.testing.assert_allclose(extreme(spare.points, 0), extreme(finest.points, 0), atol=0.04)


def test_a_hand_follows_its_own_joint():
    joints, weights = skin_weights(np.array([PALM, np.multiply(PALM, (-1, 1, 1))]))
    assert [NAMES[joint] for joint in joints[:, 0]] == ["hand.R", "hand.L"]
    assert weights[:, 0].min() > 0.99


def test_shoulders_hold_with_the_arms_overhead():
    mesh = figure(Outfit.BASKETBALL, Hair.SHAVED, LEVELS - 1)
    up, down = ((0.3, 0.1, 1), (0.2, 0.1, 1)), ((0, 0, -1), (0, 0, -1))
    raised = skinned(mesh, upright(up, down))
    cap = weight_of(mesh, ["shoulder.R"]) > 0.5
    before, after = (
        np.linalg.norm(m.points[cap] - (0.22, -0.01, 1.62), axis=1) for m in (mesh, raised)
    )
    assert np.min(after / before) > 0.75
    # The armpit does not swing out past the arm.
    assert raised.points[raised.points[:, 2] < 1.64, 0].max() < 0.31


@pytest.mark.parametrize(("joint", "bent"), [("forearm.R", 0), ("shin.R", 1)])
def test_a_bent_joint_keeps_its_girth(joint, bent):
    mesh = figure(Outfit.BASKETBALL, Hair.SHAVED, LEVELS - 1)
    folded, straight = ((0, 0.3, -1), (0, 1, 0.7)), ((0, 0, -1), (0, 0, -1))
    legs = ((0, 1, -0.2), (0, -0.6, -1)) if bent else straight
    matrices = upright(straight if bent else folded, legs)
    centre = REST[INDEX[joint]]
    ring = np.abs(weight_of(mesh, [joint]) - 0.5) < 0.15
    ring &= np.linalg.norm(mesh.points - centre, axis=1) < 0.075
    before = np.linalg.norm(mesh.points[ring] - centre, axis=1)
    moved = matrices[INDEX[joint]] @ (*centre, 1)
    after = np.linalg.norm(skinned(mesh, matrices).points[ring] - moved, axis=1)
    assert np.min(after / before) > 0.9


@pytest.mark.parametrize("outfit", Outfit)
def test_a_heavy_build_is_thicker_but_no_taller(outfit):
    mesh = figure(outfit, Hair.SHAVED, LEVELS - 1)
    x, _, z = mesh.points.T
    lean, heavy = mesh.points - mesh["morph"], mesh.points + mesh["morph"]
    waist = (np.abs(z - 1.3) < 0.03) & (np.abs(x) < 0.3)
    assert np.all(np.ptp(heavy[waist, :2], axis=0) > 1.15 * np.ptp(lean[waist, :2], axis=0))
    # Soles and palms must stay where the animation puts them.
    assert np.abs(mesh["morph"][(z < 0.1) | (z > 1.85) | (np.abs(x) > 0.75)]).max() < 1e-4


def test_the_side_of_the_chest_stays_with_the_ribs():
    joints, weights = skin_weights(np.array([(0.195, 0, 1.48), (0.18, 0.06, 1.5)]))
    assert [NAMES[joint] for joint in joints[:, 0]] == ["chest", "chest"]
    assert weights[np.isin(joints, [INDEX["chest"], INDEX["spine2"]])].sum() > 1.95


def test_referees_have_their_own_kit():
    match = header()
    home, away, referee = (looks_of(person, match).kit for person in match.cast)
    assert home.outfit == away.outfit == Outfit.BASKETBALL
    assert home.top != away.top
    assert referee.outfit == Outfit.SHIRT_AND_TROUSERS
    assert referee.striped


@pytest.mark.parametrize("name", ["", " \n", "Jr.", "W" * 5000, "李\0明", "a\nb"])
def test_any_name_stays_on_the_shirt(name):
    match = header(home_name=name, player_name=name)
    ink = shirt_print(match.cast[0], match, looks_of(match.cast[0], match).kit)[..., 3]
    for half in np.hsplit(ink, 2):
        assert half.any()
        assert not half[[0, -1]].any()
        assert not half[:, [0, -1]].any()
