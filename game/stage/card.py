"""The yellow or red card, while the referee shows it."""

import numpy as np
from panda3d.core import PTA_LVecBase4f, Texture

from animation.skeleton import INDEX
from game.stage.assets import never_cull
from game.stage.athletes import ROWS
from game.stage.scene import Layer, Scene
from models.athlete.signals import referees_card
from models.colours import Rgb
from sim_core.recording.events import Card, Kind
from sim_core.recording.frames import Move
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording

YELLOW: Rgb = (1.0, 0.88, 0.08)
RED: Rgb = (0.92, 0.08, 0.08)
_IN_HAND_S = (-0.35, 1.35)  # from the moment when his arm is up
_BOOKING_S = (-60.0, 0.1)  # likewise: when the card may have been written down


class ShownCard:
    def __init__(self, scene: Scene, recording: Recording, skinning: Texture) -> None:
        self._recording, self._card = recording, PTA_LVecBase4f.empty_array(1)
        inputs = {"card": self._card, "skinning": skinning}
        self._node = scene.add(referees_card(), "card", Layer.PLAYERS, False, **inputs)
        self._node.set_two_sided(True)
        never_cull(self._node)

    def show(self, moment: Moment) -> None:
        shown = card_in_hand(self._recording, moment)
        if shown is None:
            self._node.stash()
            return
        referee, colour = shown
        self._card[0] = (*colour, referee * ROWS + 3 * INDEX["hand.R"])
        self._node.unstash()


def card_in_hand(recording: Recording, moment: Moment) -> tuple[int, Rgb] | None:
    """Who is showing a card, and its colour. A second yellow turns to red half way through."""
    for body in np.flatnonzero(moment.bodies["move"] == Move.SHOW_CARD.value).tolist():
        raised = float(moment.bodies["contact_time"][body])
        since = moment.time - raised
        events = recording.events_between(raised + _BOOKING_S[0], raised + _BOOKING_S[1])
        cards = events["detail"][events["kind"] == Kind.CARD]
        if len(cards) and _IN_HAND_S[0] < since < _IN_HAND_S[1]:
            turned = cards[-1] == Card.SECOND_YELLOW and since > sum(_IN_HAND_S) / 2
            return body, RED if turned or cards[-1] == Card.RED else YELLOW
    return None
