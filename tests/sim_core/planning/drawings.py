"""Small playbooks and situations for the planner's tests."""

from sim_core.luck import Luck, seed_luck
from sim_core.planning.plan import Situation
from sim_core.records import blank, filled
from strategies.compile import compile_playbook
from strategies.schema import Strategy


def playbook(maps, transitions, **planner):
    heading = {"format": 1, "sport": "basketball", "name": "Test", "planner": planner}
    strategy = Strategy.model_validate(heading | {"maps": maps, "transitions": transitions})
    return compile_playbook(strategy)


def drawing(*spots, ball=1, reward=0.5, **shape):
    """A map with roles 1, 2, ... at these spots; None leaves a role free."""
    roles = {role: {"at": at, **shape} for role, at in enumerate(spots, 1) if at is not None}
    return {"reward": reward, "ball": ball, "roles": roles}


def step(origin, destination, risk=0.1, **more):
    return {"from": origin, "to": destination, "risk": risk, **more}


def graph(rewards, transitions, **planner):
    """A playbook that is only its graph."""
    maps = {name: drawing((5, 0), reward=reward) for name, reward in rewards.items()}
    return playbook(maps, transitions, **planner)


def situation(*stands, holder=0, opponents=()):
    """Each stand is (x, y) or (x, y, facing)."""
    scene = filled(
        Situation,
        player_count=len(stands),
        opponent_count=len(opponents),
        holder=holder,
        set_up_speed=4.0,
        pass_speed=10.0,
        half_length=50.0,
        half_width=30.0,
    )
    for records, given in ((scene.players, stands), (scene.opponents, opponents)):
        for index, stand in enumerate(given):
            records[index] = (*stand, 0.0)[:3]
    return scene


def seeded(seed):
    luck = blank(Luck)
    seed_luck(luck, seed, 0)
    return luck
