"""Reading a log from its bytes, whole or spoiled."""

import random
import warnings

import numpy as np

from sim_core.errors import InputError
from tools.importing.pipeline import read_match


def read(folder, *contents):
    paths = [folder / f"log{index}" for index in range(len(contents))]
    for path, content in zip(paths, contents, strict=True):
        path.write_bytes(content)
    return read_match(paths)


def spoiled(content, seed):
    chance, data = random.Random(seed), bytearray(content)
    for _ in range(chance.choice([0, 1, 3, 30])):
        at = chance.randrange(len(data))
        junk = [chance.randbytes(1), b"", b"(", b"]", b"\n", b"-", b"9" * 30, b"e99", b"nan", b'"']
        data[at : at + chance.choice([0, 1, 1, 40])] = chance.choice(junk)
    return bytes(data[: chance.randrange(len(data))] if seed % 3 == 0 else data)


def survivors(folder, content, seeds):
    """Each spoiled copy is refused in words or gives a sound Tracking. Yields those."""
    for seed in seeds:
        try:
            with warnings.catch_warnings(action="error"):
                tracking = read(folder, spoiled(content, seed))
        except InputError as refusal:
            assert "log0" in str(refusal)
            continue
        assert (np.diff(tracking.time) > 0).all() and (np.diff(tracking.period) >= 0).all(), seed
        assert not (abs(tracking.places) > 200).any() and not (abs(tracking.ball) > 200).any(), seed
        assert np.isfinite(tracking.game_clock).all(), seed
        assert len({player[:2] for player in tracking.cast}) == len(tracking.cast) > 0, seed
        yield tracking
