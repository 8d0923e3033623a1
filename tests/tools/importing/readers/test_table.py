"""The tracking and events tables, as people save them."""

import io
import re

import numpy as np
import pytest
from pyarrow import csv, parquet

from sim_core.errors import InputError
from tests.tools.importing.tables import EVENTS, TRACKING, assert_whole, read
from tools.importing.readers.table import csv_sheet
from tools.importing.tracking import Report

HEADER, *ROWS = TRACKING.splitlines()
CONTINENTAL = TRACKING.replace(",", ";").replace(".", ",")


def lines(*rows):
    return "\n".join(rows) + "\n"


def without(*names):
    kept = [place for place, name in enumerate(HEADER.split(",")) if name not in names]
    return lines(*(",".join(row.split(",")[it] for it in kept) for row in (HEADER, *ROWS)))


def as_parquet(text):
    stored = io.BytesIO()
    parquet.write_table(csv.read_csv(io.BytesIO(text.encode())), stored)
    return stored.getvalue()


SAVED = {
    "clean": TRACKING,
    "parquet": as_parquet(TRACKING),
    "parquet with floats for numbers": as_parquet(TRACKING.replace(",7,", ",7.0,")),
    "semicolons and decimal commas": CONTINENTAL,
    "thousands": CONTINENTAL.replace("1000", "1.000"),
    "quoted decimal commas": re.sub(r"[^,\n]+", lambda m: f'"{m[0].replace(".", ",")}"', TRACKING),
    "capitals": TRACKING.upper(),
    "title": "Köln v Bayern; x and y in metres\n\n".encode("cp1252") + TRACKING.encode(),
    "byte-order mark": TRACKING.encode("utf-8-sig"),
    "utf-16 with tabs": TRACKING.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "old Mac lines": TRACKING.replace("\n", "\r"),
    "no last line end": TRACKING.rstrip(),
    "any order": lines(HEADER, *ROWS[::-2], *ROWS[1::2]),
    "spaces": TRACKING.replace(",", " , "),
    "7.0": TRACKING.replace(",7,", ",7.0,"),
    "minus signs": TRACKING.replace("-", "\N{MINUS SIGN}"),
    "true and false": TRACKING.replace(",0\n", ",FALSE\n").replace(",1\n", ",True\n"),
    "NA": TRACKING.replace("ball,", "ball,NA"),
    "clock times": TRACKING.replace("1000", "16:40"),
    "units": TRACKING.replace("time", "Time (s)").replace(",x,y", ",x [m],y_m"),
    "notes": lines(f",{HEADER},note", *(f'{n},{row},"two,\nlines"' for n, row in enumerate(ROWS))),
    "remarks": lines(HEADER, *ROWS[:3], "", "# a, b, c", ",,,,,,,", HEADER, *ROWS[3:], "Total,,,9"),
    "a row twice": lines(HEADER, *ROWS, ROWS[4]),
    "a referee": lines(HEADER, *ROWS, "1000.5,1,referee,,3,3,0,0"),
}


@pytest.mark.parametrize("block", [40, 2**22])
@pytest.mark.parametrize("form", SAVED)
def test_a_table_as_people_save_it_reads_the_same(tmp_path, monkeypatch, form, block):
    monkeypatch.setattr(csv_sheet, "_BLOCK_CHARACTERS", block)
    assert_whole(read(tmp_path, SAVED[form]))


def test_period_height_and_live_may_be_left_out(tmp_path):
    tracking = read(tmp_path, without("period", "z", "live"))
    assert tracking.live is None and (tracking.period == 1).all()
    assert np.isnan(tracking.ball[:, 2]).all() and (tracking.places[..., 2] == 0).all()


def test_other_units_become_metres_and_seconds(tmp_path):
    tracking = read(tmp_path, TRACKING.replace("time", "time_ms").replace(",x,", ",x (ft),"))
    assert (tracking.time[0], tracking.ball[1, 0]) == pytest.approx((1.0005, 0.3048))


