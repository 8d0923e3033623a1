"""Random edits of the defence, the tactics and the team."""

from sim_core.basketball.defending.defence_plan import Coverage, Scheme
from sim_core.basketball.defending.marking import Direction, Gaze
from sim_core.planning.playbook import Allocation, Realization
from strategies.sports import SOCCER
from strategies.values import Hand
from tools.designer.model import club, defence_edits, defence_table, rotation, squad, tactics

TYPED = (
    "",
    "7",
    "23",
    "0.4",
    "55",
    "1.95",
    "48",
    "300",
    "-1",
    "nan",
    "x",
    'a, "b"',
    "navy",
    "#0f0",
)


def edit_club(document, rng):
    edit = rng.choice([club.set_title, club.set_team_name, club.set_short_name])
    edit(document, rng.choice(TYPED))


def paint(document, rng):
    garment = rng.choice(list(club.colours_of(document)["kit"]))
    club.set_colour(
        document, rng.choice(club.KITS), garment, rng.choice([None, "red", "#123456", "#1"])
    )


def set_planner(document, rng):
    options = {
        "allocation": rng.choice(list(Allocation)),
        "realization": rng.choice(list(Realization)),
        "discipline": rng.uniform(-0.2, 1.2),
    }
    club.planner_of(document).set(*rng.choice(list(options.items())))


def edit_player(document, rng):
    place, text = rng.choice(list(squad.squad_of(document))), rng.choice(TYPED)
    edits = [
        lambda: squad.set_name(document, place, text),
        lambda: squad.set_number(document, place, text),
        lambda: squad.set_height(document, place, text),
        lambda: squad.set_skill(document, place, "passing", text),
        lambda: squad.set_limb(document, place, rng.choice(list(Hand))),
        lambda: squad.reset_player(document, place),
        lambda: squad.add_player(document),
    ]
    if document.sport is not SOCCER:
        edits += [
            lambda: squad.set_roster(document, rng.choice([None, "fiba", "lamplighters", "lost"])),
            lambda: rotation.set_starter(document, rng.randint(1, 5), place),
            lambda: rotation.set_minutes(document, place, text),
            lambda: rotation.set_match_up(document, place, text),
        ]
    rng.choice(edits)()


def edit_tactics(document, rng):
    if document.sport is not SOCCER:
        return
    section = tactics.tactics_of(document)
    shape = rng.choice([tactics.WITH_BALL, tactics.WITHOUT_BALL, tactics.FIVE_A_SIDE])
    place = complex(rng.uniform(-70, 70), rng.uniform(-50, 50))
    edits = [
        lambda: tactics.move_player(document, shape, rng.randint(2, 5), place),
        lambda: section.set(shape, rng.choice(["3-5-2", "2-2", None])),
        lambda: section.set("line", rng.uniform(-0.2, 1.2)),
    ]
    rng.choice(edits)()


def edit_defence(document, rng):
    if document.sport is SOCCER:
        return
    section, text = defence_table.defence_of(document), rng.choice(TYPED)
    line = rng.choice(list(defence_table.table_of(document).rules))
    edits = [
        lambda: section.set("scheme", rng.choice(list(Scheme))),
        lambda: section.set("screens", rng.choice(list(Coverage))),
        lambda: defence_edits.double_post(document, rng.random() < 0.5),
        lambda: defence_edits.double_shirts(document, text),
        lambda: defence_table.set_direction(document, line, rng.choice(list(Direction))),
        lambda: defence_table.set_gaze(document, line, rng.choice(list(Gaze))),
        lambda: defence_table.set_metres(document, line, rng.choice(["distance", "shade"]), text),
        lambda: defence_table.set_note(document, line, text),
        lambda: defence_table.split_sides(document, line),
    ]
    rng.choice(edits)()


EDITS = [edit_club, paint, set_planner, edit_player, edit_tactics, edit_defence]
