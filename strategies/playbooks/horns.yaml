# Horns: two big men at the elbows, who screen, roll, pop and play high-low.
#
# motion.yaml explains the court and the keys. This file shows fixed roles, a rotation, and phases
# that follow who is on the court.
format: 1
sport: basketball
name: Horns

planner:
  allocation: fixed # role 1 is always player 1, so the big men do the screening
  matching: temporal
  realization: single # everyone goes to his exact mark before the play starts
  discipline: 0.83

team:
  name: Ironvale Aurochs
  short: IRV
  kit: {shirt: "#17255f", trim: "#f2b632"}
  change: {shirt: "#f4f4f0", trim: "#17255f"}

players:
  1: {name: Dario Flintlatch, number: 7, height: 1.90, skills: {speed: 0.55, inside: 0.35, mid_range: 0.4, three: 0.4, passing: 0.6, defence: 0.55}}
  2: {name: Jun Copperquill, number: 14, height: 1.96, skills: {three: 0.5, mid_range: 0.45, defence: 0.55}}
  3: {name: Tariq Emberstoke, number: 22, height: 2.01, skills: {inside: 0.5, mid_range: 0.45, passing: 0.4, handling: 0.5}}
  4: {name: Luc Anvilbrook, number: 33, height: 2.06, skills: {three: 0.55, mid_range: 0.55, passing: 0.55, rebounding: 0.55}}
  5: {name: Obi Granitefold, number: 55, height: 2.11, skills: {inside: 0.5, passing: 0.5, defence: 0.7, rebounding: 0.7}}

rotation:
  minutes: {Flintlatch: 35, Granitefold: 30}

defence:
  screens: under # big and slow: keep the ball out of the paint, and live with the jump shot
  allocation: fixed # each guards the player with his own role

maps:
  Horns:
    reward: 0.45
    ball: 1
    opening: true
    mirror: true
    roles:
      1: &top {at: [4.8, 0], size: [1, 1]}
      2: &left_corner {at: [13, 7.15], size: [1.6, 0.3]}
      3: &right_corner {at: [13, -7.15], size: [1.6, 0.3]}
      4: &left_elbow {at: [8.3, 2.6], size: [1, 1]}
      5: &right_elbow {at: [8.3, -2.6], size: [1, 1]}
  Off the screen:
    reward: 0.6
    ball: 1
    roles: {1: {at: [5.8, -2.8]}, 2: *left_corner, 3: *right_corner, 4: {at: [7, 2.4]}, 5: {at: [5.9, -0.9]}}
  Pull-up three: {reward: 0.45, ball: 1, roles: {1: &right_slot {at: [5.4, -3.1]}}}
  Elbow jumper: {reward: 0.45, ball: 1, roles: {1: {at: [8, -3.2]}}}
  Guard's lay-up: {reward: 0.35, ball: 1, roles: {1: &right_rim {at: [12.3, -0.6]}, 4: *top, 5: {at: [9, 1.6]}}}
  Roll finish: {reward: 0.3, ball: 5, roles: {1: {at: [7.6, -4]}, 4: *top, 5: &rim {at: [12.2, 0.5]}}}
  Corner three: {reward: 0.5, ball: 3, roles: {1: {at: [7.6, -4]}, 3: *right_corner}}
  High-low:
    reward: 0.45
    ball: 4
    roles: {1: &right_wing {at: [7.2, -5.6]}, 2: {at: [10.4, 7.1]}, 3: *right_corner, 4: {at: [4.6, 1]}, 5: {at: [10.6, -2.6]}}
  Seal finish: {reward: 0.62, ball: 5, roles: {4: {at: [5.6, 1]}, 5: *right_rim}}
  Left wing three: {reward: 0.47, ball: 2, roles: {2: &left_wing {at: [7.2, 5.6]}, 4: *top}}

  Elbow:
    reward: 0.55
    ball: 4
    roles: {1: *top, 2: *left_corner, 3: *right_corner, 4: &high_elbow {at: [7.2, 3.2]}, 5: {at: [7.2, -2.2]}}
  Flare three: {reward: 0.5, ball: 1, roles: {1: {at: [6.2, -4.5]}, 4: *high_elbow, 5: {at: [6.2, -1.8]}}}
  Back-door lay-up: {reward: 0.65, ball: 2, roles: {2: {at: [12.4, 0.8]}, 4: *high_elbow}}
  Hand-off:
    reward: 0.55
    ball: 2
    roles: {1: {at: [10.2, 5.6]}, 2: {at: [5.7, 2.2]}, 3: *right_corner, 4: *high_elbow, 5: {at: [12.9, -3.4]}}
  Hand-off three: {reward: 0.45, ball: 2, roles: {2: {at: [5, 1.5]}}}
  Free-throw jumper: {reward: 0.5, ball: 2, roles: {2: {at: [8.2, 0]}}}
  Hand-off lay-up: {reward: 0.45, ball: 2, roles: {2: *right_rim, 5: {at: [13.2, -3.6]}}}

  Box:
    reward: 0.5
    ball: 3
    restart: throw-in
    mirror: true
    roles: {1: {at: [8.6, -2.8]}, 2: {at: [12.2, 2.8]}, 3: {at: [14.8, 3]}, 4: {at: [8.6, 2.8]}, 5: {at: [12.2, -2.8]}}
  Box finish:
    reward: 0.55
    ball: 4
    roles: {1: *right_slot, 2: {at: [9.9, 2.2]}, 4: {at: [12.2, 2]}, 5: {at: [12.2, -2.8]}}
  # Roles are fixed, so each is on the side that he has in Horns, or two would have to cross over.
  Zipper:
    reward: 0.5
    ball: 2
    restart: throw-in
    mirror: true
    roles: {1: {at: [11.4, 3]}, 2: {at: [5.8, 8.1]}, 3: *right_corner, 4: *left_elbow, 5: *right_elbow}
  Zipper catch:
    reward: 0.5
    ball: 1
    roles: {1: {at: [4.4, 3]}, 2: {at: [8.7, 6.8]}, 3: *right_corner, 4: {at: [9, 2.6]}, 5: *right_elbow}
  Outlet:
    reward: 0.5
    ball: 1
    restart: break
    mirror: true
    roles: {1: {at: [-8, 3], size: [6, 6]}, 5: {at: [-9, -1], size: [6, 6]}}
  Rim run:
    reward: 0.6
    ball: 1
    roles: {1: {at: [4, 3]}, 2: {at: [8.7, 6.8]}, 3: {at: [8.7, -6.8]}, 5: {at: [8.5, -1]}}
  Early lay-up: {reward: 0.7, ball: 5, roles: {1: {at: [5.3, 2.7]}, 5: *right_rim}}

