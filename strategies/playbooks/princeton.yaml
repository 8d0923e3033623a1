# The Princeton offence: four out round a passing centre at the elbow, so that the basket is empty.
# Whoever is overplayed goes back door, and whoever is left alone shoots a three.
#
# motion.yaml explains the court and the keys. This file shows a patient team, and a zone that a
# phase turns into man to man.
format: 1
sport: basketball
name: Princeton

planner:
  allocation: fixed # the centre is the hub
  realization: single
  discipline: 0.8

team:
  name: Ivy Hollow Scholars
  short: IVY
  kit: {shirt: "#4b2a82", trim: "#e9e2f5"}
  change: {shirt: "#e9e2f5", trim: "#4b2a82"}

players: # everybody passes and shoots, and nobody is quick
  1: {name: Quill Marginson, number: 5, height: 1.89, skills: {speed: 0.55, three: 0.6, mid_range: 0.5, passing: 0.7, handling: 0.65}}
  2: {name: Ansel Footnote, number: 13, height: 1.95, skills: {speed: 0.5, inside: 0.55, three: 0.6, passing: 0.6}}
  3: {name: Bede Inkhorn, number: 22, height: 2.00, skills: {speed: 0.5, inside: 0.6, mid_range: 0.5, handling: 0.55}}
  4: {name: Osric Vellumby, number: 30, height: 2.03, skills: {three: 0.6, passing: 0.55, rebounding: 0.55}}
  5: {name: Linus Lecternby, number: 45, height: 2.10, skills: {inside: 0.6, three: 0.5, passing: 0.75, handling: 0.45, rebounding: 0.7}}

defence:
  scheme: zone # a 2-3

maps:
  Four out:
    reward: 0.45
    ball: 2
    opening: true
    mirror: true
    roles:
      1: {at: [8.3, -6.5], size: [1, 1]}
      2: {at: [5.2, 2.7], size: [1, 1]}
      3: {at: [8.3, 6.5], size: [1, 1]}
      4: {at: [5.2, -2.7], size: [1, 1]}
      5: {at: [8.3, 2.4], size: [1, 1]}
  Chin:
    reward: 0.45
    ball: 1
    roles:
      1: &right_slot {at: [5.2, -2.7], size: [1, 1]}
      2: &left_slot {at: [5.2, 2.7], size: [1, 1]}
      3: &left_wing {at: [8.3, 6.5], size: [1, 1]}
      4: &right_wing {at: [8.3, -6.5], size: [1, 1]}
      5: &elbow {at: [8.3, -2.4], size: [1, 1]}
  Chin cut:
    reward: 0.6
    ball: 3
    roles: {1: {at: [9.6, -2.4]}, 2: *left_slot, 3: *left_wing, 4: *right_wing, 5: {at: [7.2, -2.2]}}
  Chin lay-up: {reward: 0.4, ball: 1, roles: {1: {at: [11.9, -0.3]}, 3: *left_wing}}
  Flare:
    reward: 0.6
    ball: 3
    roles: {1: &left_corner {at: [13, 7.15]}, 2: {at: [4.9, -1.4]}, 3: *left_wing, 4: *right_wing, 5: {at: [6.2, 1.2]}}
  Flare three: {reward: 0.45, ball: 2, roles: {2: {at: [4.9, -1.4]}}}
  Flare drive: {reward: 0.55, ball: 2, roles: {2: &right_rim {at: [12.3, -0.6]}, 5: *left_slot}}
  Centre's three: {reward: 0.4, ball: 5, roles: {2: *right_slot, 5: {at: [5.1, 2.2]}}}

  Point:
    reward: 0.65
    ball: 5
    roles: {1: {at: [4.8, -1]}, 2: &high_wing {at: [6.6, 5]}, 3: *left_corner, 4: *right_wing, 5: &hub {at: [7.2, -3.2]}}
  Back-door lay-up: {reward: 0.6, ball: 4, roles: {4: {at: [12.4, -0.8]}, 5: *hub}}
  Away:
    reward: 0.6
    ball: 5
    roles: {1: {at: [6.7, 2.9]}, 2: {at: [5.2, 1.8]}, 3: *left_corner, 4: {at: [13, -7.15]}, 5: *hub}
  Top three: {reward: 0.5, ball: 2, roles: {2: {at: [4.8, 0.4]}, 5: *hub}}
  Screener's lay-up: {reward: 0.6, ball: 1, roles: {1: {at: [12, 0.6]}, 5: *hub}}
  Centre's drive: {reward: 0.35, ball: 5, roles: {5: {at: [11.4, -1.1]}}}

  Dribble at:
    reward: 0.35
    ball: 1
    roles: {1: {at: [6.4, -4.8]}, 2: {at: [4.8, 0]}, 3: *left_wing, 4: {at: [7.9, -6.8]}, 5: {at: [8.3, 2.4]}}
  Wing's lay-up: {reward: 0.45, ball: 4, roles: {1: {at: [6.8, -5.2]}, 4: {at: [12.4, -0.8]}}}
  Throw-back three: {reward: 0.4, ball: 2, roles: {2: {at: [5, -1.6]}, 4: {at: [13, -3.4]}}}

  Four high:
    reward: 0.5
    ball: 1
    restart: throw-in
    mirror: true
    roles: {1: {at: [14.8, 3]}, 2: {at: [8.3, 2.4]}, 3: *left_wing, 4: *right_wing, 5: *elbow}
  Four-high three: {reward: 0.5, ball: 3, roles: {2: {at: [10, 5.8]}, 3: *left_corner}}
  Sideline:
    reward: 0.5
    ball: 4
    restart: throw-in
    mirror: true
    roles: {1: {at: [8.6, -3.6]}, 2: *left_slot, 3: *left_wing, 4: {at: [5.8, -8.1]}, 5: {at: [7.2, -2.4]}}
  Outlet:
    reward: 0.5
    ball: 1
    restart: break
    mirror: true
    roles: {1: {at: [-8, -2], size: [6, 6]}, 3: {at: [-5, 5], size: [6, 4]}, 4: {at: [-5, -5], size: [6, 4]}}
  Wings ahead:
    reward: 0.55
    ball: 1
    roles: {1: {at: [3, -2.4]}, 3: *left_wing, 4: *right_wing}
  Early three: {reward: 0.5, ball: 4, roles: {1: *right_slot, 4: *right_wing}}

