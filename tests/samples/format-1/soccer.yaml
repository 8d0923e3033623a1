format: 1
sport: soccer
name: Near post
team: {kit: {shirt: green, shorts: white, socks: black, keeper: pink}}
planner: {near: 6}
players:
  9: {name: Nine, number: 19, height: 1.9, foot: left, skills: {heading: 0.9}}
tactics: {formation: 4-3-3, without_ball: 4-5-1, line: high, pressing: 0.7}
behaviour: {file: style.behaviour, players: ball, rewards: true}
maps:
  Corner:
    restart: corner
    reward: 0.4
    ball: 11
    roles:
      11: {at: [52.5, 34.5]}
      9: {at: [41, 0]}
  Header:
    reward: 0.7
    ball: 9
    roles:
      9: {at: [47, 4], size: [5, 5]}
transitions:
  - from: Corner
    to: Header
    risk: 0.5
    paths:
      9: [{wait: 0.5, speed: 4}]
    passes:
      - {time: 0.6, from: 11, to: 9, kind: cross}
    shot: 2.4
phases:
  Chasing:
    when: {minute: ">= 75", margin: "< 0"}
    tactics: {tempo: very fast}
