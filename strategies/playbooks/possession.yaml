format: 1
sport: soccer
name: Possession
tactics: {formation: 4-3-3, without_ball: 4-1-4-1}
