# The triangle: post, wing and corner on one side, and a two-man game on the other. The wing has the
# ball, and his pass picks the action: to the post, to the top, or to the corner.
#
# motion.yaml explains the court and the keys. This file shows a roster in a CSV file, a double
# team, and players who must hear the call and know the play.
format: 1
sport: basketball
name: Triangle

planner:
  allocation: fixed # the centre is the post
  realization: single
  discipline: 0.9

team:
  name: Old Quay Lamplighters
  short: OLQ
  kit: {shirt: "#a4161a", trim: "#f4f4f0"}
  change: {shirt: "#f4f4f0", trim: "#a4161a"}

roster: lamplighters # bundled; or the path of your own CSV file

defence:
  screens: over
  double: [post] # a second man comes whenever the ball is posted up

# The ball holder calls the play, and the others take a moment to hear it.
communication:
  delay: 0.2
  mishear: 0.01
  players:
    0: {does not know: [Blind pig]} # the rookie

maps:
  Two-guard front:
    reward: 0.45
    ball: 1
    opening: true
    mirror: true
    roles:
      1: &left_slot {at: [4.8, 2.7], size: [1, 1]}
      2: &right_slot {at: [4.8, -2.7], size: [1, 1]}
      3: &wing {at: [7.6, 6], size: [1, 1]}
      4: &right_wing {at: [7.6, -6], size: [1, 1]}
      5: &post {at: [11.3, 3.2], size: [1, 1]}
  Triangle:
    reward: 0.6
    ball: 3
    roles: {1: &corner {at: [13, 7.15], size: [1.6, 0.3]}, 2: &top {at: [4.8, 0]}, 3: *wing, 4: &weak_side {at: [10.4, -4]}, 5: *post}

  Ball in the post:
    reward: 0.5
    ball: 5
    roles: {1: *corner, 2: *top, 3: *wing, 4: *weak_side, 5: &catch {at: [10.9, 3.8]}}
  Hook: {reward: 0.45, ball: 5, roles: {1: *corner, 3: *wing, 5: {at: [11.6, 1.1]}}}
  Fade-away: {reward: 0.35, ball: 5, roles: {1: *corner, 3: *wing, 5: {at: [11.8, 4.3]}}}
  Split three: {reward: 0.45, ball: 2, roles: {2: {at: [6.4, 4.8]}, 3: {at: [6.7, 2.6]}, 5: *catch}}
  Baseline lay-up: {reward: 0.55, ball: 1, roles: {1: {at: [12.6, 0.9]}, 3: {at: [9.4, 7]}, 5: *catch}}
  Top three: {reward: 0.5, ball: 2, roles: {2: *top}}

  Pinch post:
    reward: 0.6
    ball: 4
    roles: {1: *corner, 2: {at: [5, -1]}, 3: *wing, 4: &pinch {at: [7.4, -3.2]}, 5: *post}
  Two-man game:
    reward: 0.6
    ball: 2
    roles: {1: *corner, 2: {at: [7.9, -4.7]}, 3: *left_slot, 4: *pinch, 5: {at: [12.8, 3.4]}}
  Rub-off lay-up: {reward: 0.6, ball: 2, roles: {2: &right_rim {at: [12.3, -0.7]}, 4: *right_slot}}
  Wing jumper: {reward: 0.5, ball: 2, roles: {2: {at: [10, -4.2]}}}
  Wing three: {reward: 0.45, ball: 2, roles: {2: *right_wing}}
  Weak-side three: {reward: 0.5, ball: 1, roles: {1: {at: [5.4, 3]}, 2: *right_wing, 3: {at: [9.8, 5.5]}, 4: {at: [6.4, -1.4]}}}
  Blind-pig lay-up: {reward: 0.65, ball: 2, roles: {2: *right_rim, 4: {at: [8, -1.6]}}}

  Corner screen:
    reward: 0.45
    ball: 1
    roles: {1: {at: [9.8, 5.7]}, 2: *top, 3: {at: [13, -7.15]}, 4: *right_wing, 5: {at: [11.8, 6]}}
  Middle runner: {reward: 0.4, ball: 1, roles: {1: {at: [10.6, 1.3]}}}
  Corner roll: {reward: 0.6, ball: 5, roles: {1: {at: [8.4, 3.8]}, 5: {at: [12.5, 0.9]}}}

  Line:
    reward: 0.5
    ball: 3
    restart: throw-in
    mirror: true
    roles: {1: {at: [10.6, 2.9]}, 2: {at: [8.2, 2.9]}, 3: {at: [14.8, 3]}, 4: {at: [11.8, 2.9]}, 5: {at: [9.4, 2.9]}}
  Line jumper: {reward: 0.45, ball: 1, roles: {1: *corner, 2: *top, 4: {at: [12.2, -2.8]}, 5: {at: [10.6, 2.9]}}}
  Sideline:
    reward: 0.5
    ball: 3
    restart: throw-in
    mirror: true
    roles: {1: {at: [8.4, 3.4]}, 2: *right_slot, 3: {at: [5.8, 8.1]}, 4: *right_wing, 5: {at: [7, 2.2]}}
  Outlet:
    reward: 0.5
    ball: 1
    restart: break
    mirror: true
    roles: {1: {at: [-8, 2], size: [6, 6]}, 3: {at: [-5, 5], size: [6, 4]}, 4: {at: [-5, -5], size: [6, 4]}}
  Three lanes:
    reward: 0.55
    ball: 1
    roles: {1: {at: [3, 2]}, 3: *wing, 4: *right_wing}
  Wing's lay-up: {reward: 0.6, ball: 4, roles: {1: *left_slot, 4: *right_rim}}

