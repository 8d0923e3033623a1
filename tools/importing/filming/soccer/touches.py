"""Soccer's acting, touch by touch."""

from itertools import islice

from sim_core.recording.events import TOUCHES, Kind
from sim_core.recording.frames import Hand, Move
from sim_core.recording.in_hands import LIFT_FRAMES
from tools.detection.findings import Happening
from tools.importing.filming.acting import Acting, touches_of
from tools.importing.filming.footage import Footage
from tools.importing.filming.soccer.hands import hold_after_a_catch, hold_for_a_throw
from tools.importing.filming.soccer.moves import (
    STRUCK,
    control_of,
    is_a_throw_in,
    is_handled,
    save_of,
    strike_of,
)
from tools.importing.filming.soccer.stances import fall_when_fouled, take_stances
from tools.importing.filming.soccer.turning import show_move

A_STRIDE_S = 0.45


def acting_of(footage: Footage) -> Acting:
    acting = Acting.idle(footage)
    acting.happenings = _without_flutter(acting.happenings)
    touches, before, juggled = touches_of(footage, acting.happenings), None, set()
    for index, touch in enumerate(touches):
        frame = footage.frame_at(touch.time)
        held = bool(acting.grip[frame - 1]) and acting.holder[frame - 1] == touch.player
        if is_a_throw_in(footage, touch):
            move = Move.THROW_IN
            hold_for_a_throw(footage, acting, touch, before)
        elif touch.kind in STRUCK:
            move = strike_of(footage, touch, frame, held)
            if held and move != Move.OVERHEAD_PASS:  # he drops it, or puts it down
                acting.grip[max(frame - LIFT_FRAMES, 0) : frame + 1] = Hand.NONE
        elif held:
            juggled.add(touch)
            continue
        elif is_handled(footage, touch, before):
            move = save_of(footage, touch.player, frame)
            if touch.kind == Kind.CATCH or (touch.kind == Kind.SAVE and touch.value):
                hold_after_a_catch(footage, acting, touch, islice(touches, index + 1, None))
        else:
            move = control_of(footage, touch, frame)
        show_move(footage, acting, touch, move)
        before = touch
    # A ball that jitters in a goalkeeper's hands is not being dribbled.
    acting.happenings = [h for h in acting.happenings if h not in juggled or h.kind != Kind.DRIBBLE]
    fall_when_fouled(footage, acting)
    take_stances(footage, acting)
    return acting


def _without_flutter(happenings: list[Happening]) -> list[Happening]:
    """A jittering ball seems to be pushed more often than a foot comes round."""
    flutter, last = set(), None
    for touch in (happening for happening in happenings if happening.kind in TOUCHES):
        if last and last.player == touch.player and touch.time - last.time < A_STRIDE_S:
            if touch.kind == Kind.DRIBBLE:
                flutter.add(touch)
                continue
            if last.kind == Kind.DRIBBLE:
                flutter.add(last)
        last = touch
    return [happening for happening in happenings if happening not in flutter]
