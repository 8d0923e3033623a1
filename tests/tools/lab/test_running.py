"""However the matches are shared out, cut short or resumed, the findings are the same."""

import os
import signal
from multiprocessing import active_children

import pytest

import sideline
from sim_core.errors import InputError, SidelineError
from tools.lab import journal, worker

RUN = {"matches": 12, "minutes": 0.25}


@pytest.fixture(autouse=True)
def journals(tmp_path, monkeypatch):
    monkeypatch.setattr(journal, "_folder", lambda: tmp_path / "matches")
    return tmp_path / "matches"


@pytest.fixture(scope="module")
def alone():
    return sideline.compare("motion", "horns", jobs=1, **RUN)


def once_under_way(mishap):
    waiting = [mishap]

    def progress(stage, share):
        if share > 0.3 and waiting:
            waiting.pop()()

    return progress


def interrupt():
    raise KeyboardInterrupt


def test_two_jobs_of_which_one_is_killed(alone):
    def kill():
        victim = next(child for child in active_children() if "Loky" in child.name)
        os.kill(victim.pid, signal.SIGTERM)

    found = sideline.compare("motion", "horns", jobs=2, progress=once_under_way(kill), **RUN)
    assert found == alone


def test_a_cluster_that_loses_a_worker(alone):
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        silence_logs=50,
    ) as cluster:
        victim = cluster.workers[0].pid
        progress = once_under_way(lambda: os.kill(victim, signal.SIGTERM))
        address = cluster.scheduler_address
        found = sideline.compare("motion", "horns", cluster=address, progress=progress, **RUN)
    assert found == alone


def test_an_interrupted_run_plays_only_what_it_had_not_saved(alone, journals):
    with pytest.raises(KeyboardInterrupt):
        sideline.compare("motion", "horns", jobs=1, progress=once_under_way(interrupt), **RUN)
    (saved,) = journals.iterdir()
    saved.write_bytes(saved.read_bytes()[:-5])  # the fourth match was being written
    shares = []
    found = sideline.compare(
        "motion", "horns", jobs=1, progress=lambda _, s: shares.append(s), **RUN
    )
    assert found == alone and len(shares) - 1 == RUN["matches"] - 3
    assert not list(journals.iterdir())


def test_saved_matches_are_not_those_of_other_terms(journals):
    with pytest.raises(KeyboardInterrupt):
        sideline.compare("motion", "horns", jobs=1, progress=once_under_way(interrupt), **RUN)
    shares = []
    sideline.compare(
        "motion", "horns", jobs=1, matches=2, minutes=0.3, progress=lambda _, s: shares.append(s)
    )
    assert shares == [0, 0.5, 1]


def test_it_goes_on_when_nothing_can_be_saved(alone, journals):
    journals.write_text("in the way")
    assert sideline.compare("motion", "horns", jobs=1, **RUN) == alone


def test_a_worker_of_another_version_refuses():
    with pytest.raises(SidelineError, match="another version"):
        worker.play(worker.Errand(0, b"", 1, "other"))


@pytest.mark.parametrize(
    ("strategies", "options", "words"),
    [
        (["motion"], {}, "two strategies or more"),
        (["motion", "direct"], {}, "cannot play basketball"),
        (["motion", "horns"], {"matches": 0}, "cannot have 0 matches"),
        (["motion", "horns"], {"jobs": 0}, "1 or more"),
        (["motion", "horns"], {"seed": -1}, "seed cannot be"),
        (["motion", "horns"], {"jobs": 2, "cluster": "x"}, "Leave out --jobs"),
        (["motion", "horns"], {"out": "a.json"}, r"saved as \.comparison"),
    ],
)
def test_bad_input_is_refused(strategies, options, words):
    with pytest.raises(InputError, match=words):
        sideline.compare(*strategies, **options)
