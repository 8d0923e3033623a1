import subprocess
import sys
from pathlib import Path

import pytest

from game.stage.display import open_display, read_pixels
from game.stage.quality import Quality
from game.stage.stage import Stage
from tests.game.stage.scenes import one_basket

ROOT = Path(__file__).parents[3]


def run(code):
    return subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)


def test_one_display_serves_every_size(opengl):
    first = open_display((64, 48), offscreen=True)
    assert read_pixels(first).shape == (48, 64, 3)
    assert open_display((33, 71), offscreen=True) is first
    assert read_pixels(first).shape == (71, 33, 3)


def test_a_closed_stage_leaves_nothing_behind(opengl):
    base = open_display((64, 48), offscreen=True)

    def holdings():
        outputs, regions = base.graphics_engine.windows, base.win.display_regions
        return len(outputs), len(regions), len(base.render.children), len(base.task_mgr.getTasks())

    before = holdings()
    Stage(base, one_basket(), Quality.HIGH).close()
    assert holdings() == before


def test_without_opengl_3_2_the_error_names_the_mend():
    result = run(
        "from game.stage import display\n"
        "display._has_opengl_3_2 = lambda output: False\n"
        "try: display.open_display((64, 48), offscreen=True)\n"
        "except display.SidelineError as error: print(error)"
    )
    assert "OpenGL 3.2 is not available" in result.stdout
    assert "Install" in result.stdout or "Update" in result.stdout
    assert result.stderr == ""


@pytest.mark.parametrize("module", ["game.stage.quality", "models.warm_up"])
def test_light_modules_load_no_heavy_library(module):
    result = run(f"import sys, {module}; print({{'panda3d', 'scipy', 'numba'}} & set(sys.modules))")
    assert result.stdout.strip() == "set()"


def test_watching_imports_no_part_of_scipy():
    """They took a tenth of a start. After a bare `import scipy`, each is loaded when it is used."""
    parts = "{'scipy.fft', 'scipy.interpolate', 'scipy.ndimage', 'scipy.spatial', 'scipy.special'}"
    result = run(f"import sys, game.viewer, sideline.sources; print({parts} & set(sys.modules))")
    assert result.stdout.strip() == "set()"
