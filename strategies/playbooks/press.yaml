# Press: a 4-2-3-1 that defends on the halfway line, hunts the ball in the other half, and attacks
# through the middle at once when it has won it.
#
# Metres and seconds. The team attacks the goal at [52.5, 0], and +y is its left. Plays are drawn
# on the left and run on either side. A map draws only the few players whom its plays need, in
# large ellipses, and a play can start when one of them gets the ball with the others in place.
#
# Copy this file, change it, and try it with `sideline check FILE` and `sideline plan FILE`.
format: 1
sport: soccer
name: High press

planner:
  realization: matched-relative # a large ellipse keeps a player's offset; a small one is a mark
  near: 1 # m: the larger, the more often a play starts
  discipline: 0.8 # 1 runs every play as drawn, whatever the defence gives away

team:
  name: Waspmoor Dynamo
  short: WAS
  kit: {shirt: "#ffd400", trim: "#16181d", shorts: "#16181d", socks: "#ffd400", keeper: "#8a4fe0"}
  change: {shirt: "#16181d", trim: "#ffd400", keeper: "#35d0e0"}

tactics:
  formation: 4-2-3-1
  without_ball: 4-2-4
  line: 0.85
  width: 0.4
  compactness: 0.7
  pressing: 0.9
  marking: 0.65
  tempo: 0.8
  directness: 0.55

players: # skills run from 0 to 1; one that is left out is 0.5, an average professional
  1: # goalkeeper
    name: Jonas Farstrider
    number: 1
    height: 1.91
    skills: {speed: 0.55, shooting: 0.3, dribbling: 0.35}
  2: # right-back
    name: Ade Quickthorn
    number: 22
    height: 1.79
    skills: {speed: 0.6, stamina: 0.65, shooting: 0.3, heading: 0.4, control: 0.45}
  3: # centre-back
    name: Viktor Hornbeam
    number: 4
    height: 1.90
    skills: {tackling: 0.65, heading: 0.6, speed: 0.55, dribbling: 0.3, shooting: 0.3, control: 0.45}
  4: # centre-back
    name: Samu Nettlebeck
    number: 5
    height: 1.87
    foot: left
    skills: {tackling: 0.6, heading: 0.6, speed: 0.55, dribbling: 0.3, shooting: 0.3, passing: 0.45}
  5: # left-back
    name: Lio Gadfly
    number: 26
    height: 1.77
    foot: left
    skills: {speed: 0.6, stamina: 0.65, shooting: 0.3, heading: 0.4, control: 0.45}
  6: # ball-winner, a star
    name: Bakary Everlung
    number: 6
    height: 1.78
    skills: {stamina: 0.9, tackling: 0.8, shooting: 0.3, dribbling: 0.4, heading: 0.4}
  7: # midfielder
    name: Henk Bramblecote
    number: 8
    height: 1.83
    skills: {stamina: 0.65, passing: 0.55, tackling: 0.55, dribbling: 0.4, shooting: 0.4}
  8: # right winger
    name: Tavi Stingwell
    number: 7
    height: 1.76
    skills: {speed: 0.65, stamina: 0.6, dribbling: 0.55, tackling: 0.4, heading: 0.35, passing: 0.45}
  9: # attacking midfielder
    name: Milo Tinderspark
    number: 10
    height: 1.77
    skills: {passing: 0.65, control: 0.6, stamina: 0.55, tackling: 0.4, heading: 0.35}
  10: # left winger, the star
    name: Zeno Hornetti
    number: 11
    height: 1.78
    skills: {speed: 0.8, dribbling: 0.75, shooting: 0.7, tackling: 0.35, heading: 0.35, passing: 0.45}
  11: # striker
    name: Arvid Harrierson
    number: 9
    height: 1.85
    skills: {shooting: 0.6, stamina: 0.65, tackling: 0.4, passing: 0.4, dribbling: 0.45}
  12: # substitute defender
    name: Olu Briarfield
    number: 15
    height: 1.86
    skills: {tackling: 0.6, heading: 0.55, speed: 0.55, dribbling: 0.35, shooting: 0.3}
  13: # substitute midfielder
    name: Jens Treadmoor
    number: 18
    height: 1.81
    skills: {stamina: 0.65, tackling: 0.55, shooting: 0.4, dribbling: 0.4}
  14: # substitute midfielder
    name: Caio Flickerby
    number: 20
    height: 1.75
    skills: {passing: 0.55, control: 0.55, stamina: 0.55, heading: 0.35}
  15: # substitute forward
    name: Nils Dartmouthe
    number: 17
    height: 1.78
    skills: {speed: 0.65, dribbling: 0.55, tackling: 0.4, heading: 0.35}
  16: # substitute forward
    name: Ike Terrierman
    number: 27
    height: 1.84
    skills: {shooting: 0.6, stamina: 0.6, tackling: 0.4, passing: 0.4}

