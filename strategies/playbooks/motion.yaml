# Five-out motion: nobody posts up, and everybody passes, cuts and fills. Read this file first.
#
# Metres and seconds. The team attacks the hoop at [12.725, 0]; x = 0 is the half-court line, and
# +y is the left of a player who faces that hoop. Some landmarks, on the left side:
#
#   top [4.8, 0]       slot [5.3, 2.7]      wing [7.2, 5.6]      corner [13, 7.15]
#   elbow [8.5, 2.4]   block [12.2, 2.8]    lay-up [12.1, 0.6]
#
# A map is a picture: where each role stands (an ellipse, `size` across), who has the ball, and
# how likely the team is to score from there (`reward`). A role that is left out is free, and keeps
# the floor spaced. A transition is the action between two pictures, with the chance that it breaks
# down (`risk`). A play is a chain of transitions that ends in a shot; the safer and more rewarding
# it is, the more often it is called. A transition with `when` is an option: it is never called,
# but taken when the defence gives it.
#
# In a path each leg is: `wait`, run `to` a point at `speed`, `hold` there. The last leg has no
# `to`, for it ends at the role's place in the next map. Speeds are averages, so a short run from
# a standstill is slow. Passes and the shot are timed at release, from the transition's start.
#
# Copy this file, change it, and try it with `sideline check FILE` and `sideline plan FILE`.
format: 1
sport: basketball
name: Five-out motion

planner:
  allocation: minimal # no positions: the roles go to whoever is best placed for them
  matching: spatial
  experience: 0.5 # 0 picks one transition at a time, 1 weighs whole plays
  realization: matched-incremental # start anywhere in the ellipse, finish on the spot
  discipline: 0.65 # 1 runs every play as drawn, whatever the defence gives away

team:
  name: Saltmarsh Herons
  short: SAL
  kit: {shirt: "#f4f6f8", trim: "#0b7f8c"}
  change: {shirt: "#0b6f7c", trim: "#f4f6f8"} # worn when the shirts clash

players: # skills run from 0 to 1, and 0.5 is an average professional
  1:
    name: Remy Quickwater
    number: 3
    height: 1.88
    skills: {speed: 0.65, passing: 0.65, handling: 0.65, inside: 0.45, defence: 0.4, rebounding: 0.3}
  2:
    name: Idris Larkspindle
    number: 11
    height: 1.95
    hand: left
    skills: {three: 0.65, free_throw: 0.65, inside: 0.45, defence: 0.45, rebounding: 0.35}
  3:
    name: Mateo Driftwillow
    number: 24
    height: 2.00
    skills: {speed: 0.55, inside: 0.55, defence: 0.6, mid_range: 0.45, passing: 0.45}
  4:
    name: Kofi Reedwhistle
    number: 8
    height: 2.04
    skills: {rebounding: 0.6, defence: 0.55, speed: 0.45, handling: 0.45, passing: 0.45}
  5:
    name: Anders Tidewhittle
    number: 41
    height: 2.10
    skills: {rebounding: 0.7, inside: 0.6, three: 0.4, speed: 0.4, handling: 0.4, free_throw: 0.4}

defence:
  scheme: man
  screens: over # chase the ball over the screen, with the screener's man dropped back
  table: man-to-man # where each defender stands; or the path of your own CSV file
  allocation: minimal # take the nearest men

