# Spread pick and roll: one ball handler, one screener, and three shooters who stay out of the way.
#
# motion.yaml explains the court and the keys. This file shows options: one screen, and an answer to
# each thing that the defence can do about it. The first option whose cue has come is taken.
format: 1
sport: basketball
name: Spread pick and roll

planner:
  allocation: fixed # the point guard has the ball, and the centre screens
  realization: single
  discipline: 0.88

team:
  name: Cinder Bay Comets
  short: CIN
  kit: {shirt: "#d9480f", trim: "#1b1b1f"}
  change: {shirt: "#1b1b1f", trim: "#ff922b"}

players:
  1: {name: Zeke Sparrowgale, number: 1, height: 1.90, hand: left, skills: {inside: 0.55, three: 0.5, mid_range: 0.55, handling: 0.7, passing: 0.7}}
  2: {name: Nico Flarewick, number: 12, height: 1.96, skills: {three: 0.55, mid_range: 0.45, passing: 0.4, handling: 0.45}}
  3: {name: Bram Ashenvale, number: 20, height: 2.01, skills: {inside: 0.45, mid_range: 0.4, passing: 0.4, handling: 0.45}}
  4: {name: Teo Kindlemoor, number: 32, height: 2.03, hand: right, skills: {three: 0.55, speed: 0.5, inside: 0.45, rebounding: 0.55}}
  5: {name: Moses Skyfurrow, number: 44, height: 2.09, skills: {speed: 0.5, inside: 0.5, three: 0.45, rebounding: 0.65}}

defence:
  screens: switch # five men much of a size

maps:
  Spread:
    reward: 0.45
    ball: 1
    mirror: true
    roles:
      1: &top {at: [4.2, -1], size: [1, 1]}
      2: &right_wing {at: [7.6, -6], size: [1, 1]}
      3: &left_corner {at: [13, 7.15], size: [1.6, 0.3]}
      4: &right_corner {at: [13, -7.15], size: [1.6, 0.3]}
      5: {at: [9.4, 2.8], size: [1, 1]}
  Off the screen:
    reward: 0.6
    ball: 1
    roles: {1: {at: [5.1, 1.9]}, 2: *right_wing, 3: *left_corner, 4: *right_corner, 5: &screen {at: [5.3, -0.1]}}
  Pull-up three: {reward: 0.2, ball: 1, roles: {1: {at: [5.2, 2.6]}, 5: *screen}}
  Lay-up: {reward: 0.35, ball: 1, roles: {1: &rim {at: [12.3, 0.6]}, 5: {at: [9, -1.8]}}}
  Floater: {reward: 0.25, ball: 1, roles: {1: {at: [10, 1.6]}, 5: {at: [9, -1.8]}}}
  Roll finish: {reward: 0.65, ball: 5, roles: {1: {at: [7.6, 3.4]}, 5: &far_rim {at: [12.2, -0.5]}}}
  Pop three: {reward: 0.6, ball: 5, roles: {1: {at: [5.8, 3.8]}, 5: {at: [4.9, -1]}}}
  Shake three: {reward: 0.25, ball: 2, roles: {1: {at: [5.8, 2.6]}, 2: {at: [5.6, -3.5]}, 5: {at: [11, -0.8]}}}
  Corner three: {reward: 0.5, ball: 3, roles: {1: {at: [7.6, 3.4]}, 3: *left_corner}}

  # Spain: a shooter waits under the screen, to screen the roller's man in his turn.
  Stack:
    reward: 0.45
    ball: 1
    mirror: true
    roles: {1: *top, 2: {at: [10.6, -2.7], size: [1, 1]}, 3: *left_corner, 4: *right_corner, 5: {at: [8.3, 1.4], size: [1, 1]}}
  Off both screens:
    reward: 0.6
    ball: 1
    roles: {1: {at: [5.1, 1.9]}, 2: &back_screen {at: [8, -0.2]}, 3: *left_corner, 4: *right_corner, 5: *screen}
  Spain pop: {reward: 0.7, ball: 2, roles: {1: {at: [6, 3.6]}, 2: {at: [4.9, -1]}, 5: {at: [11.4, -1.4]}}}

  # The side ball screen, with the corner below it empty: there is nobody to help on the roll.
  Empty side:
    reward: 0.45
    ball: 1
    opening: true
    mirror: true
    roles:
      1: &left_wing {at: [6.8, 5.9], size: [1, 1]}
      2: &right_slot {at: [5.3, -2.7], size: [1, 1]}
      3: &right_break {at: [8.7, -6.8], size: [1, 1]}
      4: *right_corner
      5: {at: [10.4, 3], size: [1, 1]}
  Into the middle:
    reward: 0.6
    ball: 1
    roles: {1: {at: [6.1, 2.7]}, 2: *right_slot, 3: *right_break, 4: *right_corner, 5: {at: [7.1, 4.4]}}
  Slot three: {reward: 0.15, ball: 1, roles: {1: {at: [5.1, 2]}}}
  Middle lay-up: {reward: 0.35, ball: 1, roles: {1: {at: [12.1, 0]}, 5: {at: [10.4, 4.2]}}}
  Empty roll: {reward: 0.45, ball: 5, roles: {1: {at: [7.2, 0.8]}, 5: {at: [12.4, 0.8]}}}
  Free-throw jumper: {reward: 0.15, ball: 1, roles: {1: {at: [7.9, 0.8]}}}
  Wing pop: {reward: 0.65, ball: 5, roles: {1: {at: [5.2, 0.8]}, 5: {at: [7, 5.5]}}}
  Swing three: {reward: 0.15, ball: 2, roles: {1: {at: [6.4, 1.4]}, 2: *right_slot, 5: {at: [11.4, 2.8]}}}

  Four low:
    reward: 0.5
    ball: 4
    restart: throw-in
    mirror: true
    roles: {1: *right_corner, 2: {at: [12.4, 2.8]}, 3: {at: [12.4, -2.8]}, 4: {at: [14.8, 3]}, 5: {at: [12.4, 5.4]}}
  Four-low three: {reward: 0.5, ball: 2, roles: {1: *right_wing, 2: *left_corner, 5: {at: [12.2, 4.6]}}}
  Sideline:
    reward: 0.5
    ball: 3
    restart: throw-in
    mirror: true
    roles: {1: {at: [8, -2]}, 2: *right_wing, 3: {at: [5.8, 8.1]}, 4: *right_corner, 5: {at: [7, 0.4]}}
  Ball in:
    reward: 0.5
    ball: 1
    roles: {1: {at: [3.6, 2]}, 2: *right_wing, 3: {at: [9.4, 7]}, 4: *right_corner, 5: {at: [7, 0.4]}}
  Push:
    reward: 0.5
    ball: 1
    restart: break
    mirror: true
    roles: {1: {at: [-8, 3], size: [6, 6]}}
  Trailer behind:
    reward: 0.55
    ball: 1
    roles: {1: {at: [5.4, 5.6]}, 2: *right_slot, 3: *right_break, 4: *right_corner, 5: {at: [4.6, 1.8]}}

