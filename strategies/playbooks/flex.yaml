# The flex: a screen along the baseline, and a down screen for the man who set it. The pattern then
# repeats from the other side, with everyone in a new place, until the defence makes a mistake.
#
# motion.yaml explains the court and the keys. This file shows a continuity, and a phase that lasts
# `until` something else happens.
format: 1
sport: basketball
name: Flex

planner:
  allocation: minimal # everyone plays every spot
  experience: 0.2 # choose step by step, so that the long way round is not passed over
  realization: single
  discipline: 0.85

team:
  name: Millbrook Weavers
  short: MIL
  kit: {shirt: "#1f7a3d", trim: "#f5f0dc"}
  change: {shirt: "#f5f0dc", trim: "#1f7a3d"}

players: # five of a kind
  1: {name: Emil Shuttlewood, number: 4, height: 1.93, skills: {speed: 0.6, inside: 0.6, three: 0.6, passing: 0.65, handling: 0.6}}
  2: {name: Cato Bobbinhurst, number: 10, height: 1.97, skills: {inside: 0.6, three: 0.6, passing: 0.6}}
  3: {name: Joss Warpenfield, number: 25, height: 2.00, skills: {inside: 0.65, mid_range: 0.45, three: 0.6, handling: 0.5}}
  4: {name: Ravi Threadgill, number: 31, height: 2.05, skills: {inside: 0.6, three: 0.6, passing: 0.55}}
  5: {name: Ulf Loomstead, number: 42, height: 2.09, skills: {speed: 0.4, inside: 0.65, three: 0.55, passing: 0.5, rebounding: 0.8}}

defence:
  screens: hedge # the screener's man steps out to stop the ball, and recovers

maps:
  Flex set:
    reward: 0.45
    ball: 1
    opening: true
    mirror: true
    roles:
      1: &right_slot {at: [5.3, -2.7], size: [1, 1]}
      2: &left_slot {at: [5.3, 2.7], size: [1, 1]}
      3: &right_corner {at: [13, -7.15], size: [1.6, 0.3]}
      4: &left_corner {at: [13, 7.15], size: [1.6, 0.3]}
      5: &right_block {at: [11.9, -3.8], size: [1, 1]}
  Flex cut:
    reward: 0.6
    ball: 2
    roles: {1: {at: [9.2, -3.4]}, 2: *left_slot, 3: {at: [12, 1.8]}, 4: *left_corner, 5: *right_block}
  Flex lay-up: {reward: 0.5, ball: 3, roles: {2: *left_slot, 3: {at: [12.2, 1]}}}
  Screener's seal: {reward: 0.6, ball: 5, roles: {2: *left_slot, 3: &left_block {at: [11.9, 3.8]}, 5: &right_rim {at: [12.2, -0.7]}}}
  Off the down screen:
    reward: 0.6
    ball: 2
    roles: {1: {at: [9.6, -3.4]}, 2: *left_slot, 3: *left_block, 4: *left_corner, 5: {at: [5.7, -3]}}
  Slot three: {reward: 0.4, ball: 5, roles: {1: *right_corner, 5: *right_slot}}
  First-side drive: {reward: 0.5, ball: 5, roles: {1: *right_corner, 5: *right_rim}}
  Post hook: {reward: 0.15, ball: 3, roles: {2: {at: [6.6, 5]}, 3: {at: [11.4, 1.3]}, 5: *right_slot}}

  # The same pictures from the other side.
  Second cut:
    reward: 0.55
    ball: 5
    roles: {1: *right_corner, 2: {at: [9.2, 3.4]}, 3: *left_block, 4: {at: [12, -1.8]}, 5: *right_slot}
  Second lay-up: {reward: 0.55, ball: 4, roles: {4: {at: [12.2, -1]}, 5: *right_slot}}
  Second three: {reward: 0.5, ball: 3, roles: {2: &left_screen {at: [9.6, 3.4]}, 3: *left_slot, 4: *right_block, 5: *right_slot}}
  Elbow jumper: {reward: 0.35, ball: 3, roles: {2: *left_screen, 3: {at: [7.4, 2.8]}, 4: *right_block, 5: *right_slot}}
  Slot drive: {reward: 0.5, ball: 5, roles: {4: {at: [13.2, 3.4]}, 5: *right_rim}}

  Flat:
    reward: 0.5
    ball: 3
    restart: throw-in
    mirror: true
    roles: {1: {at: [8.6, -2.8]}, 2: {at: [8.6, 2.8]}, 3: {at: [14.8, -3]}, 4: {at: [12, 3.1]}, 5: *right_block}
  Sideline:
    reward: 0.5
    ball: 3
    restart: throw-in
    mirror: true
    roles: {1: {at: [9.6, -3.4]}, 2: *left_slot, 3: {at: [5.8, -8.1]}, 4: *left_corner, 5: {at: [8, -2.6]}}
  Outlet:
    reward: 0.5
    ball: 1
    restart: break
    mirror: true
    roles: {1: {at: [-8, -3], size: [6, 6]}, 3: {at: [-5, -5], size: [6, 4]}, 4: {at: [-5, 5], size: [6, 4]}}
  Secondary:
    reward: 0.55
    ball: 1
    roles: {1: {at: [4.6, -3.4]}, 2: {at: [3, 2.4]}, 3: {at: [10, -7]}, 4: {at: [10, 7]}, 5: {at: [8.6, -2]}}
  Trailer's three: {reward: 0.1, ball: 2, roles: {1: *right_slot, 2: *left_slot}}

