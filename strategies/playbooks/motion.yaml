# Five-out motion: nobody posts up, everybody passes, cuts and fills.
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
name: Five-out motion

planner:
  allocation: minimal # no positions: the roles go to whoever is best placed for them
  matching: spatial
  experience: 0.5 # 0 picks one transition at a time, 1 weighs whole plays
  realization: matched-incremental # start anywhere in the ellipse, finish on the spot
  discipline: 0.6 # 1 runs every play as drawn, whatever the defence gives away

team:
  name: Saltmarsh Herons
  short: SAL
  kit: {shirt: "#f4f6f8", trim: "#0b7f8c"}
  change: {shirt: "#0b6f7c", trim: "#f4f6f8"} # worn when the shirts clash

players: # skills run from 0 to 1; one that is left out is 0.5, an average professional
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
  table: man-to-man # or the path of your own CSV file
  allocation: minimal # take the nearest men

maps:
  # No transition leads to this map, so it is an opening: the team can gather here to start a
  # possession. The maps below it are the pictures of its plays.
  Five out:
    reward: 0.45
    ball: 1
    roles:
      1: {at: [4.9, 0], size: [1, 1]}
      2: {at: [7.3, 5.6], size: [1, 1]}
      3: {at: [7.3, -5.6], size: [1, 1]}
      4: {at: [13, 7.15], size: [1.6, 0.3]}
      5: {at: [13, -7.15], size: [1.6, 0.3]}
  Left wing:
    reward: 0.55
    ball: 2
    roles:
      1: {at: [12.2, -1.3], size: [1, 1]}
      2: {at: [7.3, 5.6], size: [1, 1]}
      3: {at: [4.9, 0], size: [1, 1]}
      4: {at: [13, 7.15], size: [1.6, 0.3]}
      5: {at: [7.3, -5.6], size: [1, 1]}
  Middle lay-up:
    reward: 0.45
    ball: 2
    roles:
      1: {at: [13, -7.15]}
      2: {at: [11.85, 0.55]}
      3: {at: [5.4, -2.6]}
      4: {at: [9.2, 6.9]}
      5: {at: [7.3, -5.6]}
  Baseline lay-up:
    reward: 0.5
    ball: 4
    roles:
      1: {at: [13, -7.15]}
      2: {at: [7.9, 5.9]}
      3: {at: [5.4, 2.6]}
      4: {at: [12.35, 1]}
      5: {at: [7.3, -5.6]}
  Right corner three:
    reward: 0.45
    ball: 1
    roles:
      1: {at: [13, -7.15]}
      2: {at: [10.2, 1.3]}
      3: {at: [5.4, 2.6]}
      4: {at: [9.2, 6.9]}
      5: {at: [7.3, -5.6]}
  Corner catch:
    reward: 0.55
    ball: 1
    roles:
      1: {at: [13, -7.15], size: [1.6, 0.3]}
      2: {at: [10.2, 1.3], size: [1, 1]}
      3: {at: [5.4, 2.6], size: [1, 1]}
      4: {at: [9.2, 6.9], size: [1, 1]}
      5: {at: [7.3, -5.6], size: [1, 1]}
  Right wing three:
    reward: 0.55
    ball: 5
    roles:
      1: {at: [13, -7.15]}
      2: {at: [13, 7.15]}
      3: {at: [4.9, 0]}
      4: {at: [7.3, 5.6]}
      5: {at: [7.7, -6]}
  Close-out lay-up:
    reward: 0.5
    ball: 1
    roles:
      1: {at: [12.4, -1]}
      2: {at: [13, 7.15]}
      3: {at: [5.4, 2.6]}
      4: {at: [7.3, 5.6]}
      5: {at: [9.6, -7.1]}
  Top catch:
    reward: 0.5
    ball: 2
    roles:
      1: {at: [7.3, 5.6], size: [1, 1]}
      2: {at: [4.9, 0], size: [1, 1]}
      3: {at: [7.3, -5.6], size: [1, 1]}
      4: {at: [13, 7.15], size: [1.6, 0.3]}
      5: {at: [13, -7.15], size: [1.6, 0.3]}
  Flare three:
    reward: 0.45
    ball: 3
    roles:
      1: {at: [5.6, 3.1]}
      2: {at: [5.1, -1.8]}
      3: {at: [11.6, -7.15]}
      4: {at: [9.4, 7]}
      5: {at: [9.05, -5.65]}
  Slip lay-up:
    reward: 0.55
    ball: 5
    roles:
      1: {at: [5.6, 3.1]}
      2: {at: [5.1, -1.8]}
      3: {at: [11.6, -7.15]}
      4: {at: [9.4, 7]}
      5: {at: [11.85, -0.55]}
  Left wing three:
    reward: 0.45
    ball: 4
    roles:
      1: {at: [10.4, 4.8]}
      2: {at: [5.1, 1.8]}
      3: {at: [5.6, -3.1]}
      4: {at: [7.7, 6]}
      5: {at: [9.4, -7]}
  Curl jumper:
    reward: 0.35
    ball: 4
    roles:
      1: {at: [12, 7.15]}
      2: {at: [4.9, 0]}
      3: {at: [6.2, -4.2]}
      4: {at: [8.7, 3.2]}
      5: {at: [13, -7.15]}

  # An opening with the ball in the left slot and the wing below it empty, to dribble into.
  Left slot:
    reward: 0.45
    ball: 1
    roles:
      1: {at: [5.4, 2.6], size: [1, 1]}
      2: {at: [5.4, -2.6], size: [1, 1]}
      3: {at: [8.7, -6.6], size: [1, 1]}
      4: {at: [13, 7.15], size: [1.6, 0.3]}
      5: {at: [13, -7.15], size: [1.6, 0.3]}
  Left hand-off:
    reward: 0.55
    ball: 4
    roles:
      1: {at: [8.5, 6.5], size: [1, 1]}
      2: {at: [5.7, -3.3], size: [1, 1]}
      3: {at: [8.7, -6.6], size: [1, 1]}
      4: {at: [5.4, 2.6], size: [1, 1]}
      5: {at: [13, -7.15], size: [1.6, 0.3]}
  Back door from the right:
    reward: 0.55
    ball: 2
    roles:
      1: {at: [7.3, 5.6]}
      2: {at: [11.85, -0.55]}
      3: {at: [6.3, -4.4]}
      4: {at: [5.2, 0.4]}
      5: {at: [13, -7.15]}
  Weave lay-up:
    reward: 0.5
    ball: 2
    roles:
      1: {at: [13, 7.15]}
      2: {at: [11.85, 0.55]}
      3: {at: [7.3, -5.6]}
      4: {at: [5.3, -2.4]}
      5: {at: [13, -7.15]}
  Weave three, top:
    reward: 0.35
    ball: 2
    roles:
      1: {at: [13, 7.15]}
      2: {at: [4.65, 0.3]}
      3: {at: [7.3, -5.6]}
      4: {at: [5.35, -0.1]}
      5: {at: [13, -7.15]}
  Left elbow jumper:
    reward: 0.32
    ball: 2
    roles:
      1: {at: [13, 7.15]}
      2: {at: [8.1, 2.2]}
      3: {at: [7.3, -5.6]}
      4: {at: [5.3, -2.4]}
      5: {at: [13, -7.15]}
  Weave three, left corner:
    reward: 0.45
    ball: 1
    roles:
      1: {at: [13, 7.15]}
      2: {at: [9.2, 2.1]}
      3: {at: [7.3, -5.6]}
      4: {at: [5.3, -2.4]}
      5: {at: [13, -7.15]}

  # An opening with the ball in the right slot and the wing below it empty, to dribble into.
  Right slot:
    reward: 0.45
    ball: 1
    roles:
      1: {at: [5.4, -2.6], size: [1, 1]}
      2: {at: [5.4, 2.6], size: [1, 1]}
      3: {at: [8.7, 6.6], size: [1, 1]}
      4: {at: [13, -7.15], size: [1.6, 0.3]}
      5: {at: [13, 7.15], size: [1.6, 0.3]}
  Right hand-off:
    reward: 0.55
    ball: 4
    roles:
      1: {at: [8.5, -6.5], size: [1, 1]}
      2: {at: [5.7, 3.3], size: [1, 1]}
      3: {at: [8.7, 6.6], size: [1, 1]}
      4: {at: [5.4, -2.6], size: [1, 1]}
      5: {at: [13, 7.15], size: [1.6, 0.3]}
  Back door from the left:
    reward: 0.55
    ball: 2
    roles:
      1: {at: [7.3, -5.6]}
      2: {at: [11.85, 0.55]}
      3: {at: [6.3, 4.4]}
      4: {at: [5.2, -0.4]}
      5: {at: [13, 7.15]}
  Right elbow jumper:
    reward: 0.32
    ball: 2
    roles:
      1: {at: [13, -7.15]}
      2: {at: [8.1, -2.2]}
      3: {at: [7.3, 5.6]}
      4: {at: [5.3, 2.4]}
      5: {at: [13, 7.15]}
  Weave three, right corner:
    reward: 0.45
    ball: 1
    roles:
      1: {at: [13, -7.15]}
      2: {at: [9.2, -2.1]}
      3: {at: [7.3, 5.6]}
      4: {at: [5.3, 2.4]}
      5: {at: [13, 7.15]}
  Swung left:
    reward: 0.5
    ball: 3
    roles:
      1: {at: [12.2, -4], size: [1, 1]}
      2: {at: [5.4, 2.6], size: [1, 1]}
      3: {at: [7.7, 6], size: [1, 1]}
      4: {at: [7.3, -5.6], size: [1, 1]}
      5: {at: [13, 7.15], size: [1.6, 0.3]}
  Give-and-go lay-up:
    reward: 0.55
    ball: 2
    roles:
      1: {at: [13, -7.15]}
      2: {at: [11.85, 0.55]}
      3: {at: [7.7, 6]}
      4: {at: [5.4, -2.6]}
      5: {at: [13, 7.15]}
  Top three:
    reward: 0.45
    ball: 2
    roles:
      1: {at: [13, -7.15]}
      2: {at: [4.9, 0.4]}
      3: {at: [10.2, 2.6]}
      4: {at: [7.3, -5.6]}
      5: {at: [9.4, 7]}

