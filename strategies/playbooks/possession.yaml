# Possession: a 4-3-3 that plays out from the goalkeeper, keeps the ball in triangles, and gets
# behind the defence by third-man runs and overlaps.
#
# Metres and seconds. The team attacks the goal at [52.5, 0], and +y is its left. Plays are drawn
# on the left and run on either side. A map draws only the few players whom its plays need, in
# large ellipses, and a play can start when one of them gets the ball with the others in place.
#
# Copy this file, change it, and try it with `sideline check FILE` and `sideline plan FILE`.
format: 1
sport: soccer
name: Possession

planner:
  realization: matched-relative # a large ellipse keeps a player's offset; a small one is a mark
  near: 0.5 # m: the larger, the more often a play starts
  discipline: 0.8 # 1 runs every play as drawn, whatever the defence gives away

team:
  name: Larkhaven Athletic
  short: LAR
  kit: {shirt: "#6ec1f2", trim: "#10234f", shorts: "#f4f4f0", socks: "#6ec1f2", keeper: "#f0609e"}
  change: {shirt: "#10234f", trim: "#6ec1f2", keeper: "#ff7a1a"} # worn when the shirts clash

tactics:
  formation: 4-3-3
  without_ball: 4-1-4-1
  line: 0.55
  width: 0.6
  compactness: 0.5
  pressing: 0.5
  marking: 0.4
  tempo: 0.45
  directness: 0.35

players: # skills run from 0 to 1; one that is left out is 0.5, an average professional
  1: # goalkeeper
    name: Emil Quillfeather
    number: 1
    height: 1.89
    skills: {passing: 0.6, shooting: 0.3, dribbling: 0.35}
  2: # right-back
    name: Dani Swiftwater
    number: 2
    height: 1.77
    skills: {speed: 0.55, stamina: 0.6, shooting: 0.35, heading: 0.4}
  3: # centre-back
    name: Marek Stonewick
    number: 4
    height: 1.88
    skills: {tackling: 0.65, heading: 0.65, speed: 0.45, dribbling: 0.35, shooting: 0.3}
  4: # centre-back
    name: Idris Oakhollow
    number: 5
    height: 1.87
    foot: left
    skills: {tackling: 0.6, heading: 0.6, passing: 0.55, dribbling: 0.35, shooting: 0.3}
  5: # left-back
    name: Teo Larkspindle
    number: 3
    height: 1.76
    foot: left
    skills: {speed: 0.6, stamina: 0.6, shooting: 0.35, heading: 0.4}
  6: # midfielder
    name: Noa Brightloom
    number: 8
    height: 1.78
    skills: {passing: 0.55, control: 0.55, stamina: 0.55, tackling: 0.45, heading: 0.4}
  7: # pivot
    name: Sergi Plumbline
    number: 6
    height: 1.84
    skills: {passing: 0.65, control: 0.6, tackling: 0.6, speed: 0.35, shooting: 0.35, dribbling: 0.4}
  8: # playmaker, the star
    name: Ilan Silverthread
    number: 10
    height: 1.73
    skills: {passing: 0.85, control: 0.8, dribbling: 0.65, tackling: 0.3, heading: 0.3, speed: 0.45}
  9: # right winger
    name: Kofi Emberwing
    number: 7
    height: 1.75
    foot: left
    skills: {dribbling: 0.75, speed: 0.65, shooting: 0.6, tackling: 0.3, heading: 0.35}
  10: # striker
    name: Mateo Foxglade
    number: 9
    height: 1.84
    skills: {shooting: 0.7, control: 0.55, heading: 0.55, tackling: 0.3, passing: 0.45}
  11: # left winger
    name: Yuki Thistledart
    number: 11
    height: 1.74
    skills: {dribbling: 0.6, speed: 0.6, shooting: 0.55, tackling: 0.35, heading: 0.35}
  12: # substitute defender
    name: Bram Cobblegate
    number: 15
    height: 1.86
    skills: {tackling: 0.6, heading: 0.6, dribbling: 0.35, shooting: 0.3}
  13: # substitute midfielder
    name: Luca Fernwhistle
    number: 14
    height: 1.79
    skills: {passing: 0.55, control: 0.55, heading: 0.4}
  14: # substitute midfielder
    name: Omar Tidewell
    number: 16
    height: 1.82
    skills: {tackling: 0.55, stamina: 0.55, shooting: 0.4}
  15: # substitute forward
    name: Rui Sparrowgate
    number: 17
    height: 1.76
    skills: {dribbling: 0.6, speed: 0.6, tackling: 0.35, heading: 0.4}
  16: # substitute forward
    name: Finn Marrowby
    number: 19
    height: 1.86
    skills: {shooting: 0.6, heading: 0.55, tackling: 0.35, passing: 0.45}

