"""The building and all that is in it, but for the people on court and the ball."""

from panda3d.core import NodePath, Texture

from game.stage.assets import never_cull, texture_of
from game.stage.athletes import Figures
from game.stage.audience import Audience
from game.stage.benches import Benches
from game.stage.crowd import by_side
from game.stage.hoops import Hoops
from game.stage.scene import Layer, Scene
from game.stage.scoreboard import Scoreboard
from game.stage.shadows import add_shadows
from game.stage.view import View
from models.arena import centre_hung
from models.arena.bowl import ground, lower_stand, roof, sections, upper_stand
from models.arena.floor import floor_mesh, maple
from models.arena.lights import catwalks, court_lamps, downlights
from models.arena.markings import court_lines
from models.arena.seating import Seating, bench_for
from models.arena.signs import (
    board_cases,
    courtside_boards,
    floor_logos,
    padding_badges,
    ribbon,
    score_strips,
)
from models.colours import Livery, livery_of
from models.mesh import Mesh, joined
from models.solids import panel
from models.venue.boards import PAGES, led_pages
from models.venue.lines import line_mesh
from sim_core.basketball.court import APRON, LINE_WIDTH, Court, court_for
from sim_core.recording.header import Header, Side
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording
from sim_core.records import Table


class Arena:
    def __init__(self, scene: Scene, recording: Recording, cast: Figures) -> None:
        header, court = recording.header, court_for(recording.header.rules)
        livery, stands = livery_of(header.home), sections(court)
        self._scoreboard = Scoreboard(scene, header)
        _add_floor(scene, court, header, livery)
        self._centre_hung = _add_signs(scene, court, header.home, livery, self._scoreboard)
        _add_bowl(scene, court, livery)
        _add_lamps(scene, court)
        self._hoops = Hoops(scene, recording, court, livery)
        self.benches = Benches(scene, recording, bench_for(court))
        seating = Seating(header, court, self.benches.substitutes)
        front_row = seating.courtside(0)
        groups = [*map(seating.in_stands, stands), *by_side(seating.courtside(1))]
        self._audience = Audience(scene, recording, self.benches, groups, front_row)
        add_shadows(scene, cast.skinning, len(header.cast))
        if scene.preset.finish > 0:
            add_shadows(scene, self.benches.figures.skinning, self.benches.count, ball=False)

    def aim(self, view: View) -> None:
        # From lower down it cannot come between a camera and the play.
        for part in self._centre_hung:
            part.node().set_overall_hidden(bool(view.eye[2] >= centre_hung.UNDERSIDE))
        self._audience.aim(view)

    def show(self, moment: Moment, recent: Table) -> None:
        self._hoops.show(moment, recent)
        self._scoreboard.show(moment.match)
        self._audience.show(moment)


def _add_bowl(scene: Scene, court: Court, livery: Livery) -> None:
    stands, stepped = sections(court), scene.preset.finish > 0
    tiers = [tier(each, livery, stepped) for tier in (lower_stand, upper_stand) for each in stands]
    for part in (ground(court), *tiers, roof(court)):
        scene.add(part, "concrete", Layer.STANDS)


def _add_lamps(scene: Scene, court: Court) -> None:
    high, low = court_lamps(), downlights(sections(court))
    scene.add(joined([catwalks(), high.faces()]), "concrete", Layer.STANDS)
    scene.add(high.glares(3.0, 0.9), "glare", Layer.CLEAR)
    if scene.preset.finish > 0:
        scene.add(low.faces(), "concrete", Layer.STANDS)
        scene.add(low.glares(1.0, 0.7), "glare", Layer.CLEAR)
        glints = joined([high.glares(1.6, 0.26), low.glares(1.1, 0.24)])
        half_floor = (float(court.half_length + APRON), float(court.half_width + APRON))
        never_cull(scene.add(glints, "glint", Layer.REFLECTION, half_floor=half_floor))


def _add_floor(scene: Scene, court: Court, header: Header, livery: Livery) -> None:
    wood = _wood_inputs(scene)
    floor = floor_mesh(court, livery)
    length, width = (2 * (half + APRON) for half in (court.half_length, court.half_width))
    scene.polished_floor = panel((0, 0, 0), (length, 0, 0), (0, width, 0))
    is_painted = floor["paint"][floor.triangles[:, 0], 3] > 0
    for shader, part in (("floor", ~is_painted), ("floor_paint", is_painted)):
        scene.add(floor.keeping(part), shader, Layer.FLOOR, **wood)
    for mesh, picture in floor_logos(court, header.home, livery):
        painting = texture_of(picture, scene.preset, anisotropy=scene.anisotropy)
        scene.add(mesh, "logo", Layer.LOGOS, picture=painting)
    lines = line_mesh(court_lines(court, header.rules))
    scene.add(lines, "lines", Layer.LINES, half_width=LINE_WIDTH / 2, ink_on_wood=livery.main)


def _wood_inputs(scene: Scene) -> dict[str, Texture]:
    if scene.preset.finish == 0:
        return {}  # the shader lays its own planks
    return {"maple": texture_of(maple(), scene.preset, repeat=True, anisotropy=scene.anisotropy)}


def _add_signs(
    scene: Scene, court: Court, home: Side, livery: Livery, scoreboard: Scoreboard
) -> list[NodePath]:
    """Returns the parts of the centre-hung scoreboard."""
    pages = texture_of(led_pages(home, livery, "Make some noise"), scene.preset, repeat=True)
    shown = {"pages": pages, "page_count": float(PAGES)}
    boards = courtside_boards(court)
    scene.add(joined([boards, ribbon(sections(court))]), "led", Layer.FURNITURE, True, **shown)
    if not scene.preset.reflections:
        under_floor = Mesh(boards.points * (1, 1, -1), boards.triangles, boards.columns)
        scene.add(under_floor, "led", Layer.REFLECTION, False, **shown)
    scene.add(board_cases(court), "prop", Layer.FURNITURE, mirrored=True)
    mesh, picture = padding_badges(court, home, livery)
    scene.add(mesh, "logo", Layer.CROWD, picture=texture_of(picture, scene.preset))
    scoreboard.add(score_strips(court), mirrored=True)
    return [
        scoreboard.add(centre_hung.screens()),
        scene.add(centre_hung.rings(), "led", Layer.FURNITURE, False, **shown),
        scene.add(centre_hung.housing(), "concrete", Layer.STANDS),
    ]
