# Horns: two big men at the elbows, who screen, roll, pop and post up.
#
# Metres and seconds. The team attacks the hoop at [12.725, 0]; x = 0 is the half-court line, and
# +y is the left of a player who faces that hoop. Some landmarks, on the left side:
#
#   top [4.9, 0]       slot [5.4, 2.6]      wing [7.3, 5.6]      corner [13, 7.15]
#   elbow [8.5, 2.4]   block [12.2, 2.8]    lay-up [11.85, 0.55]
#
# A map is a picture: where each role stands (an ellipse, `size` across), who has the ball, and
# how likely the team is to score from there (`reward`). A transition is the action between two
# pictures, with the chance that it breaks down (`risk`). A play is a chain of transitions that
# ends in a shot; the safer and more rewarding it is, the more often it is called.
#
# In a path each leg is: `wait`, run `to` a point at `speed`, `hold` there. The last leg has no
# `to`, for it ends at the role's place in the next map. Speeds are averages, so a short run from
# a standstill is slow. Passes and the shot are timed at release, from the transition's start.
#
# Copy this file, change it, and try it with `sideline check FILE` and `sideline plan FILE`.
format: 1
sport: basketball
name: Horns

planner:
  allocation: fixed # role 1 is always player 1, so the big men do the screening
  matching: temporal
  experience: 0.5 # 0 picks one transition at a time, 1 weighs whole plays
  realization: single # everyone goes to his exact mark before the play starts
  discipline: 0.65 # 1 runs every play as drawn, whatever the defence gives away

team:
  name: Ironvale Aurochs
  short: IRV
  kit: {shirt: "#17255f", trim: "#f2b632"}
  change: {shirt: "#f4f4f0", trim: "#17255f"} # worn when the shirts clash

players: # skills run from 0 to 1; one that is left out is 0.5, an average professional
  1:
    name: Dario Flintlatch
    number: 7
    height: 1.90
    skills: {passing: 0.7, handling: 0.65, mid_range: 0.6, speed: 0.55, defence: 0.4, rebounding: 0.3}
  2:
    name: Jun Copperquill
    number: 14
    height: 1.96
    skills: {three: 0.65, free_throw: 0.65, inside: 0.4, defence: 0.45, rebounding: 0.35}
  3:
    name: Tariq Emberstoke
    number: 22
    height: 2.01
    skills: {three: 0.55, defence: 0.6, speed: 0.55, passing: 0.4, mid_range: 0.45}
  4:
    name: Luc Anvilbrook
    number: 34
    height: 2.08
    hand: left
    skills: {inside: 0.55, mid_range: 0.55, rebounding: 0.6, speed: 0.4, handling: 0.4}
  5:
    name: Obi Granitefold
    number: 55
    height: 2.15
    skills: {inside: 0.7, rebounding: 0.75, defence: 0.6, three: 0.2, speed: 0.35, handling: 0.35}

defence:
  table: man-to-man # or the path of your own CSV file
  allocation: fixed # each guards the player with his own role

