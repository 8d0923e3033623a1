# Direct: a 4-4-2 that goes forward early, to a tall striker's head or into the channel for a quick
# one, and crosses from wherever it can.
#
# Metres and seconds. The team attacks the goal at [52.5, 0], and +y is its left. Plays are drawn
# on the left and run on either side. A map draws only the few players whom its plays need, in
# large ellipses, and a play can start when one of them gets the ball with the others in place.
#
# Copy this file, change it, and try it with `sideline check FILE` and `sideline plan FILE`.
format: 1
sport: soccer
name: Direct

planner:
  realization: matched-relative # a large ellipse keeps a player's offset; a small one is a mark
  near: 1 # m: the larger, the more often a play starts
  discipline: 0.8 # 1 runs every play as drawn, whatever the defence gives away

team:
  name: Cinderford Forge
  short: CIN
  kit: {shirt: "#d21f2b", trim: "#f4f4f0", shorts: "#f4f4f0", socks: "#d21f2b", keeper: "#f5d90a"}
  change: {shirt: "#f4f4f0", trim: "#d21f2b", shorts: "#16181d", keeper: "#35d0e0"}

tactics:
  formation: 4-4-2
  line: 0.4
  width: 0.7
  compactness: 0.55
  pressing: 0.45
  marking: 0.7
  tempo: 0.7
  directness: 0.85

players: # skills run from 0 to 1; one that is left out is 0.5, an average professional
  1: # goalkeeper
    name: Walt Barndoor
    number: 1
    height: 1.94
    skills: {keeping: 0.55, shooting: 0.3, dribbling: 0.3, control: 0.4}
  2: # right-back
    name: Col Hobnail
    number: 2
    height: 1.82
    skills: {tackling: 0.6, stamina: 0.6, dribbling: 0.4, shooting: 0.35}
  3: # centre-back
    name: Gunnar Slagheap
    number: 5
    height: 1.93
    skills: {heading: 0.75, tackling: 0.65, speed: 0.4, dribbling: 0.3, shooting: 0.35, passing: 0.45}
  4: # centre-back
    name: Dougal Ironmoor
    number: 6
    height: 1.91
    skills: {heading: 0.7, tackling: 0.65, speed: 0.4, dribbling: 0.3, shooting: 0.35, control: 0.45}
  5: # left-back
    name: Rhys Tallowick
    number: 3
    height: 1.80
    foot: left
    skills: {tackling: 0.55, passing: 0.55, stamina: 0.55, dribbling: 0.4, shooting: 0.35}
  6: # right midfielder
    name: Jamie Whinbrook
    number: 7
    height: 1.77
    skills: {speed: 0.65, dribbling: 0.6, passing: 0.55, tackling: 0.4, heading: 0.4}
  7: # midfielder
    name: Stig Bellowsby
    number: 4
    height: 1.85
    skills: {tackling: 0.65, stamina: 0.65, heading: 0.55, dribbling: 0.4, shooting: 0.45}
  8: # midfielder
    name: Aron Flintmarsh
    number: 8
    height: 1.82
    skills: {passing: 0.6, stamina: 0.6, shooting: 0.55, speed: 0.45}
  9: # left midfielder, a star
    name: Ewan Curlewis
    number: 11
    height: 1.78
    foot: left
    skills: {passing: 0.8, dribbling: 0.6, speed: 0.6, tackling: 0.35, heading: 0.35}
  10: # quick striker
    name: Remi Ferretby
    number: 10
    height: 1.75
    skills: {speed: 0.7, shooting: 0.65, dribbling: 0.55, tackling: 0.3, heading: 0.4, passing: 0.4}
  11: # target man, the star
    name: Magnus Steeplejack
    number: 9
    height: 1.97
    skills: {heading: 0.9, shooting: 0.7, control: 0.6, speed: 0.35, dribbling: 0.35, tackling: 0.35}
  12: # substitute defender
    name: Ned Coalbridge
    number: 12
    height: 1.89
    skills: {tackling: 0.6, heading: 0.65, dribbling: 0.35, shooting: 0.3}
  13: # substitute midfielder
    name: Piet Rivetson
    number: 14
    height: 1.83
    skills: {tackling: 0.55, stamina: 0.6, dribbling: 0.4}
  14: # substitute midfielder
    name: Sol Heatherwick
    number: 15
    height: 1.76
    skills: {speed: 0.6, dribbling: 0.55, tackling: 0.4, heading: 0.4}
  15: # substitute forward
    name: Bo Chimneystack
    number: 18
    height: 1.93
    skills: {heading: 0.7, shooting: 0.55, speed: 0.4, tackling: 0.35, dribbling: 0.4}
  16: # substitute forward
    name: Kit Lurcherly
    number: 20
    height: 1.77
    skills: {speed: 0.6, shooting: 0.6, tackling: 0.35, heading: 0.4}

