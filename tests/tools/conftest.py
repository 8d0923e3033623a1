import gc

import numpy as np
import pytest

from sim_core.recording import codec

_OBJECTS_BETWEEN_COLLECTIONS = 50_000


@pytest.fixture(scope="package", autouse=True)
def _collector_at_ease():
    """At Python's own pace, going over all that the suite has loaded took 6% of the time."""
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    yield
    gc.set_threshold(*usual)


@pytest.fixture(scope="module")
def uncompressed():
    """The same frames for a third less time, for a module that saves, loads and shares none."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(codec, "pack", np.ndarray.tobytes)
        patch.setattr(codec, "unpack", lambda data, shape: np.ndarray(shape, np.int32, data))
        yield
