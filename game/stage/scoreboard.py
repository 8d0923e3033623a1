"""The scoreboards' picture, painted again whenever what it says changes."""

from itertools import count

from panda3d.core import NodePath, SamplerState, Texture

from game.overlays.basketball import wording
from game.overlays.soccer.score_bug import clock_of
from game.stage.assets import minifying
from game.stage.scene import Layer, Scene
from models.mesh import Mesh
from models.venue.scoreboard import Reading, blank_picture, with_clock, with_scores
from sim_core.recording.frames import Frame
from sim_core.recording.header import Header
from sim_core.recording.result import untracked_result
from sim_core.statistics.soccer import SHOOT_OUT

_TICKS_IN_A_HURRY = 12  # changes of the clock, to each that is painted


class Scoreboard:
    def __init__(self, scene: Scene, header: Header) -> None:
        self._scene, self._header = scene, header
        self._blank = self._scores = blank_picture(header)
        self._reading: Reading | None = None
        self._ticks = count()
        self._texture = Texture()
        self._texture.setup_2d_texture(*self._blank.size, Texture.T_unsigned_byte, Texture.F_rgba8)
        self._texture.minfilter = minifying(scene.preset)
        self._texture.wrap_u = self._texture.wrap_v = SamplerState.WM_clamp

    def add(self, faces: Mesh, mirrored: bool = False) -> NodePath:
        picture = self._texture
        return self._scene.add(faces, "scoreboard", Layer.FURNITURE, mirrored, picture=picture)

    def show(self, frame: Frame) -> None:
        reading, before = reading_of(self._header, frame), self._reading
        if reading == before:
            return
        if before is None or reading != before._replace(clock=reading.clock):
            self._scores = with_scores(self._blank, reading)
        elif self._scene.hurried and next(self._ticks) % _TICKS_IN_A_HURRY:
            return
        picture = with_clock(self._scores, reading.clock)
        self._texture.set_ram_image(picture.tobytes("raw", "BGRA", 0, -1))
        self._reading = reading


def reading_of(header: Header, frame: Frame) -> Reading:
    scores, period = (int(frame.home_score), int(frame.away_score)), int(frame.period)
    if header.sport == "basketball":
        fouls = ((frame.home_fouls, frame.home_in_bonus), (frame.away_fouls, frame.away_in_bonus))
        home, away = (f"Fouls {fouled}" + " · Bonus" * int(bonus) for fouled, bonus in fouls)
        if header.origin:  # tracking does not tell the teams' fouls
            home = away = ""
        name = wording.period_name(period, header.periods)
        return Reading(scores, name, wording.game_clock(frame.game_clock), (home, away))
    clock = clock_of(header, frame)
    if period == SHOOT_OUT:
        home, away = (f"Penalties {n}" for n in (frame.home_shoot_out, frame.away_shoot_out))
        return Reading(scores, "Shoot-out", clock.time, (home, away))
    half = f"{wording.period_name(period, header.periods)} half"
    name = "Extra time" if period > header.periods else half
    shown = ("–", "–") if untracked_result(header) else scores
    return Reading(shown, f"{name} {clock.board}".strip(), clock.time, ("", ""))