transitions:
  # ---- The ball screen: one big man rolls, and the other replaces him ----

  - name: Horns ball screen
    from: Horns
    to: Off the screen
    risk: 0.05
    paths:
      1: [{wait: 1.5, to: [5.1, -1.5], speed: 2.5}, {speed: 3.6}]
      4: [{wait: 1.5, speed: 1.4}]
      5: [{speed: 2.2, hold: 1.1, screen: 1}]

  - {name: Pull up, from: Off the screen, to: Pull-up three, when: {defender of: 1, does: goes under}, risk: 0.05, shot: 0.9}

  - name: Hit the roller
    from: Off the screen
    to: Roll finish
    risk: 0.25
    paths: {1: [{speed: 2.4}], 5: [{speed: 3.6}]}
    passes: [{time: 0.9, from: 1, to: 5}]
    shot: 2

  - &kick
    name: Drive and kick
    from: Off the screen
    to: Corner three
    risk: 0.1
    passes: [{time: 0.4, from: 1, to: 3}]
    shot: 1.6

  - {<<: *kick, name: Kick to the corner, when: {defender of: 3, does: helps}}

  - {name: Turn the corner, from: Off the screen, to: Guard's lay-up, risk: 0.2, paths: {1: [{speed: 4.2}]}, shot: 1.7}

  - {name: Elbow pull-up, from: Off the screen, to: Elbow jumper, risk: 0.05, shot: 1.3}

  - &replace
    name: Roll and replace
    from: Off the screen
    to: High-low
    risk: 0.05
    paths:
      1: [{to: [4.6, -4.2], speed: 2}, {wait: 0.5, speed: 3}]
      2: [{wait: 0.8, speed: 1.8}]
      4: [{speed: 2.4}]
      5: [{speed: 2.6}]
    passes: [{time: 1.3, from: 1, to: 4}]

  # A guard has ended up on the centre: post him up.
  - {<<: *replace, name: Post the switch, when: {defender of: 1, does: switches}}

  - name: High-low
    from: High-low
    to: Seal finish
    risk: 0.15
    paths: {5: [{wait: 0.4, speed: 2.2}]}
    passes: [{time: 0.4, from: 4, to: 5}]
    shot: 1.8

  - name: Swing to the lift
    from: High-low
    to: Left wing three
    risk: 0.1
    paths: {2: [{speed: 2.6}]}
    passes: [{time: 1, from: 4, to: 2}]
    shot: 2.2

  # ---- Through the elbow ----

  # 4 steps out to meet the pass.
  - name: Elbow entry
    from: Horns
    to: Elbow
    risk: 0.1
    paths: {4: [{speed: 1.8}], 5: [{wait: 0.4, speed: 1.4}]}
    passes: [{time: 0.6, from: 1, to: 4}]

  - name: Back door
    from: Elbow
    to: Back-door lay-up
    when: {open: 2}
    risk: 0.2
    paths: {2: [{speed: 3.8}]}
    passes: [{time: 0.8, from: 4, to: 2}]
    shot: 2

  # 5 comes up behind the passer's man, and 1 fades away from the ball.
  - name: Horns flare
    from: Elbow
    to: Flare three
    risk: 0.15
    paths:
      1: [{wait: 0.8, to: [5.2, -2.3], speed: 2.8}, {speed: 2.8}]
      5: [{speed: 1.6, hold: 1.4, screen: 1}]
    passes: [{time: 2, from: 4, to: 1}]
    shot: 3.3

  # 1 screens down for the corner, who runs on to take the ball from 4: two screens in a row.
  - name: Pin-down into a hand-off
    from: Elbow
    to: Hand-off
    risk: 0.1
    paths:
      1: [{to: [6.4, 4.8], speed: 3.4}, {speed: 3.2, hold: 1, screen: 2}]
      2: [{wait: 2.3, to: [9.6, 6.5], speed: 3.2}, {to: [6.6, 4], speed: 4.4}, {speed: 3.6}]
      4: [{wait: 3, hold: 1.8, screen: 2}]
      5: [{wait: 0.8, speed: 2}]
    passes: [{time: 4.2, from: 4, to: 2, kind: hand-off}]

  - {name: Stop behind it, from: Hand-off, to: Hand-off three, when: {defender of: 2, does: goes under}, risk: 0.05, shot: 0.9}
  - {name: Catch and shoot, from: Hand-off, to: Hand-off three, risk: 0.1, shot: 0.9}
  - {name: One dribble, from: Hand-off, to: Free-throw jumper, risk: 0.1, shot: 1.3}
  - {name: Downhill, from: Hand-off, to: Hand-off lay-up, risk: 0.2, paths: {2: [{speed: 4.2}]}, shot: 1.8}

  # ---- Throw-ins ----

  # The shooter screens up, since his man dare not leave him, and 4 dives to the block.
  - name: Box, up screen
    from: Box
    to: Box finish
    risk: 0.25
    paths:
      2: [{speed: 2.2, hold: 1, screen: 4}]
      4: [{wait: 1.1, to: [10, 3.1], speed: 2.8}, {speed: 3.4}]
    passes: [{time: 2.5, from: 3, to: 4}]
    shot: 3.6

  - name: Zipper
    from: Zipper
    to: Zipper catch
    risk: 0.05
    paths:
      1: [{wait: 0.3, to: [9, 3.5], speed: 2.8}, {speed: 3.8}]
      2: [{wait: 2.1, speed: 3}]
      4: [{speed: 1.5, hold: 1.2, screen: 1}]
    passes: [{time: 1.9, from: 2, to: 1}]

  # ---- The break: the centre races his man to the rim ----

  - name: Rim run
    from: Outlet
    to: Rim run
    risk: 0.05
    paths: {1: [{speed: 3.8}], 2: [{speed: 5}], 3: [{speed: 5}], 5: [{speed: 5}]}

  - name: Over the top
    from: Rim run
    to: Early lay-up
    when: {open: 5}
    risk: 0.2
    passes: [{time: 0.2, from: 1, to: 5}]
    shot: 1.5

  - name: Into horns
    from: Rim run
    to: Horns
    risk: 0.02
    paths: {1: [{speed: 1.8}], 4: [{speed: 4}]}

phases:
  Need a three:
    when: {period: ">= 4", clock: "< 40", margin: "<= -3"}
    plays: [Horns flare, Swing to the lift, Pull up, Zipper]
    defence: {scheme: press}
  # Hide the centre in a zone, where he has nobody to chase.
  Centre in foul trouble:
    when: {period: "<= 3", on court: [55], fouls: {55: ">= 4"}}
    defence: {scheme: zone}
