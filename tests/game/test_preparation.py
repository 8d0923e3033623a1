import subprocess
import time

import pytest

from game import preparation
from game.preparation import (
    ANIMATION,
    TEACHING,
    Job,
    Preparation,
    jobs_for,
    jobs_to_teach,
    models_job,
    simulation_job,
)
from sim_core.errors import SidelineError
from sim_core.recording.source import Saved
from tests.game.matches import Live, fast_break
from tests.game.soccer_matches import attack

SIMULATION = simulation_job("basketball")


@pytest.fixture
def job(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))

    def write(name, body):
        (tmp_path / f"{name}.py").write_text(f"import time\ndef warm_up():\n    {body}\n")
        return Job(name.capitalize(), name, 1.0)

    return write


def finish(work):
    while not work.advance():
        time.sleep(0.02)


def test_two_jobs_run_at_a_time_until_all_are_done(job):
    with Preparation([job(name, "pass") for name in ("first", "second", "third")]) as work:
        assert not work.advance()
        assert [row.status == "waiting" for row in work.progress()] == [False, False, True]
        assert work.unfinished()[-1].title == "Third"
        finish(work)
        assert [row.share for row in work.progress()] == [1, 1, 1] and not work.unfinished()


def test_a_failure_names_the_job_and_its_reason(job):
    failing = job("baking", "raise MemoryError('no room')")
    reported = pytest.raises(SidelineError, match=r"(?s)Baking failed.*MemoryError: no room")
    with reported, Preparation([failing]) as work:
        finish(work)


def test_leaving_stops_the_jobs(job, monkeypatch):
    children, start = [], subprocess.Popen

    def watched(*args, **options):
        children.append(start(*args, **options))
        return children[-1]

    monkeypatch.setattr(subprocess, "Popen", watched)
    with Preparation([job("endless", "time.sleep(600)")]) as work:
        work.advance()
        assert children[0].poll() is None
    assert children[0].poll() is not None


def test_a_job_sees_our_packages_and_not_the_working_folder(job, tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    (tmp_path / "work" / "models.py").write_text("raise ImportError")
    monkeypatch.chdir(tmp_path / "work")
    with Preparation([job("importing", "import models")]) as work:
        finish(work)
        assert work.progress()[0].status == "done"


def test_only_what_is_needed_and_not_cached_is_done(monkeypatch):
    match = fast_break(1)
    monkeypatch.setattr(preparation, "is_compiled", lambda module: False)
    monkeypatch.setattr(preparation, "is_warm", lambda sport: False)
    assert jobs_for(Live(match))[:3] == [SIMULATION, models_job("basketball"), ANIMATION]
    assert (jobs_to_teach("basketball"), jobs_to_teach("soccer")) == ([], [TEACHING])
    assert SIMULATION not in jobs_for(Saved(match))
    monkeypatch.setattr(preparation, "is_compiled", lambda module: True)
    assert not {SIMULATION, ANIMATION} & set(jobs_for(Live(match)))


def test_no_child_works_for_a_cache_that_cannot_keep_its_work(monkeypatch, tmp_path):
    match = Live(fast_break(1))
    monkeypatch.setattr(preparation, "is_compiled", lambda module: False)
    (tmp_path / "file").touch()
    monkeypatch.setenv("SIDELINE_CACHE", str(tmp_path / "file" / "cache"))
    assert [*jobs_for(match), *jobs_to_teach("soccer"), *preparation.jobs_for_the_studio()] == []
    monkeypatch.setenv("SIDELINE_CACHE", str(tmp_path / "cache"))
    assert len(jobs_for(match)) == 4


def test_a_sport_is_prepared_without_the_other(monkeypatch):
    monkeypatch.setattr(preparation, "is_compiled", lambda module: "soccer" not in module)
    monkeypatch.setattr(preparation, "is_warm", lambda sport: sport != "soccer")
    monkeypatch.setattr(preparation.bank, "is_warm", lambda sport: sport != "soccer")
    assert jobs_for(Live(fast_break(1))) == []
    jobs = [(job.module, job.arguments) for job in jobs_for(Live(attack(1)))]
    built = [("models.warm_up", ("soccer",)), ("game.sound.bank", ("soccer",))]
    assert jobs == [("sim_core.soccer.match", ()), *built]
