import pytest

from tests.tools.designer.coach import Coach


@pytest.fixture
def coach(opengl, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SIDELINE_CONFIG", str(tmp_path / ".config"))
    coach = Coach()
    yield coach
    coach.designer.close()
