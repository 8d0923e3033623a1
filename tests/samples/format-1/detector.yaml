format: 1
detector:
  vicinity: 1
  grace_period: 1
  goalpost_distance: 5
  min_failed_pass: 2.5
  min_turn: 12.5
  min_speed_change: 1.5
