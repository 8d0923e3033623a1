import gzip
import json
import os
import subprocess
import sys

import numpy as np
import pytest

from sim_core.errors import InputError
from sim_core.recording.frames import AWAY, HOME, OFFICIALS
from sim_core.recording.result import untracked_result
from tests.tools.importing.readers.providers.samples import (
    MATCHES,
    delivered,
    first_place,
    read,
    sample,
)
from tools.importing.pipeline import import_match
from tools.importing.readers.providers import batches, texts
from tools.importing.tracking import Team


@pytest.mark.parametrize(
    ("match", "team", "number", "place"),
    [
        ("Sportec", OFFICIALS, 0, (0.35, -25.26)),
        ("TRACAB", AWAY, 19, (-19.47, 20.2)),
        ("TRACAB", OFFICIALS, 1, (22.72, -34.03)),
        ("TRACAB JSON", HOME, 20, (2.56, -9.58)),
        ("Signality", OFFICIALS, 2, (-22.57, 34.83)),
        # These three count y down from the top. Monaco's left back attacks -x, so has y < 0.
        ("Stats Perform", HOME, 2, (68.441 - 52.5, 34 - 51.598)),
        ("Metrica", HOME, 1, ((0.32648 - 0.5) * 105, (0.5 - 0.65322) * 68)),
        ("Metrica EPTS", HOME, 1, ((0.30602 - 0.5) * 105, (0.5 - 0.97029) * 68)),
    ],
)
def test_places_are_metres_from_the_centre_and_not_mirrored(tmp_path, match, team, number, place):
    tracking = read(*reversed(delivered(tmp_path, match)))
    assert first_place(tracking, team, number) == pytest.approx(place, abs=0.001)


def test_names_colours_keepers_and_the_pitch_are_the_files_own(tmp_path):
    tracking = read(*delivered(tmp_path, "PFF"))
    assert tracking.away == Team("Netherlands", "NED", "#ff9933")
    keepers = [player.name for player in tracking.cast if player.goalkeeper]
    assert keepers == ["Edouard Mendy", "Andries Noppert"]
    assert tracking.game_clock[tracking.period == 2][0] == pytest.approx(45 * 60, abs=0.1)
    assert tracking.live[0] and not tracking.live.all()
    lines = read(*delivered(tmp_path, "Signality")).lines
    assert (lines.length, lines.width) == (104.82, 68.407)


def test_a_ball_ten_metres_underground_is_missing(tmp_path):
    frames, metadata = delivered(tmp_path, "Second Spectrum")
    rows = [json.loads(line) for line in frames.read_bytes().splitlines()]
    rows[0]["ball"]["xyz"], rows[1]["ball"]["xyz"] = [0, 0, -10], [1, 2, 3]
    rows[1]["gameClock"] = 0.04
    frames.write_text("\n".join(map(json.dumps, rows)))
    ball = read(frames, metadata).ball
    assert np.isnan(ball[0]).all() and ball[1].tolist() == [1, 2, 3]


def test_frames_far_apart_become_stills(tmp_path):
    tracking = read(*delivered(tmp_path, "Second Spectrum"))
    assert tracking.warnings == ["The frames are 16 s apart, so each is shown as a still."]
    assert tracking.time[[1, 10]] == pytest.approx([0.1, 16])
    np.testing.assert_array_equal(tracking.places[0], tracking.places[9])


@pytest.mark.parametrize("match", ["SkillCorner", "Signality", "Metrica", "TRACAB JSON"])
def test_batches_and_blocks_leave_no_seam(tmp_path, monkeypatch, match):
    paths = delivered(tmp_path, match)
    whole = read(*paths)
    monkeypatch.setattr(batches, "BATCH_FRAMES", 3)
    monkeypatch.setattr(texts, "BLOCK_BYTES", 997)
    pieces = read(*paths)
    assert (np.diff(whole.time) > 0).all() and whole.cast == pieces.cast and not pieces.warnings
    np.testing.assert_array_equal(whole.time, pieces.time)
    np.testing.assert_array_equal(whole.places, pieces.places)


