"""The soccer ground and all that is in it, but for the people on the pitch and the ball."""

from game.stage.assets import never_cull, texture_of
from game.stage.athletes import Figures
from game.stage.card import ShownCard
from game.stage.crowd import Crowd
from game.stage.goals import Goals
from game.stage.scene import Layer, Scene
from game.stage.shadows import add_sun_shadows
from game.stage.view import View
from models.colours import WHITE, livery_of, rgb
from models.mesh import joined
from models.stadium.bowl import Bowl, bowl_for, ribbons, section_mesh, sections
from models.stadium.goal import Pole, corner_flags, flag_pole_mesh, flag_poles, frame
from models.stadium.grass import TILE, grass, turf
from models.stadium.markings import pitch_lines
from models.stadium.seating import Seating
from models.stadium.surrounds import HORIZON, board_cases, boards, dugout, ground, sky_dome, trees
from models.venue.boards import PAGES, led_pages
from models.venue.lines import line_mesh
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.header import Header
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording
from sim_core.records import Table
from sim_core.soccer.pitch import LINE_WIDTH, Pitch, pitch_for

_DELIGHT = {1: 1.0}  # everyone rises for a goal
_UNDER_ROOF = 0.42  # the share of daylight


class Stadium:
    def __init__(self, scene: Scene, recording: Recording, cast: Figures) -> None:
        header, pitch = recording.header, pitch_for(recording.header.rules)
        bowl = bowl_for(pitch)
        _add_grass_and_sky(scene, pitch)
        _add_stands(scene, header, pitch, bowl)
        _add_furniture(scene, header, pitch, bowl)
        self._goals = Goals(scene, recording, pitch)
        self._card = ShownCard(scene, recording, cast.skinning)
        seating, stands = Seating(header, pitch, bowl), sections(pitch)
        groups = [[*seating.in_stands(section), seating.steward(section)] for section in stands]
        self._crowd = Crowd(scene, [*groups, seating.bench(HOME), seating.bench(AWAY)], _DELIGHT)
        poles = [*frame(pitch), *map(_at_other_end, frame(pitch)), *flag_poles(pitch)]
        add_sun_shadows(scene, cast.skinning, len(header.cast), poles)

    def aim(self, view: View) -> None:
        """Nothing here changes with the view."""

    def show(self, moment: Moment, recent: Table) -> None:
        self._card.show(moment)
        self._goals.show(moment.time, recent)
        self._crowd.show(moment.time, recent)


def _add_grass_and_sky(scene: Scene, pitch: Pitch) -> None:
    noise = texture_of(grass(), scene.preset, True, scene.anisotropy)
    scene.add(turf(pitch), "grass", Layer.FLOOR, noise=noise, tile=TILE)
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
    parts += [ground(pitch, bowl), *([] if bowl.roofed_ends else [trees(pitch, bowl)])]
    for part in parts:
        scene.add(part, "concrete", Layer.STANDS)


def _add_furniture(scene: Scene, header: Header, pitch: Pitch, bowl: Bowl) -> None:
    livery = livery_of(header.home)
    pages = texture_of(led_pages(header.home, livery, "Sideline Park"), scene.preset, repeat=True)
    faces = joined([boards(pitch), *ribbons(sections(pitch), bowl)])
    scene.add(faces, "led", Layer.FURNITURE, pages=pages, page_count=float(PAGES))
    dugouts = [dugout(pitch, livery.main).mirrored(), dugout(pitch, livery_of(header.away).main)]
    props = joined([board_cases(pitch), flag_pole_mesh(pitch), *dugouts])
    scene.add(props, "prop", Layer.FURNITURE)
    colours = {"main_colour": rgb(header.home.shirt), "other_colour": rgb(header.home.trim)}
    flags = scene.add(corner_flags(pitch), "corner_flag", Layer.FURNITURE, False, **colours)
    flags.set_two_sided(True)
    never_cull(flags)


def _at_other_end(pole: Pole) -> Pole:
    (x, y, z), (to_x, to_y, to_z) = pole.start, pole.stop
    return Pole((-x, y, z), (-to_x, to_y, to_z), pole.radius)
