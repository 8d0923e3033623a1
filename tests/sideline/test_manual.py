"""The manual's commands, links and paths hold to the code."""

import re
import shlex
from importlib.util import find_spec
from pathlib import Path

import pytest
from typer.main import get_command

from sideline.cli import app
from sideline.namesakes import PACKAGES

ROOT = Path(__file__).parents[2]
PAGES = {
    path: path.read_text("utf-8") for path in (ROOT / "README.md", *(ROOT / "docs").glob("*.md"))
}
FENCED = re.compile(r"^ *```.*?^ *```", re.DOTALL | re.MULTILINE)
COMMANDS = get_command(app).commands


def found(pattern):
    return [(path, it) for path, text in PAGES.items() for it in re.findall(pattern, text)]


def command_lines():
    """Those in blocks, whole. Those in a sentence may be only a part."""
    blocks = "\n".join(block for text in PAGES.values() for block in FENCED.findall(text))
    lines = re.findall(r"^(?:\$ )?sideline (.*)", blocks.replace("\\\n", ""), re.MULTILINE)
    return [words for line in lines if (words := shlex.split(line, comments=True))]


def anchors_in(path):
    headings = re.findall(r"^#+ (.*)", FENCED.sub("", PAGES[path]), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_command_line_parses():
    lines = command_lines()
    for name, *arguments in lines:
        try:
            COMMANDS[name].make_context(name, list(arguments))
        except Exception as error:
            pytest.fail(f"sideline {name} {shlex.join(arguments)}: {error!r}")
    assert len(lines) > len(COMMANDS)


def test_commands_in_sentences_have_the_options_that_they_name():
    mentions = found(r"`sideline\s+([a-z]+)([^`]*)`")
    assert mentions
    for path, (name, rest) in mentions:
        options = {"--help", *(flag for each in COMMANDS[name].params for flag in each.opts)}
        assert set(re.findall(r"--[\w-]+", rest)) <= options, (path.name, name, rest)


def test_every_command_and_option_is_in_the_manual():
    assert set(COMMANDS) - {name for _, name in found(r"sideline\s+(\w+)")} == set()
    written = {flag for _, flag in found(r"--[\w-]+")}
    options = {flag for it in COMMANDS.values() for each in it.params for flag in each.opts}
    assert {flag for flag in options if flag.startswith("--")} - written == set()


def test_every_link_and_anchor_resolves():
    broken = []
    for path, link in found(r"\]\((?!https?:)([^)\s]+)\)"):
        name, _, anchor = link.partition("#")
        target = (path.parent / name).resolve() if name else path
        if not target.exists() or (anchor and anchor not in anchors_in(target.resolve())):
            broken.append(f"{path.name}: {link}")
    assert broken == []


def test_the_readme_leads_to_every_page():
    readme = PAGES[ROOT / "README.md"]
    pages = [path.name for path in (ROOT / "docs").glob("*.md")]
    assert [name for name in pages if f"(docs/{name})" not in readme] == []


def test_the_files_and_modules_that_it_names_exist():
    folders = "|".join([*PACKAGES, "sideline", "tests"])
    paths = found(rf"`((?:{folders})/[\w./*-]*)`")
    assert [f"{path.name}: {name}" for path, name in paths if not any(ROOT.glob(name))] == []
    assert [name for _, name in found(r"python -m ([\w.]+)") if not find_spec(name)] == []
