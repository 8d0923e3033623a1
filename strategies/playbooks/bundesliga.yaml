# Bundesliga: a 4-2-3-1 that has learned what to do with the ball from two real matches of the
# German league. It has no drawn plays, and its players are fictional.
#
# The tracking data is the DFL's (Bassek, Rein, Weber and Memmert 2025; CC BY 4.0) and SkillCorner's
# (open data; MIT licence).
#
# Copy this file, name a behaviour of your own, and try it with `sideline check FILE`.
format: 1
sport: soccer
name: Bundesliga

behaviour:
  file: bundesliga # a bundled one, or a .behaviour file beside this one
  players: ball # or all, for those without the ball too
  rewards: true # play to win; false keeps nearer to the lessons, and has far fewer shots

team:
  name: Lindenau Wanderers
  short: LIN
  kit: {shirt: "#f2701d", trim: "#f4f4f0", shorts: "#16181d", socks: "#f2701d", keeper: "#35d0e0"}
  change: {shirt: "#f4f4f0", trim: "#f2701d", keeper: "#3a7bf0"} # worn when the shirts clash

tactics: # for the players off the ball, and whenever nothing that was learned fits
  formation: 4-2-3-1
  without_ball: 4-4-1-1
  line: 0.6
  width: 0.6
  pressing: 0.6

players: # skills run from 0 to 1; one that is left out is 0.5, an average professional
  1: # goalkeeper
    name: Anton Lindenlatch
    number: 1
    height: 1.91
    skills: {passing: 0.6, shooting: 0.3, dribbling: 0.35}
  2: # right-back
    name: Jory Millrace
    number: 2
    height: 1.79
    skills: {speed: 0.6, stamina: 0.6, shooting: 0.35, heading: 0.4}
  3: # centre-back
    name: Henrik Gatewarden
    number: 4
    height: 1.9
    skills: {tackling: 0.65, heading: 0.65, dribbling: 0.35, shooting: 0.3}
  4: # centre-back
    name: Sami Slatebrook
    number: 5
    height: 1.87
    foot: left
    skills: {tackling: 0.6, heading: 0.6, passing: 0.55, dribbling: 0.35, shooting: 0.3}
  5: # left-back
    name: Niko Reedwhistle
    number: 3
    height: 1.78
    foot: left
    skills: {speed: 0.65, stamina: 0.6, shooting: 0.35, heading: 0.4}
  6: # ball-winner
    name: Tobias Anvilgate
    number: 6
    height: 1.85
    skills: {tackling: 0.65, stamina: 0.6, shooting: 0.4, dribbling: 0.4}
  7: # midfielder
    name: Elias Copperquill
    number: 8
    height: 1.79
    skills: {passing: 0.65, control: 0.55, speed: 0.45, heading: 0.4}
  8: # right winger
    name: Malik Vinewright
    number: 7
    height: 1.76
    foot: left
    skills: {dribbling: 0.65, speed: 0.65, tackling: 0.3, heading: 0.35}
  9: # attacking midfielder
    name: Jonas Mirrorfield
    number: 10
    height: 1.8
    skills: {passing: 0.6, control: 0.65, tackling: 0.35, heading: 0.4}
  10: # left winger
    name: Deniz Ferrylight
    number: 11
    height: 1.77
    skills: {dribbling: 0.65, speed: 0.6, tackling: 0.35, heading: 0.35}
  11: # striker, the star
    name: Lukas Hoppenstead
    number: 9
    height: 1.86
    skills: {shooting: 0.85, heading: 0.6, tackling: 0.3, passing: 0.45}
  12: # substitute defender
    name: Arne Kilnworth
    number: 15
    height: 1.87
    skills: {tackling: 0.6, heading: 0.6, dribbling: 0.35, shooting: 0.3}
  13: # substitute midfielder
    name: Milo Bargewell
    number: 14
    height: 1.8
    skills: {passing: 0.55, control: 0.55, heading: 0.4}
  14: # substitute midfielder
    name: Yusuf Towpath
    number: 16
    height: 1.82
    skills: {tackling: 0.55, stamina: 0.55, shooting: 0.4}
  15: # substitute forward
    name: Kai Willowmere
    number: 17
    height: 1.77
    skills: {dribbling: 0.6, speed: 0.6, tackling: 0.35, heading: 0.4}
  16: # substitute forward
    name: Ole Cragmantle
    number: 19
    height: 1.88
    skills: {shooting: 0.6, heading: 0.6, tackling: 0.35, passing: 0.45}