transitions:
  # ---- First side ----

  # The pass across the top is the signal: the corner cuts off the block's screen, on the baseline
  # side, and the passer starts down.
  - name: Flex cut
    from: Flex set
    to: Flex cut
    risk: 0.05
    paths:
      1: [{wait: 0.9, speed: 2.2}]
      3: [{wait: 0.8, to: [12.8, -3.8], speed: 3}, {speed: 4.6}]
      5: [{hold: 2.4, screen: 3}]
    passes: [{time: 0.4, from: 1, to: 2}]

  - &hit_the_cutter
    name: Hit the cutter
    from: Flex cut
    to: Flex lay-up
    risk: 0.9
    passes: [{time: 0.2, from: 2, to: 3}]
    shot: 1.4
  - {<<: *hit_the_cutter, name: Cutter is free, when: {open: 3}}

  # If they switch, the screener has his new man on his back.
  - name: Seal the switch
    from: Flex cut
    to: Screener's seal
    when: {defender of: 3, does: switches}
    risk: 0.25
    paths: {5: [{speed: 2.4}]}
    passes: [{time: 0.6, from: 2, to: 5}]
    shot: 1.8

  - name: Screen the screener
    from: Flex cut
    to: Off the down screen
    risk: 0.03
    paths:
      1: [{speed: 2, hold: 1.5, screen: 5}]
      5: [{wait: 0.5, to: [9.5, -4.3], speed: 3.2}, {speed: 4.4}]

  - &three
    name: Catch and shoot
    from: Off the down screen
    to: Slot three
    risk: 0.08
    passes: [{time: 0.2, from: 2, to: 5}]
    shot: 1.3
  - {<<: *three, name: Shoot over the help, when: {defender of: 5, does: helps}}

  - name: Catch and drive
    from: Off the down screen
    to: First-side drive
    risk: 0.15
    paths: {1: [{speed: 3.6}], 5: [{wait: 0.9, speed: 3.9}]}
    passes: [{time: 0.2, from: 2, to: 5}]
    shot: 2.7

  - name: Feed the post
    from: Off the down screen
    to: Post hook
    risk: 0.2
    paths: {2: [{speed: 2.4}], 3: [{wait: 1.8, speed: 1.6}]}
    passes: [{time: 1.1, from: 2, to: 3}]
    shot: 3

  # ---- Second side: the cutter screens, and the screener passes ----

  - name: Reverse and flex again
    from: Off the down screen
    to: Second cut
    risk: 0.05
    paths:
      1: [{speed: 2.6}]
      2: [{wait: 0.8, speed: 2.2}]
      3: [{hold: 2.4, screen: 4}]
      4: [{wait: 0.7, to: [12.8, 3.8], speed: 3}, {speed: 4.6}]
    passes: [{time: 0.3, from: 2, to: 5}]

  - name: Second cutter is free
    from: Second cut
    to: Second lay-up
    when: {open: 4}
    risk: 0.25
    passes: [{time: 0.2, from: 5, to: 4}]
    shot: 1.4

  - name: Down screen for three
    from: Second cut
    to: Second three
    risk: 0.08
    paths:
      2: &down_screen [{speed: 2, hold: 1.5, screen: 3}]
      3: &come_up [{wait: 0.5, to: [9.5, 4.3], speed: 3.2}, {speed: 4}]
    passes: [{time: 2.1, from: 5, to: 3}]
    shot: 3.2

  - name: Curl to the elbow
    from: Second cut
    to: Elbow jumper
    risk: 0.15
    paths: {2: *down_screen, 3: *come_up}
    passes: [{time: 1.7, from: 5, to: 3}]
    shot: 2.8

  # The side that the ball has come to is empty.
  - {name: Drive the empty side, from: Second cut, to: Slot drive, risk: 0.2, paths: {5: [{speed: 3.9}]}, shot: 2}

  # ---- Throw-ins: both end in the flex set, with the thrower stepping into the corner ----

  - name: Flat, into the flex
    from: Flat
    to: Flex set
    risk: 0.08
    paths:
      1: [{wait: 0.3, speed: 2.6}]
      2: [{wait: 0.6, speed: 2.2}]
      3: [{wait: 1.6, to: [13.6, -4], speed: 2.4}, {speed: 3}]
    passes: [{time: 1.3, from: 3, to: 1}]

  - name: Down screen, into the flex
    from: Sideline
    to: Flex set
    risk: 0.05
    paths:
      1: [{wait: 0.3, to: [7.8, -3.5], speed: 2.6}, {speed: 3}]
      3: [{wait: 1.6, to: [8.7, -6.8], speed: 3.4}, {speed: 3.6}]
      5: [{to: [8, -2.6], hold: 1.4, screen: 1}, {speed: 2.4}]
    passes: [{time: 1.4, from: 3, to: 1}]

  # ---- The secondary break: wings to the corners, a post to the block, and a trailer ----

  - name: Secondary break
    from: Outlet
    to: Secondary
    risk: 0.05
    paths: {1: [{speed: 3.8}], 2: [{speed: 4}], 3: [{speed: 4.8}], 4: [{speed: 4.8}], 5: [{speed: 5}]}

  - name: Trailer for three
    from: Secondary
    to: Trailer's three
    risk: 0.05
    passes: [{time: 0.5, from: 1, to: 2}]
    shot: 1.6

  - {name: Into the flex, from: Secondary, to: Flex set, risk: 0.02}

phases:
  Need a three:
    when: {period: ">= 4", clock: "< 40", margin: "<= -3"}
    plays: [Catch and shoot, Trailer for three, Flat, Sideline]
    defence: {scheme: press}
  # Once ten down in the last quarter, press until it is a game again.
  Comeback:
    when: {period: ">= 4", margin: "<= -10"}
    until: {margin: ">= -4"}
    defence: {scheme: press}
