"""The defences that a coach can call by name, as the fields that each writes over a plan."""

from collections.abc import Mapping

from sim_core.basketball.defending.defence_plan import Coverage, Scheme

OWN_DEFENCE = "The strategy's own"

Fields = Mapping[str, float]


def _scheme(scheme: Scheme, coverage: Coverage = Coverage.OVER, post: bool = False) -> Fields:
    return {"scheme": scheme, "coverage": coverage, "doubles_post": post}


def _block(line: float, pressing: float, compactness: float) -> Fields:
    return {"line_height": line, "pressing": pressing, "compactness": compactness}


DEFENCES: Mapping[str, Mapping[str, Fields]] = {
    "basketball": {
        OWN_DEFENCE: {},
        "Man-to-man": _scheme(Scheme.MAN),
        "Man, under screens": _scheme(Scheme.MAN, Coverage.UNDER),
        "Man, switch screens": _scheme(Scheme.MAN, Coverage.SWITCH),
        "Man, hedge screens": _scheme(Scheme.MAN, Coverage.HEDGE),
        "Man, double the post": _scheme(Scheme.MAN, post=True),
        "2-3 zone": _scheme(Scheme.ZONE),
        "Full-court press": _scheme(Scheme.PRESS),
        "Switching press": _scheme(Scheme.PRESS, Coverage.SWITCH),
    },
    "soccer": {
        OWN_DEFENCE: {},
        "High press": _block(line=0.9, pressing=0.95, compactness=0.7),
        "Mid block": _block(line=0.5, pressing=0.45, compactness=0.75),
        "Low block": _block(line=0.1, pressing=0.15, compactness=0.9),
        "High line": {"line_height": 0.95, "compactness": 0.85},
        "Man-marking": {"marking": 1.0},
        "Zonal marking": {"marking": 0.05},
    },
}