maps:
  # From the back
  Keeper on the ball:
    reward: 0.2
    ball: 1
    roles:
      1: {at: [-45, 0], size: [16, 24]}
      9: {at: [-12, 25], size: [26, 18]}
      11: {at: [-1, 7], size: [24, 22]}
  Target man in the centre circle:
    reward: 0.35
    ball: 11
    roles:
      11: {at: [-7, 8], size: [19, 18]}
  Winger in his own half:
    reward: 0.28
    ball: 9
    roles:
      9: {at: [-18, 28], size: [21, 10]}
  Centre-back on the ball:
    reward: 0.25
    ball: 4
    roles:
      4: {at: [-26, 9], size: [24, 20]}
      6: {at: [-4, -23], size: [26, 18]}
      8: {at: [-9, 9], size: [22, 20]}
      11: {at: [8, 8], size: [24, 20]}
  Second ball won:
    reward: 0.42
    ball: 8
    roles:
      8: {at: [-3, 6], size: [18, 16]}
      11: {at: [3, 9], size: [19, 16]}
  Far winger away:
    reward: 0.38
    ball: 6
    roles:
      6: {at: [5, -27], size: [21, 12]}
  Midfielder on the turn:
    reward: 0.33
    ball: 8
    roles:
      8: {at: [-13, 13], size: [18, 16]}
  Full-back on the ball:
    reward: 0.25
    ball: 5
    roles:
      5: {at: [-17, 26], size: [26, 16]}
      9: {at: [0, 27], size: [24, 14]}
      11: {at: [10, 12], size: [24, 20]}
  Striker in the channel:
    reward: 0.42
    ball: 11
    roles:
      9: {at: [-5, 29], size: [19, 8]}
      11: {at: [21, 22], size: [19, 16]}
  Winger to feet:
    reward: 0.35
    ball: 9
    roles:
      9: {at: [-5, 30], size: [19, 6]}
      11: {at: [11, 17], size: [19, 16]}
  # From midfield
  Midfielder on the ball:
    reward: 0.3
    ball: 8
    roles:
      8: {at: [1, 8], size: [24, 20]}
      9: {at: [8, 26], size: [24, 16]}
      10: {at: [17, -5], size: [22, 20]}
      11: {at: [18, 9], size: [22, 20]}
  Quick striker through:
    reward: 0.6
    ball: 10
    roles:
      10: {at: [31, -3], size: [18, 16]}
      11: {at: [12, 9], size: [18, 16]}
  Winger running:
    reward: 0.38
    ball: 9
    roles:
      9: {at: [17, 29], size: [19, 8]}
  Winger in space:
    reward: 0.42
    ball: 9
    roles:
      8: {at: [5, 11], size: [19, 16]}
      9: {at: [18, 29], size: [19, 8]}
      11: {at: [13, 10], size: [18, 16]}
  Winger at halfway:
    reward: 0.3
    ball: 9
    roles:
      8: {at: [2, 14], size: [22, 18]}
      9: {at: [8, 27], size: [20, 14]}
      11: {at: [22, 12], size: [22, 20]}
  Winger past his man:
    reward: 0.45
    ball: 9
    roles:
      9: {at: [22, 29], size: [16, 8]}
      11: {at: [18, 18], size: [18, 16]}
  Target man holding it up:
    reward: 0.35
    ball: 11
    roles:
      8: {at: [0, 17], size: [18, 14]}
      11: {at: [16, 11], size: [18, 16]}
  # Crosses
  Winger in the last third:
    reward: 0.45
    ball: 9
    roles:
      5: {at: [11, 27], size: [24, 14]}
      9: {at: [30, 27], size: [18, 14]}
      10: {at: [34, -2], size: [18, 18]}
      11: {at: [35, 8], size: [18, 16]}
  Header at the far post:
    reward: 0.6
    ball: 11
    roles:
      10: {at: [43, 4], size: [8, 8]}
      11: {at: [44, -2], size: [8, 8]}
  Finish at the near post:
    reward: 0.65
    ball: 10
    roles:
      9: {at: [44, 25], size: [8, 8]}
      10: {at: [46, 3], size: [8, 8]}
      11: {at: [44, -3], size: [8, 8]}
  Full-back in support:
    reward: 0.3
    ball: 5
    roles:
      5: {at: [18, 28], size: [19, 10]}
  # Set pieces
  Corner:
    restart: corner
    reward: 0.45
    ball: 9
    roles:
      3: {at: [39, 1]}
      4: {at: [39, -6]}
      7: {at: [40, 5]}
      8: {at: [31, 0]}
      9: {at: [52, 33.5]}
      10: {at: [50, 0]}
      11: {at: [39, -3]}
  Target man at the far post:
    reward: 0.65
    ball: 11
    roles:
      3: {at: [46, 2]}
      4: {at: [44, -8]}
      7: {at: [47, 5]}
      11: {at: [47, -4]}
  Flicked on and finished:
    reward: 0.6
    ball: 11
    roles:
      3: {at: [45, 1]}
      4: {at: [46, -6]}
      7: {at: [47, 6]}
      11: {at: [47, -2]}
  Free kick:
    restart: free kick
    reward: 0.4
    ball: 9
    roles:
      3: {at: [34, 2]}
      4: {at: [34, -8]}
      9: {at: [22, 20], size: [24, 24]}
      10: {at: [34, 7]}
      11: {at: [34, -3]}
  Header from the free kick:
    reward: 0.55
    ball: 11
    roles:
      3: {at: [43, 3]}
      4: {at: [43, -6]}
      10: {at: [44, 6]}
      11: {at: [43, -2]}
  Throw-in:
    restart: throw-in
    reward: 0.25
    ball: 5
    roles:
      4: {at: [-10, 21]}
      5: {at: [5, 34], size: [24, 3]}
      9: {at: [13, 28]}
      11: {at: [24, 24]}
  Striker from the throw:
    reward: 0.35
    ball: 11
    roles:
      9: {at: [11, 23]}
      11: {at: [19, 29]}
  Defender from the throw:
    reward: 0.22
    ball: 4
    roles:
      4: {at: [-7, 23]}
  Goal kick:
    restart: goal kick
    reward: 0.15
    ball: 1
    roles:
      1: {at: [-47, 3], size: [4, 20]}
      5: {at: [-33, 25]}
      8: {at: [-14, 10]}
      9: {at: [-8, 25]}
      10: {at: [2, 4]}
      11: {at: [-1, 12]}
  Big man under the goal kick:
    reward: 0.35
    ball: 11
    roles:
      8: {at: [-12, 13]}
      11: {at: [-8, 13]}
  Full-back from the goal kick:
    reward: 0.25
    ball: 5
    roles:
      5: {at: [-36, 25]}
  Kick-off:
    restart: kick-off
    reward: 0.2
    ball: 10
    roles:
      8: {at: [-12, 3]}
      9: {at: [-1, 27]}
      10: {at: [-0.5, 0]}
      11: {at: [-1, 16]}
  Deep in their half:
    reward: 0.35
    ball: 9
    roles:
      8: {at: [-11, 4]}
      9: {at: [17, 28]}
      11: {at: [15, 20]}

