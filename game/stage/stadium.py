"""The soccer ground and all that is in it, but for the people on the pitch and the ball."""

from panda3d.core import LVecBase3f

from game.stage.assets import never_cull, texture_of
from game.stage.athletes import Figures
from game.stage.audience import Audience
from game.stage.benches import Benches
from game.stage.card import ShownCard
from game.stage.goals import Goals
from game.stage.scene import Layer, Scene
from game.stage.scoreboard import Scoreboard
from game.stage.shadows import add_sun_shadows
from game.stage.view import View
from models.colours import WHITE, livery_of, rgb
from models.mesh import joined
from models.stadium.bowl import Bowl, bowl_for, ribbons, section_mesh, sections
from models.stadium.dugout import bench_for, dugout, tunnel
from models.stadium.floodlights import mast_head, mast_heads, mast_lamps, masts, roof_lamps
from models.stadium.goal import Pole, corner_flags, flag_pole_mesh, flag_poles, frame
from models.stadium.grass import TILE, grass, turf
from models.stadium.markings import pitch_lines
from models.stadium.screens import screen_cases, screens
from models.stadium.seating import Seating
from models.stadium.surrounds import HORIZON, board_cases, boards, ground, sky_dome, trees
from models.venue.boards import PAGES, led_pages
from models.venue.lines import line_mesh
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.header import Header
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording
from sim_core.records import Table
from sim_core.soccer.markings import marked_pitch
from sim_core.soccer.pitch import LINE_WIDTH, Pitch

_UNDER_ROOF = 0.42  # the share of daylight


class Stadium:
    def __init__(self, scene: Scene, recording: Recording, cast: Figures) -> None:
        header = recording.header
        pitch = marked_pitch(header.rules, header.lines)
        bowl = bowl_for(pitch)
        _add_grass_and_sky(scene, pitch)
        _add_stands(scene, header, pitch, bowl)
        _add_furniture(scene, header, pitch, bowl)
        _add_floodlights(scene, pitch, bowl)
        self._scoreboard = Scoreboard(scene, header)
        self._scoreboard.add(screens(pitch, bowl))
        self._goals = Goals(scene, recording, pitch)
        self._card = ShownCard(scene, recording, cast.skinning)
        self.benches = benches = Benches(scene, recording, bench_for(pitch))
        seating, stands = Seating(header, pitch, bowl), sections(pitch)
        groups = map(seating.with_steward, stands)
        staff = [seating.staff(team, benches.substitutes[team]) for team in (HOME, AWAY)]
        self._audience = Audience(scene, recording, benches, groups, staff[HOME] + staff[AWAY])
        poles = [*frame(pitch), *map(_at_other_end, frame(pitch)), *flag_poles(pitch)]
        add_sun_shadows(scene, cast.skinning, len(header.cast), poles)
        if scene.preset.finish > 0:
            # The darkest shadow is kept, so the ball's being drawn twice does no harm.
            add_sun_shadows(scene, benches.figures.skinning, benches.count, [])

    def aim(self, view: View) -> None:
        self._audience.aim(view)

    def show(self, moment: Moment, recent: Table) -> None:
        self._card.show(moment)
        self._goals.show(moment, recent)
        self._scoreboard.show(moment.match)
        self._audience.show(moment)


def _add_floodlights(scene: Scene, pitch: Pitch, bowl: Bowl) -> None:
    heads, on_roof, lit = mast_heads(pitch, bowl), roof_lamps(pitch, bowl), scene.floodlit
    on_masts = mast_lamps(heads)
    scene.add(
        joined([masts(heads), on_masts.faces(lit), on_roof.faces(lit)]), "concrete", Layer.STANDS
    )
    if not lit:
        return
    lit_ground = (pitch.half_length + 1, pitch.half_width + 1, pitch.run_off + 2.5)
    scene.root.set_shader_inputs(
        lit_ground=LVecBase3f(*lit_ground), mast=LVecBase3f(*mast_head(pitch, bowl))
    )
    glares = [heads.glares(3.6 * heads.size, 1.0), on_roof.glares(7 * on_roof.size, 0.8)]
    scene.add(joined(glares), "glare", Layer.CLEAR)


def _add_grass_and_sky(scene: Scene, pitch: Pitch) -> None:
    noise = texture_of(grass(), scene.preset, True, scene.anisotropy)
    fine = scene.preset.finish > 0
    tile = TILE if fine else 1.0  # on low the shader makes its own grain, in metres
    scene.add(turf(pitch, fine), "grass", Layer.FLOOR, noise=noise, tile=tile)
    lines = line_mesh(pitch_lines(pitch))
    scene.add(lines, "lines", Layer.LINES, half_width=LINE_WIDTH / 2, ink_on_wood=WHITE)
    sky = scene.add(sky_dome(), "sky", Layer.SKY, noise=noise)
    sky.set_two_sided(True)
    never_cull(sky)


def _add_stands(scene: Scene, header: Header, pitch: Pitch, bowl: Bowl) -> None:
    roof_x = pitch.half_length + bowl.roof_front if bowl.roofed_ends else HORIZON
    roof = (roof_x, pitch.half_width + bowl.roof_front, bowl.roof_height, _UNDER_ROOF)
    scene.root.set_shader_input("roof", roof)
    livery, stepped = livery_of(header.home), scene.preset.finish > 0
    parts = [section_mesh(section, bowl, livery, stepped) for section in sections(pitch)]
    parts += [
        ground(pitch, bowl, scene.floodlit),
        *([] if bowl.roofed_ends else [trees(pitch, bowl)]),
    ]
    for part in parts:
        scene.add(part, "concrete", Layer.STANDS)


def _add_furniture(scene: Scene, header: Header, pitch: Pitch, bowl: Bowl) -> None:
    livery = livery_of(header.home)
    pages = texture_of(led_pages(header.home, livery, "Sideline Park"), scene.preset, repeat=True)
    faces = joined([boards(pitch), *ribbons(sections(pitch), bowl)])
    scene.add(faces, "led", Layer.FURNITURE, pages=pages, page_count=float(PAGES))
    dugouts = [dugout(pitch, livery.main).mirrored(), dugout(pitch, livery_of(header.away).main)]
    cases = [board_cases(pitch), screen_cases(pitch, bowl)]
    props = joined([*cases, flag_pole_mesh(pitch), *dugouts, tunnel(pitch, livery.main)])
    scene.add(props, "prop", Layer.FURNITURE)
    colours = {"main_colour": rgb(header.home.shirt), "other_colour": rgb(header.home.trim)}
    flags = scene.add(corner_flags(pitch), "corner_flag", Layer.FURNITURE, False, **colours)
    flags.set_two_sided(True)
    never_cull(flags)


def _at_other_end(pole: Pole) -> Pole:
    (x, y, z), (to_x, to_y, to_z) = pole.start, pole.stop
    return Pole((-x, y, z), (-to_x, to_y, to_z), pole.radius)
