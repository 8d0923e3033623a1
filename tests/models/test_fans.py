import numpy as np

from models.venue.fans import HEADINGS, KINDS, PITCHES, Picture, fan_pictures


def test_a_card_holds_all_of_its_spectator_and_none_of_the_next():
    pictures = fan_pictures()
    rows, columns = len(KINDS) * len(Picture), HEADINGS * len(PITCHES)
    cells = [np.hsplit(row, columns) for row in np.vsplit(pictures["atlas"][::-1, :, 3], rows)]
    assert 0 <= pictures["outlines"].min() <= pictures["outlines"].max() <= 1
    for row, column in np.ndindex(rows, columns):
        cover = cells[row][column]
        sides, (bottom, top, *_) = pictures["outlines"][row, column, 0]
        y, x = ((np.argwhere(cover) + 0.5) / cover.shape).T
        assert bottom < y.min() < y.max() < top
        assert np.all(x > np.interp(y, (bottom, top), sides[:2]))
        assert np.all(x < np.interp(y, (bottom, top), sides[2:]))
