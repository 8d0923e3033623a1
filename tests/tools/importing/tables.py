"""A tracking table of three frames and its events, small enough to check by eye."""

import numpy as np

from tools.importing.pipeline import read_match

TRACKING = """\
time,period,team,player,x,y,z,live
1000.5,1,home,7,-10.25,3.5,0,0
1000.5,1,away,10,20,-4,0.3,0
1000.5,1,ball,,0,0.125,0.11,0
1000.54,1,home,7,-10.5,3.5,0,1
1000.54,1,away,10,20.25,-4,0.35,1
1000.54,1,ball,,1,0.25,0.5,1
1000.58,2,home,7,10,-3,0,1
1000.58,2,away,10,-20,4,0,1
1000.58,2,ball,,0,0,0.11,1
"""
EVENTS = """\
time,period,type,detail,team,player,to_player,x,y,outcome
1000.58,2,shot,,away,10,,0,0,saved
1000.52,1,pass,throw_in,home,7,9,0,0,complete
"""


def read(folder, *contents, name="t.csv"):
    paths = [folder / name, folder / "e.csv"][: len(contents)]
    for path, content in zip(paths, contents, strict=True):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_match(paths)


def assert_whole(tracking):
    """That it is TRACKING."""
    assert [player[:2] for player in tracking.cast] == [(0, 7), (1, 10)]
    assert (tracking.period.tolist(), tracking.live.tolist()) == ([1, 1, 2], [False, True, True])
    np.testing.assert_allclose(tracking.time, [1000.5, 1000.54, 1000.58], atol=1e-6)
    np.testing.assert_allclose(tracking.ball, [(0, 0.125, 0.11), (1, 0.25, 0.5), (0, 0, 0.11)])
    np.testing.assert_allclose(tracking.places[1], [(-10.5, 3.5, 0), (20.25, -4, 0.35)])
    assert not np.isnan(tracking.places).any() and not tracking.warnings
