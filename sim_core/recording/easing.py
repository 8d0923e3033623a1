"""A correction that is known at some frames, spread smoothly over those round them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def eased(count: int, frames: NDArray[np.intp], values: NDArray[Any], span: int) -> NDArray[Any]:
    """For each of `count` frames. It has `values`, real or complex, at the rising `frames`, glides
    from one to the next, and is zero further than `span` frames from them all."""
    spread = np.zeros(count, values.dtype)
    if not len(frames):
        return spread
    known = np.concatenate([[frames[0] - span], frames, [frames[-1] + span]])
    values = np.concatenate([[0], values, [0]])
    gaps = np.diff(known)
    spans = np.minimum(gaps, span)
    # Each value fades out after its frame and in before it. Only those frames are visited.
    gap = np.repeat(np.arange(len(gaps)), spans)
    step = np.arange(len(gap)) - np.repeat(np.cumsum(spans) - spans, spans)
    for at, value, away in (
        (known[gap] + step, values[gap], step),
        (known[gap + 1] - step - 1, values[gap + 1], step + 1),
    ):
        share, inside = 1.0 - away / spans[gap], (at >= 0) & (at < count)
        spread[at[inside]] += (value * share * share * (3.0 - 2.0 * share))[inside]
    return spread
