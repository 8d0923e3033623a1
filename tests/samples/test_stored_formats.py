"""Files that an earlier Sideline wrote still open whole.

Never write these again. When a format changes, add a folder with new samples beside theirs.
"""

import io
import json
import re
import shutil
import zipfile
from pathlib import Path

import numpy as np
import pytest
from openpyxl import load_workbook

from game.mapping import FOR_A_RIG, mapping_for
from game.menus.preferences import PreferencesFile
from sim_core.basketball.defending.areas import Zone
from sim_core.basketball.defending.marking import Direction, Gaze
from sim_core.behaviour.file import load_style
from sim_core.errors import InputError
from sim_core.recording.branch import what_if_of
from sim_core.recording.file import load_recording
from sim_core.statistics import box_score
from strategies.basketball.roster_file import read_roster
from strategies.compile import compile_soccer_team, compile_team
from strategies.defence import read_defence
from strategies.load import load_strategy
from strategies.soccer.squad_file import read_squad
from tools.designer.model.defence_table import table_of
from tools.designer.model.drafts import read_draft
from tools.importing.detector_settings import settings_from
from tools.importing.pipeline import read_match
from tools.lab.comparison_file import load_comparison

SAMPLES = Path(__file__).parent / "format-1"


def settings_in(path):
    file = PreferencesFile(path)
    if complaint := file.take_complaint():
        raise InputError(complaint)
    return file.preferences


OPENERS = {
    **dict.fromkeys(("basketball.yaml", "soccer.yaml"), load_strategy),
    **dict.fromkeys(("defence.csv", "defence.xlsx"), read_defence),
    "roster.csv": read_roster,
    "squad.csv": read_squad,
    **dict.fromkeys(("game.sideline", "what-if.sideline"), load_recording),
    "style.behaviour": load_style,
    "pair.comparison": load_comparison,
    "settings.json": settings_in,
    "draft.json": read_draft,
    "detector.yaml": lambda path: settings_from(path, {}),
    "mapping.yaml": lambda path: mapping_for(path, FOR_A_RIG),
}
# For other programs, which would stumble on a line of ours. Their columns are known by name.
TABLES = ("tracking.csv", "tracking.parquet", "events.csv")


def opened(name):
    return OPENERS[name](SAMPLES / name)


def test_a_basketball_strategy():
    strategy = opened("basketball.yaml")
    team = compile_team(strategy)
    assert (team.side.name, team.side.transitions) == ("Águias", ("Cut", "Drive"))
    assert [person.number for person in team.people] == [3, 11, 23, 8, 6, 41]
    assert (team.side.phases, len(team.defences)) == (("default", "Behind"), 2)
    assert strategy.maps["Rim"].roles[2].at == (7.3, 5.6)
    assert team.playbook.communication.version_count == 1


def test_a_soccer_strategy():
    team = compile_soccer_team(opened("soccer.yaml"))
    assert (team.side.maps, team.people[8].name) == (("Corner", "Header"), "Nine")
    assert (team.tactics.line_height, team.phase_tactics[0].tempo) == (0.8, 0.95)
    assert len(team.taught.behaviour.arcs) == 16


def test_the_rosters():
    first, *_, last = opened("roster.csv").members
    assert (first.name, first.height, first.skills["three"]) == ("Perry Pointguard", 1.89, 0.68)
    assert (last.number, last.hand) == (6, 1)
    squad = opened("squad.csv")
    assert (len(squad), squad[12].name, squad[12].skills.speed) == (12, "Zé L Silva", 0.51)


def test_the_defence_tables():
    table = opened("defence.csv")
    stance = table.ball_in[Zone.TOP_KEY].same_side[Zone.WING]
    assert stance.tolist() == (Direction.THREE_POINT_LINE, -0.9, Gaze.BOTH, 0.7)
    assert opened("defence.xlsx") == table