transitions:
  # ---- Five out: pass left and cut ----

  # The first rule of the offence: whoever passes cuts to the rim, and the others fill up behind
  # him. Roles 2 and 4 have no path and the same place in both maps, so they stand.
  - name: Pass and cut
    from: Five out
    to: Left wing
    risk: 0.05
    paths:
      1:
        - {wait: 0.5, to: [8.6, 0.9], speed: 2.8}
        - {speed: 2.9}
      3:
        - {wait: 0.4, to: [5.3, -2.9], speed: 2.4}
        - {speed: 2.2}
      5:
        - {wait: 0.4, to: [9.8, -7.1], speed: 2.3}
        - {speed: 2.2}
    passes:
      - {time: 0.4, from: 1, to: 2}

  # The cutter clears to the far corner and takes the help with him.
  - name: Middle drive
    from: Left wing
    to: Middle lay-up
    risk: 0.22
    paths:
      1: [{speed: 2.6}]
      2:
        - {wait: 0.9, to: [8.9, 2.6], speed: 2.8}
        - {speed: 4.7}
      3: [{wait: 0.9, speed: 1.5}]
      4: [{wait: 0.7, speed: 1.9}]
    shot: 2.9

  # 4 lifts as if to take a hand-off, plants his foot and goes behind his man.
  - name: Corner back cut
    from: Left wing
    to: Baseline lay-up
    risk: 0.25
    paths:
      1: [{speed: 2.6}]
      2: [{wait: 0.4, speed: 0.8}]
      3: [{wait: 1, speed: 1.5}]
      4:
        - {to: [11.2, 7.1], speed: 1.4}
        - {to: [12.5, 3.9], speed: 2.8}
        - {speed: 4.8}
    passes:
      - {time: 2, from: 2, to: 4, kind: bounce}
    shot: 3.2

  # The drive draws the low man, whose own man is open in the corner.
  - name: Drive and kick
    from: Left wing
    to: Right corner three
    risk: 0.12
    paths:
      1: [{speed: 2.6}]
      2:
        - {wait: 0.4, to: [8.6, 3], speed: 2.6}
        - {speed: 2.3}
      3: [{wait: 0.9, speed: 1.5}]
      4: [{wait: 0.6, speed: 1.9}]
    passes:
      - {time: 2.5, from: 2, to: 1}
    shot: 3.9

  # The same, but with no `shot` the play goes on.
  - name: Kick-out
    from: Left wing
    to: Corner catch
    risk: 0.1
    paths:
      1: [{speed: 2.6}]
      2:
        - {wait: 0.4, to: [8.6, 3], speed: 2.6}
        - {speed: 2.3}
      3: [{wait: 0.9, speed: 1.5}]
      4: [{wait: 0.6, speed: 1.9}]
    passes:
      - {time: 2.5, from: 2, to: 1}

  # The extra pass, while the driver gets out of the lane.
  - name: One more
    from: Corner catch
    to: Right wing three
    risk: 0.05
    paths:
      2:
        - {to: [12.2, 4.5], speed: 2.9}
        - {speed: 2.5}
      3: [{speed: 1.5}]
      4: [{speed: 1.4}]
      5: [{speed: 0.7}]
    passes:
      - {time: 0.5, from: 1, to: 5, kind: chest}
    shot: 1.6

  - name: Attack the close-out
    from: Corner catch
    to: Close-out lay-up
    risk: 0.2
    paths:
      1:
        - {wait: 0.3, to: [12.9, -3.6], speed: 2.8}
        - {speed: 4.7}
      2:
        - {to: [12.2, 4.5], speed: 2.9}
        - {speed: 2.5}
      4: [{speed: 1.4}]
      5: [{wait: 0.3, speed: 1.6}]
    shot: 2.2

  # ---- Five out: pass right and screen away ----

  # A screen is a `hold` beside a team-mate's run: 0.7 m from it, on the basket side, where the
  # cutter's defender wants to go. 2 walks his man down, and waits until it is set.
  - name: Pass and screen away
    from: Five out
    to: Top catch
    risk: 0.08
    paths:
      1:
        - {wait: 0.4, to: [8.25, 2.85], speed: 2.2, hold: 0.7}
        - {speed: 1.8}
      2:
        - {to: [9, 4.6], speed: 1.3}
        - {wait: 0.7, to: [6.4, 2.3], speed: 2.8}
        - {speed: 2.5}
    passes:
      - {time: 0.4, from: 1, to: 3}
      - {time: 4, from: 3, to: 2}

  # 5 comes up behind 3's man, and 3 fades away from the ball.
  - name: Flare screen
    from: Top catch
    to: Flare three
    risk: 0.15
    paths:
      1: [{wait: 0.8, speed: 1.6}]
      2: [{wait: 0.6, speed: 1.3}]
      3:
        - {wait: 1.8, to: [10, -7.15], speed: 2.6}
        - {speed: 1.9}
      4: [{wait: 0.9, speed: 1.8}]
      5: [{speed: 2.2, hold: 1.1}]
    passes:
      - {time: 3.2, from: 2, to: 3, kind: lob}
    shot: 4.6

  # Both defenders go with the flare, and the screener dives.
  - name: Slip the flare
    from: Top catch
    to: Slip lay-up
    risk: 0.2
    paths:
      1: [{wait: 0.8, speed: 1.6}]
      2: [{wait: 0.6, speed: 1.3}]
      3:
        - {wait: 1.8, to: [10, -7.15], speed: 2.6}
        - {speed: 1.9}
      4: [{wait: 0.9, speed: 1.8}]
      5:
        - {to: [9.05, -5.65], speed: 2.2, hold: 0.6}
        - {speed: 3.4}
    passes:
      - {time: 3.1, from: 2, to: 5, kind: bounce}
    shot: 4.3

  # 4 ducks in from the corner, and 1 screens down for him.
  - name: Pin-down
    from: Top catch
    to: Left wing three
    risk: 0.12
    paths:
      1: [{speed: 1.9, hold: 1.3}]
      2: [{wait: 0.8, speed: 1.3}]
      3: [{wait: 0.6, speed: 1.6}]
      4:
        - {to: [12.5, 4.9], speed: 1.4}
        - {to: [9.4, 5.9], speed: 2.7}
        - {speed: 2}
      5: [{wait: 0.8, speed: 1.8}]
    passes:
      - {time: 3.3, from: 2, to: 4, kind: chest}
    shot: 4.4

  # His man trails, so 4 curls round the same screen to the elbow.
  - name: Curl
    from: Top catch
    to: Curl jumper
    risk: 0.15
    paths:
      1:
        - {to: [10.4, 4.8], speed: 1.9, hold: 1.7}
        - {speed: 1.8}
      3: [{wait: 1, speed: 1.3}]
      4:
        - {to: [12.5, 4.9], speed: 1.4}
        - {to: [9.9, 5.75], speed: 1.8}
        - {speed: 1.9}
    passes:
      - {time: 4.2, from: 2, to: 4}
    shot: 5.3

  # ---- Left slot: hand-offs ----

  # 1 dribbles at the corner, stops, and hands the ball to 4 as he runs by. The giver's body is
  # the screen.
  - name: Dribble hand-off
    from: Left slot
    to: Left hand-off
    risk: 0.06
    paths:
      1:
        - {to: [8.1, 5.3], speed: 2.1, hold: 0.8}
        - {speed: 1.2}
      2: [{wait: 1.6, speed: 0.8}]
      4:
        - {wait: 0.7, to: [9.6, 7.1], speed: 2.8}
        - {to: [6.9, 5.4], speed: 5.3}
        - {speed: 2.7}
    passes:
      - {time: 2.2, from: 1, to: 4, kind: hand-off}

  # 2's man jumps the next hand-off, so 2 goes to the rim.
  - name: Dribble at, back cut
    from: Left hand-off
    to: Back door from the right
    risk: 0.25
    paths:
      1: [{wait: 0.8, speed: 1.2}]
      2:
        - {to: [5.1, -2.4], speed: 1.1}
        - {to: [8.6, -2.3], speed: 2.8}
        - {speed: 4.9}
      3: [{wait: 1, speed: 1.7}]
      4: [{speed: 1.4}]
    passes:
      - {time: 1.9, from: 4, to: 2, kind: bounce}
    shot: 3

  # A second hand-off sends 2 downhill.
  - name: Weave and turn the corner
    from: Left hand-off
    to: Weave lay-up
    risk: 0.2
    paths:
      1:
        - {wait: 0.3, to: [9.8, 7.1], speed: 1.6}
        - {speed: 2.3}
      2:
        - {wait: 0.5, to: [4.5, -1], speed: 2.4}
        - {to: [4.9, 1.6], speed: 3.1}
        - {to: [8.4, 2.3], speed: 3.4}
        - {speed: 4.7}
      3: [{wait: 1, speed: 1.2}]
      4:
        - {to: [5.35, -0.1], speed: 1.8, hold: 0.8}
        - {speed: 1.6}
    passes:
      - {time: 1.8, from: 4, to: 2, kind: hand-off}
    shot: 4.3

  # His man ducks under the hand-off, so 2 stops behind it and shoots.
  - name: Weave and stop behind
    from: Left hand-off
    to: Weave three, top
    risk: 0.08
    paths:
      1:
        - {wait: 0.3, to: [9.8, 7.1], speed: 1.6}
        - {speed: 2.3}
      2:
        - {wait: 0.5, to: [4.5, -1], speed: 2.4}
        - {speed: 1.7}
      3: [{wait: 1, speed: 1.2}]
      4: [{speed: 1.8, hold: 1.4}]
    passes:
      - {time: 2, from: 4, to: 2, kind: hand-off}
    shot: 2.9

  # A second hand-off, and a jump shot before the help arrives.
  - name: Weave and pull up
    from: Left hand-off
    to: Left elbow jumper
    risk: 0.1
    paths:
      1:
        - {wait: 0.3, to: [9.8, 7.1], speed: 1.6}
        - {speed: 2.3}
      2:
        - {wait: 0.5, to: [4.5, -1], speed: 2.4}
        - {to: [4.9, 1.6], speed: 3}
        - {speed: 2.2}
      3: [{wait: 1, speed: 1.2}]
      4:
        - {to: [5.35, -0.1], speed: 1.8, hold: 0.8}
        - {speed: 1.6}
    passes:
      - {time: 1.8, from: 4, to: 2, kind: hand-off}
    shot: 4.4

  - name: Weave and kick
    from: Left hand-off
    to: Weave three, left corner
    risk: 0.12
    paths:
      1:
        - {wait: 0.3, to: [9.8, 7.1], speed: 1.6}
        - {speed: 2.3}
      2:
        - {wait: 0.5, to: [4.5, -1], speed: 2.4}
        - {to: [4.9, 1.6], speed: 2.9}
        - {speed: 2.4}
      3: [{wait: 1, speed: 1.2}]
      4:
        - {to: [5.35, -0.1], speed: 1.8, hold: 0.8}
        - {speed: 1.6}
    passes:
      - {time: 1.8, from: 4, to: 2, kind: hand-off}
      - {time: 4.2, from: 2, to: 1}
    shot: 5.4

  # ---- Right slot: hand-offs ----

  # The left slot's hand-off, with every y turned round.
  - name: Dribble hand-off
    from: Right slot
    to: Right hand-off
    risk: 0.06
    paths:
      1:
        - {to: [8.1, -5.3], speed: 2.1, hold: 0.8}
        - {speed: 1.2}
      2: [{wait: 1.6, speed: 0.8}]
      4:
        - {wait: 0.7, to: [9.6, -7.1], speed: 2.8}
        - {to: [6.9, -5.4], speed: 5.3}
        - {speed: 2.7}
    passes:
      - {time: 2.2, from: 1, to: 4, kind: hand-off}

  - name: Dribble at, back cut
    from: Right hand-off
    to: Back door from the left
    risk: 0.25
    paths:
      1: [{wait: 0.8, speed: 1.2}]
      2:
        - {to: [5.1, 2.4], speed: 1.1}
        - {to: [8.6, 2.3], speed: 2.8}
        - {speed: 4.9}
      3: [{wait: 1, speed: 1.7}]
      4: [{speed: 1.4}]
    passes:
      - {time: 1.9, from: 4, to: 2, kind: bounce}
    shot: 3

  # A second hand-off, and a jump shot before the help arrives.
  - name: Weave and pull up
    from: Right hand-off
    to: Right elbow jumper
    risk: 0.1
    paths:
      1:
        - {wait: 0.3, to: [9.8, -7.1], speed: 1.6}
        - {speed: 2.3}
      2:
        - {wait: 0.5, to: [4.5, 1], speed: 2.4}
        - {to: [4.9, -1.6], speed: 3}
        - {speed: 2.2}
      3: [{wait: 1, speed: 1.2}]
      4:
        - {to: [5.35, 0.1], speed: 1.8, hold: 0.8}
        - {speed: 1.6}
    passes:
      - {time: 1.8, from: 4, to: 2, kind: hand-off}
    shot: 4.4

  - name: Weave and kick
    from: Right hand-off
    to: Weave three, right corner
    risk: 0.12
    paths:
      1:
        - {wait: 0.3, to: [9.8, -7.1], speed: 1.6}
        - {speed: 2.3}
      2:
        - {wait: 0.5, to: [4.5, 1], speed: 2.4}
        - {to: [4.9, -1.6], speed: 2.9}
        - {speed: 2.4}
      3: [{wait: 1, speed: 1.2}]
      4:
        - {to: [5.35, 0.1], speed: 1.8, hold: 0.8}
        - {speed: 1.6}
    passes:
      - {time: 1.8, from: 4, to: 2, kind: hand-off}
      - {time: 4.2, from: 2, to: 1}
    shot: 5.4

  # ---- Right slot: swing it ----

  # Two quick passes make the defence shift. 1 cuts through, and 4 fills behind him.
  - name: Swing and cut
    from: Right slot
    to: Swung left
    risk: 0.06
    paths:
      1:
        - {wait: 0.5, to: [10.4, -1.6], speed: 2.8}
        - {speed: 2.2}
      3: [{speed: 1}]
      4:
        - {wait: 0.3, to: [9.8, -7.1], speed: 2.3}
        - {speed: 2.2}
    passes:
      - {time: 0.4, from: 1, to: 2, kind: chest}
      - {time: 1.7, from: 2, to: 3, kind: chest}

  # 2 cuts across his man's face and gets the ball back.
  - name: Give and go
    from: Swung left
    to: Give-and-go lay-up
    risk: 0.2
    paths:
      1: [{speed: 1.7}]
      2:
        - {to: [6, 1.5], speed: 1.2}
        - {to: [8.8, 2.3], speed: 2.5}
        - {speed: 4.4}
      4: [{wait: 0.8, speed: 1.8}]
    passes:
      - {time: 2, from: 3, to: 2, kind: bounce}
    shot: 3

  # 3 drives the gap, and 2 slides in behind the help.
  - name: Drive and throw back
    from: Swung left
    to: Top three
    risk: 0.1
    paths:
      1: [{speed: 1.7}]
      2: [{wait: 0.3, speed: 1.4}]
      3:
        - {wait: 0.2, to: [9, 4], speed: 2.3}
        - {speed: 2.1}
      5: [{wait: 0.5, speed: 1.8}]
    passes:
      - {time: 2.2, from: 3, to: 2}
    shot: 3.4
