"""`sideline animate`, and the options that it shares with `watch` and `render`."""

import numpy as np
import pytest
from PIL import Image

import sideline
from animation.animator import GRAPHS, Animator
from animation.drills.scene import CONTACT, Scene
from animation.guests.catalogue import NamedGait, NamedLoop, catalogue_of
from game import video, viewer
from game.studio.takes import Angle, Casting
from game.studio.turntable import Turntable
from sim_core.recording.file import save_recording
from sim_core.recording.moment import moment_at
from tests.guests.puppet import Puppet


def test_drills_and_clips_are_listed(run):
    assert "jump-shot" in run("animate basketball")[1].split()
    status, out, _ = run("animate soccer --list-clips")
    rows = dict(line.split(maxsplit=1) for line in out.splitlines())
    assert status == 0 and rows["run"].startswith("gait, forward at")
    assert rows["drive"].startswith("move") and rows["wall-stance"] == "posture"


@pytest.mark.parametrize("sport", GRAPHS)
def test_every_clip_of_the_graph_has_a_name(sport):
    graph, clips = GRAPHS[sport], catalogue_of(GRAPHS[sport]).values()
    shots = [*graph.moves.values(), *graph.extras.values(), graph.landing]
    shots += [other for shot in shots for other in shot.above.values()]
    assert {shot.clip for shot in shots} <= {n.shot.clip for n in clips if hasattr(n, "shot")}
    gaits = {id(gait) for state in graph.states for gait in (state.base.idle, *state.base.back)}
    assert gaits <= {id(named.gait) for named in clips if isinstance(named, NamedGait)}
    assert any(isinstance(named, NamedLoop) for named in clips)


@pytest.mark.parametrize("name", ["volley", "clip:backpedal", "landing"])
def test_a_clip_can_be_seen_on_its_own(name):
    def posed(recording, graph):
        pose = Animator(recording, graph).pose(moment_at(recording, CONTACT + 0.15))
        return pose[0, :, :, :3]

    standing = posed(Scene(sport="soccer").recording(), None)
    assert np.abs(posed(*Casting("soccer").take_named(name)) - standing).max() > 0.4


def test_a_sheet_has_a_row_for_each_take_and_view(opengl, run, tmp_path):
    Puppet().write(tmp_path / "rig.glb")
    line = "animate soccer shot --blend 0 3 --view side --view face --frames 3 --size 64x80"
    assert run(f"{line} --quality low --athlete rig.glb --out a.png")[0] == 0
    cells = np.asarray(Image.open(tmp_path / "a.png")).reshape(4, 80, 3, 64, 3).swapaxes(1, 2)
    assert len({cell[20:].tobytes() for row in cells for cell in row}) == 12


@pytest.mark.parametrize(
    "line, message",
    [
        ("animate hockey", "hockey"),
        ("animate soccer shoot --out a.png", "Did you mean 'shot'?"),
        ("animate soccer clip:rum --out a.png", "Did you mean 'run'?"),
        ("animate soccer shot --out a.jpg", "End its name in .png"),
        ("animate soccer shot --at nan --out a.png", "Give --at and --until from 0"),
        ("animate soccer shot --frames 999 --out a.png", "holds 400 pictures"),
        ("animate soccer shot --height 9", "Give 1.4 to 2.4 m"),
        ("animate soccer shot --guarding", "for --blend"),
        ("animate soccer --blend 0 40", "Nobody runs"),
        ("animate soccer --clip run", "as in --clip run=mine.bvh"),
        ("animate soccer --clip run=a.bvh --clip run=b.bvh", "given twice"),
        ("watch a.sideline --floodlights", "Floodlights have no use in basketball"),
        ("watch a.sideline --athlete lost.glb", "lost.glb: is not there"),
        ("render a.sideline --at 1 --out a.png --clip run=lost.bvh", "lost.bvh: cannot be read"),
    ],
)
def test_bad_input_is_refused_before_anything_is_drawn(run, tmp_path, line, message):
    save_recording(Scene(1.0).recording(), tmp_path / "a.sideline")
    status, _, error = run(line)
    assert status == 2 and message in error and not (tmp_path / "a.png").exists()


def test_the_staging_reaches_the_picture_from_commands_and_from_python(run, tmp_path, monkeypatch):
    stagings, rig = [], Puppet().write(tmp_path / "rig.glb")
    monkeypatch.setattr(viewer, "watch", lambda *given, **_: stagings.append(given[-1]))
    monkeypatch.setattr(video, "render", lambda *given, **_: stagings.append(given[-1]))
    save_recording(Scene(1.0, sport="soccer").recording(), tmp_path / "a.sideline")
    run("watch a.sideline --floodlights --athlete rig.glb")
    run("render a.sideline --at 0 --out a.png --floodlights --athlete rig.glb")
    sideline.watch("a.sideline", athlete=rig, floodlights=True)
    sideline.load("a.sideline").watch(athlete="rig.glb", floodlights=True)
    sideline.load("a.sideline").render("a.png", at=0, athlete=rig, floodlights=True)
    assert [bool(each.floodlights and each.guest) for each in stagings] == [True] * 5


def test_the_turntable_turns_slows_steps_and_loops():
    table = Turntable(Angle(0.0))
    for key in ("arrow_left", "arrow_up", "s"):
        table.press(key)
    table.advance(10.0, duration=2.0)
    assert (table.angle.bearing, table.time) == (15.0, 0.5) and table.angle.span < 3.0
    table.press(".")
    table.advance(1.0, duration=2.0)
    assert table.time == pytest.approx(0.52)
    table.press("q")
    assert table.has_quit
