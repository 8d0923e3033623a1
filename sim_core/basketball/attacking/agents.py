"""How a call reaches the players (Otranto 3.1.4). A collective brain hands each his run. Among
autonomous agents each hears the call, perhaps late or wrongly, and works out his own."""

from sim_core.basketball.attacking.attack import Agent
from sim_core.basketball.attacking.surveying import bars_of, flip_of, playbook_of
from sim_core.basketball.journal import note
from sim_core.basketball.lookups import members
from sim_core.basketball.state import TEAM_SIZE, Model, State
from sim_core.kernel import kernel
from sim_core.luck import between, chance
from sim_core.planning.communication import agent_bit
from sim_core.planning.limits import MAX_STEPS
from sim_core.planning.plan import Play, Run
from sim_core.planning.realization import realize
from sim_core.planning.selection import choose_play
from sim_core.recording.events import Kind

SOONEST, LATEST = 0.5, 1.5  # shares of the mean delay
GUESSES = 6  # at another play, before he has heard right after all


@kernel
def spread_call(model: Model, state: State) -> None:
    attack, autonomous = state.attack, playbook_of(model, state).communication.autonomous
    for who in members(state.possession.team):
        place = who % TEAM_SIZE
        agent = attack.agents[place]
        agent.listening, agent.hears_at, agent.mistaken = True, state.time, False
        agent.lost_at = MAX_STEPS
        if autonomous:
            _tell(model, state, who, agent)
        else:
            attack.runs[place] = attack.script.runs[place]
    hear_calls(state)


@kernel
def _tell(model: Model, state: State, who: int, agent: Agent) -> None:
    attack, place, luck = state.attack, who % TEAM_SIZE, state.players[who].luck
    communication = playbook_of(model, state).communication
    agent.lost_at = _work_out(model, state, who, attack.play)
    attack.runs[place] = attack.own_script.runs[place]
    if who == state.holder:
        return
    if communication.delay > 0.0:
        agent.hears_at += communication.delay * between(luck, SOONEST, LATEST)
    if communication.mishearing > 0.0 and chance(luck, communication.mishearing):
        parts_at = _mishear(model, state, who)
        if parts_at >= 0:
            attack.true_runs[place] = attack.runs[place]
            _work_out(model, state, who, attack.misheard)
            attack.runs[place] = attack.own_script.runs[place]
            wrong_from = attack.script.step_ends[parts_at - 1] if parts_at else attack.script.start
            agent.mistaken, agent.corrected_at = True, wrong_from + communication.correction


@kernel
def _mishear(model: Model, state: State, who: int) -> int:
    """Leave another play that he knows from the same map in `attack.misheard`. Returns the step
    at which it parts from the call, or -1 if there is none."""
    attack, book, parts_at = state.attack, playbook_of(model, state), -1
    callers_bars, state.scratch.bars = state.scratch.bars, bars_of(model, state, who)
    for _ in range(GUESSES):
        choose_play(book, attack.fit.map, state.players[who].luck, state.scratch, attack.misheard)
        for step in range(min(attack.play.step_count, attack.misheard.step_count) - 1, -1, -1):
            parts_at = step if attack.play.steps[step] != attack.misheard.steps[step] else parts_at
        if parts_at >= 0:
            break
    state.scratch.bars = callers_bars
    return parts_at


@kernel
def _work_out(model: Model, state: State, who: int, play: Play) -> int:
    """His own script of a play, from where he really is, as far as the step that he does not
    know, which it returns."""
    attack, book, situation = state.attack, playbook_of(model, state), state.situation
    place, flip, steps = who % TEAM_SIZE, flip_of(state), play.step_count
    stand, body = situation.players[place], state.bodies[who]
    thought_x, thought_y = stand.x, stand.y
    stand.x, stand.y = flip[0] * body.x, flip[1] * body.y
    situation.agent = agent_bit(book.communication, state.ratings[who].number)
    realize(book, situation, attack.fit, play, attack.own_script)
    lost_at = MAX_STEPS
    for step in range(play.step_count - 1, -1, -1):
        if book.transitions[play.steps[step]].bars & situation.agent:
            _forget_from(attack.own_script.runs[place], step)
            lost_at = step
    stand.x, stand.y, situation.agent, play.step_count = thought_x, thought_y, 0, steps
    return lost_at


@kernel
def _forget_from(run: Run, step: int) -> None:
    while run.count > 0 and (step == 0 or run.waypoints[run.count - 1].step >= step):
        run.count -= 1


@kernel
def hear_calls(state: State) -> None:
    """Until he hears, a player carries on with what he was doing. The ball in his hands, or on its
    way to him, puts him right at once."""
    attack = state.attack
    for who in members(state.possession.team):
        place = who % TEAM_SIZE
        agent = attack.agents[place]
        has_ball = who == state.holder or who == state.possession.receiver
        if who == state.holder and attack.step >= agent.lost_at:
            attack.setback = True
        if agent.mistaken and (has_ball or state.time - attack.origin > agent.corrected_at):
            attack.runs[place], agent.mistaken = attack.true_runs[place], False
            _take_up(state, who)
        elif agent.listening and (has_ball or state.time >= agent.hears_at):
            _take_up(state, who)
            if agent.mistaken:
                note(state, Kind.MISHEARD, who).cause = attack.calls - 1


@kernel
def _take_up(state: State, who: int) -> None:
    """He joins his run at the point that the play has reached."""
    attack, player = state.attack, state.players[who]
    run, now = attack.runs[who % TEAM_SIZE], state.time - attack.origin
    attack.agents[who % TEAM_SIZE].listening = False
    player.legs.count = player.next_waypoint = 0
    while player.next_waypoint + 1 < run.count and run.waypoints[player.next_waypoint].until < now:
        player.next_waypoint += 1
