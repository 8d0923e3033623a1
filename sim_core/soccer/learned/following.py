"""A learned team's part in a tick: who asks the graph, and when.

It comes after the teams have thought and before anybody acts, and writes over what the built-in
player meant to do. So wherever the graph has nothing that fits, he simply carries on.
"""

from sim_core.behaviour.advice import Advice
from sim_core.behaviour.advising import advise
from sim_core.behaviour.debts import settle
from sim_core.behaviour.graph import Behaviour
from sim_core.behaviour.lessons import STEP_S, Does
from sim_core.behaviour.situations import LEVELS
from sim_core.kernel import kernel
from sim_core.physics.constants import DT, TICK_RATE
from sim_core.piloting import is_steered
from sim_core.soccer.corners import corner_is_coming
from sim_core.soccer.deciding import make_up_mind, must_decide
from sim_core.soccer.learned.off_ball import is_free_to_run, keep_running, note_place, run_as_taught
from sim_core.soccer.learned.on_ball import play_as_taught
from sim_core.soccer.learned.promise import NO_PROMISE
from sim_core.soccer.learned.records import Tally
from sim_core.soccer.learned.viewing import in_view, look_as, look_from_contact, survey
from sim_core.soccer.lookups import outfield, team_of
from sim_core.soccer.state import SHOOT_OUT, Choice, Model, Phase, State, Task
from sim_core.soccer.team_play import SHAPE_TICKS

STEP_TICKS = round(STEP_S * TICK_RATE)
TURNS = 5  # in a step: the players take them, so that a team does not change course as one man
ASKS = 3  # times, before the man on the ball gives up on advice that does not fit
NOTHING = -1  # was taken


@kernel
def follow_lessons(model: Model, state: State, team: int, behaviour: Behaviour) -> None:
    if state.phase != Phase.LIVE or state.clock.period == SHOOT_OUT:
        return
    if not state.in_hands and not state.forecast.stale:
        for who in outfield(team):
            going = state.players[who].task == Task.CHASE and not is_steered(state.pilot, who)
            if going and must_decide(state, who):
                make_up_mind(model, state, who)
                if _is_his_to_choose(state, who):
                    _choose_touch(model, state, who, behaviour)
                    _settle(model, state, who)
    if model.coaching[team].schooling.all_players and not corner_is_coming(state):
        if state.tick % SHAPE_TICKS == 0:
            _overrule_tactics(model, state, team)
        if state.tick % (STEP_TICKS // TURNS) == 0:
            _choose_runs(model, state, team, behaviour)


@kernel
def _is_his_to_choose(state: State, who: int) -> bool:
    """Not a header, a drawn play's touch, or a ball that he is hooking clear as he wins it."""
    at, attack = state.contact, state.attack
    hooks_clear = state.players[who].intent.choice == Choice.CLEAR and at.first_time
    return not (at.high or hooks_clear or (attack.running and attack.team == team_of(who)))


@kernel
def _choose_touch(model: Model, state: State, who: int, behaviour: Behaviour) -> None:
    team, view, advice = team_of(who), state.learning.seen, state.learning.advice
    pupils, possession = state.learning.teams[team], state.possession
    memory = pupils.memory
    if possession.team != team or possession.spell_began != pupils.spell_began:
        memory.linked, memory.lost, pupils.spell_began = False, 0, possession.spell_began
    memory.rewards = model.coaching[team].schooling.rewards
    look_from_contact(model, state, who)
    pupils.promise = NO_PROMISE
    taken, advised, linked, link = NOTHING, False, False, 0
    for _ in range(model.tuning.weighs if memory.rewards else ASKS):
        if not advise(behaviour, view, True, memory, state.players[who].luck, advice):
            break
        advised = True
        if play_as_taught(model, state, who, behaviour, advice):
            taken, linked, link = _place_of(advice), memory.linked, memory.link
            if not memory.rewards:
                break
        memory.linked = False
    memory.linked, memory.link = linked, link if linked else memory.link
    _count(pupils.on_ball, taken, advised)


@kernel
def _settle(model: Model, state: State, who: int) -> None:
    """What he now means to do counts against his wish, whether the graph chose it or he did."""
    intent, memory = state.players[who].intent, state.learning.teams[team_of(who)].memory
    x, y = in_view(model, state, who, intent.x - state.contact.x, intent.y - state.contact.y)
    if memory.rewards or (intent.choice != Choice.CARRY and intent.choice != Choice.PASS):
        memory.debts.wishing = False  # what he gave up for something better is not owed
    else:
        does = Does.PASS.value if intent.choice == Choice.PASS else Does.MOVE.value
        settle(memory.debts, does, x, y)


@kernel
def _overrule_tactics(model: Model, state: State, team: int) -> None:
    """They have just sent everybody to his place."""
    for who in outfield(team):
        learner = state.learning.learners[who]
        if is_free_to_run(state, who):
            learner.running = learner.running and _is_placed(state, who)
            note_place(state, who)
            keep_running(model, state, who)


@kernel
def _is_placed(state: State, who: int) -> bool:
    """Whether he has been off the ball in open play since the tactics last spoke."""
    return state.time - state.learning.learners[who].placed_at < (SHAPE_TICKS + 1) * DT


@kernel
def _choose_runs(model: Model, state: State, team: int, behaviour: Behaviour) -> None:
    view, advice, pupils = state.learning.seen, state.learning.advice, state.learning.teams[team]
    turn = state.tick % STEP_TICKS * TURNS // STEP_TICKS
    survey(model, state, team)
    for who in outfield(team):
        if who % TURNS != turn or not is_free_to_run(state, who) or not _is_placed(state, who):
            continue
        learner = state.learning.learners[who]
        memory = learner.memory
        memory.linked = memory.linked and learner.running
        memory.rewards = model.coaching[team].schooling.rewards
        look_as(model, state, who)
        advised = advise(behaviour, view, False, memory, state.players[who].luck, advice)
        learner.running = advised and run_as_taught(model, state, who, advice.action)
        _count(pupils.off_ball, _place_of(advice) if learner.running else NOTHING, advised)
        keep_running(model, state, who)


@kernel
def _place_of(advice: Advice) -> int:
    """In Tally.taken."""
    return advice.source * LEVELS + advice.level


@kernel
def _count(tally: Tally, taken: int, advised: bool) -> None:
    if taken != NOTHING:
        tally.taken[taken] += 1
    elif advised:
        tally.unfit += 1
    else:
        tally.unknown += 1
