from concurrent.futures import CancelledError
from pathlib import Path
from threading import Event

import pytest

from game.menus.errand import in_words
from game.menus.opening import Opening
from game.menus.what_if import RUNS, Reckoning
from sim_core.errors import InputError


def test_work_that_is_no_longer_wanted_stops_when_it_next_tells_its_progress():
    started = Event()

    class Endless:
        def chances(self, runs, progress):
            while True:
                progress(0.5)
                started.set()

    reckoning = Reckoning(Endless())
    assert started.wait(30)
    reckoning.cancel(wait=True)
    assert reckoning.tally == f"{RUNS // 2} of {RUNS} played"
    assert isinstance(reckoning.outcome.exception(), CancelledError)


def test_what_goes_wrong_in_the_background_is_raised_to_whoever_asks():
    def broken(paths, progress):
        progress("Reading", 0.25)
        raise InputError(f"{paths[0]}: is empty.")

    opening = Opening(broken, Path("match.csv"))
    assert in_words(opening.outcome.exception(30)) == "match.csv: is empty."
    assert (opening.stage, opening.share) == ("Reading", 0.25)
    with pytest.raises(InputError):
        opening.booking()
