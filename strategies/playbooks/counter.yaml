# Counter: a 5-4-1 that waits at the edge of its own box, and breaks as a 3-4-3 with wing-backs and
# three quick forwards.
#
# Metres and seconds. The team attacks the goal at [52.5, 0], and +y is its left. Plays are drawn
# on the left and run on either side. A map draws only the few players whom its plays need, in
# large ellipses, and a play can start when one of them gets the ball with the others in place.
#
# Copy this file, change it, and try it with `sideline check FILE` and `sideline plan FILE`.
format: 1
sport: soccer
name: Counter

planner:
  realization: matched-relative # a large ellipse keeps a player's offset; a small one is a mark
  near: 1 # m: the larger, the more often a play starts
  discipline: 0.8 # 1 runs every play as drawn, whatever the defence gives away

team:
  name: Port Bastion
  short: BAS
  kit: {shirt: "#f4f4f0", trim: "#5b2a86", shorts: "#5b2a86", socks: "#f4f4f0", keeper: "#ff7a1a"}
  change: {shirt: "#5b2a86", trim: "#f4f4f0", keeper: "#f5d90a"}

tactics:
  formation: 3-4-3
  without_ball: 5-4-1
  line: 0.15
  width: 0.45
  compactness: 0.85
  pressing: 0.2
  marking: 0.3
  tempo: 0.65
  directness: 0.7

players: # skills run from 0 to 1; one that is left out is 0.5, an average professional
  1: # goalkeeper
    name: Aldo Portcullis
    number: 1
    height: 1.93
    skills: {keeping: 0.6, shooting: 0.3, dribbling: 0.3, passing: 0.45}
  2: # centre-back
    name: Ciro Rampartini
    number: 2
    height: 1.86
    skills: {tackling: 0.65, heading: 0.6, speed: 0.45, dribbling: 0.3, shooting: 0.3, control: 0.45}
  3: # centre-back, a star
    name: Goran Keepstone
    number: 5
    height: 1.91
    skills: {tackling: 0.85, heading: 0.75, speed: 0.4, dribbling: 0.3, shooting: 0.3}
  4: # centre-back
    name: Tomas Moatley
    number: 6
    height: 1.87
    foot: left
    skills: {tackling: 0.65, heading: 0.6, speed: 0.45, dribbling: 0.3, shooting: 0.3, control: 0.45}
  5: # right wing-back
    name: Enzo Drawbridge
    number: 24
    height: 1.79
    skills: {speed: 0.6, stamina: 0.65, shooting: 0.35, heading: 0.4, control: 0.45}
  6: # midfielder
    name: Pavel Gatewarden
    number: 4
    height: 1.83
    skills: {tackling: 0.65, stamina: 0.55, dribbling: 0.4, shooting: 0.35, speed: 0.45}
  7: # midfielder
    name: Iker Longsight
    number: 8
    height: 1.80
    skills: {passing: 0.7, control: 0.55, speed: 0.4, heading: 0.4, shooting: 0.45}
  8: # left wing-back
    name: Davi Sallyport
    number: 3
    height: 1.78
    foot: left
    skills: {speed: 0.6, stamina: 0.65, shooting: 0.35, heading: 0.4, control: 0.45}
  9: # inside forward
    name: Nuno Arrowslit
    number: 7
    height: 1.75
    foot: left
    skills: {speed: 0.65, dribbling: 0.6, shooting: 0.55, tackling: 0.35, heading: 0.35}
  10: # striker, the star
    name: Kwame Boltwright
    number: 9
    height: 1.84
    skills: {speed: 0.85, shooting: 0.75, dribbling: 0.6, tackling: 0.3, passing: 0.4}
  11: # inside forward
    name: Sami Skirmisher
    number: 11
    height: 1.76
    skills: {speed: 0.65, dribbling: 0.6, passing: 0.55, tackling: 0.35, heading: 0.35}
  12: # substitute defender
    name: Hugo Buttressen
    number: 13
    height: 1.88
    skills: {tackling: 0.65, heading: 0.6, dribbling: 0.3, shooting: 0.3}
  13: # substitute midfielder
    name: Reza Watchfire
    number: 16
    height: 1.82
    skills: {tackling: 0.6, stamina: 0.55, shooting: 0.4, dribbling: 0.4}
  14: # substitute midfielder
    name: Joao Palisade
    number: 21
    height: 1.78
    skills: {speed: 0.55, stamina: 0.6, shooting: 0.4, heading: 0.4}
  15: # substitute forward
    name: Eli Outrider
    number: 18
    height: 1.77
    skills: {speed: 0.65, dribbling: 0.55, tackling: 0.35, heading: 0.4}
  16: # substitute forward
    name: Anton Lancefield
    number: 23
    height: 1.86
    skills: {shooting: 0.6, speed: 0.6, tackling: 0.35, passing: 0.4}