transitions:
  # ---- The high ball screen ----

  # 1 waits until 5 is set, and goes by him shoulder to shoulder.
  - name: High ball screen
    from: Spread
    to: Off the screen
    risk: 0.05
    paths:
      1: &use_the_screen [{wait: 2, to: [4.5, 0.5], speed: 2.6}, {speed: 3.8}]
      5: [{speed: 2.7, hold: 1.1, screen: 1}]

  # They go under: shoot. They switch: drive at the big man. They help: find the man they left.
  - &pull_up {name: Pull up, from: Off the screen, to: Pull-up three, risk: 0.05, shot: 0.8}
  - {<<: *pull_up, name: Punish the under, when: {defender of: 1, does: goes under}}

  - &roll
    name: Pocket pass
    from: Off the screen
    to: Roll finish
    risk: 0.25
    paths: {5: [{speed: 3.8}]}
    passes: [{time: 0.9, from: 1, to: 5}]
    shot: 2
  - {<<: *roll, name: Roll behind the hedge, when: {defender of: 5, does: helps}}

  - name: Kick to the corner
    from: Off the screen
    to: Corner three
    when: {defender of: 3, does: helps}
    risk: 0.1
    passes: [{time: 0.5, from: 1, to: 3}]
    shot: 1.7

  - &drive {name: Turn the corner, from: Off the screen, to: Lay-up, risk: 0.2, paths: {1: [{speed: 4.6}]}, shot: 1.7}
  - {<<: *drive, name: Attack the switch, when: {defender of: 1, does: switches}}
  - {name: Floater, from: Off the screen, to: Floater, risk: 0.1, paths: {1: [{speed: 3.8}]}, shot: 1.5}

  # The screener's man has dropped to stop the ball, so the screener steps back.
  - &pop
    name: Pick and pop
    from: Off the screen
    to: Pop three
    risk: 0.08
    passes: [{time: 0.4, from: 1, to: 5}]
    shot: 1.5

  # The wing's man tags the roller, and the wing lifts into the space behind the ball.
  - name: Shake
    from: Off the screen
    to: Shake three
    risk: 0.1
    paths: {2: [{speed: 2.6}], 5: [{speed: 3.6}]}
    passes: [{time: 1, from: 1, to: 2}]
    shot: 2.1

  # ---- Spain pick and roll ----

  - name: Spain
    from: Stack
    to: Off both screens
    risk: 0.05
    paths:
      1: *use_the_screen
      2: [{wait: 1, speed: 2.4, hold: 0.5, screen: 5}]
      5: [{speed: 1.9, hold: 1.1, screen: 1}]

  - {<<: *pull_up, name: Punish the under, from: Off both screens, when: {defender of: 1, does: goes under}}
  - {<<: *drive, name: All the way, from: Off both screens}

  - name: Roll off the back screen
    from: Off both screens
    to: Roll finish
    risk: 0.25
    paths:
      2: [{to: [8, -0.2], hold: 1, screen: 5}]
      5: [{to: [8, -1.2], speed: 3.2}, {speed: 4.4}]
    passes: [{time: 1.1, from: 1, to: 5}]
    shot: 2.1

  - name: Back screen and pop
    from: Off both screens
    to: Spain pop
    risk: 0.1
    paths:
      2: [{to: [8, -0.2], hold: 0.8, screen: 5}, {speed: 2.8}]
      5: [{to: [8, -1.2], speed: 3.2}, {speed: 3.6}]
    passes: [{time: 1.7, from: 1, to: 2}]
    shot: 2.8

  # ---- The side ball screen ----

  - name: Side ball screen
    from: Empty side
    to: Into the middle
    risk: 0.05
    paths:
      1: [{wait: 1.7, to: [6.2, 4.4], speed: 2.6}, {speed: 3.8}]
      5: [{speed: 2.3, hold: 1.1, screen: 1}]

  - &step_behind {name: Step behind the screen, from: Into the middle, to: Slot three, risk: 0.05, shot: 1}
  - {<<: *step_behind, name: Punish the under, when: {defender of: 1, does: goes under}}
  - {<<: *drive, name: Drive the middle, from: Into the middle, to: Middle lay-up}
  - {<<: *roll, name: Roll to the empty side, from: Into the middle, to: Empty roll}

  - {name: Free-throw pull-up, from: Into the middle, to: Free-throw jumper, risk: 0.05, shot: 1.2}

  - {<<: *pop, name: Pop to the wing, from: Into the middle, to: Wing pop}

  # A guard has switched onto the centre and shut the pocket pass, so feed him from a new angle.
  - name: Swing it to the mismatch
    from: Into the middle
    to: Empty roll
    when: {defender of: 1, does: switches}
    risk: 0.2
    paths: {1: [{to: [5.3, 3.6], speed: 1.5}, {wait: 1, speed: 1.5}], 5: [{wait: 0.6, speed: 3.8}]}
    passes: [{time: 0.3, from: 1, to: 2}, {time: 1.4, from: 2, to: 5}]
    shot: 2.6

  - name: Draw the nail and swing
    from: Into the middle
    to: Swing three
    risk: 0.1
    passes: [{time: 0.5, from: 1, to: 2}]
    shot: 1.6

  # ---- Throw-ins ----

  - name: Four low, screen in
    from: Four low
    to: Four-low three
    risk: 0.1
    paths:
      2: [{wait: 0.7, to: [13, 4.7], speed: 2.8}, {speed: 2.8}]
      5: [{speed: 1.4, hold: 1.3, screen: 2}]
    passes: [{time: 1.7, from: 4, to: 2}]
    shot: 2.9

  - name: Free the point guard
    from: Sideline
    to: Ball in
    risk: 0.05
    paths:
      1: [{wait: 0.3, to: [6.1, 0], speed: 2.8}, {speed: 3.6}]
      3: [{wait: 1.9, speed: 3}]
      5: [{hold: 1.5, screen: 1}]
    passes: [{time: 1.7, from: 3, to: 1}]

  # ---- The break: the trailing centre screens before the defence is set ----

  - name: Push it up the side
    from: Push
    to: Trailer behind
    risk: 0.05
    paths: {1: [{speed: 3.8}], 2: [{speed: 4.4}], 3: [{speed: 5}], 4: [{speed: 5.4}], 5: [{speed: 4.2}]}

  - name: Drag screen
    from: Trailer behind
    to: Into the middle
    risk: 0.05
    paths:
      1: [{to: [6.8, 5.9], speed: 1.6}, {wait: 0.9, to: [6.2, 4.4], speed: 2.6}, {speed: 3.8}]
      5: [{to: [6.9, 3], speed: 2.6}, {speed: 2.2, hold: 1.1, screen: 1}]

phases:
  Need a three:
    when: {period: ">= 4", clock: "< 40", margin: "<= -3"}
    plays: [Pull up, Shake, Back screen and pop, Four low, Sideline]
    defence: {scheme: press}
  # With little time left, only the quickest screen.
  Short clock:
    when: {shot clock: "< 10"}
    without: [Stack]
