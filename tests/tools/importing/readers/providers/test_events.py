import json

import pytest

from sim_core.errors import InputError
from sim_core.recording.frames import AWAY, HOME
from tests.tools.importing.readers.providers.samples import delivered, read, sample

METRICA_EVENTS = """\
Team,Type,Subtype,Period,Start Frame,Start Time [s],End Frame,End Time [s],From,To,a,b,c,d
Away,SET PIECE,KICK OFF,1,1,0.04,0,0,Player19,,NaN,NaN,NaN,NaN
Away,PASS,,1,1,0.04,3,0.12,Player19,Player21,0,0,0,0
Away,BALL LOST,THEFT,1,2,0.08,3,0.12,Player21,,0,0,0,0
Home,BALL LOST,CROSS-INTERCEPTION,1,3,0.12,3,0.12,Player2,,0,0,0,0
Home,SHOT,HEAD-ON TARGET-GOAL,2,145005,5800.2,3,0.12,Player9,,0,0,0,0
"""


def test_sportecs_events_are_put_on_the_frames_clock(tmp_path):
    reports = read(delivered(tmp_path, "Sportec")[0]).reports
    assert reports[0].time == pytest.approx(2.37)  # 20:30:00.21, and frame 10000 is at 20:29:57.84
    assert (reports[0].type, reports[0].detail, reports[0].team) == ("pass", "kick_off", AWAY)
    goals = [
        (it.type, it.team) for it in reports if it.type == "own_goal" or it.outcome == "scored"
    ]
    assert sorted(goals) == [("own_goal", AWAY), ("shot", HOME)]


def test_metricas_events(tmp_path):
    home, _ = delivered(tmp_path, "Metrica")
    (tmp_path / "events").write_text(METRICA_EVENTS)
    tracking = read(home)
    assert [report[1:7] for report in tracking.reports] == [
        ("pass", "kick_off", AWAY, 19, 21, "complete"),
        ("pass", "cross", HOME, 2, None, "incomplete"),
        ("shot", "header", HOME, 9, None, "scored"),
    ]
    assert [it.time for it in tracking.reports] == pytest.approx(tracking.time[[0, 2, 4]])


def test_metricas_events_in_json(tmp_path):
    frames, _ = delivered(tmp_path, "Metrica EPTS")
    event = {
        "team": {"id": "TEAM_A"}, "type": {"name": "PASS"}, "subtypes": {"name": "CROSS"},
        "start": {"frame": 655, "time": 26.2}, "period": 2,
        "from": {"id": "Track_1"}, "to": {"id": "Track_2"},
    }  # fmt: skip
    (tmp_path / "events").write_text(json.dumps({"data": [event, event]})[:-20])
    tracking = read(frames)
    (report,) = tracking.reports
    assert report[:7] == (pytest.approx(tracking.time[55]), "pass", "cross", HOME, 1, 2, "complete")
    assert "events is cut off" in tracking.warnings[0]


def test_optas_events_are_taken_if_given_but_not_from_another_match_beside(tmp_path):
    paths = delivered(tmp_path, "TRACAB")
    for name in ("opta_f24.xml", "opta_f7.xml"):
        (tmp_path / name).write_bytes(sample(name))
    assert read(*paths).reports == []
    reports = read(*paths, tmp_path / "opta_f24.xml").reports
    assert (reports[0].type, reports[0].team, reports[0].outcome) == ("pass", HOME, "complete")
    assert {"shot", "card", "clearance"} <= {report.type for report in reports}


def test_damaged_events_are_refused_if_given_and_passed_over_if_beside(tmp_path):
    positions, _, events = delivered(tmp_path, "Sportec")
    events.write_bytes(events.read_bytes().replace(b"<Foul ", b"<<"))
    tracking = read(positions)
    assert tracking.reports == [] and "c: is damaged at line" in tracking.warnings[0]
    with pytest.raises(InputError, match="c: is damaged at line"):
        read(positions, events)