maps:
  # Building up
  Keeper on the ball:
    reward: 0.2
    ball: 1
    roles:
      1: {at: [-46, 0], size: [9, 14]}
      4: {at: [-37, 10], size: [13, 10]}
      5: {at: [-29, 25], size: [14, 10]}
      7: {at: [-25, 0], size: [14, 13]}
  Pivot facing play:
    reward: 0.3
    ball: 7
    roles:
      4: {at: [-38, 14], size: [10, 8]}
      7: {at: [-28, 5], size: [11, 10]}
  Full-back free:
    reward: 0.28
    ball: 5
    roles:
      4: {at: [-39, 12], size: [10, 8]}
      5: {at: [-26, 29], size: [11, 8]}
  Centre-back building:
    reward: 0.25
    ball: 4
    roles:
      3: {at: [-27, -7], size: [19, 14]}
      4: {at: [-26, 9], size: [19, 14]}
      5: {at: [-19, 26], size: [19, 13]}
      7: {at: [-15, 2], size: [18, 16]}
  Full-back released:
    reward: 0.35
    ball: 5
    roles:
      5: {at: [-10, 28], size: [15, 10]}
      7: {at: [-17, 6], size: [14, 13]}
  Pivot on the far side:
    reward: 0.3
    ball: 7
    roles:
      3: {at: [-28, -10], size: [15, 11]}
      7: {at: [-16, -5], size: [14, 13]}
  Full-back building:
    reward: 0.25
    ball: 5
    roles:
      5: {at: [-15, 26], size: [17, 11]}
      8: {at: [-6, 16], size: [15, 13]}
      11: {at: [8, 26], size: [17, 11]}
  Midfielder facing play:
    reward: 0.35
    ball: 8
    roles:
      8: {at: [-1, 18], size: [12, 10]}
      11: {at: [3, 28], size: [14, 9]}
  Full-back away:
    reward: 0.38
    ball: 5
    roles:
      5: {at: [-2, 29], size: [14, 8]}
      8: {at: [-8, 19], size: [12, 10]}
  # Through midfield
  Pivot on the ball:
    reward: 0.3
    ball: 7
    roles:
      7: {at: [-4, 2], size: [20, 18]}
      8: {at: [3, 13], size: [20, 16]}
      9: {at: [14, -21], size: [22, 16]}
      10: {at: [17, 2], size: [20, 20]}
  Between the lines:
    reward: 0.45
    ball: 8
    roles:
      8: {at: [13, 12], size: [16, 13]}
      10: {at: [12, 3], size: [16, 16]}
  Far winger free:
    reward: 0.38
    ball: 9
    roles:
      9: {at: [18, -28], size: [18, 10]}
  Half-space:
    reward: 0.35
    ball: 8
    roles:
      7: {at: [4, 4], size: [22, 20]}
      8: {at: [13, 14], size: [20, 16]}
      10: {at: [28, 3], size: [22, 20]}
      11: {at: [25, 25], size: [22, 16]}
  Winger behind the line:
    reward: 0.5
    ball: 11
    roles:
      11: {at: [35, 24], size: [18, 13]}
  Running at the line:
    reward: 0.5
    ball: 8
    roles:
      8: {at: [24, 14], size: [16, 13]}
      10: {at: [24, 6], size: [18, 16]}
  Winger found wide:
    reward: 0.35
    ball: 11
    roles:
      7: {at: [5, 7], size: [18, 16]}
      11: {at: [21, 29], size: [18, 8]}
  # In the last third
  Winger on the ball:
    reward: 0.4
    ball: 11
    roles:
      5: {at: [11, 27], size: [22, 12]}
      8: {at: [15, 14], size: [19, 15]}
      10: {at: [30, 5], size: [19, 19]}
      11: {at: [24, 25], size: [19, 14]}
  Full-back outside:
    reward: 0.55
    ball: 5
    roles:
      5: {at: [33, 29], size: [14, 10]}
      8: {at: [26, 13], size: [18, 16]}
      10: {at: [36, 4], size: [16, 18]}
      11: {at: [27, 21], size: [18, 14]}
  Midfielder free inside:
    reward: 0.35
    ball: 8
    roles:
      5: {at: [14, 29], size: [18, 8]}
      8: {at: [17, 16], size: [15, 12]}
  Shot from the cut-back:
    reward: 0.7
    ball: 8
    roles:
      5: {at: [44, 22], size: [8, 8]}
      8: {at: [39, 6], size: [8, 8]}
      10: {at: [45, 2], size: [8, 8]}
  Edge of the box:
    reward: 0.45
    ball: 8
    roles:
      8: {at: [29, 9], size: [14, 13]}
      11: {at: [31, 20], size: [14, 11]}
  # Set pieces
  Corner:
    restart: corner
    reward: 0.4
    ball: 11
    roles:
      3: {at: [40, -3]}
      4: {at: [40, -7]}
      6: {at: [32, 2]}
      8: {at: [42, 23]}
      9: {at: [48, -1]}
      10: {at: [42, 0]}
      11: {at: [52, 33.5]}
  Header from the short corner:
    reward: 0.55
    ball: 4
    roles:
      3: {at: [45, -1]}
      4: {at: [45, -5]}
      8: {at: [44, 25]}
      10: {at: [46, 3]}
  Header at the near post:
    reward: 0.6
    ball: 10
    roles:
      3: {at: [46, -1]}
      4: {at: [47, -5]}
      10: {at: [47, 4]}
  Free kick:
    restart: free kick
    reward: 0.35
    ball: 8
    roles:
      4: {at: [34, -3]}
      7: {at: [21, 8]}
      8: {at: [24, 17], size: [24, 24]}
      10: {at: [34, 3]}
      11: {at: [28, 28]}
  Winger free from the kick:
    reward: 0.45
    ball: 11
    roles:
      7: {at: [23, 11]}
      11: {at: [34, 27]}
  Throw-in:
    restart: throw-in
    reward: 0.25
    ball: 5
    roles:
      5: {at: [5, 34], size: [24, 3]}
      8: {at: [2, 23]}
      11: {at: [17, 28]}
  Thrower back on the ball:
    reward: 0.3
    ball: 5
    roles:
      5: {at: [2, 31], size: [19, 2]}
      8: {at: [4, 26]}
  Goal kick:
    restart: goal kick
    reward: 0.15
    ball: 1
    roles:
      1: {at: [-47, 2], size: [4, 20]}
      3: {at: [-45, -13]}
      4: {at: [-45, 14]}
      5: {at: [-30, 28]}
      7: {at: [-30, 0]}
  Out from the goal kick:
    reward: 0.28
    ball: 5
    roles:
      4: {at: [-44, 16]}
      5: {at: [-32, 30]}
  Kick-off:
    restart: kick-off
    reward: 0.2
    ball: 10
    roles:
      4: {at: [-22, 9]}
      5: {at: [-16, 26]}
      7: {at: [-11, 1]}
      10: {at: [-0.5, 0]}
  Settled on the ball:
    reward: 0.25
    ball: 5
    roles:
      4: {at: [-21, 11]}
      5: {at: [-11, 28]}
      7: {at: [-10, 2]}

