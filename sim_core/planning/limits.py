"""How large a strategy may be. Apart from its records, so that reading a header loads no numba."""

MAX_ROLES = 11
MAX_MAPS = 256
MAX_TRANSITIONS = 4096
MAX_LEGS = 65536  # in the whole strategy
MAX_PASSES = 16384
MAX_PATH_LEGS = 32  # of one role in one transition
MAX_TRANSITION_PASSES = 32
MAX_STEPS = 12  # the transitions of one play