maps:
  # Forward quickly
  Centre-back on the ball:
    reward: 0.25
    ball: 4
    roles:
      4: {at: [-22, 9], size: [22, 17]}
      5: {at: [-15, 24], size: [20, 14]}
      7: {at: [-9, 8], size: [19, 15]}
      9: {at: [2, 2], size: [20, 19]}
  Full-back on the run:
    reward: 0.38
    ball: 5
    roles:
      5: {at: [-3, 27], size: [16, 11]}
      7: {at: [-9, 12], size: [15, 12]}
      9: {at: [-3, 5], size: [16, 15]}
  Ten on the turn:
    reward: 0.36
    ball: 9
    roles:
      7: {at: [-12, 10], size: [15, 12]}
      9: {at: [1, 8], size: [16, 15]}
  Full-back stepping up:
    reward: 0.3
    ball: 5
    roles:
      5: {at: [-13, 28], size: [16, 10]}
  Full-back on the ball:
    reward: 0.25
    ball: 5
    roles:
      5: {at: [-10, 25], size: [21, 13]}
      7: {at: [-6, 12], size: [18, 14]}
      10: {at: [7, 24], size: [19, 13]}
  Full-back inside:
    reward: 0.38
    ball: 5
    roles:
      5: {at: [2, 19], size: [17, 10]}
      10: {at: [3, 27], size: [15, 10]}
  Winger spun in behind:
    reward: 0.42
    ball: 10
    roles:
      7: {at: [-9, 15], size: [14, 11]}
      10: {at: [14, 28], size: [15, 10]}
  # Won in midfield
  Won in midfield:
    reward: 0.35
    ball: 7
    roles:
      7: {at: [0, 8], size: [20, 18]}
      8: {at: [12, -18], size: [22, 16]}
      9: {at: [10, 2], size: [20, 18]}
      11: {at: [21, 2], size: [20, 20]}
  Ten running at the line:
    reward: 0.5
    ball: 9
    roles:
      9: {at: [19, -3], size: [16, 14]}
      11: {at: [16, 4], size: [16, 16]}
  Far winger free:
    reward: 0.4
    ball: 8
    roles:
      8: {at: [11, -24], size: [18, 13]}
  Striker through:
    reward: 0.62
    ball: 11
    roles:
      11: {at: [33, 5], size: [16, 16]}
  Ten in the pocket:
    reward: 0.4
    ball: 9
    roles:
      9: {at: [7, -2], size: [16, 14]}
      11: {at: [24, 5], size: [16, 16]}
  # Won high up
  Ten on the ball:
    reward: 0.45
    ball: 9
    roles:
      9: {at: [20, 4], size: [18, 20]}
      10: {at: [23, 20], size: [20, 16]}
      11: {at: [31, 1], size: [18, 20]}
  Shot from the wall pass:
    reward: 0.65
    ball: 9
    roles:
      9: {at: [35, 8], size: [8, 8]}
      11: {at: [29, 3], size: [14, 16]}
  Winger in the box:
    reward: 0.55
    ball: 10
    roles:
      10: {at: [36, 16], size: [16, 13]}
      11: {at: [38, -2], size: [14, 16]}
  Winger facing his man:
    reward: 0.42
    ball: 10
    roles:
      10: {at: [29, 22], size: [16, 13]}
      11: {at: [28, 4], size: [14, 16]}
  Winger on the ball:
    reward: 0.4
    ball: 10
    roles:
      5: {at: [9, 25], size: [22, 14]}
      9: {at: [22, 9], size: [19, 15]}
      10: {at: [24, 23], size: [17, 14]}
      11: {at: [32, 4], size: [17, 17]}
  Full-back in the channel:
    reward: 0.5
    ball: 5
    roles:
      5: {at: [31, 18], size: [18, 11]}
      10: {at: [23, 28], size: [14, 10]}
  Full-back behind the ball:
    reward: 0.3
    ball: 5
    roles:
      5: {at: [13, 27], size: [18, 11]}
  Winger inside:
    reward: 0.52
    ball: 10
    roles:
      9: {at: [24, 12], size: [16, 14]}
      10: {at: [33, 18], size: [12, 12]}
      11: {at: [36, 0], size: [14, 16]}
  Shot across the keeper:
    reward: 0.6
    ball: 10
    roles:
      10: {at: [38, 11], size: [8, 8]}
      11: {at: [42, -3], size: [8, 8]}
  Ten at the edge of the box:
    reward: 0.5
    ball: 9
    roles:
      9: {at: [31, 6], size: [13, 11]}
  # Set pieces
  Corner:
    restart: corner
    reward: 0.4
    ball: 9
    roles:
      3: {at: [48, 2]}
      4: {at: [48, -2]}
      6: {at: [28, -4]}
      8: {at: [44, -5]}
      9: {at: [52, 33.5]}
      10: {at: [32, 6]}
      11: {at: [47, 5]}
  Header under the bar:
    reward: 0.6
    ball: 3
    roles:
      3: {at: [48, -1]}
      4: {at: [48, -4]}
      8: {at: [46, -7]}
      11: {at: [49, 3]}
  Shot from the edge:
    reward: 0.5
    ball: 10
    roles:
      3: {at: [47, -3]}
      10: {at: [38, 9]}
      11: {at: [48, 0]}
  Free kick:
    restart: free kick
    reward: 0.4
    ball: 9
    roles:
      4: {at: [34, -7]}
      9: {at: [25, 6], size: [24, 24]}
      10: {at: [25, 14]}
      11: {at: [34, -2]}
  Shot round the wall:
    reward: 0.45
    ball: 10
    roles:
      10: {at: [29, 10]}
  Throw-in:
    restart: throw-in
    reward: 0.25
    ball: 5
    roles:
      5: {at: [5, 34], size: [24, 3]}
      7: {at: [2, 19]}
      10: {at: [15, 27]}
  Out of the throw-in:
    reward: 0.33
    ball: 7
    roles:
      7: {at: [5, 22]}
      10: {at: [12, 28]}
  Pivot from the throw:
    reward: 0.28
    ball: 7
    roles:
      7: {at: [0, 23]}
      10: {at: [21, 28]}
  Goal kick:
    restart: goal kick
    reward: 0.15
    ball: 1
    roles:
      1: {at: [-47, 2], size: [4, 20]}
      4: {at: [-42, 14]}
      5: {at: [-33, 26]}
      7: {at: [-27, 7]}
  Through their first line:
    reward: 0.32
    ball: 7
    roles:
      4: {at: [-41, 16]}
      7: {at: [-32, 10]}
  Full-back from the goal kick:
    reward: 0.28
    ball: 5
    roles:
      5: {at: [-36, 26]}
  Kick-off:
    restart: kick-off
    reward: 0.2
    ball: 11
    roles:
      5: {at: [-6, 29]}
      7: {at: [-10, 3]}
      9: {at: [-1, 17]}
      10: {at: [-1, 25]}
      11: {at: [-0.5, 0]}
  Hunting on the left:
    reward: 0.35
    ball: 10
    roles:
      5: {at: [11, 28]}
      7: {at: [-9, 4]}
      9: {at: [17, 18]}
      10: {at: [19, 26]}
      11: {at: [16, 9]}