maps:
  # `&top` names a spot, and `*top` uses it again.
  Five out:
    reward: 0.45
    ball: 1
    opening: true # the team may gather here to start a possession
    mirror: true # drawn to the left, and run to both sides
    roles:
      1: &top {at: [4.8, 0], size: [1, 1]}
      2: &left_wing {at: [7.2, 5.6], size: [1, 1]}
      3: &right_wing {at: [7.2, -5.6], size: [1, 1]}
      4: &left_corner {at: [13, 7.15], size: [1.6, 0.3]}
      5: &right_corner {at: [13, -7.15], size: [1.6, 0.3]}
  Cutter in the lane:
    reward: 0.6
    ball: 2
    roles: {1: {at: [9, 1.9]}, 2: *left_wing, 3: {at: [5.5, -3.1]}, 4: *left_corner, 5: {at: [10.2, -7.1]}}
  Give-and-go lay-up:
    reward: 0.7
    ball: 1
    roles: {1: &rim {at: [12.1, 0.6]}, 2: *left_wing}
  Wing:
    reward: 0.55
    ball: 2
    roles: {1: {at: [13.2, -3.6]}, 2: *left_wing, 3: *top, 4: *left_corner, 5: *right_wing}
  Paint touch:
    reward: 0.6
    ball: 2
    roles: {1: *right_corner, 2: {at: [9, 2.4]}, 3: &right_slot {at: [5.3, -2.7]}, 4: &left_break {at: [8.7, 6.8]}, 5: *right_wing}
  Driving lay-up: {reward: 0.65, ball: 2, roles: {2: *rim}}
  Floater: {reward: 0.35, ball: 2, roles: {2: &short {at: [10.3, 1.2]}}}
  Corner three: {reward: 0.3, ball: 1, roles: {1: *right_corner, 2: {at: [9.9, 1.7]}}}
  Throw-back three: {reward: 0.5, ball: 4, roles: {2: {at: [9.9, 1.7]}, 4: *left_break}}
  Extra-pass three: {reward: 0.45, ball: 5, roles: {3: *right_slot, 5: *right_wing}}

  Off the away screen:
    reward: 0.5
    ball: 3
    roles: {1: {at: [7.5, 3.1]}, 2: {at: [4.9, 0.8]}, 3: *right_wing, 4: *left_corner, 5: *right_corner}
  Top three: {reward: 0.5, ball: 2, roles: {2: *top}}
  Slip lay-up: {reward: 0.65, ball: 1, roles: {1: *rim, 2: *top}}
  Top catch:
    reward: 0.55
    ball: 2
    roles: {1: *left_wing, 2: *top, 3: *right_wing, 4: *left_corner, 5: *right_corner}
  Pin-down three: {reward: 0.4, ball: 4, roles: {1: &pin {at: [10, 4.9]}, 2: {at: [5, 1.6]}, 4: *left_wing}}
  Curl jumper: {reward: 0.3, ball: 4, roles: {1: *pin, 2: *top, 4: {at: [8.4, 3.3]}}}
  Back-cut lay-up: {reward: 0.65, ball: 3, roles: {2: *top, 3: {at: [12.1, -0.6]}}}

  # No transition leads to this map, so it is an opening too. The wing is empty, to dribble into.
  Slot:
    reward: 0.45
    ball: 1
    mirror: true
    roles:
      1: {at: [5.3, 2.7], size: [1, 1]}
      2: *left_corner
      3: &right_break {at: [8.7, -6.8], size: [1, 1]}
      4: {at: [5.3, -2.7], size: [1, 1]}
      5: *right_corner
  Hand-off:
    reward: 0.55
    ball: 2
    roles: {1: {at: [8.3, 5.2]}, 2: {at: [5.9, 4]}, 3: *right_break, 4: *right_slot, 5: *right_corner}
  Three behind the screen: {reward: 0.5, ball: 2, roles: {2: {at: [5.6, 3.6]}}}
  Off the ball screen:
    reward: 0.6
    ball: 2
    roles: {1: *left_corner, 2: {at: [5.9, 0.4]}, 3: *right_break, 4: {at: [6.4, 2.6]}, 5: *right_corner}
  Pull-up three: {reward: 0.45, ball: 2, roles: {2: *top}}
  Elbow jumper: {reward: 0.3, ball: 2, roles: {2: {at: [7.9, -1.4]}}}
  Runner: {reward: 0.35, ball: 2, roles: {2: {at: [10.2, -0.9]}, 4: {at: [10.4, 2.6]}}}
  Downhill lay-up: {reward: 0.65, ball: 2, roles: {2: {at: [12.3, -0.6]}, 4: {at: [5.3, 2.7]}}}
  Pop three: {reward: 0.4, ball: 4, roles: {2: {at: [8, -0.8]}, 4: {at: [5.5, 3.3]}}}
  Wing three: {reward: 0.3, ball: 3, roles: {2: {at: [6.2, -1.4]}, 3: *right_wing, 4: {at: [11, 1.6]}}}

  # `restart` keeps a map for a throw-in, whose thrower is drawn just off the court, or for a break.
  Box:
    reward: 0.5
    ball: 1
    restart: throw-in
    mirror: true
    roles: {1: {at: [14.8, 3]}, 2: {at: [12.2, 2.8]}, 3: {at: [12.2, -2.8]}, 4: {at: [8.8, 2.8]}, 5: {at: [8.8, -2.8]}}
  Box three:
    reward: 0.5
    ball: 2
    roles: {2: {at: [8.9, 6.9]}, 3: {at: [8.4, -4.4]}, 4: {at: [10.3, 4]}, 5: {at: [12.4, -2.4]}}
  Sideline stack:
    reward: 0.5
    ball: 2
    restart: throw-in
    mirror: true
    roles: {1: {at: [9, 2.8]}, 2: {at: [5.8, 8.1]}, 3: {at: [7.7, 2.6]}, 4: *left_corner, 5: *right_corner}
  Ball in on top:
    reward: 0.5
    ball: 1
    roles: {1: {at: [4.2, 2.4]}, 2: *left_wing, 3: {at: [7.7, 2.6]}, 4: *left_corner, 5: *right_corner}
  Rebound and run:
    reward: 0.5
    ball: 1
    restart: break
    mirror: true
    roles: {1: {at: [-8, 1], size: [6, 6]}, 4: {at: [-5, 5], size: [6, 4]}, 5: {at: [-5, -5], size: [6, 4]}}
  Lanes filled:
    reward: 0.6
    ball: 1
    roles: {1: {at: [3.2, 0.5]}, 4: *left_break, 5: *right_break}
  Three on the run: {reward: 0.1, ball: 4, roles: {1: {at: [5.3, 2.7]}, 4: *left_corner}}

