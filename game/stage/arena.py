"""The building and all that is in it, but for the people on court and the ball."""

from game.stage.assets import texture_of
from game.stage.crowd import Crowd
from game.stage.hoops import Hoops
from game.stage.scene import Layer, Scene
from game.stage.view import View
from models.arena.bowl import Section, ground, roof, section_mesh, sections
from models.arena.floor import floor_mesh, maple
from models.arena.markings import court_lines, line_mesh
from models.arena.seating import Seating
from models.arena.signs import (
    PAGES,
    board_cases,
    courtside_boards,
    floor_logos,
    led_pages,
    padding_badges,
    ribbon,
)
from models.colours import Livery, livery_of
from models.mesh import Mesh, joined
from sim_core.basketball.court import LINE_WIDTH, Court
from sim_core.recording.header import Side
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording

_MEMORY_S = 6.0  # after this, nets and crowd have settled


class Arena:
    def __init__(self, scene: Scene, recording: Recording, court: Court) -> None:
        self._recording = recording
        home = recording.header.home
        livery, stands = livery_of(home), sections(court)
        _add_floor(scene, court, home, livery)
        _add_signs(scene, court, home, livery, stands)
        bowl = [section_mesh(each, livery, stepped=scene.preset.finish > 0) for each in stands]
        for part in (ground(court), *bowl, roof(court)):
            scene.add(part, "concrete", Layer.STANDS)
        self._hoops = Hoops(scene, court, livery)
        self._crowd = Crowd(scene, Seating(recording.header, court), stands)

    def aim(self, view: View) -> None:
        self._crowd.aim(view)

    def show(self, moment: Moment) -> None:
        recent = self._recording.events_between(moment.time - _MEMORY_S, moment.time)
        self._hoops.show(moment, recent)
        self._crowd.show(moment.time, recent)


def _add_floor(scene: Scene, court: Court, home: Side, livery: Livery) -> None:
    wood = texture_of(maple(), scene.preset, True, scene.anisotropy)
    floor = floor_mesh(court, livery)
    is_painted = floor["paint"][floor.triangles[:, 0], 3] > 0
    scene.add(floor.keeping(~is_painted), "floor", Layer.FLOOR, maple=wood)
    scene.add(floor.keeping(is_painted), "floor_paint", Layer.FLOOR, maple=wood)
    for mesh, picture in floor_logos(court, home, livery):
        scene.add(
            mesh,
            "logo",
            Layer.LOGOS,
            picture=texture_of(picture, scene.preset, False, scene.anisotropy),
        )
    lines = line_mesh(court_lines(court))
    scene.add(lines, "lines", Layer.LINES, half_width=LINE_WIDTH / 2, ink_on_wood=livery.main)


def _add_signs(
    scene: Scene, court: Court, home: Side, livery: Livery, stands: list[Section]
) -> None:
    pages = texture_of(led_pages(home, livery), scene.preset, repeat=True)
    shown = {"pages": pages, "page_count": float(PAGES)}
    boards = courtside_boards(court)
    scene.add(joined([boards, ribbon(stands)]), "led", Layer.FURNITURE, True, **shown)
    if not scene.preset.reflections:
        under_floor = Mesh(boards.points * (1, 1, -1), boards.triangles, boards.columns)
        scene.add(under_floor, "led", Layer.REFLECTION, False, **shown)
    scene.add(board_cases(court), "prop", Layer.FURNITURE, mirrored=True)
    mesh, picture = padding_badges(court, home, livery)
    scene.add(mesh, "logo", Layer.CROWD, picture=texture_of(picture, scene.preset))