@pytest.mark.parametrize(
    ("name", "counts", "score", "ball", "player"),
    [
        ("game.sideline", (1519, 173, 0, 0, 0), (0, 2), (12.384, 0.406), (11.38, 1.518)),
        ("what-if.sideline", (1443, 64, 2, 10, 2), (0, 0), (-6.22, 15.784), (16.754, 2.552)),
    ],
)
def test_a_recording(name, counts, score, ball, player):
    recording = opened(name)
    box, (match, bodies) = box_score(recording), recording.frames()
    assert (recording.extent, (box.home.score, box.away.score)) == (counts, score)
    assert match[-1][["ball_x", "ball_y"]].tolist() == pytest.approx(ball)
    assert bodies[-1, 0][["x", "y"]].tolist() == pytest.approx(player)


def test_a_what_if_keeps_its_moment_and_its_strategy():
    recording = opened("what-if.sideline")
    assert what_if_of(recording.header).model_dump() == {"at": 20, "seed": 3}
    assert [recording.side_at(0, time).strategy for time in (19, 21)] == ["Plain", "Near post"]


def test_a_behaviour():
    behaviour, (source,) = opened("style.behaviour")
    assert (len(behaviour.nodes), len(behaviour.arcs)) == (16, 16)
    assert (source.name, source.with_ball, source.selection.stop) == ("Plain v Plain", 16, 75)


def test_a_comparison():
    comparison = opened("pair.comparison")
    assert (comparison.matches, comparison.margin) == (2, -8)
    assert_holds(comparison.model_dump(mode="json"), "pair.comparison")


def test_the_settings(tmp_path):
    settings = settings_in(Path(shutil.copy(SAMPLES / "settings.json", tmp_path)))
    assert (settings.sound.volume, settings.last_match.home.strategy) == (0.5, "press")
    assert_holds(settings.model_dump(mode="json") | {"format": 1}, "settings.json")


def assert_holds(dump, name):
    """All that the file says, and perhaps more."""

    def holds(new, old):
        if isinstance(old, dict):
            return all(key in new and holds(new[key], value) for key, value in old.items())
        if isinstance(old, list):
            return len(new) == len(old) and all(map(holds, new, old))
        return new == old

    assert holds(dump, json.loads((SAMPLES / name).read_bytes()))


def test_a_designers_draft():
    document = opened("draft.json").document()
    assert (document.get("name"), table_of(document).rules[3].note) == ("Owls", "Talk")


def test_the_detectors_settings_and_a_rigs_mapping():
    assert opened("detector.yaml").min_turn == 12.5
    mapping = opened("mapping.yaml")
    assert (mapping.joints, mapping.numbers) == ({"shin.L": "Wade_links"}, {"head": 1.25})
    assert (mapping.file.name, mapping.names) == ("knight.glb", {"hide": ["Knight_Cape"]})


@pytest.mark.parametrize("name", TABLES[:2])
def test_the_exported_tables(name):
    tracking = read_match([SAMPLES / name, SAMPLES / "events.csv"])
    assert (tracking.places.shape, tracking.warnings) == ((6, 10, 3), [])
    assert np.allclose(tracking.places[0, 0], (-18.148, 0, 0))
    assert [report.to_player for report in tracking.reports if report.type == "pass"] == [9]


def as_format_9(path):
    def newer(text):
        text, count = re.subn(rb'(format"?[:,] ?)1\b', rb"\g<1>9", text, count=1)
        assert count
        return text

    if path.suffix == ".xlsx":
        book = load_workbook(path)
        book.active["B1"] = 9
        book.save(path)
    elif zipfile.is_zipfile(path):
        with (
            zipfile.ZipFile(io.BytesIO(path.read_bytes())) as old,
            zipfile.ZipFile(path, "w") as new,
        ):
            for name in old.namelist():
                new.writestr(name, newer(old.read(name)) if ".json" in name else old.read(name))
    else:
        path.write_bytes(newer(path.read_bytes()))


@pytest.mark.parametrize("name", sorted({it.name for it in SAMPLES.glob("[!.]*")} - {*TABLES}))
def test_each_carries_a_version_and_a_newer_one_is_refused(tmp_path, name):
    path = Path(shutil.copy(SAMPLES / name, tmp_path))
    as_format_9(path)
    with pytest.raises(InputError, match=r"(?i)update Sideline|newer Sideline|format is not known"):
        OPENERS[name](path)