transitions:
  # From the back
  - name: Long to the target man
    from: Keeper on the ball
    to: Target man in the centre circle
    risk: 0.55
    paths:
      11: [{speed: 2.5}]
    passes:
      - {time: 1.2, from: 1, to: 11, kind: lofted}
  - name: Out to the wing
    from: Keeper on the ball
    to: Winger in his own half
    risk: 0.3
    paths:
      9: [{speed: 3}]
    passes:
      - {time: 1, from: 1, to: 9, kind: lofted}
  # The midfielder sets off as the ball is struck, to be there when it drops.
  - name: Knock-down
    from: Centre-back on the ball
    to: Second ball won
    risk: 0.65
    paths:
      8: [{wait: 0.5, speed: 3}]
      11: [{speed: 3}]
    passes:
      - {time: 0.7, from: 4, to: 11, kind: lofted}
      - {time: 2.4, from: 11, to: 8, kind: ground}
  - name: Long diagonal
    from: Centre-back on the ball
    to: Far winger away
    risk: 0.45
    paths:
      6: [{wait: 0.3, speed: 4}]
    passes:
      - {time: 0.9, from: 4, to: 6, kind: lofted}
  - name: Into midfield
    from: Centre-back on the ball
    to: Midfielder on the turn
    risk: 0.2
    paths:
      8: [{speed: 3.5}]
    passes:
      - {time: 0.7, from: 4, to: 8, kind: ground}
  - name: Into the channel
    from: Full-back on the ball
    to: Striker in the channel
    risk: 0.65
    paths:
      9: [{speed: 3.5}]
      11: [{wait: 0.4, speed: 6}]
    passes:
      - {time: 0.7, from: 5, to: 11, kind: lofted}
  - name: Down the line
    from: Full-back on the ball
    to: Winger to feet
    risk: 0.25
    paths:
      9: [{speed: 4}]
      11: [{wait: 0.5, speed: 3}]
    passes:
      - {time: 0.7, from: 5, to: 9, kind: ground}
  # From midfield
  # One striker comes short, and the other runs into the space that his marker leaves.
  - name: Over the top
    from: Midfielder on the ball
    to: Quick striker through
    risk: 0.7
    paths:
      10: [{wait: 0.4, speed: 7}]
      11: [{speed: 4}]
    passes:
      - {time: 0.7, from: 8, to: 10, kind: lofted}
  - name: Release the winger
    from: Midfielder on the ball
    to: Winger running
    risk: 0.2
    paths:
      9: [{speed: 5}]
    passes:
      - {time: 0.7, from: 8, to: 9, kind: through}
  - name: Up, back and wide
    from: Midfielder on the ball
    to: Winger in space
    risk: 0.6
    paths:
      8: [{wait: 0.8, speed: 3}]
      9: [{wait: 1.6, speed: 4}]
      11: [{speed: 4}]
    passes:
      - {time: 0.7, from: 8, to: 11, kind: ground}
      - {time: 2.4, from: 11, to: 8, kind: ground}
      - {time: 3.8, from: 8, to: 9, kind: through}
  - name: One-two on the wing
    from: Winger at halfway
    to: Winger past his man
    risk: 0.5
    paths:
      9: [{wait: 0.8, speed: 5}]
      11: [{speed: 4}]
    passes:
      - {time: 0.7, from: 9, to: 11, kind: ground}
      - {time: 2.6, from: 11, to: 9, kind: through}
  - name: Inside and up
    from: Winger at halfway
    to: Target man holding it up
    risk: 0.3
    paths:
      8: [{speed: 3}]
      11: [{wait: 0.8, speed: 3}]
    passes:
      - {time: 0.7, from: 9, to: 8, kind: ground}
      - {time: 2.5, from: 8, to: 11, kind: ground}
  # Crosses
  - name: Early cross
    from: Winger in the last third
    to: Header at the far post
    risk: 0.6
    paths:
      10: [{wait: 0.6, speed: 5.5}]
      11: [{wait: 0.6, speed: 5.5}]
    passes:
      - {time: 0.9, from: 9, to: 11, kind: cross}
    shot: 2.7
  - name: To the byline
    from: Winger in the last third
    to: Finish at the near post
    risk: 0.65
    paths:
      9: [{speed: 5.5}]
      10: [{wait: 1.2, speed: 4.5}]
      11: [{wait: 1, speed: 4.5}]
    passes:
      - {time: 2.6, from: 9, to: 10, kind: cross}
    shot: 3.9
  - name: Back to the full-back
    from: Winger in the last third
    to: Full-back in support
    risk: 0.1
    paths:
      5: [{speed: 4}]
    passes:
      - {time: 0.7, from: 9, to: 5, kind: ground}
  # Set pieces
  - name: Far-post charge
    from: Corner
    to: Target man at the far post
    risk: 0.5
    paths:
      3: [{wait: 0.6, speed: 4}]
      4: [{wait: 0.8, speed: 4}]
      7: [{wait: 0.4, speed: 4}]
      11: [{wait: 0.8, speed: 4}]
    passes:
      - {time: 0.6, from: 9, to: 11, kind: cross}
    shot: 2.8
  - name: Near-post flick
    from: Corner
    to: Flicked on and finished
    risk: 0.65
    paths:
      3: [{wait: 0.8, speed: 4}]
      4: [{wait: 1, speed: 4}]
      7: [{wait: 0.3, speed: 4}]
      11: [{wait: 1, speed: 4}]
    passes:
      - {time: 0.6, from: 9, to: 7, kind: cross}
      - {time: 2.2, from: 7, to: 11, kind: lofted}
    shot: 2.7
  - name: Into the mixer
    from: Free kick
    to: Header from the free kick
    risk: 0.6
    paths:
      3: [{wait: 0.7, speed: 5}]
      4: [{wait: 0.7, speed: 5}]
      10: [{wait: 0.7, speed: 5}]
      11: [{wait: 0.7, speed: 5}]
    passes:
      - {time: 1, from: 9, to: 11, kind: cross}
    shot: 2.8
  - name: Throw down the line
    from: Throw-in
    to: Striker from the throw
    risk: 0.35
    paths:
      9: [{speed: 3}]
      11: [{speed: 3.5}]
    passes:
      - {time: 0.8, from: 5, to: 11}
  - name: Throw back to the defence
    from: Throw-in
    to: Defender from the throw
    risk: 0.1
    paths:
      4: [{speed: 2.5}]
    passes:
      - {time: 0.8, from: 5, to: 4}
  - name: Goal kick to the big man
    from: Goal kick
    to: Big man under the goal kick
    risk: 0.6
    paths:
      8: [{wait: 1.5, speed: 2.5}]
      11: [{wait: 0.8, speed: 3}]
    passes:
      - {time: 0.8, from: 1, to: 11, kind: lofted}
  - name: Quick to the full-back
    from: Goal kick
    to: Full-back from the goal kick
    risk: 0.15
    paths:
      5: [{speed: 2.5}]
    passes:
      - {time: 0.8, from: 1, to: 5, kind: ground}
  - name: Back and launch it
    from: Kick-off
    to: Deep in their half
    risk: 0.55
    paths:
      8: [{speed: 2}]
      9: [{wait: 1.3, speed: 5.5}]
      11: [{wait: 1.3, speed: 5}]
    passes:
      - {time: 0.8, from: 10, to: 8, kind: ground}
      - {time: 2.5, from: 8, to: 9, kind: lofted}
