"""The building and all that is in it, but for the people on court and the ball."""

from game.stage.assets import texture_of
from game.stage.athletes import Figures
from game.stage.crowd import Crowd, by_side, solid_fans
from game.stage.hoops import Hoops
from game.stage.scene import Layer, Scene
from game.stage.shadows import add_shadows
from game.stage.view import View
from models.arena.bowl import ground, roof, section_mesh, sections
from models.arena.floor import floor_mesh, maple
from models.arena.markings import court_lines
from models.arena.seating import Seating
from models.arena.signs import (
    board_cases,
    courtside_boards,
    floor_logos,
    padding_badges,
    ribbon,
)
from models.colours import Livery, livery_of
from models.mesh import Mesh, joined
from models.solids import panel
from models.venue.boards import PAGES, led_pages
from models.venue.lines import line_mesh
from models.venue.stands import Section
from sim_core.basketball.court import APRON, LINE_WIDTH, Court, court_for
from sim_core.recording.header import Header, Side
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording
from sim_core.records import Table

_DELIGHT = {1: 0.06, 2: 0.4, 3: 0.8}  # by the points scored
_FAN_IMPORTANCE = 0.4  # against a player's, in choosing the level of detail


class Arena:
    def __init__(self, scene: Scene, recording: Recording, cast: Figures) -> None:
        home, court = recording.header.home, court_for(recording.header.rules)
        livery, stands = livery_of(home), sections(court)
        _add_floor(scene, court, recording.header, livery)
        _add_signs(scene, court, home, livery, stands)
        bowl = [section_mesh(each, livery, stepped=scene.preset.finish > 0) for each in stands]
        for part in (ground(court), *bowl, roof(court)):
            scene.add(part, "concrete", Layer.STANDS)
        self._hoops = Hoops(scene, court, livery)
        seating = Seating(recording.header, court)
        front_row, solid = seating.courtside(0), scene.preset.solid_front_row
        self._front_row = solid_fans(scene, front_row) if solid else None
        groups = [seating.in_stands(section) for section in stands]
        groups += by_side(seating.courtside(1) + ([] if solid else front_row))
        self._crowd = Crowd(scene, groups, _DELIGHT)
        add_shadows(scene, cast.skinning, len(recording.header.cast))

    def aim(self, view: View) -> None:
        if self._front_row:
            self._front_row.choose_detail(view, _FAN_IMPORTANCE)

    def show(self, moment: Moment, recent: Table) -> None:
        self._hoops.show(moment, recent)
        self._crowd.show(moment.time, recent)


def _add_floor(scene: Scene, court: Court, header: Header, livery: Livery) -> None:
    wood = texture_of(maple(), scene.preset, True, scene.anisotropy)
    floor = floor_mesh(court, livery)
    length, width = (2 * (half + APRON) for half in (court.half_length, court.half_width))
    scene.polished_floor = panel((0, 0, 0), (length, 0, 0), (0, width, 0))
    is_painted = floor["paint"][floor.triangles[:, 0], 3] > 0
    scene.add(floor.keeping(~is_painted), "floor", Layer.FLOOR, maple=wood)
    scene.add(floor.keeping(is_painted), "floor_paint", Layer.FLOOR, maple=wood)
    for mesh, picture in floor_logos(court, header.home, livery):
        scene.add(
            mesh,
            "logo",
            Layer.LOGOS,
            picture=texture_of(picture, scene.preset, False, scene.anisotropy),
        )
    lines = line_mesh(court_lines(court, header.rules))
    scene.add(lines, "lines", Layer.LINES, half_width=LINE_WIDTH / 2, ink_on_wood=livery.main)


def _add_signs(
    scene: Scene, court: Court, home: Side, livery: Livery, stands: list[Section]
) -> None:
    pages = texture_of(led_pages(home, livery, "Make some noise"), scene.preset, repeat=True)
    shown = {"pages": pages, "page_count": float(PAGES)}
    boards = courtside_boards(court)
    scene.add(joined([boards, ribbon(stands)]), "led", Layer.FURNITURE, True, **shown)
    if not scene.preset.reflections:
        under_floor = Mesh(boards.points * (1, 1, -1), boards.triangles, boards.columns)
        scene.add(under_floor, "led", Layer.REFLECTION, False, **shown)
    scene.add(board_cases(court), "prop", Layer.FURNITURE, mirrored=True)
    mesh, picture = padding_badges(court, home, livery)
    scene.add(mesh, "logo", Layer.CROWD, picture=texture_of(picture, scene.preset))
