"""Soccer's formations as they are drawn, and the block that the engine makes of them."""

from dataclasses import replace
from functools import cache, lru_cache

from sim_core.actions import nth
from sim_core.recording.frames import HOME
from sim_core.soccer import team_sheet
from sim_core.soccer.keeping import keep_goal
from sim_core.soccer.match import Match
from sim_core.soccer.pitch import pitch_for
from sim_core.soccer.shape import attacking_place, defending_place
from sim_core.soccer.state import Model, State
from strategies.compile import compile_soccer_team
from strategies.schema import FORMAT, SoccerStrategy
from strategies.soccer.formations import FIVE_A_SIDE_OUTFIELD, KEEPER, OUTFIELD
from strategies.soccer.parts import Tactics
from strategies.soccer.squad import compile_tactics
from strategies.sports import SOCCER, Sport
from tools.designer.model.document import Document
from tools.designer.model.drawing import on_field
from tools.designer.model.sections import Section
from tools.designer.model.unpacked import unpacked

WITH_BALL, WITHOUT_BALL, FIVE_A_SIDE = "formation", "without_ball", "five_a_side"  # the shapes
_ROOM = (0.6, 0.8)  # shares of the pitch's length and width, over which a named one is laid out
# The named formations that are offered.
ELEVENS = (
    "4-4-2", "4-3-3", "4-2-3-1", "4-1-4-1", "4-4-1-1", "4-3-1-2", "4-5-1", "4-2-4", "3-4-3",
    "3-5-2", "5-3-2", "5-4-1",
)  # fmt: skip
FIVES = ("1-2-1", "2-2", "2-1-1", "1-1-2", "3-1", "1-3")


def tactics_of(document: Document) -> Section[Tactics]:
    return Section(document, ("tactics",), Tactics)


def rules_for(shape: str) -> str:
    return "five" if shape == FIVE_A_SIDE else "ifab"


@cache
def pitch_of(shape: str) -> Sport:
    pitch = pitch_for(rules_for(shape))
    return replace(SOCCER, half_length=float(pitch.half_length), half_width=float(pitch.half_width))


def formation_of(tactics: Tactics, shape: str) -> dict[int, complex]:
    """A point for each outfield role: its own if it is drawn, and on the pitch."""
    pitch, written = pitch_of(shape), getattr(tactics, shape) or tactics.formation
    if isinstance(written, dict):
        drawn = {role: complex(*at) for role, at in sorted(written.items()) if role != KEEPER}
        if all(on_field(place, pitch) == place for place in drawn.values()):
            return drawn
    compiled = _compiled(tactics.model_dump_json(), shape == FIVE_A_SIDE)
    slots = compiled.without_ball if shape == WITHOUT_BALL else compiled.with_ball
    length, half_width = 2 * _ROOM[0] * pitch.half_length, _ROOM[1] * pitch.half_width
    return {
        role: complex((slots[role - 1].depth - 0.5) * length, slots[role - 1].side * half_width)
        for role in _outfield(shape)
    }


def move_player(document: Document, shape: str, role: int, place: complex) -> None:
    """A named formation becomes a drawn one."""
    section = tactics_of(document)
    tactics, place = section.read(), on_field(place, pitch_of(shape))
    points, written = formation_of(tactics, shape), getattr(tactics, shape)
    if isinstance(written, dict) and all(complex(*written[n]) == points[n] for n in points):
        document.put(("tactics", shape, role), _rounded(place))
    else:
        section.set(shape, {n: _rounded(at) for n, at in (points | {role: place}).items()})


def block_of(tactics: Tactics, shape: str, has_ball: bool, ball: complex) -> dict[int, complex]:
    """Where each role stands, the goalkeeper too, with nobody to mark and no offside line."""
    model, state = _empty_match(rules_for(shape))
    model.coaching[HOME].tactics[0] = _compiled(tactics.model_dump_json(), shape == FIVE_A_SIDE)
    state.ball.x, state.ball.y = state.focus_x, state.focus_y = ball.real, ball.imag
    keep_goal(model, state, KEEPER - 1)
    keeper = nth(state.players[KEEPER - 1].legs, 0)
    place = attacking_place if has_ball else defending_place
    outfield = {role: complex(*place(model, state, role - 1)) for role in _outfield(shape)}
    return {KEEPER: complex(keeper.x, keeper.y), **outfield}


@lru_cache(8)
def _compiled(tactics: str, five: bool) -> team_sheet.Tactics:
    """From JSON, since a drawn formation cannot be hashed."""
    return unpacked(compile_tactics(Tactics.model_validate_json(tactics), five))


@cache
def _empty_match(rules: str) -> tuple[Model, State]:
    sheet = compile_soccer_team(SoccerStrategy(format=FORMAT, sport=SOCCER.name, name="-"), rules)
    match = Match(sheet, sheet, 0, rules=rules, frames=False)
    match.model.laws.offside, match.state.teams[HOME].attacks = False, 1
    return unpacked(match.model), unpacked(match.state)


def _outfield(shape: str) -> range:
    count = FIVE_A_SIDE_OUTFIELD if shape == FIVE_A_SIDE else OUTFIELD
    return range(KEEPER + 1, KEEPER + 1 + count)


def _rounded(place: complex) -> complex:
    return complex(round(place.real, 1), round(place.imag, 1))