maps:
  # The first pass after winning it
  Keeper on the ball:
    reward: 0.2
    ball: 1
    roles:
      1: {at: [-46, 0], size: [15, 23]}
      8: {at: [-26, 25], size: [25, 17]}
      11: {at: [-10, 13], size: [25, 19]}
  Wing-back running:
    reward: 0.32
    ball: 8
    roles:
      8: {at: [-17, 28], size: [20, 10]}
  Forward at halfway:
    reward: 0.38
    ball: 11
    roles:
      11: {at: [-2, 21], size: [20, 15]}
  Won at the back:
    reward: 0.22
    ball: 4
    roles:
      4: {at: [-33, 12], size: [21, 19]}
      7: {at: [-22, 8], size: [21, 17]}
      8: {at: [-25, 25], size: [23, 15]}
      10: {at: [-5, 3], size: [25, 23]}
  Wing-back breaking:
    reward: 0.42
    ball: 8
    roles:
      8: {at: [-10, 26], size: [18, 12]}
      10: {at: [-12, 9], size: [20, 18]}
  Wing-back clear:
    reward: 0.32
    ball: 8
    roles:
      7: {at: [-19, 13], size: [17, 14]}
      8: {at: [-21, 29], size: [18, 8]}
  Striker in the channel:
    reward: 0.5
    ball: 10
    roles:
      10: {at: [8, 14], size: [20, 18]}
  Midfielder looking up:
    reward: 0.3
    ball: 7
    roles:
      7: {at: [-24, 4], size: [17, 14]}
  Wing-back deep:
    reward: 0.25
    ball: 8
    roles:
      7: {at: [-16, 12], size: [23, 17]}
      8: {at: [-20, 26], size: [25, 15]}
      11: {at: [-3, 18], size: [23, 17]}
  Wing-back over halfway:
    reward: 0.4
    ball: 8
    roles:
      8: {at: [-4, 29], size: [20, 8]}
      11: {at: [-7, 20], size: [18, 14]}
  Forward down the line:
    reward: 0.4
    ball: 11
    roles:
      7: {at: [-19, 15], size: [18, 14]}
      11: {at: [2, 26], size: [18, 14]}
  Forward holding it wide:
    reward: 0.33
    ball: 11
    roles:
      11: {at: [-6, 25], size: [18, 14]}
  Midfielder inside:
    reward: 0.3
    ball: 7
    roles:
      7: {at: [-21, 14], size: [18, 14]}
  # The break
  Midfielder breaking:
    reward: 0.32
    ball: 7
    roles:
      7: {at: [-10, 7], size: [23, 19]}
      9: {at: [5, -11], size: [23, 19]}
      10: {at: [9, 1], size: [23, 19]}
      11: {at: [6, 15], size: [23, 17]}
  Striker clear:
    reward: 0.62
    ball: 10
    roles:
      10: {at: [24, 3], size: [18, 15]}
  Three against the line:
    reward: 0.5
    ball: 11
    roles:
      7: {at: [0, 6], size: [24, 20]}
      9: {at: [17, -12], size: [20, 18]}
      10: {at: [19, 2], size: [18, 18]}
      11: {at: [18, 20], size: [16, 14]}
  Far forward away:
    reward: 0.42
    ball: 9
    roles:
      9: {at: [7, -21], size: [18, 15]}
  Forward running wide:
    reward: 0.38
    ball: 11
    roles:
      10: {at: [16, 4], size: [18, 15]}
      11: {at: [4, 24], size: [18, 14]}
  Shot on the break:
    reward: 0.7
    ball: 10
    roles:
      9: {at: [36, -8], size: [8, 8]}
      10: {at: [38, 2], size: [8, 8]}
      11: {at: [33, 17], size: [8, 8]}
  Midfielder arriving:
    reward: 0.4
    ball: 7
    roles:
      7: {at: [13, 10], size: [19, 16]}
      11: {at: [23, 21], size: [13, 11]}
  Wing-back forward:
    reward: 0.35
    ball: 8
    roles:
      7: {at: [8, 12], size: [24, 18]}
      8: {at: [16, 27], size: [24, 14]}
      10: {at: [29, 4], size: [22, 20]}
      11: {at: [26, 17], size: [22, 16]}
  Forward at the corner of the box:
    reward: 0.45
    ball: 11
    roles:
      11: {at: [35, 22], size: [18, 13]}
  Striker sliding in:
    reward: 0.6
    ball: 10
    roles:
      8: {at: [28, 27], size: [8, 8]}
      10: {at: [42, 1], size: [8, 8]}
  Forward found inside:
    reward: 0.33
    ball: 11
    roles:
      7: {at: [11, 16], size: [19, 14]}
      11: {at: [22, 13], size: [18, 13]}
  # Set pieces
  # Three men queue at the edge of the box, where they are hard to mark, and then scatter.
  Corner:
    restart: corner
    reward: 0.4
    ball: 7
    roles:
      2: {at: [37, -2]}
      3: {at: [38, -1]}
      4: {at: [36, -3]}
      7: {at: [52, 33.5]}
      10: {at: [48, 1]}
      11: {at: [33, 10]}
  Header from the spot:
    reward: 0.6
    ball: 3
    roles:
      2: {at: [47, 5]}
      3: {at: [44, 0]}
      4: {at: [46, -6]}
  Header at the back:
    reward: 0.55
    ball: 4
    roles:
      2: {at: [45, 0]}
      3: {at: [47, 3]}
      4: {at: [46, -6]}
  Free kick:
    restart: free kick
    reward: 0.25
    ball: 7
    roles:
      7: {at: [-8, 10], size: [24, 24]}
      8: {at: [4, 28]}
      10: {at: [17, 3]}
      11: {at: [15, 17]}
  Striker behind the full-back:
    reward: 0.45
    ball: 10
    roles:
      10: {at: [28, 14]}
      11: {at: [9, 16]}
  Throw-in:
    restart: throw-in
    reward: 0.22
    ball: 8
    roles:
      7: {at: [-14, 21]}
      8: {at: [-12, 34], size: [24, 3]}
      11: {at: [0, 26]}
  Set back from the throw:
    reward: 0.3
    ball: 7
    roles:
      7: {at: [-10, 22]}
      11: {at: [-3, 28]}
  Goal kick:
    restart: goal kick
    reward: 0.15
    ball: 1
    roles:
      1: {at: [-47, 3], size: [4, 20]}
      4: {at: [-40, 15]}
      7: {at: [-20, 14]}
      8: {at: [-16, 28]}
      11: {at: [-5, 18]}
  Wing-back from the goal kick:
    reward: 0.3
    ball: 8
    roles:
      8: {at: [-19, 30]}
      11: {at: [-4, 22]}
  Defender from the goal kick:
    reward: 0.25
    ball: 4
    roles:
      4: {at: [-41, 17]}
  Kick-off:
    restart: kick-off
    reward: 0.2
    ball: 10
    roles:
      3: {at: [-26, 0]}
      4: {at: [-24, 14]}
      7: {at: [-11, 3]}
      10: {at: [-0.5, 0]}
  Back with the defenders:
    reward: 0.2
    ball: 4
    roles:
      3: {at: [-27, 2]}
      4: {at: [-26, 17]}
      7: {at: [-12, 4]}