transitions:
  # ---- Pass and cut ----

  # The first rule of the offence: whoever passes cuts to the rim, and the others fill up behind
  # him. Roles 2 and 4 have no path and the same place in both maps, so they stand.
  - name: Pass and cut
    from: Five out
    to: Cutter in the lane
    risk: 0.05
    paths:
      1: [{wait: 0.5, speed: 3}]
      3: [{wait: 0.6, speed: 2.2}]
      5: [{wait: 0.7, speed: 2.2}]
    passes: [{time: 0.4, from: 1, to: 2}]

  - name: Give and go
    from: Cutter in the lane
    to: Give-and-go lay-up
    when: {open: 1}
    risk: 0.2
    paths: {1: [{speed: 2.6}]}
    passes: [{time: 0.2, from: 2, to: 1}]
    shot: 1.3

  - name: Cut through and fill
    from: Cutter in the lane
    to: Wing
    risk: 0.02
    paths:
      1: [{to: [13.2, 1.2], speed: 3.8}, {speed: 3.8}]
      3: [{speed: 2.2}]
      5: [{speed: 2.2}]

  # The cutter has taken the help with him. On a drive the others slide along the arc.
  - name: Drive the gap
    from: Wing
    to: Paint touch
    risk: 0.08
    paths:
      1: [{speed: 3}]
      2: [{to: [7.6, 3.8], speed: 2.8}, {speed: 3.6}]
      3: [{speed: 2.3}]
      4: [{speed: 3.5}]

  - name: Kick to the corner
    from: Paint touch
    to: Corner three
    when: {defender of: 1, does: helps}
    risk: 0.1
    passes: [{time: 0.3, from: 2, to: 1}]
    shot: 1.7

  - {name: Finish, from: Paint touch, to: Driving lay-up, risk: 0.15, paths: {2: [{speed: 4}]}, shot: 1}
  - {name: Floater, from: Paint touch, to: Floater, risk: 0.1, shot: 0.9}

  - name: Throw back
    from: Paint touch
    to: Throw-back three
    when: {open: 4}
    risk: 0.1
    passes: [{time: 0.5, from: 2, to: 4}]
    shot: 1.7

  - name: Kick and one more
    from: Paint touch
    to: Extra-pass three
    risk: 0.1
    passes: [{time: 0.3, from: 2, to: 3}, {time: 1.3, from: 3, to: 5}]
    shot: 2.3

  # ---- Pass and screen away ----

  # `screen: 2` makes the hold a screen for role 2: the screener finds 2's defender, and 2 walks
  # his man down and waits until it is set.
  - &screen_away
    name: Pass and screen away
    from: Five out
    to: Off the away screen
    risk: 0.08
    paths:
      1: [{wait: 0.5, speed: 2.6, hold: 1.4, screen: 2}]
      2:
        - {to: [8.4, 5.2], speed: 1}
        - {wait: 0.7, to: [6.3, 3.1], speed: 3.4}
        - {speed: 3.4}
    passes: [{time: 0.4, from: 1, to: 3}]

  # Nobody forces a pass to a man who is overplayed. `<<` copies the action above, as an option.
  - {<<: *screen_away, name: Screen for the denied man, when: {defender of: 2, does: denies}}

  - name: Catch and shoot
    from: Off the away screen
    to: Top three
    when: {open: 2}
    risk: 0.05
    passes: [{time: 0.2, from: 3, to: 2}]
    shot: 1.3

  # Against a switch, the screener has the inside of the man who has taken him.
  - name: Slip the switch
    from: Off the away screen
    to: Slip lay-up
    when: {defender of: 2, does: switches}
    risk: 0.2
    paths: {1: [{wait: 0.6, speed: 3.8}]}
    passes: [{time: 0.2, from: 3, to: 2}, {time: 1.3, from: 2, to: 1}]
    shot: 2.4

  - name: Reverse it
    from: Off the away screen
    to: Top catch
    risk: 0.03
    paths: {1: [{speed: 2.2}]}
    passes: [{time: 0.3, from: 3, to: 2}]

  - name: Back cut
    from: Top catch
    to: Back-cut lay-up
    when: {defender of: 3, does: denies}
    risk: 0.25
    paths: {3: [{to: [10, -3.6], speed: 3.3}, {speed: 4.8}]}
    passes: [{time: 0.9, from: 2, to: 3}]
    shot: 2

  # 4 ducks in from the corner, and 1 screens down for him.
  - name: Pin-down
    from: Top catch
    to: Pin-down three
    risk: 0.1
    paths:
      1: [{speed: 2.2, hold: 1.4, screen: 4}]
      2: [{wait: 0.6, speed: 1.3}]
      4: [{to: [12.2, 5.5], speed: 1.5}, {wait: 0.1, to: [9.6, 5.8], speed: 3.2}, {speed: 3}]
    passes: [{time: 2.6, from: 2, to: 4}]
    shot: 3.8

  - name: Curl
    from: Top catch
    to: Curl jumper
    risk: 0.15
    paths:
      1: [{speed: 2.2, hold: 1.6, screen: 4}]
      4: [{to: [12.2, 5.5], speed: 1.5}, {wait: 0.1, to: [9.5, 5.7], speed: 3.2}, {speed: 3}]
    passes: [{time: 2.7, from: 2, to: 4}]
    shot: 3.8

  - name: Drive from the top
    from: Top catch
    to: Driving lay-up
    risk: 0.25
    paths: {2: [{speed: 3.8}]}
    shot: 2.1

  # ---- Hand-off into a ball screen ----

  # 1 dribbles at the corner, stops, and hands the ball to 2 as he runs by.
  - name: Dribble hand-off
    from: Slot
    to: Hand-off
    risk: 0.06
    paths:
      1: [{speed: 2.4, hold: 1.3, screen: 2}]
      2: [{wait: 0.6, to: [9.4, 6.9], speed: 2.9}, {to: [7.5, 5.8], speed: 3.6}, {speed: 3.2}]
    passes: [{time: 2.1, from: 1, to: 2, kind: hand-off}]

  - name: Stop behind the hand-off
    from: Hand-off
    to: Three behind the screen
    when: {defender of: 2, does: goes under}
    risk: 0.05
    shot: 0.7

  - name: Ball screen
    from: Hand-off
    to: Off the ball screen
    risk: 0.05
    paths:
      1: [{speed: 2.2}]
      2: [{wait: 1.9, to: [5.4, 2.2], speed: 2.7}, {speed: 3.6}]
      4: [{speed: 3, hold: 1.1, screen: 2}]

  - name: Pull up behind the screen
    from: Off the ball screen
    to: Pull-up three
    when: {defender of: 2, does: goes under}
    risk: 0.05
    paths: {2: [{speed: 2}]}
    shot: 1.1

  - {name: Turn the corner, from: Off the ball screen, to: Downhill lay-up, risk: 0.2, paths: {2: [{speed: 4.2}]}, shot: 1.6}
  - {name: Runner, from: Off the ball screen, to: Runner, risk: 0.1, paths: {2: [{speed: 3.4}]}, shot: 1.6}
  - {name: Pull up at the elbow, from: Off the ball screen, to: Elbow jumper, risk: 0.1, shot: 1.3}

  - name: Pick and pop
    from: Off the ball screen
    to: Pop three
    risk: 0.08
    paths: {4: [{speed: 1.5}]}
    passes: [{time: 0.9, from: 2, to: 4}]
    shot: 2

  # The roll pulls the weak side in, and 3 lifts behind it.
  - name: Roll and lift
    from: Off the ball screen
    to: Wing three
    risk: 0.1
    paths: {2: [{speed: 2}], 3: [{speed: 1.8}]}
    passes: [{time: 0.8, from: 2, to: 3}]
    shot: 1.9

  # ---- Throw-ins ----

  # Down screens on both sides of the box. The thrower looks for 2, coming up to the wing.
  - name: Box, down screens
    from: Box
    to: Box three
    risk: 0.1
    paths:
      2: [{wait: 0.7, to: [11.2, 4.6], speed: 2.8}, {speed: 3.2}]
      3: [{wait: 0.9, speed: 2.8}]
      4: [{speed: 2.2, hold: 1.1, screen: 2}]
      5: [{to: [10.6, -2.4], speed: 2.2, hold: 1, screen: 3}, {speed: 2.2}]
    passes: [{time: 2.6, from: 1, to: 2}]
    shot: 3.8

  # With no `shot`, the play just ends, and the team calls its next from where it stands.
  - name: Stack, pop to the top
    from: Sideline stack
    to: Ball in on top
    risk: 0.05
    paths:
      1: [{wait: 0.3, to: [7.6, 3.4], speed: 2.5}, {speed: 3.4}]
      2: [{wait: 1.7, speed: 2.6}]
      3: [{hold: 1.4, screen: 1}]
    passes: [{time: 1.5, from: 2, to: 1}]

  # ---- The break ----

  # Whoever rebounds pushes the ball up the middle, and two run wide to the corners.
  - name: Fill the lanes
    from: Rebound and run
    to: Lanes filled
    risk: 0.05
    paths:
      1: [{speed: 4}]
      4: [{to: [0, 6.5], speed: 4.5}, {speed: 5}]
      5: [{to: [0, -6.5], speed: 4.5}, {speed: 5}]

  - name: Pitch ahead
    from: Lanes filled
    to: Three on the run
    risk: 0.1
    passes: [{time: 1.1, from: 1, to: 4}]
    shot: 2.5

  - name: Flow into the offence
    from: Lanes filled
    to: Five out
    risk: 0.02
    paths: {1: [{speed: 1}], 2: [{speed: 3.6}], 3: [{speed: 3.6}]}

# A phase holds while all of its `when` does, and changes what may be called, or the defence.
phases:
  Need a three:
    when: {period: ">= 4", clock: "< 40", margin: "<= -3"}
    without: [Give and go, Finish, Floater, Slip the switch, Back cut, Curl, Drive from the top,
              Turn the corner, Runner, Pull up at the elbow]
    defence: {scheme: press}
  Chasing:
    when: {period: ">= 4", clock: "< 150", margin: "<= -6"}
    defence: {scheme: press}