transitions:
  # Forward quickly
  - name: Up, back and out
    from: Centre-back on the ball
    to: Full-back on the run
    risk: 0.5
    paths:
      5: [{wait: 2.2, speed: 4.5}]
      7: [{wait: 0.8, speed: 3}]
      9: [{speed: 4}]
    passes:
      - {time: 0.7, from: 4, to: 9, kind: ground}
      - {time: 3, from: 9, to: 7, kind: ground}
      - {time: 4.5, from: 7, to: 5, kind: ground}
  - name: Through the lines
    from: Centre-back on the ball
    to: Ten on the turn
    risk: 0.2
    paths:
      7: [{speed: 3}]
      9: [{wait: 0.8, speed: 3.5}]
    passes:
      - {time: 0.7, from: 4, to: 7, kind: ground}
      - {time: 2.3, from: 7, to: 9, kind: ground}
  - name: Out to the full-back
    from: Centre-back on the ball
    to: Full-back stepping up
    risk: 0.15
    paths:
      5: [{speed: 3}]
    passes:
      - {time: 0.7, from: 4, to: 5, kind: ground}
  - name: Give and go inside
    from: Full-back on the ball
    to: Full-back inside
    risk: 0.3
    paths:
      5: [{wait: 0.8, speed: 5}]
      10: [{speed: 4}]
    passes:
      - {time: 0.7, from: 5, to: 10, kind: ground}
      - {time: 2.6, from: 10, to: 5, kind: ground}
  - name: Round the corner
    from: Full-back on the ball
    to: Winger spun in behind
    risk: 0.6
    paths:
      7: [{speed: 3}]
      10: [{wait: 1.1, speed: 4.5}]
    passes:
      - {time: 0.7, from: 5, to: 7, kind: ground}
      - {time: 2.3, from: 7, to: 10, kind: through}
  # Won in midfield
  - name: Third man through
    from: Won in midfield
    to: Ten running at the line
    risk: 0.65
    paths:
      9: [{wait: 0.8, speed: 4.5}]
      11: [{speed: 4}]
    passes:
      - {time: 0.7, from: 7, to: 11, kind: ground}
      - {time: 2.8, from: 11, to: 9, kind: ground}
  - name: Away from the crowd
    from: Won in midfield
    to: Far winger free
    risk: 0.3
    paths:
      8: [{speed: 3}]
    passes:
      - {time: 0.7, from: 7, to: 8, kind: lofted}
  - name: Straight in behind
    from: Won in midfield
    to: Striker through
    risk: 0.75
    paths:
      11: [{wait: 0.4, speed: 7}]
    passes:
      - {time: 0.7, from: 7, to: 11, kind: through}
  - name: Into the ten
    from: Won in midfield
    to: Ten in the pocket
    risk: 0.25
    paths:
      9: [{speed: 3.5}]
      11: [{speed: 3}]
    passes:
      - {time: 0.7, from: 7, to: 9, kind: ground}
  # Won high up
  - name: Wall pass
    from: Ten on the ball
    to: Shot from the wall pass
    risk: 0.6
    paths:
      9: [{wait: 0.8, speed: 5.5}]
      11: [{speed: 3}]
    passes:
      - {time: 0.7, from: 9, to: 11, kind: ground}
      - {time: 2.7, from: 11, to: 9, kind: through}
    shot: 3.7
  - name: Slip in the winger
    from: Ten on the ball
    to: Winger in the box
    risk: 0.4
    paths:
      10: [{speed: 6}]
      11: [{wait: 0.8, speed: 4}]
    passes:
      - {time: 0.7, from: 9, to: 10, kind: through}
  - name: Into the striker and wide
    from: Ten on the ball
    to: Winger facing his man
    risk: 0.25
    paths:
      10: [{wait: 0.8, speed: 3.5}]
      11: [{speed: 3}]
    passes:
      - {time: 0.7, from: 9, to: 11, kind: ground}
      - {time: 2.1, from: 11, to: 10, kind: ground}
  - name: Underlap
    from: Winger on the ball
    to: Full-back in the channel
    risk: 0.6
    paths:
      5: [{speed: 6.5}]
      10: [{speed: 2}]
    passes:
      - {time: 2.5, from: 10, to: 5, kind: through}
  - name: Set it back
    from: Winger on the ball
    to: Full-back behind the ball
    risk: 0.1
    paths:
      5: [{speed: 3}]
    passes:
      - {time: 0.7, from: 10, to: 5, kind: ground}
  - name: One-two infield
    from: Winger on the ball
    to: Winger inside
    risk: 0.55
    paths:
      9: [{speed: 3}]
      10: [{wait: 0.8, speed: 5}]
      11: [{wait: 0.8, speed: 2.5}]
    passes:
      - {time: 0.7, from: 10, to: 9, kind: ground}
      - {time: 2.3, from: 9, to: 10, kind: through}
  - name: Cut in and shoot
    from: Winger inside
    to: Shot across the keeper
    risk: 0.55
    paths:
      10: [{speed: 5}]
      11: [{speed: 4}]
    shot: 1.7
  - name: Square to the ten
    from: Winger inside
    to: Ten at the edge of the box
    risk: 0.3
    paths:
      9: [{speed: 5}]
    passes:
      - {time: 0.7, from: 10, to: 9, kind: ground}
  # Set pieces
  - name: Crowd the keeper
    from: Corner
    to: Header under the bar
    risk: 0.55
    paths:
      3: [{wait: 1.4, speed: 2.5}]
      4: [{wait: 1.4, speed: 2.5}]
      8: [{wait: 1, speed: 3}]
      11: [{wait: 1.2, speed: 2.5}]
    passes:
      - {time: 0.6, from: 9, to: 3, kind: cross}
    shot: 2.6
  # The crowd drifts to the far post, and the winger arrives where it has left room.
  - name: Pull-back to the edge
    from: Corner
    to: Shot from the edge
    risk: 0.5
    paths:
      3: [{speed: 3}]
      10: [{wait: 0.8, speed: 3.5}]
      11: [{speed: 3}]
    passes:
      - {time: 0.6, from: 9, to: 10, kind: ground}
    shot: 2.9
  - name: Rolled and struck
    from: Free kick
    to: Shot round the wall
    risk: 0.45
    paths:
      10: [{wait: 0.3, speed: 3}]
    passes:
      - {time: 0.9, from: 9, to: 10, kind: ground}
    shot: 2.2
  - name: Throw and inside
    from: Throw-in
    to: Out of the throw-in
    risk: 0.5
    paths:
      7: [{wait: 0.9, speed: 3}]
      10: [{speed: 3}]
    passes:
      - {time: 0.8, from: 5, to: 10}
      - {time: 2.6, from: 10, to: 7, kind: ground}
  - name: Throw to the pivot
    from: Throw-in
    to: Pivot from the throw
    risk: 0.2
    paths:
      7: [{speed: 3}]
      10: [{speed: 4}]
    passes:
      - {time: 0.8, from: 5, to: 7}
  - name: Draw them and go through
    from: Goal kick
    to: Through their first line
    risk: 0.45
    paths:
      4: [{speed: 2}]
      7: [{wait: 0.9, speed: 3.5}]
    passes:
      - {time: 0.8, from: 1, to: 4, kind: ground}
      - {time: 2.8, from: 4, to: 7, kind: ground}
  - name: Wide of their press
    from: Goal kick
    to: Full-back from the goal kick
    risk: 0.15
    paths:
      5: [{speed: 2.5}]
    passes:
      - {time: 0.8, from: 1, to: 5, kind: ground}
  # If the ball is lost, it is lost where four men are already pressing.
  - name: Kick and hunt
    from: Kick-off
    to: Hunting on the left
    risk: 0.5
    paths:
      5: [{wait: 0.9, speed: 5}]
      7: [{speed: 2}]
      9: [{wait: 1.1, speed: 5.5}]
      10: [{wait: 1.1, speed: 6}]
      11: [{wait: 1.1, speed: 5.5}]
    passes:
      - {time: 0.8, from: 11, to: 7, kind: ground}
      - {time: 2.3, from: 7, to: 10, kind: lofted}
