format: 1
sport: basketball
name: Give and go
team: {name: Águias, short: AGU, kit: {shirt: maroon, trim: "#f2b632"}, change: {shirt: white}}
planner: {allocation: minimal, matching: temporal, experience: 0.7, realization: relative, discipline: 1}
roster: roster.csv
players:
  2: {name: Zé Swish, hand: left, skills: {three: 0.9}}
rotation: {starters: [3, 11, 23, 8, 6], minutes: {3: 36}}
defence: {scheme: man, screens: switch, match_ups: {23: 7}, double: [post, 30], table: defence.csv}
maps:
  Top:
    reward: 0.4
    ball: 1
    mirror: true
    roles: &wing
      1: {at: [4.9, 0], size: [1, 1], facing: 10, tolerance: 90, weight: 2}
      2: {at: [7.3, 5.6]}
    opponents:
      1: {at: [6, 0]}
  Rim:
    reward: 0.7
    ball: 1
    colour: navy
    node: [1, 2]
    roles:
      <<: *wing
      1: {at: [11.8, 0.5]}
transitions:
  - name: Cut
    from: Top
    to: Rim
    risk: 0.2
    paths:
      1: [{wait: 0.5, to: [8, 1], speed: 3}, {speed: 4.5}]
      2: [{hold: 1, screen: 1}]
    passes:
      - {time: 0.3, from: 1, to: 2}
      - {time: 1.5, from: 2, to: 1, kind: bounce}
    shot: 2.5
  - {name: Drive, from: Top, to: Rim, risk: 0.1, when: {defender of: 1, does: denies}, shot: 2.5}
phases:
  Behind:
    when: {period: ">= 4", clock: "< 2:00", margin: -9 to -1, on court: [3]}
    until: {margin: ">= 0"}
    plays: [Cut]
    defence: {scheme: press}
communication:
  delay: 0.5
  corrected after: 1
  players:
    6:
      does not know: [Drive]
      own paths: {Cut: {1: [{speed: 4}]}}
