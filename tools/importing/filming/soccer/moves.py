"""How each touch of a soccer ball was made, told by the ball's height and speed."""

from sim_core.recording.events import Delivery, Kind
from sim_core.recording.frames import FRAME_RATE, Move
from sim_core.soccer.pitch import in_box, pitch_for
from tools.detection.findings import Happening
from tools.importing.filming.footage import Footage
from tools.importing.tracking import frames_in

WIND_UP_S, THROW_WIND_UP_S = 0.35, 0.5
HEAD_FROM, STRUCK_BY_HEAD_FROM, CHEST_FROM = 0.85, 0.72, 0.58  # shares of his height
DRIVEN_FROM = 23.0  # m/s
LOFTED_FROM, LOFT_SHOWS_S = 0.8, 0.6  # m that it rises, and how soon
DIVES_FROM, DIVES_AT = 1.0, 8.0  # m to his side, and m/s of the ball
SLIDES_FROM, SLIDES_AT = 1.2, 4.5  # m from the ball, and his m/s
HANDS_FROM, LIFTED_BY_S = 0.6, 1.2  # m that a caught ball reaches, and how soon
STRUCK = (Kind.PASS, Kind.SHOT, Kind.CLEARANCE)


def is_a_throw_in(footage: Footage, touch: Happening) -> bool:
    """Robots kick the ball in."""
    thrown = touch.value == Delivery.THROW_IN or touch.detail == Move.THROW_IN
    return touch.kind == Kind.PASS and thrown and "RoboCup" not in footage.header.origin


def _share_of_height(footage: Footage, player: int, frame: int) -> float:
    return float(footage.height[frame]) / footage.header.cast[player].height


def strike_of(footage: Footage, touch: Happening, frame: int, from_the_hands: bool) -> Move:
    speed, share = abs(footage.going(frame)[0]), _share_of_height(footage, touch.player, frame)
    if from_the_hands and share > CHEST_FROM and speed < DRIVEN_FROM:
        return Move.OVERHEAD_PASS
    if share > STRUCK_BY_HEAD_FROM and not from_the_hands:
        return Move.HEADER
    flight = footage.height[frame : frame + frames_in(LOFT_SHOWS_S)]
    if touch.kind != Kind.SHOT and flight.max() - flight[0] > LOFTED_FROM:
        return Move.LOFT
    return Move.DRIVE if touch.kind == Kind.SHOT or speed > DRIVEN_FROM else Move.SIDE_FOOT


def control_of(footage: Footage, touch: Happening, frame: int) -> Move:
    share = _share_of_height(footage, touch.player, frame)
    if share > CHEST_FROM:
        return Move.HEADER if share > HEAD_FROM else Move.CHEST
    if touch.kind in (Kind.TACKLE, Kind.BLOCK):
        far = abs(footage.to_ball(touch.player, frame)) > SLIDES_FROM
        fast = abs(footage.running(touch.player, frame)) > SLIDES_AT
        # The tracking must show that he lost his speed, or he would skate along on the grass.
        later = min(frame + FRAME_RATE * 2 // 3, footage.count - 1)
        stopped = abs(footage.running(touch.player, later)) < SLIDES_AT / 2
        return Move.SLIDE if far and fast and stopped else Move.TACKLE
    return Move.TOUCH if touch.kind == Kind.DRIBBLE else Move.TRAP


def is_handled(footage: Footage, touch: Happening, before: Happening | None) -> bool:
    """A goalkeeper uses his hands in his own area, but not on a team-mate's pass."""
    player, frame = touch.player, footage.frame_at(touch.time)
    if touch.kind == Kind.SAVE:
        return True
    if not footage.header.cast[player].goalkeeper or touch.kind == Kind.DRIBBLE:
        return False
    pitch, ball = pitch_for(footage.header.rules, footage.header.lines), footage.ball[frame]
    theirs = before is not None and footage.teams[before.player] != footage.teams[player]
    at_home = in_box(pitch, -footage.attacks(player, frame) * ball.real, ball.imag)
    if footage.tracking.measured_height:
        lifted = footage.height[frame : frame + frames_in(LIFTED_BY_S)].max() > HANDS_FROM
        theirs = theirs and bool(lifted)
    return bool(at_home and theirs and footage.findings.live[frame])


def save_of(footage: Footage, player: int, frame: int) -> Move:
    coming = footage.coming(frame)
    if abs(coming) < DIVES_AT:
        return Move.CATCH
    set_at = max(frame - frames_in(WIND_UP_S), 0)
    set_at = set_at if footage.present[player, set_at] else frame
    reach = footage.ball[frame] - footage.places[player, set_at]
    return Move.DIVE if abs((reach * abs(coming) / coming).imag) > DIVES_FROM else Move.CATCH