transitions:
  # The first pass after winning it
  - name: Release the wing-back
    from: Keeper on the ball
    to: Wing-back running
    risk: 0.2
    paths:
      8: [{speed: 5}]
    passes:
      - {time: 0.7, from: 1, to: 8, kind: ground}
  - name: Early to the forward
    from: Keeper on the ball
    to: Forward at halfway
    risk: 0.5
    paths:
      11: [{wait: 0.3, speed: 4.5}]
    passes:
      - {time: 0.9, from: 1, to: 11, kind: lofted}
  # The striker holds it up for as long as the wing-back needs to get going.
  - name: Hold-up and away
    from: Won at the back
    to: Wing-back breaking
    risk: 0.75
    paths:
      8: [{wait: 0.8, speed: 4.5}]
      10: [{speed: 4}]
    passes:
      - {time: 0.7, from: 4, to: 10, kind: ground}
      - {time: 3.1, from: 10, to: 8, kind: through}
  - name: Out by the flank
    from: Won at the back
    to: Wing-back clear
    risk: 0.2
    paths:
      7: [{wait: 0.3, speed: 3}]
      8: [{speed: 3.5}]
    passes:
      - {time: 0.7, from: 4, to: 8, kind: ground}
  - name: Long for the runner
    from: Won at the back
    to: Striker in the channel
    risk: 0.7
    paths:
      10: [{wait: 0.4, speed: 6.5}]
    passes:
      - {time: 0.7, from: 4, to: 10, kind: lofted}
  - name: Into the midfielder
    from: Won at the back
    to: Midfielder looking up
    risk: 0.2
    paths:
      7: [{speed: 3}]
    passes:
      - {time: 0.7, from: 4, to: 7, kind: ground}
  - name: One-two and go
    from: Wing-back deep
    to: Wing-back over halfway
    risk: 0.6
    paths:
      8: [{wait: 0.8, speed: 6}]
      11: [{speed: 4}]
    passes:
      - {time: 0.7, from: 8, to: 11, kind: ground}
      - {time: 2.6, from: 11, to: 8, kind: through}
  - name: Inside and down the line
    from: Wing-back deep
    to: Forward down the line
    risk: 0.6
    paths:
      7: [{speed: 3}]
      11: [{wait: 1.1, speed: 4.5}]
    passes:
      - {time: 0.7, from: 8, to: 7, kind: ground}
      - {time: 2.3, from: 7, to: 11, kind: through}
  - name: Up the line to feet
    from: Wing-back deep
    to: Forward holding it wide
    risk: 0.25
    paths:
      11: [{speed: 4}]
    passes:
      - {time: 0.7, from: 8, to: 11, kind: ground}
  - name: Square to the midfielder
    from: Wing-back deep
    to: Midfielder inside
    risk: 0.2
    paths:
      7: [{speed: 3}]
    passes:
      - {time: 0.7, from: 8, to: 7, kind: ground}
  # The break
  - name: Ball in behind
    from: Midfielder breaking
    to: Striker clear
    risk: 0.75
    paths:
      10: [{wait: 0.4, speed: 7.5}]
    passes:
      - {time: 0.7, from: 7, to: 10, kind: through}
  - name: Carry and release
    from: Midfielder breaking
    to: Three against the line
    risk: 0.55
    paths:
      7: [{speed: 5.5}]
      9: [{wait: 0.8, speed: 5}]
      10: [{wait: 1, speed: 4.5}]
      11: [{wait: 0.8, speed: 5.5}]
    passes:
      - {time: 1.8, from: 7, to: 11, kind: through}
  - name: Switch on the break
    from: Midfielder breaking
    to: Far forward away
    risk: 0.55
    paths:
      9: [{speed: 4}]
    passes:
      - {time: 0.7, from: 7, to: 9, kind: lofted}
  - name: Wide to the forward
    from: Midfielder breaking
    to: Forward running wide
    risk: 0.3
    paths:
      10: [{wait: 0.5, speed: 4}]
      11: [{speed: 4}]
    passes:
      - {time: 0.7, from: 7, to: 11, kind: ground}
  - name: Across for the striker
    from: Three against the line
    to: Shot on the break
    risk: 0.65
    paths:
      9: [{wait: 0.3, speed: 5.5}]
      10: [{wait: 0.3, speed: 5.5}]
      11: [{speed: 6}]
    passes:
      - {time: 2.5, from: 11, to: 10, kind: through}
    shot: 4.2
  - name: Back to the trailer
    from: Three against the line
    to: Midfielder arriving
    risk: 0.15
    paths:
      7: [{speed: 5.5}]
      11: [{speed: 4}]
    passes:
      - {time: 1.3, from: 11, to: 7, kind: ground}
  - name: Forward into the corner
    from: Wing-back forward
    to: Forward at the corner of the box
    risk: 0.35
    paths:
      11: [{wait: 0.4, speed: 5.5}]
    passes:
      - {time: 0.7, from: 8, to: 11, kind: through}
  - name: Low and early
    from: Wing-back forward
    to: Striker sliding in
    risk: 0.7
    paths:
      8: [{speed: 5.5}]
      10: [{wait: 1, speed: 5}]
    passes:
      - {time: 2.2, from: 8, to: 10, kind: cross}
    shot: 3.9
  - name: Keep it
    from: Wing-back forward
    to: Forward found inside
    risk: 0.15
    paths:
      7: [{speed: 3}]
      11: [{wait: 0.8, speed: 3}]
    passes:
      - {time: 0.7, from: 8, to: 7, kind: ground}
      - {time: 2.4, from: 7, to: 11, kind: ground}
  # Set pieces
  - name: Scatter to the spot
    from: Corner
    to: Header from the spot
    risk: 0.5
    paths:
      2: [{wait: 0.3, speed: 5}]
      3: [{wait: 0.9, speed: 4}]
      4: [{wait: 0.5, speed: 5}]
    passes:
      - {time: 0.6, from: 7, to: 3, kind: cross}
    shot: 2.6
  - name: Scatter to the far post
    from: Corner
    to: Header at the back
    risk: 0.5
    paths:
      2: [{wait: 0.6, speed: 4}]
      3: [{wait: 0.5, speed: 4.5}]
      4: [{wait: 0.6, speed: 4.5}]
    passes:
      - {time: 0.6, from: 7, to: 4, kind: cross}
    shot: 3
  - name: Dropped in the channel
    from: Free kick
    to: Striker behind the full-back
    risk: 0.55
    paths:
      10: [{wait: 0.9, speed: 6}]
      11: [{speed: 4}]
    passes:
      - {time: 1.2, from: 7, to: 10, kind: lofted}
  - name: Throw and set
    from: Throw-in
    to: Set back from the throw
    risk: 0.25
    paths:
      7: [{wait: 0.9, speed: 3}]
      11: [{speed: 3}]
    passes:
      - {time: 0.8, from: 8, to: 11}
      - {time: 2.8, from: 11, to: 7, kind: ground}
  - name: Clipped to the wing-back
    from: Goal kick
    to: Wing-back from the goal kick
    risk: 0.4
    paths:
      8: [{wait: 0.8, speed: 2}]
      11: [{wait: 1.5, speed: 3}]
    passes:
      - {time: 0.8, from: 1, to: 8, kind: lofted}
  - name: Short to tempt them
    from: Goal kick
    to: Defender from the goal kick
    risk: 0.1
    paths:
      4: [{speed: 2}]
    passes:
      - {time: 0.8, from: 1, to: 4, kind: ground}
  - name: Invite them on
    from: Kick-off
    to: Back with the defenders
    risk: 0.05
    paths:
      3: [{wait: 0.9, speed: 2}]
      4: [{wait: 2.6, speed: 2}]
      7: [{speed: 2}]
    passes:
      - {time: 0.8, from: 10, to: 7, kind: ground}
      - {time: 2.5, from: 7, to: 3, kind: ground}
      - {time: 4.5, from: 3, to: 4, kind: ground}
