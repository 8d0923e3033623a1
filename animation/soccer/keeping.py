"""The goalkeeper's clips on his feet. His dives are with the falls."""

from animation.clips import Clip, Side, key
from animation.common.stances import ON_THE_BALL
from animation.common.words import arm, leg, on_ball, trunk
from animation.soccer.stances import GLOVES_OUT


def _raised(height: float) -> Side:
    return {"air_y": 0.4 * height, "air_z": height}


# fmt: off
def _catch(hands: Side, reach: Side, knee: float = 0.0) -> Clip:
    """He gets his hands behind the ball and gathers it in. In a jump, he guards himself by
    raising a foot `knee` metres."""
    return Clip(
        {
            -1.0: key(hips_z=0, chest_pitch=0, both=GLOVES_OUT, right=_raised(0.0)),
            -0.1: key(hips_z=0, chest_pitch=0, both={**hands, **reach}, right=_raised(knee)),
            0.6: key(hips_z=-0.04, chest_pitch=8, both={**ON_THE_BALL, "swivel": 20}),
            1.0: key(hips_z=0, chest_pitch=0, right=_raised(0.0)),
        },
        additive=True,
    )


SCOOP = _catch(on_ball((-0.65, 0.6, 0.4), (0.0, 0.6, -0.7), swivel=5), arm(-45, 0, 30, twist=-60))
HIGH_CATCH = _catch(on_ball((-0.65, 0.7, 0.0), (-0.2, 0.1, 1.0), swivel=30), arm(55, 4, 35),
                    knee=0.42)

# Side-on with the free arm pointing, he bowls over his front leg and follows through across it.
THROW = Clip({
    -1.0: trunk(0.03, -8, -12, 2, 0)
    | key(right={**leg((0.16, -0.1, 0.12), 5, free=0),
                 **on_ball((-0.6, 0.2, 0.75), (0.0, 0.2, 0.9), swivel=35)},
          left=arm(-20, 10, 80, twist=20, flex=0, curl=20)),
    -0.4: trunk(0.09, -42, -58, -6, -3)
    | key(right=on_ball((-0.35, 0.55, 0.7), (0.0, -0.7, 0.7), swivel=60),
          left=arm(14, 58, 14, twist=70)),
    -0.2: key(right=leg((0.2, -0.42, 0.16), 20, 15, free=0)),
    0.0: trunk(0.08, 4, 8, 8, -15)
    | key(right={**leg((0.2, -0.5, 0.22), 35, free=0.6),
                 **on_ball((-0.1, 0.95, 0.2), (0.0, -0.2, 1.0), swivel=50),
                 **arm(72, 14, 18, twist=75, flex=-25, curl=20)},
          left=arm(-52, 44, 88)),
    0.18: key(right=arm(22, 0, 10, twist=85, flex=35)),
    0.42: trunk(0.12, 24, 38, 30, -8)
    | key(right={**leg((0.2, -0.4, 0.38), 35), **arm(-34, -22, 22)}, left=arm(-98, 30, 70)),
    1.0: trunk(0.05, 4, 6, 9, 0)
    | key(right={**leg((0.16, 0.05, 0.14), 5, free=0), **arm(-70, 6, 45, twist=30, flex=5)},
          left=arm(-74, 18, 50, twist=20)),
})
# fmt: on