def test_a_missing_row_or_an_empty_place_is_an_absence(tmp_path):
    tracking = read(tmp_path, lines(HEADER, *ROWS[1:]).replace(",1,0.25,", ",,0.25,"))
    assert np.isnan(tracking.places[0, 0]).all() and np.isnan(tracking.ball[1]).all()


def test_a_clock_that_starts_again_runs_on_for_events_too(tmp_path):
    tracking = read(tmp_path, *(text.replace("1000.58", "0") for text in (TRACKING, EVENTS)))
    assert 0 < tracking.time[2] - tracking.time[1] == pytest.approx(0.04)
    assert tracking.reports[1].time == pytest.approx(tracking.time[2])


@pytest.mark.parametrize("lost", range(2, len(ROWS[-1]) + 1))
def test_a_cut_off_table_is_read_to_its_last_whole_frame(tmp_path, lost):
    tracking = read(tmp_path, TRACKING[:-lost])
    assert len(tracking.time) == 2 and "t.csv is cut off" in tracking.warnings[0]


def test_one_player_in_two_places_is_left_out_with_a_warning(tmp_path):
    tracking = read(tmp_path, TRACKING + ROWS[0].replace("-10.25", "30") + "\n")
    assert np.isnan(tracking.places[0, 0]).all()
    assert "line 11: home 7 is in two places" in tracking.warnings[0]


@pytest.mark.parametrize("events", [EVENTS, EVENTS.upper().replace(",", ";"), as_parquet(EVENTS)])
def test_an_events_table_beside_it_becomes_its_reports(tmp_path, events):
    assert read(tmp_path, TRACKING, events).reports == [
        Report(1000.52, "pass", "throw_in", 0, 7, 9, "complete"),
        Report(1000.58, "shot", None, 1, 10, None, "saved"),
    ]


@pytest.mark.parametrize(
    ("contents", "says"),
    [
        ([without("y")], "t.csv, line 1: there is no column y"),
        ([as_parquet(without("team"))], "t.csv: there is no column team"),
        ([TRACKING.replace("live", "X")], "both the column x"),
        (["Title\n" + TRACKING.replace("20.25", "2o")], "line 7: x cannot be '2o'. Give it in m"),
        ([as_parquet(TRACKING.replace("20.25", "inf"))], "row 5: x cannot be 'inf'"),
        ([TRACKING.replace("1000.54,1,away", ",1,away")], "line 6: time is empty"),
        ([TRACKING.replace("1000.54,1,away", "#REF!,1,away")], "line 6: time cannot be '#REF!'"),
        ([TRACKING.replace("2,away", "2,awya")], "line 9: team cannot be 'awya'. Write home"),
        ([TRACKING.replace(",7,10,", ",7.5,10,")], "line 8: player cannot be '7.5'"),
        ([TRACKING.replace(",2,ball", ",0,ball")], "line 10: period cannot be '0'"),
        ([TRACKING.replace("0.5,1\n", "0.5,2\n")], "line 7: live cannot be '2'"),
        ([TRACKING.replace("-10.25", "-10,25")], "line 2: has 9 cells"),
        ([TRACKING.replace("-10.25", '"-10.25')], "line 2: a quote is never closed"),
        ([without("period").replace("1000.58", "1000.5")], "add a column `period`"),
        ([TRACKING.replace("1000.54", "1040").replace("1000.58", "1080")], "`time (ms)`"),
        ([lines(HEADER, *ROWS, *(f"1,1,home,{n},0,0,0,1" for n in range(70)))], "has 71 players"),
        ([lines(HEADER)], "no positions"),
        ([lines(HEADER, *ROWS[:3])], "only one frame"),
        ([lines(HEADER, *(row for row in ROWS if "ball" not in row))], "no rows for the ball"),
        ([as_parquet(TRACKING)[:-20]], "cut off or damaged"),
        ([EVENTS], "has events but no positions"),
        ([TRACKING, EVENTS.replace("saved", "nice")], "e.csv, line 2: outcome cannot be 'nice'"),
        ([TRACKING, EVENTS.replace("1000.", "7.")], "none of its events is within"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_table_is_refused_with_the_place_and_the_mend(tmp_path, contents, says):
    with pytest.raises(InputError, match=re.escape(says)):
        read(tmp_path, *contents)
