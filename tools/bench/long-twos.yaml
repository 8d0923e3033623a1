# A bad offence, for the bench's experiment: no screens, and a jump shot from a step inside the arc
# whoever is there.
format: 1
sport: basketball
name: Long twos

planner: {allocation: minimal, discipline: 1}

maps:
  Five out:
    reward: 0.45
    ball: 1
    mirror: true
    roles:
      1: {at: [4.8, 0]}
      2: {at: [7.2, 5.6]}
      3: {at: [7.2, -5.6]}
      4: {at: [13, 7.15], size: [1.6, 0.3]}
      5: {at: [13, -7.15], size: [1.6, 0.3]}
  Top: {reward: 0.4, ball: 1, roles: {1: {at: [6.6, 1.2]}}}
  Wing: {reward: 0.4, ball: 2, roles: {2: {at: [8.8, 4.6]}}}

transitions:
  - name: Size him up and shoot
    from: Five out
    to: Top
    risk: 0.1
    paths: {1: [{wait: 3, speed: 1.4}]}
    shot: 5.2

  - name: Catch, hold and shoot
    from: Five out
    to: Wing
    risk: 0.1
    paths: {2: [{wait: 3, speed: 1.4}]}
    passes: [{time: 0.4, from: 1, to: 2}]
    shot: 5.2
