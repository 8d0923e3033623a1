"""A header for tests of the picture."""

from sim_core.recording.header import Header, Person, Side


def header(home_name="Harbour Gulls", player_name="Ada Okafor"):
    return Header(
        sport="basketball",
        rules="nba",
        seed=1,
        periods=4,
        home=Side(name=home_name, short_name="HAR", shirt="#1040d0", trim="#ffffff"),
        away=Side(name="Mesa Foxes", short_name="MES", shirt="#d01010", trim="#ffffff"),
        cast=(
            Person(team=0, number=7, name=player_name, height=2.0),
            Person(team=1, number=34, name="Luka Petrović", height=2.0),
            Person(team=2, number=48, name="Pat Doyle", height=2.0),
        ),
    )


def soccer_header(rules="five", home="#1040d0", away="#d01010", keeper=None):
    """Two outfield players, two goalkeepers, the referee and an assistant."""
    people = [(0, False), (1, False), (0, True), (1, True), (2, False), (2, False)]
    common = {"trim": "#ffffff", "shorts": "#ffffff", "socks": "#101010", "keeper": keeper}
    return Header(
        sport="soccer",
        rules=rules,
        seed=1,
        periods=2,
        home=Side(name="Harbour Rovers", short_name="HAR", shirt=home, **common),
        away=Side(name="Mesa United", short_name="MES", shirt=away, **common),
        cast=tuple(
            Person(team=team, number=7, name="Sam Lee", height=2.0, goalkeeper=in_goal)
            for team, in_goal in people
        ),
    )
