"""A small valid strategy, for tests to break."""

SMALL = """\
format: 1
sport: basketball
name: Give and go
maps:
  Top:
    reward: 0.4
    ball: 1
    roles:
      1: {at: [4.9, 0]}
      2: {at: [7.3, 5.6]}
  Rim:
    reward: 0.7
    ball: 1
    roles:
      1: {at: [11.8, 0.5]}
      2: {at: [7.3, 5.6]}
transitions:
  - from: Top
    to: Rim
    risk: 0.2
    paths:
      1:
        - {wait: 0.5, to: [8, 1], speed: 3}
        - {speed: 4.5}
    passes:
      - {time: 0.3, from: 1, to: 2}
      - {time: 1.5, from: 2, to: 1, kind: bounce}
    shot: 2.5
"""
HEADING = "format: 1\nsport: basketball\nname: Bare\n"


def written(folder, text, name="team.yaml", encoding="utf-8"):
    path = folder / name
    path.write_bytes(text.encode(encoding))
    return path


def changed(folder, old, new):
    assert old in SMALL
    return written(folder, SMALL.replace(old, new, 1))