transitions:
  # The guard passes to the wing and cuts outside him to the corner, and the triangle is formed.
  - name: Form the triangle
    from: Two-guard front
    to: Triangle
    risk: 0.05
    paths:
      1: [{wait: 0.5, to: [6.8, 7], speed: 3.6}, {speed: 4.4}]
      2: [{wait: 1, speed: 1.6}]
      4: [{wait: 1, speed: 1.8}]
    passes: [{time: 0.4, from: 1, to: 3}]

  # ---- To the post ----

  - name: Post entry
    from: Triangle
    to: Ball in the post
    risk: 0.1
    passes: [{time: 0.4, from: 3, to: 5}]

  - name: Out of the double team
    from: Ball in the post
    to: Top three
    when: {defender of: 2, does: helps}
    risk: 0.1
    passes: [{time: 0.3, from: 5, to: 2}]
    shot: 1.6

  - {name: Turn to the middle, from: Ball in the post, to: Hook, risk: 0.15, paths: {5: [{wait: 0.3, speed: 1.8}]}, shot: 2}

  - {name: Turn-around jumper, from: Ball in the post, to: Fade-away, risk: 0.05, paths: {5: [{wait: 0.6, speed: 1.2}]}, shot: 1.9}

  # The passer screens for the top, and the post passes to whoever comes free.
  - name: Split cut
    from: Ball in the post
    to: Split three
    risk: 0.12
    paths:
      2: [{wait: 1.3, to: [5.6, 2.8], speed: 3}, {speed: 2.8}]
      3: [{speed: 2.4, hold: 1.2, screen: 2}]
    passes: [{time: 2.7, from: 5, to: 2}]
    shot: 3.8

  - name: Baseline cut
    from: Ball in the post
    to: Baseline lay-up
    risk: 0.3
    paths: {1: [{speed: 3.8}]}
    passes: [{time: 0.9, from: 5, to: 1}]
    shot: 1.9

  # ---- To the top: the two-man game at the pinch post ----

  # The top is overplayed, so the forward flashes for the ball and the guard goes behind his man.
  - &blind_pig
    name: Blind pig
    from: Triangle
    to: Blind-pig lay-up
    risk: 0.8
    paths: {2: [{wait: 1.2, to: [7.4, -3.4], speed: 3.6}, {speed: 4.6}], 4: [{speed: 2.8}]}
    passes: [{time: 1, from: 3, to: 4}, {time: 2.6, from: 4, to: 2}]
    shot: 3.7
  - {<<: *blind_pig, when: {defender of: 2, does: denies}}

  - name: Swing to the pinch post
    from: Triangle
    to: Pinch post
    risk: 0.05
    paths: {2: [{wait: 1, speed: 1.6}], 4: [{wait: 0.5, speed: 2.4}]}
    passes: [{time: 0.3, from: 3, to: 2}, {time: 1.6, from: 2, to: 4}]

  # The guard follows his pass, and rubs his man off the forward.
  - name: Hand back
    from: Pinch post
    to: Two-man game
    risk: 0.08
    paths:
      2: [{to: [6.6, -3.8], speed: 2.9}, {speed: 3.4}]
      4: [{hold: 1.5, screen: 2}]
    passes: [{time: 1.1, from: 4, to: 2, kind: hand-off}]

  - {name: Step back, from: Two-man game, to: Wing three, when: {defender of: 2, does: goes under}, risk: 0.05, shot: 1.1}
  - {name: Turn the corner, from: Two-man game, to: Rub-off lay-up, risk: 0.2, paths: {2: [{speed: 4.2}]}, shot: 1.5}
  - {name: Pull up, from: Two-man game, to: Wing jumper, risk: 0.1, shot: 1.1}

  # Meanwhile the wing screens down for the corner.
  - name: Weak-side down screen
    from: Pinch post
    to: Weak-side three
    risk: 0.1
    paths:
      1: [{wait: 1, to: [9.4, 6.4], speed: 3.2}, {speed: 3.8}]
      3: [{speed: 2, hold: 1.6, screen: 1}]
      4: [{wait: 1, speed: 1.6}]
    passes: [{time: 3.2, from: 4, to: 1}]
    shot: 4.3

  # ---- To the corner: the passer cuts through, and the post comes out to screen ----

  - name: Corner ball screen
    from: Triangle
    to: Corner screen
    risk: 0.1
    paths:
      1: [{wait: 2.3, to: [11.6, 6.9], speed: 2.4}, {speed: 3.4}]
      3: [{wait: 0.5, to: [10, 0], speed: 4}, {speed: 4.6}]
      5: [{wait: 1, speed: 2.2, hold: 1.2, screen: 1}]
    passes: [{time: 0.3, from: 3, to: 1}]

  - {name: Into the middle, from: Corner screen, to: Middle runner, risk: 0.15, paths: {1: [{speed: 3.6}]}, shot: 1.5}

  - name: Baseline roll
    from: Corner screen
    to: Corner roll
    risk: 0.25
    paths: {5: [{speed: 3.4}]}
    passes: [{time: 0.7, from: 1, to: 5}]
    shot: 1.8

  # ---- Throw-ins ----

  # Four in a line break four ways.
  - name: Break the line
    from: Line
    to: Line jumper
    risk: 0.1
    paths:
      1: [{wait: 0.3, speed: 3.2}]
      5: [{wait: 0.9, speed: 1.6}]
    passes: [{time: 1.4, from: 3, to: 1}]
    shot: 2.6

  - name: In to the guard
    from: Sideline
    to: Two-guard front
    risk: 0.05
    paths:
      1: [{wait: 0.3, to: [6.8, 3.1], speed: 2.6}, {speed: 3}]
      3: [{wait: 1.5, speed: 2.4}]
      5: [{to: [7, 2.2], hold: 1.3, screen: 1}, {speed: 2.8}]
    passes: [{time: 1.3, from: 3, to: 1}]

  # ---- The break ----

  - name: Three-lane break
    from: Outlet
    to: Three lanes
    risk: 0.05
    paths: {1: [{speed: 4}], 3: [{speed: 4.8}], 4: [{speed: 4.8}]}

  - name: Wing to the rim
    from: Three lanes
    to: Wing's lay-up
    when: {open: 4}
    risk: 0.2
    paths: {4: [{wait: 0.5, speed: 4}]}
    passes: [{time: 0.2, from: 1, to: 4}]
    shot: 2.4

  - {name: Into the offence, from: Three lanes, to: Two-guard front, risk: 0.02, paths: {2: [{speed: 4}], 5: [{speed: 4.6}]}}

phases:
  Need a three:
    when: {period: ">= 4", clock: "< 40", margin: "<= -3"}
    plays: [Split cut, Weak-side down screen, Line, Sideline]
    defence: {scheme: press}
  # Start the second half with two minutes of full-court pressure.
  Unleash the press:
    when: {period: 3, clock: "> 600"}
    defence: {scheme: press}
