"""How near a team must keep to a drawing to be taken to run it.

Evidence is in rough units of log-odds. The values were set on simulated matches with seeds below
100; `sideline bench analysis` measures them on others.
"""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Tolerances:
    reach: float  # m outside the ball's ellipse, beyond which a step is not looked for
    on_track: float  # m off his run at which he stops speaking for the step
    early: float  # s by which a pass or shot may come before its time,
    late: float  # or after it
    start: float  # the evidence for a play, for each role of its first map
    misplaced: float  # against a start, for each metre of the map's distance beyond `near`
    miscast: float  # the same, in handing out the roles of any step
    running: float  # for a second on a drawn run
    standing: float  # for a second on a drawn spot
    ending: float  # for the man with the ball being in his place as he passes, shoots or arrives
    arriving: float  # for a player who might have started anywhere being in his place at the end
    touch: float  # for a pass or shot as drawn
    opening: float  # what a play must show, to be believed
    midway: float  # and besides, if it starts at a map that is no opening
    taking_places: float  # the most that speaks for a step which only leads to an opening
    going_on: float  # what a step must show to be believed as the next of a play
    broken: float  # and besides, if it is not finished
    untouched: float  # and besides, for a play that broke off before its first pass
    unfinished: float  # what speaks against a play that ends with ways left to go on


_BASKETBALL = Tolerances(
    reach=3.0, on_track=1.1, early=0.5, late=2.2, start=0.6, misplaced=6.0, miscast=2.0,
    running=1.5, standing=0.3, ending=2.0, arriving=1.2, touch=2.0,
    opening=6.0, midway=1.0, taking_places=3.5, going_on=0.0,
    broken=0.5, untouched=0.0, unfinished=1.0,
)  # fmt: skip
_SOCCER = Tolerances(
    reach=5.0, on_track=2.5, early=0.7, late=2.2, start=0.6, misplaced=8.0, miscast=2.0,
    running=1.3, standing=0.3, ending=0.5, arriving=1.0, touch=2.0,
    opening=6.0, midway=0.0, taking_places=3.5, going_on=1.0,
    broken=0.0, untouched=0.5, unfinished=1.0,
)  # fmt: skip
TOLERANCES = {
    "nba": _BASKETBALL,
    "fiba": _BASKETBALL,
    "ifab": _SOCCER,
    "five": replace(_SOCCER, on_track=1.2, running=0.9, opening=5.5),
}