@pytest.mark.parametrize("match", MATCHES)
def test_a_cut_off_file_is_read_as_far_as_it_goes_and_a_damaged_one_refused(tmp_path, match):
    positions, *_ = delivered(tmp_path, match)
    text = positions.read_bytes()
    positions.write_bytes(gzip.compress(text[: len(text) * 4 // 5], 1))
    tracking = read(positions)
    assert tracking.warnings[0] == f"{positions} is cut off, and is imported as far as it goes."
    assert np.isfinite(tracking.places[..., 0]).any()
    at = text.index(b".", len(text) * 3 // 5) if "TRACAB" not in match else len(text) // 9
    positions.write_bytes(text[:at] + b'<"\0,;' + text[at:])
    with pytest.raises(InputError, match=rf"{positions.name}: .*(line|frame) \d+"):
        read(positions)


def test_cut_off_metadata_is_refused(tmp_path):
    positions, metadata = delivered(tmp_path, "TRACAB")
    metadata.write_bytes(metadata.read_bytes()[:3000])
    with pytest.raises(InputError, match="b: is cut off or damaged at line"):
        read(positions)


def test_without_kloppy_the_error_says_how_to_install_it(tmp_path, monkeypatch):
    paths = delivered(tmp_path, "TRACAB")
    monkeypatch.setitem(sys.modules, "kloppy.tracab", None)
    with pytest.raises(InputError, match="`pip install kloppy`"):
        read(*paths)


def test_an_epts_layout_changes_with_a_substitution(tmp_path):
    frames, metadata = delivered(tmp_path, "Metrica EPTS")
    before, text = read(frames), metadata.read_text()
    start, end = text.index("<DataFormatSpecification "), text.index("</DataFormatSpecifications>")
    first = text[start:end]
    swapped = first.replace("player1_", "@").replace("player2_", "player1_")
    layouts = first.replace('"892"', '"499"') + swapped.replace("@", "player2_")
    metadata.write_text(text[:start] + layouts + text[end:])
    after = read(frames)
    np.testing.assert_array_equal(after.places[:50], before.places[:50])
    np.testing.assert_array_equal(after.places[50:, 0], before.places[50:, 1])


def hawkeye_minute(folder, minute):
    teams = [{"id": {"heId": it}, "name": it, "home": it == "Ash"} for it in ("Elm", "Ash")]
    keeper = {"role": {"name": "Goalkeeper"}, "teamId": {"heId": "Ash"}, "jerseyNumber": "1"}
    details = {"match": {"id": {"heId": "m"}}, "teams": teams}
    closing = {
        "time": {"startUTC": f"2024-09-22T22:0{minute}:00.000Z"},
        "sequences": {"segment": 2},
        "segments": [{"segment": 2, "startTimeUTC": "2024-09-22T22:00:00.000Z"}],
    }
    ticks = [{"pos": [tick, 2, 0.5], "time": tick / 50} for tick in range(10)]
    people = [
        {"centroid": [tick], "personId": {"heId": "k"}, "role": {"name": role}}
        for tick in ticks
        for role in ("Goalkeeper", "Referee")
    ]
    balls = [tick | {"play": "In" if tick["time"] < 0.1 else "Out"} for tick in ticks]
    feeds = {
        "centroids": (details | {"players": [keeper | {"id": {"heId": "k"}}]}, {"people": people}),
        "ball": (details, {"ball": balls}),
    }
    for name, (own, samples) in feeds.items():
        feed = {"details": own, "samples": samples} | closing
        (folder / f"2_4{minute}.{name}").write_text(json.dumps(feed))
    return folder / f"2_4{minute}.centroids"


def test_a_hawkeye_minute_brings_the_others_and_a_cut_one_is_placed_by_its_ball(tmp_path):
    first, second = hawkeye_minute(tmp_path, 0), hawkeye_minute(tmp_path, 1)
    second.write_bytes(second.read_bytes()[:-700])
    tracking = read(first)
    assert tracking.game_clock[[0, 10]].tolist() == [2700, 2760]
    assert [player.team for player in tracking.cast] == [HOME, OFFICIALS]
    assert tracking.home.name == "Ash" and tracking.live[:10].sum() == 5
    assert np.isfinite(tracking.places[[10, 19], 0, 0]).tolist() == [True, False]
    assert str(second) in tracking.warnings[0]


def test_skillcorners_nameless_track_goes_to_the_unseen_player_who_could_be_there(tmp_path):
    match = json.loads(sample("skillcorner_match_data.json"))
    near, far = [it for it in match["players"] if it["team_id"] == match["home_team"]["id"]][:2]
    named = [
        {"trackable_object": it["trackable_object"], "x": x, "y": 0}
        for it, x in ((near, 0), (far, 40))
    ]
    nameless = [{"group_name": "home team", "track_id": x, "x": x, "y": 0} for x in (1, 20)]
    referee = {"x": 5, "y": 6, "trackable_object": match["referees"][0]["trackable_object"]}
    frames = [
        {"possession": {}, "frame": at, "data": seen, "period": 2, "time": f"45:00.{at}"}
        for at, seen in enumerate([named, [*nameless, referee], named])
    ]
    (tmp_path / "match").write_text(json.dumps(match))
    (tmp_path / "frames").write_text(json.dumps(frames))
    tracking = read(tmp_path / "frames")
    seen = {
        player.number: x
        for player, x in zip(tracking.cast, tracking.places[1, :, 0], strict=True)
        if np.isfinite(x)
    }
    assert seen == {near["number"]: 1, 0: 5}
    assert tracking.live is None and tracking.game_clock[0] == 45 * 60
    imported = import_match([tmp_path])
    assert "ended 4–0, but its tracking shows 0–0" in imported.warnings[-1]
    assert untracked_result(imported.recording.header) == (4, 0)


@pytest.mark.skipif(not hasattr(os, "RTLD_DEEPBIND"), reason="it needs glibc's loader")
def test_kloppy_keeps_to_its_own_libxml2_once_a_window_is_open(opengl):
    script = (
        "from game.stage.display import open_display; open_display((64, 64), offscreen=True);"
        "from tools.importing.readers.providers.batches import kloppy; kloppy('tracab', None)"
    )
    told = os.environ | {"LD_DEBUG": "bindings"}
    run = subprocess.run([sys.executable, "-c", script], env=told, capture_output=True, check=True)
    bindings = [line for line in run.stderr.splitlines() if b"/lxml/" in line]
    assert bindings and not [line for line in bindings if b"libxml2.so" in line]
