"""What a reader says of a broken file."""

import pytest

from sim_core.errors import InputError
from strategies.load import load_strategy


def problems(path, read=load_strategy):
    with pytest.raises(InputError) as caught:
        read(path)
    return str(caught.value).splitlines()


def problem(path):
    (only,) = problems(path)
    return only


def assert_one_mistake(path, line, words, read=load_strategy):
    reported = problems(path, read)
    assert len(reported) == 1, reported
    assert reported[0].startswith(f"{path}:{line}: ") and words in reported[0], reported
