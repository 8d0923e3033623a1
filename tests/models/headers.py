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
