"""Winners and losers, in any sport. Each goes on until the recording ends."""

from animation.life import joy, sorrow
from animation.life.occasion import Occasion
from animation.life.reactions import IN_HIS_TIME, Reaction


def _winners(end: Occasion) -> list[int]:
    lead = _final_lead(end)
    return end.members(int(lead < 0)) if lead else []


def _losers(end: Occasion) -> list[int]:
    lead = _final_lead(end)
    return end.members(int(lead > 0)) if lead else []


def _final_lead(end: Occasion) -> int:
    """The home side's, at the end of a period after which a lead wins the match; else 0."""
    header, match = end.setting.recording.header, end.match
    halfway_through_extra_time = header.sport == "soccer" and match["period"] == header.periods + 1
    if match["period"] < header.periods or halfway_through_extra_time:
        return 0
    home, away = (match[f"{side}_score"] + match[f"{side}_shoot_out"] for side in ("home", "away"))
    return int(home - away)


_ELATED = [
    (joy.ROAR, joy.JUMP_FOR_JOY),
    (joy.FIST_PUMP, joy.JUMP_FOR_JOY),
    (joy.JUMP_FOR_JOY, joy.HIGH_APPLAUSE),
    (joy.PUNCH_THE_AIR, joy.TRIUMPH),
    (joy.TO_THE_SKY, joy.HIGH_APPLAUSE),
]
_BEATEN = [
    (sorrow.HANDS_ON_HEAD, sorrow.DOWNCAST),
    (sorrow.HEAD_DOWN, sorrow.DOWNCAST),
    (sorrow.DOWNCAST, sorrow.HEAD_DOWN),
    (sorrow.FACE_IN_HANDS, sorrow.HANDS_ON_HEAD),
]
# The recording ends 4 s after the whistle, and the winners must have landed by then.
THE_RESULT = (
    Reaction(_winners, _ELATED, after=(0.1, 0.3)),
    Reaction(_losers, _BEATEN, after=IN_HIS_TIME),
)