maps:
  # No transition leads to this map, so it is an opening: the team can gather here to start a
  # possession. The maps below it are the pictures of its plays.
  Horns:
    reward: 0.45
    ball: 1
    roles:
      1: {at: [4.9, 0], size: [1, 1]}
      2: {at: [13, 7.15], size: [1.6, 0.3]}
      3: {at: [13, -7.15], size: [1.6, 0.3]}
      4: {at: [8.5, 2.4], size: [1, 1]}
      5: {at: [8.5, -2.4], size: [1, 1]}
  Screen right:
    reward: 0.6
    ball: 1
    roles:
      1: {at: [4.6, 1.1], size: [1, 1]}
      2: {at: [13, 7.15], size: [1.6, 0.3]}
      3: {at: [13, -7.15], size: [1.6, 0.3]}
      4: {at: [8.2, 3.2], size: [1, 1]}
      5: {at: [5.7, -0.55], size: [1, 1]}
  Roll finish:
    reward: 0.62
    ball: 5
    roles:
      1: {at: [8.2, -4]}
      2: {at: [13, 7.15]}
      3: {at: [13, -7.15]}
      4: {at: [5.4, 2.6]}
      5: {at: [11.85, -0.55]}
  Guard's lay-up:
    reward: 0.45
    ball: 1
    roles:
      1: {at: [11.95, -0.7]}
      2: {at: [13, 7.15]}
      3: {at: [10, -7.15]}
      4: {at: [5.4, 2.6]}
      5: {at: [8.2, 0.4]}
  Right corner three:
    reward: 0.4
    ball: 3
    roles:
      1: {at: [9, -3.3]}
      2: {at: [13, 7.15]}
      3: {at: [13, -7.15]}
      4: {at: [5.4, 2.6]}
      5: {at: [11, 0.6]}
  High-low:
    reward: 0.55
    ball: 4
    roles:
      1: {at: [7.2, -5.4], size: [1, 1]}
      2: {at: [13, 7.15], size: [1.6, 0.3]}
      3: {at: [13, -7.15], size: [1.6, 0.3]}
      4: {at: [5, 0.6], size: [1, 1]}
      5: {at: [10.4, -0.6], size: [1, 1]}
  Seal finish:
    reward: 0.62
    ball: 5
    roles:
      1: {at: [7.2, -5.4]}
      2: {at: [10.4, 7.15]}
      3: {at: [13, -7.15]}
      4: {at: [5.6, 0.5]}
      5: {at: [11.85, -0.55]}
  Left wing three:
    reward: 0.45
    ball: 2
    roles:
      1: {at: [7.2, -5.4]}
      2: {at: [8.2, 6.3]}
      3: {at: [13, -7.15]}
      4: {at: [5.2, 1.9]}
      5: {at: [11.6, -1.6]}
  Screen left:
    reward: 0.5
    ball: 1
    roles:
      1: {at: [4.6, -1.1], size: [1, 1]}
      2: {at: [13, 7.15], size: [1.6, 0.3]}
      3: {at: [13, -7.15], size: [1.6, 0.3]}
      4: {at: [5.7, 0.55], size: [1, 1]}
      5: {at: [9.6, -2.8], size: [1, 1]}
  Pop three:
    reward: 0.48
    ball: 4
    roles:
      1: {at: [8.2, 3.9]}
      2: {at: [13, 7.15]}
      3: {at: [13, -7.15]}
      4: {at: [4.95, -0.9]}
      5: {at: [12.6, -2.8]}
  Elbow jumper:
    reward: 0.38
    ball: 1
    roles:
      1: {at: [8.3, 2.3]}
      2: {at: [13, 7.15]}
      3: {at: [13, -7.15]}
      4: {at: [4.95, -0.9]}
      5: {at: [12.6, -2.8]}
  Weak-side three:
    reward: 0.35
    ball: 3
    roles:
      1: {at: [9.2, 3.2]}
      2: {at: [13, 7.15]}
      3: {at: [8.7, -6.6]}
      4: {at: [4.95, -0.9]}
      5: {at: [12.4, -1.8]}
  Flex screen set:
    reward: 0.6
    ball: 5
    roles:
      1: {at: [12.35, 3.9], size: [1, 1]}
      2: {at: [13, 7.15], size: [1.6, 0.3]}
      3: {at: [13, -7.15], size: [1.6, 0.3]}
      4: {at: [8.2, 2.9], size: [1, 1]}
      5: {at: [7.9, -2.2], size: [1, 1]}
  Flex lay-up:
    reward: 0.58
    ball: 2
    roles:
      1: {at: [12.35, 3.9]}
      2: {at: [11.85, -0.5]}
      3: {at: [10.4, -7.15]}
      4: {at: [9.4, 3.1]}
      5: {at: [7.9, -2.2]}
  Down screen set:
    reward: 0.65
    ball: 5
    roles:
      1: {at: [12.35, 3.9], size: [1, 1]}
      2: {at: [12.4, -3.2], size: [1, 1]}
      3: {at: [8.7, -6.6], size: [1, 1]}
      4: {at: [10.05, 3.2], size: [1, 1]}
      5: {at: [7.9, -2.2], size: [1, 1]}
  Slot three:
    reward: 0.55
    ball: 1
    roles:
      1: {at: [5.6, 3.1]}
      2: {at: [13, -7.15]}
      3: {at: [8.7, -6.6]}
      4: {at: [11.8, 2.4]}
      5: {at: [7.9, -2.2]}

  # Horns with the wings lifted, which empties the baseline.
  One-four high:
    reward: 0.45
    ball: 1
    roles:
      1: {at: [4.9, 0], size: [1, 1]}
      2: {at: [8, 6.2], size: [1, 1]}
      3: {at: [8, -6.2], size: [1, 1]}
      4: {at: [8.5, 2.4], size: [1, 1]}
      5: {at: [8.5, -2.4], size: [1, 1]}
  Left wing:
    reward: 0.5
    ball: 2
    roles:
      1: {at: [12.2, 1.4], size: [1, 1]}
      2: {at: [7.3, 5.6], size: [1, 1]}
      3: {at: [8, -6.2], size: [1, 1]}
      4: {at: [8.15, 1.7], size: [1, 1]}
      5: {at: [6.6, -2.4], size: [1, 1]}
  Side roll finish:
    reward: 0.6
    ball: 4
    roles:
      1: {at: [13, -7.15]}
      2: {at: [7.4, 0.6]}
      3: {at: [7.3, -5.6]}
      4: {at: [11.95, 0.7]}
      5: {at: [5.5, -3]}
  Free-throw line jumper:
    reward: 0.32
    ball: 2
    roles:
      1: {at: [13, -7.15]}
      2: {at: [8, 0.6]}
      3: {at: [7.3, -5.6]}
      4: {at: [11.4, 2.2]}
      5: {at: [5.5, -3]}
  Right wing three:
    reward: 0.42
    ball: 3
    roles:
      1: {at: [13, -7.15]}
      2: {at: [7.6, 0.4]}
      3: {at: [7.3, -5.6]}
      4: {at: [11.4, 2.2]}
      5: {at: [12.4, -2.8]}
  5 on the block:
    reward: 0.6
    ball: 3
    roles:
      1: {at: [5.4, 2.6], size: [1, 1]}
      2: {at: [13, 7.15], size: [1.6, 0.3]}
      3: {at: [7.7, -6], size: [1, 1]}
      4: {at: [8.4, 1.6], size: [1, 1]}
      5: {at: [11.4, -3.2], size: [1, 1]}
  Post-up:
    reward: 0.6
    ball: 5
    roles:
      1: {at: [5.6, 3.1], size: [1, 1]}
      2: {at: [13, 7.15], size: [1.6, 0.3]}
      3: {at: [6.2, -4.2], size: [1, 1]}
      4: {at: [9, 2.6], size: [1, 1]}
      5: {at: [11.4, -3.2], size: [1, 1]}
  Post finish:
    reward: 0.55
    ball: 5
    roles:
      1: {at: [5.6, 3.1]}
      2: {at: [13, 7.15]}
      3: {at: [6.2, -4.2]}
      4: {at: [11.6, 2.2]}
      5: {at: [12.2, -0.9]}
  Inside-out three:
    reward: 0.42
    ball: 3
    roles:
      1: {at: [4.9, 0]}
      2: {at: [13, 7.15]}
      3: {at: [10.4, -7.15]}
      4: {at: [9, 2.6]}
      5: {at: [11.3, -2.2]}

  # Horns with the wings on the blocks, to come off down screens.
  Box:
    reward: 0.45
    ball: 1
    roles:
      1: {at: [4.9, 0], size: [1, 1]}
      2: {at: [12.3, 2.8], size: [1, 1]}
      3: {at: [12.3, -2.8], size: [1, 1]}
      4: {at: [8.5, 2.4], size: [1, 1]}
      5: {at: [8.5, -2.4], size: [1, 1]}
  Wings out:
    reward: 0.55
    ball: 2
    roles:
      1: {at: [5, 1.2], size: [1, 1]}
      2: {at: [7.3, 5.6], size: [1, 1]}
      3: {at: [7.3, -5.6], size: [1, 1]}
      4: {at: [11.5, 3.1], size: [1, 1]}
      5: {at: [9.6, -2.4], size: [1, 1]}
  Left hook:
    reward: 0.5
    ball: 4
    roles:
      1: {at: [5.4, 2.6]}
      2: {at: [11.6, 7.15]}
      3: {at: [7.3, -5.6]}
      4: {at: [11.75, 0.3]}
      5: {at: [7.6, -1.8]}
  Baseline jumper:
    reward: 0.25
    ball: 4
    roles:
      1: {at: [5, -0.8]}
      2: {at: [6.2, 4.2]}
      3: {at: [7.3, -5.6]}
      4: {at: [12.3, 3.8]}
      5: {at: [11.8, -2]}
  Flare three:
    reward: 0.48
    ball: 3
    roles:
      1: {at: [5.2, -1.9]}
      2: {at: [6.2, 4.2]}
      3: {at: [11.4, -7.15]}
      4: {at: [11.5, 3.1]}
      5: {at: [9.05, -5.65]}

