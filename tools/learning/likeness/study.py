"""Learning from one part of some recordings, and judging the learner on the rest."""

from collections.abc import Sequence
from dataclasses import dataclass

from sim_core.behaviour.building import learned, nothing_learned
from sim_core.behaviour.building import lessons_in as lessons_learned
from sim_core.behaviour.graph import Behaviour
from sim_core.errors import InputError
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.header import Side
from sim_core.records import Table
from sim_core.soccer.team_sheet import TeamSheet
from strategies.load import bundled_names, load_strategy
from tools.fixtures import LONGEST_PERIOD, SHORTEST_PERIOD, check_seed
from tools.learning.likeness import choices, playing
from tools.learning.likeness.findings import Findings, Foresight, Found, Play, Point, Setting, Who
from tools.learning.likeness.outcomes import outcomes_of
from tools.learning.likeness.parts import Part, lessons_in, opening, split
from tools.learning.likeness.profiles import Profile, is_moving, pooled, profile_of, zones_of
from tools.progress import Progress, unwatched

SAMPLES = (1 / 64, 1 / 16, 1 / 4, 1.0)  # shares of the taught part
PLAYERS = ("ball", "all")


@dataclass(frozen=True)
class Plan:
    split: str | None = None  # by "time" or by "match"
    swap: bool = False  # teach the later part, and hold out the earlier
    matches: int = 12  # simulated for each team; with 0, only held-out choices are judged
    minutes: float = 15.0  # of a half
    opponent: str | None = None  # a strategy; by default the teacher's own, or a plain team
    rival: str | None = None  # a strategy of another style, to tell the teacher from
    players: str = "ball"
    seed: int = 1
    samples: tuple[float, ...] = SAMPLES

    def check(self) -> None:
        if self.players not in PLAYERS:
            raise InputError(f"--players {self.players} is not known. Write ball or all.")
        if not SHORTEST_PERIOD <= self.minutes <= LONGEST_PERIOD:
            raise InputError(
                f"A half cannot last {self.minutes:g} minutes. "
                f"Give {SHORTEST_PERIOD:g} to {LONGEST_PERIOD:g}."
            )
        if self.matches < 1 and (self.opponent, self.rival) != (None, None):
            raise InputError("--opponent and --rival need matches to play. Leave out --matches 0.")
        check_seed(self.seed)
        check_seed(self.seed + self.matches)


def study(matches: Sequence[Part], plan: Plan, progress: Progress = unwatched) -> Findings:
    plan.check()
    earlier, later = split(matches, plan.split)
    taught, held_out = (later, earlier) if plan.swap else (earlier, later)
    ground = _Ground(matches, plan, progress) if plan.matches else None
    progress("Watching the teacher", 0.0)
    shown, unseen = _decisions_in(taught, "learn from"), _decisions_in(held_out, "judge by")
    profiles = {
        Who.HELD_OUT: profile_of(unseen["saw"], unseen["action"]),
        Who.TAUGHT: profile_of(shown["saw"], shown["action"]),
        Who.RANDOM: choices.random_profile(unseen, plan.seed),
    }
    built_in = None if ground is None else ground.play_untaught(profiles)
    curve, found = [], {}
    for sample in plan.samples:  # each overwrites the last one's profiles and shares
        seconds = sample * sum(part.seconds for part in taught)
        behaviour = _learned_from(list(opening(taught, seconds)), plan.players == "all")
        verdicts = choices.verdicts_on(behaviour, unseen, plan.seed)
        profiles[Who.CHOICES] = choices.chosen_profile(unseen, verdicts)
        found[Who.CHOICES], play = choices.found_in(verdicts), None
        if ground is not None:
            play, found[Who.PLAYED] = ground.play_taught(behaviour, profiles)
        bits = choices.bits_gained(unseen, verdicts[0]["directions"])
        decisions, _ = lessons_learned(behaviour)
        curve.append(Point(seconds / 60, decisions, bits, found[Who.CHOICES].from_graph, play))
    clues = choices.last_directions, zones_of
    return Findings(
        teacher=" and ".join(dict.fromkeys(s.name for m in matches for s in _teachers(m))),
        taught=[part.words for part in taught],
        held_out=[part.words for part in held_out],
        setting=None if ground is None else ground.setting,
        profiles=profiles,
        foresight=Foresight(bits, *(choices.bits_by_table(c, shown, unseen) for c in clues)),
        found=found,
        teacher_outcomes=outcomes_of([tally for match in matches for tally in match.tallies()]),
        built_in=built_in,
        curve=curve,
    )


class _Ground:
    """Where every team meets the same opponent, with the same seeds. Playing adds a Profile."""

    def __init__(self, matches: Sequence[Part], plan: Plan, progress: Progress) -> None:
        rules = matches[0].recording.header.rules
        opponent = plan.opponent or _opponent_met(matches)
        self._opponent = playing.team_sheet(opponent, rules)
        self._rival = None if plan.rival is None else playing.team_sheet(plan.rival, rules)
        self.setting = Setting(
            rules=rules,
            opponent=self._opponent.side.strategy,
            rival=None if self._rival is None else self._rival.side.strategy,
            matches=plan.matches,
            minutes=plan.minutes,
            watched=playing.matches_watched(plan.matches, plan.minutes),
            players=plan.players,
            seed=plan.seed,
        )
        self._progress, self._played = progress, 0
        self._teams = len(plan.samples) + 1 + (self._rival is not None)

    def play_untaught(self, profiles: dict[Who, Profile]) -> Play:
        if self._rival is not None:
            self._play(self._rival, Who.RIVAL, profiles)
        return self._play(playing.team_sheet(None, self.setting.rules), Who.BUILT_IN, profiles)[0]

    def play_taught(self, behaviour: Behaviour, profiles: dict[Who, Profile]) -> tuple[Play, Found]:
        return self._play(playing.having_learned(behaviour, self.setting), Who.PLAYED, profiles)

    def _play(self, team: TeamSheet, who: Who, profiles: dict[Who, Profile]) -> tuple[Play, Found]:
        self._progress("Playing", self._played / self._teams)
        run = playing.play(team, self._opponent, self.setting)
        profiles[who] = pooled(run.profiles)
        self._played += 1
        return run.judged(profiles[Who.HELD_OUT], profiles.get(Who.RIVAL)), run.found


def _decisions_in(parts: Sequence[Part], purpose: str) -> Table:
    lessons = lessons_in(parts)
    if not is_moving(lessons["action"]).any():
        raise InputError(
            f"{'; '.join(part.words for part in parts)}: nobody moves with the ball, so there is "
            f"nothing to {purpose}. Give a longer recording, with the ball's positions."
        )
    return lessons


def _learned_from(parts: Sequence[Part], off_ball: bool) -> Behaviour:
    behaviour = nothing_learned()
    for part in parts:
        behaviour = learned(part.lessons(off_ball), behaviour)
    return behaviour


def _teachers(match: Part) -> list[Side]:
    return [_side(match, team) for team in (HOME, AWAY) if match.team in (team, None)]


def _side(match: Part, team: int) -> Side:
    header = match.recording.header
    return header.home if team == HOME else header.away


def _opponent_met(matches: Sequence[Part]) -> str | None:
    """The bundled strategy that the teacher played against, if it was always the same one."""
    met = {
        _side(match, team).strategy
        for match in matches
        for team in (HOME, AWAY)
        if team != match.team
    }
    if len(met) > 1 or met == {""}:
        return None
    return next((each for each in bundled_names("soccer") if load_strategy(each).name in met), None)
