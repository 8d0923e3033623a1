"""Tables of records."""

import numpy as np

from sim_core.recording.frames import BodyFrame
from sim_core.records import joined, table


def test_tables_are_joined_into_a_copy_whatever_their_strides():
    rows = table(BodyFrame, (4, 2))
    rows["x"], rows["move"] = np.arange(8).reshape(4, 2), 3
    both = joined([rows[::2], rows[:0], rows[3:]])
    assert both.dtype == rows.dtype and both[0, 1].x == 1.0
    assert both.tolist() == rows[[0, 2, 3]].tolist()
    assert not np.shares_memory(both, rows)
