"""Small playbooks, as the keys of a strategy file."""

SPREAD = {2: (13, 7.1), 3: (13, -7.1), 4: (6.6, 5.6)}


def picture(ball, spots, **more):
    roles = {role: {"at": list(at), "size": [1, 1]} for role, at in (SPREAD | spots).items()}
    return {"reward": 0.5, "ball": ball, "roles": roles, **more}


def step(origin, destination, **more):
    return {"from": origin, "to": destination, "risk": 0.1, "name": destination, **more}


def throw(time, passer, receiver):
    return [{"time": time, "from": passer, "to": receiver}]


def pick_and_roll(*options, screen=True, mirror=False, **planner):
    """5 screens for 1, who comes off it to the right; then he drives, or finds the roller."""
    post = {"to": [5.8, -0.6], "speed": 3, "hold": 1.3} | ({"screen": 1} if screen else {})
    paths = {
        1: [{"wait": 1.3, "to": [4.9, -1.0], "speed": 3}, {"speed": 3.5}],
        5: [post, {}] if screen else [{"wait": 2.2, "speed": 3}],
    }
    return {
        "planner": {"allocation": "fixed", "realization": "single", "discipline": 0.7} | planner,
        "maps": {
            "Set": picture(1, {1: (4.7, 0.8), 5: (8.5, -2.0)}, mirror=mirror),
            "Off the screen": picture(1, {1: (5.7, -2.4), 5: (6.3, -0.3)}),
            "Drive": picture(1, {1: (11.9, -0.7), 5: (9, 1.5)}),
            "Roll": picture(5, {1: (7.5, -4), 5: (11.9, 0.5)}),
            "Option": picture(1, {1: (5.3, -2.6), 5: (9, 1.5)}),
        },
        "transitions": [
            step("Set", "Off the screen", paths=paths),
            step("Off the screen", "Drive", paths={1: [{"speed": 5}]}, shot=1.3),
            step("Off the screen", "Roll", paths={5: [{"speed": 4}]}, shot=1.8)
            | {"passes": throw(0.7, 1, 5)},
            *(step("Off the screen", "Option", when=when, shot=0.6) for when in options),
        ],
    }


def with_set_pieces(keys):
    """The same, and a play from the end line, one from the sideline, and one for the break."""
    box = {1: (9, 2.4), 2: (9, -2.4), 3: (14.8, 3), 4: (12, 2.6), 5: (12, -2.6)}
    side = {1: (9, 2), 2: (13, -7), 3: (7, 8.1), 4: (9, -3), 5: (12, 3)}
    run = {1: (-9, 0), 2: (-7, 6), 3: (-7, -6), 4: (-11, 2), 5: (-8, -2)}
    fast = {role: [{"speed": 5.5}] for role in range(1, 6)}
    maps = {
        "Box": picture(3, box, restart="throw-in", mirror=True),
        "Corner": picture(4, box | {3: (12.5, 2), 4: (13, 7)}),
        "Side": picture(3, side, restart="throw-in", mirror=True),
        "Top": picture(1, side | {1: (4.5, 3), 3: (7, 6)}),
        "Run": picture(1, run, restart="break"),
        "Lanes": picture(1, {1: (5, 0), 2: (10, 6.5), 3: (10, -6.5), 4: (3, 2), 5: (11, -2)}),
    }
    transitions = [
        step("Box", "Corner", paths={4: [{"speed": 4}]}, passes=throw(1.0, 3, 4), shot=2.2),
        step("Side", "Top", paths={1: [{"speed": 4}]}, passes=throw(1.0, 3, 1)),
        step("Run", "Lanes", paths=fast),
    ]
    return keys | {"maps": keys["maps"] | maps, "transitions": keys["transitions"] + transitions}