transitions:
  # Make the defence move before anything is asked of it: the wing and the guard change places.
  - name: Exchange and swing
    from: Four out
    to: Chin
    risk: 0.03
    paths:
      1: [{wait: 0.4, to: [6, -5], speed: 2.2}, {speed: 2.2}]
      4: [{to: [8, -4.4], speed: 2.2}, {speed: 1.8}]
      5: [{wait: 1.2, speed: 2.4}]
    passes: [{time: 2.8, from: 2, to: 1}]

  # ---- Chin: swing the ball, a back screen for one guard, and a flare screen for the other ----

  - name: Chin
    from: Chin
    to: Chin cut
    risk: 0.05
    paths:
      1: [{wait: 1.3, to: [7.2, -3.1], speed: 2.8}, {speed: 4.2}]
      5: [{wait: 0.4, speed: 1.4, hold: 1.3, screen: 1}]
    passes: [{time: 0.4, from: 1, to: 2}, {time: 1.6, from: 2, to: 3}]

  - &hit_the_cutter
    name: Hit the cutter
    from: Chin cut
    to: Chin lay-up
    risk: 0.4
    paths: {1: [{speed: 3.6}]}
    passes: [{time: 0.3, from: 3, to: 1}]
    shot: 1.5
  - {<<: *hit_the_cutter, name: Cutter is free, when: {open: 1}}

  - name: Flare screen
    from: Chin cut
    to: Flare
    risk: 0.03
    paths:
      1: [{to: [13.2, 1], speed: 4.2}, {speed: 4.2}]
      2: [{wait: 1.4, to: [5.2, 1], speed: 2.6}, {speed: 3.2}]
      5: [{speed: 2.6, hold: 1.2, screen: 2}]

  - &flare_three
    name: Skip for three
    from: Flare
    to: Flare three
    risk: 0.1
    passes: [{time: 0.2, from: 3, to: 2}]
    shot: 1.5
  - {<<: *flare_three, name: Fade on the under, when: {defender of: 2, does: goes under}}

  - {<<: *flare_three, name: Skip and drive, to: Flare drive, risk: 0.2, paths: {2: [{wait: 1.1, speed: 4}]}, shot: 3.1}

  - name: Centre pops
    from: Flare
    to: Centre's three
    risk: 0.1
    passes: [{time: 0.5, from: 3, to: 5}]
    shot: 1.6

  # ---- Point: the ball goes to the centre, and the passer screens away ----

  - name: Point
    from: Chin
    to: Point
    risk: 0.1
    paths: {1: [{speed: 1.8}], 2: [{speed: 2}], 3: [{speed: 2.8}], 5: [{wait: 0.4, speed: 1.8}]}
    passes: [{time: 1, from: 1, to: 5}]

  - name: Back door
    from: Point
    to: Back-door lay-up
    when: {defender of: 4, does: denies}
    risk: 0.25
    paths: {4: &back_door [{speed: 4}]}
    passes: [{time: 0.8, from: 5, to: 4}]
    shot: 1.9

  - name: Screen away
    from: Point
    to: Away
    risk: 0.03
    paths:
      1: [{speed: 2.7, hold: 1.5, screen: 2}]
      2: [{wait: 2, to: [5.8, 3.3], speed: 2.6}, {speed: 3.2}]

  - name: Come to the ball
    from: Away
    to: Top three
    risk: 0.08
    passes: [{time: 0.3, from: 5, to: 2}]
    shot: 1.4

  - &slip
    name: Screener goes back door
    from: Away
    to: Screener's lay-up
    risk: 0.3
    paths: {1: [{speed: 3.8}]}
    passes: [{time: 0.7, from: 5, to: 1}]
    shot: 1.8
  - {<<: *slip, name: Slip the switch, when: {defender of: 2, does: switches}}

  - {name: Centre keeps it, from: Away, to: Centre's drive, risk: 0.2, shot: 1.8}

  # ---- Dribble at a man, and he goes back door ----

  - name: Dribble at the wing
    from: Chin
    to: Dribble at
    risk: 0.03
    paths: {1: [{wait: 0.4, speed: 2}], 2: [{wait: 0.4, speed: 2}], 4: [{wait: 1, speed: 1}]}

  - name: Back cut
    from: Dribble at
    to: Wing's lay-up
    risk: 0.3
    paths: {4: *back_door}
    passes: [{time: 0.9, from: 1, to: 4}]
    shot: 2

  - name: Throw back to the top
    from: Dribble at
    to: Throw-back three
    risk: 0.1
    paths: {2: [{wait: 0.6, speed: 1.6}], 4: *back_door}
    passes: [{time: 1.4, from: 1, to: 2}]
    shot: 2.5

  # ---- Throw-ins ----

  - name: Four high, flare to the corner
    from: Four high
    to: Four-high three
    risk: 0.1
    paths:
      2: [{speed: 2.8, hold: 1, screen: 3}]
      3: [{wait: 1.2, to: [10.2, 6.9], speed: 3}, {speed: 3.4}]
    passes: [{time: 2.3, from: 1, to: 3}]
    shot: 3.4

  - name: In, and into chin
    from: Sideline
    to: Chin
    risk: 0.05
    paths:
      1: [{wait: 0.3, to: [7, -3.3], speed: 2.6}, {speed: 2.8}]
      4: [{wait: 1.5, speed: 2.4}]
      5: [{to: [7.2, -2.4], hold: 1.3, screen: 1}, {speed: 1.6}]
    passes: [{time: 1.3, from: 4, to: 1}]

  # ---- The break: an open three, or nothing ----

  - name: Wings run wide
    from: Outlet
    to: Wings ahead
    risk: 0.05
    paths: {1: [{speed: 3.6}], 3: [{speed: 4.6}], 4: [{speed: 4.6}]}

  - name: Ahead for three
    from: Wings ahead
    to: Early three
    when: {open: 4}
    risk: 0.1
    passes: [{time: 0.3, from: 1, to: 4}]
    shot: 1.5

  - {name: Into chin, from: Wings ahead, to: Chin, risk: 0.02, paths: {1: [{speed: 1.6}], 2: [{speed: 4}], 5: [{speed: 4.4}]}}

phases:
  Need a three:
    when: {period: ">= 4", clock: "< 40", margin: "<= -3"}
    plays: [Come to the ball, Throw back to the top, Ahead for three, Sideline]
    defence: {scheme: press}
  # A zone lets a team that is ahead stand and hold the ball.
  Chasing:
    when: {period: ">= 4", clock: "< 300", margin: "<= -5"}
    defence: {scheme: man, screens: switch}
  # Keep the zone back until the other coach has had his half-time talk.
  First half:
    when: {period: "<= 2"}
    defence: {scheme: man}
