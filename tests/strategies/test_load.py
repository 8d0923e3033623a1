import json

import pytest
from ruamel.yaml import YAML

from sim_core.planning.limits import MAX_MAPS, MAX_PATH_LEGS
from strategies import yaml_file, yaml_nodes
from strategies.load import load_strategy, strategy_warnings
from strategies.schema import Strategy
from strategies.text_file import MAX_BYTES
from tests.strategies.mistakes import assert_one_mistake, problems
from tests.strategies.samples import HEADING, SMALL, changed, written

LAST = "    shot: 2.5\n"


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("[4.9, 0]}", "[4.9, 0]", 9, "bracket"),
        ("    risk: 0.2", "\trisk: 0.2", 20, "not tabs"),
        ("    risk: 0.2", "      risk: 0.2", 20, "indentation"),
        ("risk: 0.2", "risk: *low", 20, "Define the anchor"),
        ("to: Rim", "to: Rimm", 19, "no map called 'Rimm'. Did you mean 'Rim'?"),
        ("from: Top", "from: Elsewhere", 18, "Use one of: Top, Rim."),
        ("from: 1, to: 2", "from: 3, to: 2", 26, "role 1 has the ball. Write `from: 1`"),
        ("      - {time: 1.5, from: 2, to: 1, kind: bounce}\n", "", 25, "Add a pass from 2 to 1"),
        ("shot: 2.5", "shot: 1", 27, "after the shot"),
        ("risk: 0.2", "risk: .nan", 20, "finite number"),
        ("risk: 0.2", "risk: NaN", 20, "finite number"),
        ("[4.9, 0]", "[1e999, 0]", 9, "finite number"),
        ("risk: 0.2", "risk: true", 20, "finite number"),
        ("risk: 0.2", "risk: 20", 20, "1 or less"),
        ("speed: 3", "speed: 0", 23, "0.01 or more"),
        ("[4.9, 0]", "[4,9, 0]", 9, "two numbers"),
        ("reward: 0.4", "rewrad: 0.4", 6, "Did you mean 'reward'?"),
        ("speed: 3", "sped: 3", 23, "Did you mean 'speed'?"),
        ("transitions:", "transitons:", 17, "Did you mean 'transitions'?"),
        ("kind: bounce", "kind: bouce", 27, "Did you mean 'bounce'?"),
        ("    reward: 0.7\n", "", 11, "has no `reward`"),
        ("2: {at", "6: {at", 10, "from 1 to 5"),
        ("2: {at", "1: {at", 10, "already given on line 9"),
        ("to: [8, 1], ", "", 23, "only the last leg"),
        ("{speed: 4.5}", "{to: [9, 9]}", 24, "does not end at his place"),
        ("      1: {at: [11.8, 0.5]}\n", "", 23, "leaves him free"),
        ("format: 1", "format: 2", 1, "update Sideline"),
        ("basketball", "football", 2, "Use one of: basketball, soccer."),
        ("sport: basketball\n", "", 1, "`sport: basketball` or `sport: soccer`"),
        ("kind: bounce", "kind: cross", 27, "Use one of: any, chest"),
        ("reward: 0.4", "reward: 0.4\n    restart: corner", 7, "for soccer, not basketball"),
        (LAST, LAST + "tactics: {line: high}\n", 29, "for soccer, not basketball"),
        ("basketball", "basketbal", 2, "Did you mean 'basketball'?"),
        ("Give and go", "!!python/object/apply:print [1]", 3, "tag"),
        ("Give and go", "Give\x07", 3, "U+0007"),
        (LAST, LAST + "---\nformat: 1\n", 30, "second document"),
        (LAST, LAST + "team:\n  kit:\n    shirt: #123456\n", 31, "in quotes"),
        (LAST, LAST + "players:\n  1: {number: 4}\n  2: {number: 4}\n", 31, "both wear 4"),
        (LAST, LAST + "players:\n  1: {skills: {tree: 1}}\n", 30, "Did you mean 'three'?"),
        (LAST, LAST + "players:\n  1: {height: 198}\n", 30, "2.4 or less"),
        (LAST, LAST + "defence: {table: man-to-men}\n", 29, "Did you mean 'man-to-man'?"),
        ("{speed: 4.5}\n", "{to: [8, 1]}\n" + "        - {}\n" * MAX_PATH_LEGS, 22, "too long"),
    ],
)
def test_a_mistake_is_reported_once_with_its_file_line_and_mend(tmp_path, old, new, line, words):
    assert_one_mistake(changed(tmp_path, old, new), line, words)


def test_problems_of_every_kind_are_listed_together_in_order(tmp_path):
    text = SMALL.replace("reward: 0.4", "reward: 4").replace("to: Rim", "to: Hoop")
    path = written(tmp_path, text + "name: Again\nplaner: {}\n")
    lines = [problem.removeprefix(f"{path}:").split(":")[0] for problem in problems(path)]
    assert lines == ["6", "19", "29", "30"]