transitions:
  # Building up
  - name: Out through the pivot
    from: Keeper on the ball
    to: Pivot facing play
    risk: 0.2
    paths:
      4: [{speed: 3}]
      7: [{wait: 0.8, speed: 3.5}]
    passes:
      - {time: 0.7, from: 1, to: 4, kind: ground}
      - {time: 2.7, from: 4, to: 7, kind: ground}
  - name: Round the outside
    from: Keeper on the ball
    to: Full-back free
    risk: 0.1
    paths:
      4: [{speed: 3}]
      5: [{wait: 0.8, speed: 3}]
    passes:
      - {time: 0.7, from: 1, to: 4, kind: ground}
      - {time: 2.6, from: 4, to: 5, kind: ground}
  - name: Bounce off the pivot
    from: Centre-back building
    to: Full-back released
    risk: 0.2
    paths:
      5: [{wait: 0.5, speed: 4}]
      7: [{speed: 3}]
    passes:
      - {time: 0.7, from: 4, to: 7, kind: ground}
      - {time: 2.2, from: 7, to: 5, kind: ground}
  - name: Across the back
    from: Centre-back building
    to: Pivot on the far side
    risk: 0.1
    paths:
      3: [{speed: 3}]
      7: [{wait: 0.5, speed: 3}]
    passes:
      - {time: 0.7, from: 4, to: 3, kind: ground}
      - {time: 3, from: 3, to: 7, kind: ground}
  - name: Up and back inside
    from: Full-back building
    to: Midfielder facing play
    risk: 0.25
    paths:
      8: [{wait: 0.8, speed: 3.5}]
      11: [{speed: 4}]
    passes:
      - {time: 0.7, from: 5, to: 11, kind: ground}
      - {time: 2.9, from: 11, to: 8, kind: ground}
  - name: One-two down the line
    from: Full-back building
    to: Full-back away
    risk: 0.3
    paths:
      5: [{wait: 0.8, speed: 5}]
      8: [{speed: 3}]
    passes:
      - {time: 0.7, from: 5, to: 8, kind: ground}
      - {time: 2.3, from: 8, to: 5, kind: through}
  # Through midfield
  - name: Third-man run
    from: Pivot on the ball
    to: Between the lines
    risk: 0.3
    paths:
      8: [{wait: 0.8, speed: 4.5}]
      10: [{speed: 4}]
    passes:
      - {time: 0.7, from: 7, to: 10, kind: ground}
      - {time: 2.7, from: 10, to: 8, kind: ground}
  - name: Switch of play
    from: Pivot on the ball
    to: Far winger free
    risk: 0.25
    paths:
      9: [{speed: 3.5}]
    passes:
      - {time: 0.7, from: 7, to: 9, kind: lofted}
  - name: Winger in behind
    from: Half-space
    to: Winger behind the line
    risk: 0.45
    paths:
      11: [{wait: 0.4, speed: 6.5}]
    passes:
      - {time: 0.7, from: 8, to: 11, kind: through}
  - name: One-two with the striker
    from: Half-space
    to: Running at the line
    risk: 0.35
    paths:
      8: [{wait: 0.8, speed: 5}]
      10: [{speed: 3.5}]
    passes:
      - {time: 0.7, from: 8, to: 10, kind: ground}
      - {time: 2.5, from: 10, to: 8, kind: ground}
  - name: Back and out again
    from: Half-space
    to: Winger found wide
    risk: 0.1
    paths:
      7: [{speed: 3}]
      11: [{wait: 0.8, speed: 3}]
    passes:
      - {time: 0.7, from: 8, to: 7, kind: ground}
      - {time: 2.3, from: 7, to: 11, kind: ground}
  # In the last third
  - name: Overlap
    from: Winger on the ball
    to: Full-back outside
    risk: 0.3
    paths:
      5: [{to: [22, 30], speed: 6.5}, {speed: 6.5}]
      8: [{speed: 3.5}]
      10: [{speed: 2.5}]
      11: [{speed: 2}]
    passes:
      - {time: 2.5, from: 11, to: 5, kind: through}
  - name: Back and round
    from: Winger on the ball
    to: Midfielder free inside
    risk: 0.1
    paths:
      5: [{speed: 3}]
      8: [{wait: 0.8, speed: 3}]
    passes:
      - {time: 0.7, from: 11, to: 5, kind: ground}
      - {time: 2.3, from: 5, to: 8, kind: ground}
  # The striker takes the defenders to the near post, and the ball goes behind him.
  - name: Cut-back
    from: Full-back outside
    to: Shot from the cut-back
    risk: 0.5
    paths:
      5: [{speed: 5.5}]
      8: [{wait: 0.3, speed: 5}]
      10: [{wait: 0.5, speed: 5}]
    passes:
      - {time: 2.4, from: 5, to: 8, kind: ground}
    shot: 3.8
  - name: Back inside
    from: Full-back outside
    to: Edge of the box
    risk: 0.15
    paths:
      8: [{wait: 0.8, speed: 3}]
      11: [{speed: 3}]
    passes:
      - {time: 0.7, from: 5, to: 11, kind: ground}
      - {time: 2.2, from: 11, to: 8, kind: ground}
  # Set pieces
  - name: Short corner
    from: Corner
    to: Header from the short corner
    risk: 0.5
    paths:
      3: [{wait: 2, speed: 4.5}]
      4: [{wait: 2, speed: 4.5}]
      8: [{to: [47, 29], speed: 4}, {speed: 4}]
      10: [{wait: 2, speed: 4.5}]
    passes:
      - {time: 1.3, from: 11, to: 8, kind: ground}
      - {time: 3.2, from: 8, to: 4, kind: cross}
    shot: 5
  - name: Near-post run
    from: Corner
    to: Header at the near post
    risk: 0.5
    paths:
      3: [{wait: 0.8, speed: 4}]
      4: [{wait: 0.8, speed: 4}]
      10: [{wait: 0.4, speed: 4}]
    passes:
      - {time: 0.6, from: 11, to: 10, kind: cross}
    shot: 2.4
  - name: Worked wide
    from: Free kick
    to: Winger free from the kick
    risk: 0.2
    paths:
      7: [{speed: 3}]
      11: [{wait: 0.9, speed: 4}]
    passes:
      - {time: 0.8, from: 8, to: 7, kind: ground}
      - {time: 2.1, from: 7, to: 11, kind: ground}
  - name: Throw and return
    from: Throw-in
    to: Thrower back on the ball
    risk: 0.15
    paths:
      5: [{wait: 0.9, speed: 2}]
      8: [{speed: 3}]
    passes:
      - {time: 0.8, from: 5, to: 8}
      - {time: 2.5, from: 8, to: 5, kind: ground}
  - name: Split the centre-backs
    from: Goal kick
    to: Out from the goal kick
    risk: 0.15
    paths:
      4: [{speed: 2}]
      5: [{wait: 0.9, speed: 3}]
    passes:
      - {time: 0.8, from: 1, to: 4, kind: ground}
      - {time: 2.7, from: 4, to: 5, kind: ground}
  - name: Back and wide
    from: Kick-off
    to: Settled on the ball
    risk: 0.05
    paths:
      4: [{wait: 0.9, speed: 2}]
      5: [{wait: 2.4, speed: 3}]
      7: [{speed: 2}]
    passes:
      - {time: 0.8, from: 10, to: 7, kind: ground}
      - {time: 2.3, from: 7, to: 4, kind: ground}
      - {time: 4.2, from: 4, to: 5, kind: ground}
