import json
import lzma

import numpy as np
import pytest

from sim_core.errors import InputError
from sim_core.recording.frames import AWAY, HOME
from tests.tools.importing.readers.damage import read, survivors
from tools.importing.readers import salvage

TIP_OFF_MS = 1_450_000_000_000


def team(name, club, jerseys):
    players = [
        {"lastname": f"No{jersey}", "firstname": name, "playerid": club + n, "jersey": jersey}
        for n, jersey in enumerate(jerseys)
    ]
    return {"name": name, "teamid": club, "abbreviation": name[:3].upper(), "players": players}


TEAMS = {"visitor": team("Owls", 200, ["00", "0", "7"]), "home": team("Pikes", 100, ["3", "12"])}


def moment(n, period=1, clock=None, shot_clock=20.0, on=(100, 200), ball=True):
    entries = [[-1, -1, 47 + n / 10, 25, 10]] if ball else []
    entries += [[player // 100 * 100, player, 94, 0, 0] for player in on]
    clock = round(720 - n * 0.04, 2) if clock is None else clock
    return [period, TIP_OFF_MS + 40 * n, clock, shot_clock, None, entries]


def event(moments, game="001"):
    return json.dumps({"gameid": game, **TEAMS, "moments": moments}).encode()


def whole_game(*events, indent=None):
    events = [{"eventId": str(n), **TEAMS, "moments": moments} for n, moments in enumerate(events)]
    return json.dumps({"gameid": "001", "events": events}, indent=indent).encode()


PLAY = [moment(n) for n in range(20)]


@pytest.mark.parametrize(
    "content", [event(PLAY), lzma.compress(whole_game(PLAY, indent=4))], ids=len
)
def test_both_shapes_in_metres_from_the_centre(tmp_path, content):
    game = read(tmp_path, content)
    assert (game.home[:2], game.away[:2], game.warnings) == (("Pikes", "PIK"), ("Owls", "OWL"), [])
    assert [player[:3] for player in game.cast] == [(HOME, 3, "Pikes No3"), (AWAY, 0, "Owls No00")]
    assert game.ball[10] == pytest.approx([0.3048, 0, 3.048])
    assert game.places[0, 0] == pytest.approx([14.3256, 7.62, 0])
    assert game.time == pytest.approx(np.arange(20) * 0.04)
    assert game.live.all() and game.game_clock[5] == 719.8 and game.shot_clock[5] == 20


def test_overlapping_events_in_any_order_give_each_moment_once(tmp_path):
    game = read(tmp_path, whole_game(PLAY[8:], [], PLAY[:12], PLAY[8:]))
    assert game.time == pytest.approx(np.arange(20) * 0.04)
    assert (np.diff(game.ball[:, 0]) > 0).all()


def test_no_moment_is_lost_between_chunks(tmp_path, monkeypatch):
    monkeypatch.setattr(salvage, "_CHUNK", 301)
    monkeypatch.setattr(salvage, "_LONGEST_VALUE", 500)
    game = read(tmp_path, whole_game(PLAY[:10], PLAY[10:]))
    assert len(game.time) == 20 and not game.warnings


def test_a_time_out_is_shortened_and_brings_a_substitute(tmp_path):
    later = [moment(n, clock=719.24, shot_clock=None, on=(101, 200)) for n in range(3000, 3010)]
    game = read(tmp_path, whole_game(PLAY, later))
    assert np.diff(game.time).max() == pytest.approx(4)
    assert np.isfinite(game.places[[19, 20], :2, 0]).tolist() == [[True, False], [False, True]]
    assert game.live.tolist() == [True] * 20 + [False] * 10
    assert (game.shot_clock[20:] < 0).all()


def test_a_clock_that_stutters_is_still_running(tmp_path):
    game = read(tmp_path, event([moment(n, clock=720 - n // 3 * 0.12) for n in range(2, 19)]))
    assert game.live.all()


def test_a_missing_ball_is_not_taken_for_a_player(tmp_path):
    game = read(tmp_path, event([moment(n, ball=n != 4) for n in range(9)]))
    assert np.flatnonzero(np.isnan(game.ball[:, 0])).tolist() == [4]
    assert np.isfinite(game.places).all()


def test_double_zero_gives_way_to_zero_and_a_stranger_plays_too(tmp_path):
    game = read(tmp_path, event([moment(n, on=(150, 200, 201)) for n in range(5)]))
    assert [player[:2] for player in game.cast] == [(HOME, 99), (AWAY, 99), (AWAY, 0)]
    assert "Owls No00 wears 99" in game.warnings[0]


def test_events_of_one_game_join_and_of_two_are_refused(tmp_path):
    assert len(read(tmp_path, event(PLAY[5:]), event(PLAY[:9])).time) == 20
    with pytest.raises(InputError, match="another game"):
        read(tmp_path, event(PLAY), event(PLAY, game="002"))


@pytest.mark.parametrize(("lost", "frames"), [(2, 20), (30, 19)])
def test_a_cut_costs_only_the_last_moment(tmp_path, lost, frames):
    game = read(tmp_path, event(PLAY)[:-lost])
    assert len(game.time) == frames and "cut off" in game.warnings[0]


def test_an_event_without_moments_is_refused(tmp_path):
    with pytest.raises(InputError, match="no moments"):
        read(tmp_path, event([]))


def test_spoiled_files_are_read_or_refused(tmp_path):
    assert len(list(survivors(tmp_path, whole_game(PLAY[:12], PLAY[8:]), range(30)))) > 15