transitions:
  # ---- Horns: 5's ball screen ----

  # 1 walks his man away from the screen while it is set. Roles 2 and 3 have no path and the same
  # place in both maps, so they stand.
  - name: 5 steps up
    from: Horns
    to: Screen right
    risk: 0.03
    paths:
      1: [{wait: 0.9, speed: 1}]
      4: [{wait: 0.6, speed: 0.9}]
      5: [{speed: 1.7}]

  # A screen is a `hold` beside a team-mate's run: 0.7 m from it, on the basket side, where the
  # defender wants to go. 5 is there already, so his first leg goes nowhere. Then he rolls, and 4
  # lifts to take the help away.
  - name: Pick and roll
    from: Screen right
    to: Roll finish
    risk: 0.18
    paths:
      1:
        - {wait: 0.3, to: [5.3, -2.2], speed: 2.6}
        - {speed: 2.6}
      4: [{wait: 0.9, speed: 1.6}]
      5:
        - {to: [5.7, -0.55], hold: 1.3}
        - {to: [8.8, -0.6], speed: 2.7}
        - {speed: 4.8}
    passes:
      - {time: 2.1, from: 1, to: 5, kind: bounce}
    shot: 3.1

  - name: Turn the corner
    from: Screen right
    to: Guard's lay-up
    risk: 0.25
    paths:
      1:
        - {wait: 0.3, to: [5.3, -2.2], speed: 2.3}
        - {to: [8.4, -2.9], speed: 3.3}
        - {speed: 4.4}
      3: [{wait: 1.2, speed: 1.6}]
      4: [{wait: 0.9, speed: 1.6}]
      5:
        - {to: [5.7, -0.55], hold: 1.6}
        - {speed: 1.6}
    shot: 3.7

  # 3's man steps in to stop the drive.
  - name: Roll and kick
    from: Screen right
    to: Right corner three
    risk: 0.1
    paths:
      1:
        - {wait: 0.2, to: [5.3, -2.2], speed: 2.4}
        - {speed: 2.5}
      4: [{wait: 0.9, speed: 1.6}]
      5:
        - {to: [5.7, -0.55], hold: 1.3}
        - {speed: 2.5}
    passes:
      - {time: 3, from: 1, to: 3, kind: chest}
    shot: 4.2

  # 5 rolls into a seal, and the ball goes back to 4, who has the angle to find him. With no
  # `shot`, the play goes on.
  - name: Roll and replace
    from: Screen right
    to: High-low
    risk: 0.08
    paths:
      1:
        - {wait: 0.2, to: [5.3, -2.2], speed: 2.8}
        - {speed: 2.9}
      4:
        - {wait: 0.8, to: [5.6, 1.8], speed: 2.2}
        - {speed: 1.6}
      5:
        - {to: [5.7, -0.55], hold: 1.2}
        - {speed: 2.3}
    passes:
      - {time: 2.7, from: 1, to: 4, kind: chest}

  - name: High-low
    from: High-low
    to: Seal finish
    risk: 0.15
    paths:
      2: [{speed: 1.5}]
      4: [{speed: 0.7}]
      5: [{wait: 1, speed: 1.8}]
    passes:
      - {time: 0.5, from: 4, to: 5, kind: lob}
    shot: 1.9

  # 2's man is helping on the roll, so 2 lifts to the wing.
  - name: Swing to the lift
    from: High-low
    to: Left wing three
    risk: 0.06
    paths:
      2:
        - {to: [9.8, 7.1], speed: 2.7}
        - {speed: 2}
      4: [{wait: 0.3, speed: 1.1}]
      5: [{wait: 0.8, speed: 1.2}]
    passes:
      - {time: 1.6, from: 4, to: 2, kind: chest}
    shot: 2.7

  # ---- Horns: 4's ball screen ----

  - name: 4 steps up
    from: Horns
    to: Screen left
    risk: 0.03
    paths:
      1: [{wait: 0.6, speed: 1}]
      4: [{speed: 1.7}]
      5: [{wait: 0.5, speed: 1}]

  # 4 can shoot, so he steps back behind the line and 5 does the diving.
  - name: Pick and pop
    from: Screen left
    to: Pop three
    risk: 0.08
    paths:
      1:
        - {wait: 0.2, to: [5.3, 2.2], speed: 2.6}
        - {speed: 2.6}
      4:
        - {to: [5.7, 0.55], hold: 1.3}
        - {speed: 1.2}
      5: [{wait: 0.5, speed: 1.6}]
    passes:
      - {time: 2.8, from: 1, to: 4, kind: chest}
    shot: 4

  # 4's man drops back, which leaves the elbow.
  - name: Pull-up
    from: Screen left
    to: Elbow jumper
    risk: 0.08
    paths:
      1:
        - {wait: 0.4, to: [5.3, 2.2], speed: 2.1}
        - {speed: 2}
      4:
        - {to: [5.7, 0.55], hold: 1.8}
        - {speed: 1.2}
      5: [{wait: 0.5, speed: 1.6}]
    shot: 4

  # 5's dive pulls in the far corner's defender.
  - name: Drive and skip
    from: Screen left
    to: Weak-side three
    risk: 0.15
    paths:
      1:
        - {wait: 0.2, to: [5.3, 2.2], speed: 2.3}
        - {speed: 2.5}
      3: [{wait: 0.5, speed: 2}]
      4:
        - {to: [5.7, 0.55], hold: 1.4}
        - {speed: 1.2}
      5: [{wait: 0.5, speed: 1.6}]
    passes:
      - {time: 3.3, from: 1, to: 3}
    shot: 4.8

  # ---- Horns: flex ----

  # 1 hits the elbow and cuts down the lane to screen for the far corner.
  - name: Elbow entry
    from: Horns
    to: Flex screen set
    risk: 0.08
    paths:
      1:
        - {wait: 0.8, to: [9.4, 0.6], speed: 3.1}
        - {speed: 3}
      4: [{wait: 1, speed: 0.7}]
      5: [{speed: 0.8}]
    passes:
      - {time: 0.7, from: 1, to: 5, kind: bounce}

  - name: Flex cut
    from: Flex screen set
    to: Flex lay-up
    risk: 0.2
    paths:
      1: [{hold: 2.1}]
      2:
        - {wait: 0.3, to: [13.1, 3.6], speed: 2.8}
        - {to: [11.9, 0.9], speed: 5.5}
        - {speed: 4.3}
      3: [{wait: 0.4, speed: 1.5}]
      4: [{wait: 0.8, speed: 1}]
    passes:
      - {time: 1.3, from: 5, to: 2, kind: bounce}
    shot: 2.5

  # The cutter is covered and goes on through. Now the screener gets a screen.
  - name: Flex cut through
    from: Flex screen set
    to: Down screen set
    risk: 0.04
    paths:
      1: [{hold: 1.7}]
      2:
        - {wait: 0.1, to: [13.1, 3.6], speed: 2.8}
        - {to: [11.9, 0.9], speed: 5.4}
        - {speed: 3}
      3: [{wait: 0.3, speed: 2}]
      4: [{wait: 0.7, speed: 1.3}]

  - name: Down screen
    from: Down screen set
    to: Slot three
    risk: 0.1
    paths:
      1:
        - {wait: 0.1, to: [8.2, 3.9], speed: 3.1}
        - {speed: 2.5}
      2: [{wait: 0.2, speed: 1.9}]
      4:
        - {to: [10.05, 3.2], hold: 1.4}
        - {speed: 1.3}
    passes:
      - {time: 2, from: 5, to: 1, kind: chest}
    shot: 3.2

  # ---- One-four high: side pick and roll ----

  # 1 passes to the wing and rubs his man off 4's back screen.
  - name: UCLA cut
    from: One-four high
    to: Left wing
    risk: 0.06
    paths:
      1:
        - {wait: 0.8, to: [8.6, 3], speed: 2.8}
        - {speed: 2.6}
      2: [{speed: 0.9}]
      4: [{speed: 0.8, hold: 1.5}]
      5: [{wait: 1.2, speed: 1.3}]
    passes:
      - {time: 0.6, from: 1, to: 2}

  # With the corner empty, nobody is there to help on the roll.
  - name: Side pick and roll
    from: Left wing
    to: Side roll finish
    risk: 0.18
    paths:
      1: [{speed: 3.1}]
      2:
        - {wait: 1.2, to: [5.9, 2.6], speed: 2.4}
        - {speed: 2.1}
      3: [{speed: 0.9}]
      4:
        - {to: [7.25, 3.8], speed: 1.6, hold: 0.8}
        - {to: [9.6, 3.2], speed: 2.4}
        - {speed: 4.8}
      5: [{wait: 1, speed: 1.1}]
    passes:
      - {time: 3, from: 2, to: 4, kind: bounce}
    shot: 4

  - name: Side screen, pull-up
    from: Left wing
    to: Free-throw line jumper
    risk: 0.08
    paths:
      1: [{speed: 3.1}]
      2:
        - {wait: 1.2, to: [5.9, 2.6], speed: 2.2}
        - {speed: 2.1}
      3: [{speed: 0.9}]
      4:
        - {to: [7.25, 3.8], speed: 1.6, hold: 0.8}
        - {speed: 2.3}
      5: [{wait: 1, speed: 1.1}]
    shot: 4.5

  - name: Side screen and kick
    from: Left wing
    to: Right wing three
    risk: 0.1
    paths:
      1: [{speed: 3.1}]
      2:
        - {wait: 1.2, to: [5.9, 2.6], speed: 2.3}
        - {speed: 2.2}
      3: [{speed: 0.9}]
      4:
        - {to: [7.25, 3.8], speed: 1.6, hold: 0.8}
        - {speed: 2.3}
      5: [{wait: 0.9, speed: 2.3}]
    passes:
      - {time: 3.8, from: 2, to: 3, kind: chest}
    shot: 5

  # ---- One-four high: post up 5 ----

  # 5 slides down to the block, and 1 moves away to leave him room.
  - name: Wing entry
    from: One-four high
    to: 5 on the block
    risk: 0.05
    paths:
      1: [{wait: 0.7, speed: 1.5}]
      2:
        - {wait: 0.2, to: [9.8, 7.1], speed: 1.9}
        - {speed: 2.3}
      3: [{speed: 0.6}]
      4: [{wait: 0.8, speed: 0.9}]
      5: [{wait: 0.5, speed: 1.6}]
    passes:
      - {time: 0.6, from: 1, to: 3}

  # The passer moves, so that his man cannot sit on the post.
  - name: Post entry
    from: 5 on the block
    to: Post-up
    risk: 0.1
    paths:
      1: [{wait: 0.6, speed: 0.7}]
      3: [{wait: 0.6, speed: 1.6}]
      4: [{wait: 0.5, speed: 1}]
    passes:
      - {time: 0.4, from: 3, to: 5, kind: bounce}

  - name: Back down and drop step
    from: Post-up
    to: Post finish
    risk: 0.15
    paths:
      4: [{wait: 0.4, speed: 1.5}]
      5:
        - {wait: 0.2, to: [11.4, -2], speed: 1.1}
        - {speed: 1.8}
    shot: 2.2

  # The double team comes, and 3 slides to the open corner.
  - name: Inside out
    from: Post-up
    to: Inside-out three
    risk: 0.08
    paths:
      1: [{wait: 0.4, speed: 1.7}]
      3:
        - {to: [8, -6.4], speed: 2.5}
        - {speed: 2.4}
      5: [{wait: 0.2, speed: 1}]
    passes:
      - {time: 1.8, from: 5, to: 3, kind: chest}
    shot: 2.9

  # ---- Box: down screens ----

  # Both big men pin down, and the ball goes left.
  - name: Double down screens
    from: Box
    to: Wings out
    risk: 0.06
    paths:
      1: [{wait: 0.9, speed: 1}]
      2:
        - {wait: 1.2, to: [9.6, 4.9], speed: 2.8}
        - {speed: 2.4}
      3:
        - {wait: 1.2, to: [9.6, -4.9], speed: 2.8}
        - {speed: 2.4}
      4:
        - {to: [10.35, 3.4], speed: 1.6, hold: 1.1}
        - {speed: 1}
      5:
        - {wait: 0.1, to: [10.35, -3.4], speed: 1.6, hold: 1}
        - {speed: 1.1}
    passes:
      - {time: 3, from: 1, to: 2, kind: chest}

  # The screener has his man on his back. He catches and turns to the middle.
  - name: Feed 4
    from: Wings out
    to: Left hook
    risk: 0.18
    paths:
      1: [{wait: 0.7, speed: 1.1}]
      2:
        - {wait: 0.6, to: [9.8, 7.1], speed: 2.2}
        - {speed: 1.8}
      4:
        - {wait: 1.3, to: [11.1, 1.8], speed: 1.8}
        - {speed: 4}
      5: [{wait: 0.3, speed: 1.4}]
    passes:
      - {time: 0.4, from: 2, to: 4, kind: bounce}
    shot: 2.6

  # Or he turns over the other shoulder and shoots.
  - name: Turnaround
    from: Wings out
    to: Baseline jumper
    risk: 0.1
    paths:
      1: [{wait: 0.7, speed: 1.3}]
      2: [{wait: 0.6, speed: 1.3}]
      4: [{wait: 1.2, speed: 1}]
      5: [{wait: 0.6, speed: 1.4}]
    passes:
      - {time: 0.4, from: 2, to: 4, kind: bounce}
    shot: 2.7

  # The ball comes back to the top, and 5 screens 3's man from behind.
  - name: Reverse and flare
    from: Wings out
    to: Flare three
    risk: 0.12
    paths:
      1: [{wait: 1, speed: 1.7}]
      2: [{wait: 1, speed: 1.3}]
      3:
        - {wait: 1.5, to: [10, -7.15], speed: 2.6}
        - {speed: 1.8}
      5: [{speed: 1.9, hold: 1}]
    passes:
      - {time: 0.4, from: 2, to: 1, kind: chest}
      - {time: 2.8, from: 1, to: 3, kind: lob}
    shot: 4.2
