from hypothesis import given, settings
from hypothesis import strategies as st

from models.colours import WHITE, brightness, livery_of
from sim_core.recording.header import Side

CODES = st.integers(0, 0xFFFFFF).map("#{:06x}".format)


@settings(derandomize=True, deadline=None)
@given(CODES, CODES)
def test_lines_and_lettering_show_on_any_sides_paint(shirt, trim):
    livery = livery_of(Side(name="A", short_name="A", shirt=shirt, trim=trim))
    assert brightness(WHITE) - brightness(livery.main) > 0.5
    assert abs(brightness(livery.accent) - brightness(livery.main)) >= 0.25
