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
SOCCER_HEADING = "format: 1\nsport: soccer\nname: Bare\n"
SOCCER = """\
format: 1
sport: soccer
name: Near post
tactics:
  formation: 4-3-3
  line: high
maps:
  Corner:
    restart: corner
    reward: 0.4
    ball: 11
    roles:
      11: {at: [52.5, 34.5]}
      9: {at: [41, 0]}
  Header:
    reward: 0.7
    ball: 9
    roles:
      9: {at: [47, 4], size: [5, 5]}
transitions:
  - from: Corner
    to: Header
    risk: 0.5
    paths:
      9: [{wait: 0.5, speed: 4}]
    passes:
      - {time: 0.6, from: 11, to: 9, kind: cross}
    shot: 2.4
"""
HEADING = "format: 1\nsport: basketball\nname: Bare\n"


def written(folder, text, name="team.yaml", encoding="utf-8"):
    path = folder / name
    path.write_bytes(text.encode(encoding))
    return path


def changed(folder, old, new, text=SMALL):
    assert old in text
    return written(folder, text.replace(old, new, 1))
