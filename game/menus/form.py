"""The New match page's model: a set-up that is being filled in."""

from game.menus.setup import OFFERS, MatchSetup, Offer, RuleSet, TeamSetup
from game.menus.teams import TeamCard, card_of
from sim_core.errors import InputError
from strategies.load import bundled_names

_LONGEST_NUMBER = 40  # characters, in an error


def usual_setup(sport: str) -> MatchSetup:
    home, away = (TeamSetup(strategy=name) for name in bundled_names(sport)[:2])
    return MatchSetup.model_validate({"sport": sport, "home": home, "away": away})


class Form:
    """Length and seed stay as they are typed until the match is started."""

    def __init__(self, setup: MatchSetup) -> None:
        self._by_sport: dict[str, MatchSetup] = {}  # so that a look at another loses nothing
        self._cards: dict[str, TeamCard | InputError] = {}
        self._minutes: dict[str, str] = {}
        self.fill(setup)

    def fill(self, setup: MatchSetup) -> None:
        self.setup = self._by_sport[setup.sport] = setup.model_copy(deep=True)
        self.minutes = "" if setup.minutes is None else f"{setup.minutes:g}"
        self.seed = "" if setup.seed is None else str(setup.seed)

    @property
    def offer(self) -> Offer:
        return OFFERS[self.setup.sport]

    @property
    def rules(self) -> str:
        known, chosen = self.offer.rules, self.setup.rules
        return chosen if chosen and chosen in known else next(iter(known))

    @property
    def rule_set(self) -> RuleSet:
        return self.offer.rules[self.rules]

    def side(self, team: int) -> TeamSetup:
        return self.setup.away if team else self.setup.home

    def card(self, team: int) -> TeamCard | InputError:
        """As the file was when `read_again` was last called."""
        strategy = self.side(team).strategy
        if strategy not in self._cards:
            try:
                self._cards[strategy] = card_of(strategy)
            except InputError as error:
                self._cards[strategy] = error
        return self._cards[strategy]

    def read_again(self) -> None:
        self._cards.clear()

    def choose_sport(self, sport: str) -> None:
        self._minutes[self.setup.sport] = self.minutes
        if sport not in self._by_sport:
            self._by_sport[sport] = usual_setup(sport)
        self.setup, self.minutes = self._by_sport[sport], self._minutes.get(sport, "")

    def choose_strategy(self, team: int, strategy: str) -> None:
        """A file for the other sport brings its sport with it."""
        self.choose_sport(card_of(strategy).sport)
        side = self.side(team)
        side.strategy, side.planner = strategy, {}
        self.read_again()

    def step_strategy(self, team: int, by: int) -> None:
        names, now = bundled_names(self.setup.sport), self.side(team).strategy
        at = names.index(now) + by if now in names else min(by, 0)
        self.choose_strategy(team, names[at % len(names)])

    def change_ends(self) -> None:
        self.setup.home, self.setup.away = self.setup.away, self.setup.home

    def finished(self) -> MatchSetup:
        """Raises an InputError for what is not a number. Ranges are for whoever books it."""
        typed = {"rules": self.rules, "minutes": self._length(), "seed": self._seed()}
        return self.setup.model_copy(update=typed, deep=True)

    def _length(self) -> float | None:
        text = self.minutes.strip()
        try:
            return float(text.replace(",", ".")) if text else None
        except ValueError:
            raise InputError(
                f"A {self.offer.period} cannot last {text[:_LONGEST_NUMBER]!r} minutes. "
                f"Type a number, such as 5 or 2.5, or nothing for {self.rule_set.minutes:g}."
            ) from None

    def _seed(self) -> int | None:
        text = self.seed.strip()
        try:
            return int(text) if text else None
        except ValueError:
            raise InputError(
                f"The seed cannot be {text[:_LONGEST_NUMBER]!r}. "
                "Type a whole number, or nothing for a new match each time."
            ) from None