def bomb(template):
    levels = [
        f"a{n + 1}: &a{n + 1} " + template.format(", ".join([f"*a{n}"] * 9)) for n in range(9)
    ]
    return "\n".join([HEADING + "a0: &a0 {x: 1}", *levels])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "not a strategy"),
        ("- 1\n- 2\n", "not a strategy"),
        ("\x89PNG\0\0\0", "not a text file"),
        (bomb("[{}]"), "aliases"),
        (bomb("{{<<: [{}]}}"), "aliases"),
        (HEADING + "maps: &self {a: *self}", "nested"),
        (HEADING + "maps: &self {<<: *self}", "nested"),
        (HEADING + "maps: " + "[" * 1000, "nested"),
        ("#" * (MAX_BYTES + 1), "over 4 MB"),
        (f"```yaml\n{HEADING}```\n", "code fence"),
        ("// ours\n" + HEADING, "cannot begin with //"),
        ("%YAML 3.0\n---\n" + HEADING, "YAML"),
        (
            HEADING
            + "maps:\n"
            + "".join(
                f"  m{n}: {{reward: 0, ball: 1, roles: {{}}}}\n" for n in range(MAX_MAPS + 1)
            ),
            f"length of {MAX_MAPS}",
        ),
    ],
    ids=lambda value: value[-12:].encode("unicode_escape").decode(),
)
def test_a_file_beyond_mending_is_refused(tmp_path, monkeypatch, text, words):
    for module in (yaml_file, yaml_nodes):
        monkeypatch.setattr(module, "MAX_VALUES", 10_000)
    assert words in problems(written(tmp_path, text))[0]


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    assert "Did you mean 'horns'?" in problems("horn")[0]
    assert problems(tmp_path / "none.yaml")[0].startswith(f"{tmp_path / 'none.yaml'}: there is no")
    assert "folder" in problems(tmp_path)[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"])
def test_any_editors_file_reads_the_same(tmp_path, encoding):
    text = SMALL.replace("Give and go", "Dá e vai")
    odd = text.replace("\n", "\r\n").replace("risk: ", "risk:\xa0")
    plain = load_strategy(written(tmp_path, text))
    assert load_strategy(written(tmp_path, odd, encoding=encoding)) == plain


def test_json_reads_the_same(tmp_path):
    text = SMALL.replace("Give and go", "Go 🏀")
    as_json = json.dumps(YAML(typ="safe").load(text), indent="\t").replace('l": 1', 'l": 1.0')
    as_yaml = load_strategy(written(tmp_path, text))
    assert load_strategy(written(tmp_path, as_json, "team.json")) == as_yaml


@pytest.mark.parametrize("name", ["1.10", "007", "no", "2024-01-01"])
def test_a_name_that_looks_like_something_else_stays_text(tmp_path, name):
    strategy = load_strategy(written(tmp_path, SMALL.replace("Top", name)))
    assert list(strategy.maps) == [name, "Rim"]


def test_maps_can_share_roles_through_anchors(tmp_path):
    text = SMALL.replace("roles:", "roles: &top", 1)
    text = text.replace("      2: {at: [7.3, 5.6]}\ntransitions", "      <<: *top\ntransitions")
    assert load_strategy(written(tmp_path, text)) == load_strategy(written(tmp_path, SMALL))


def test_a_strategy_reads_back_from_its_own_dump(tmp_path):
    strategy = load_strategy(written(tmp_path, SMALL))
    assert (
        Strategy.model_validate(strategy.model_dump(by_alias=True, exclude_none=True)) == strategy
    )


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("speed: 3", "speed: 15", 23, "which no player can"),
        ("to: [8, 1]", "to: [8, 7.7]", 23, "run off the court"),
        ("2: {at: [7.3, 5.6]}", "2: {at: [7.3, 8]}", 10, "off the court"),
        ("2: {at: [7.3, 5.6]}", "2: {at: [5, 0]}", 10, "stand on each other"),
        ("time: 1.5", "time: 0.4", 27, "pass before the ball can reach him"),
        ("shot: 2.5", "shot: 1.6", 28, "shoot before the ball can reach him"),
        ("kind: bounce", "kind: hand-off", 27, "m apart"),
        ("shot: 2.5", "shot: 30", 18, "over the shot clock"),
        ("{speed: 4.5}", "{to: [0, 1], speed: 8, hold: 1}\n        - {}", 29, "shoot from 12 m"),
        (LAST, "", 17, "no transition has a shot"),
        (LAST, LAST + "  - {from: Rim, to: Rim, risk: 0}\n", 29, "never runs"),
        ("  Rim:", "  Spare: {reward: 0, ball: 1, roles: {}}\n  Rim:", 11, "no transition leads"),
    ],
)
def test_what_cannot_happen_on_court_is_a_warning(tmp_path, old, new, line, words):
    (warning,) = strategy_warnings(changed(tmp_path, old, new))
    assert (warning.line, warning.warning) == (line, True)
    assert words in warning.message
