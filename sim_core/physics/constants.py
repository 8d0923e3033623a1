"""What every sport's physics shares."""

TICK_RATE = 50
DT = 1.0 / TICK_RATE  # s
GRAVITY = 9.81  # m/s²
