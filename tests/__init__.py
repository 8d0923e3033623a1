"""Every kernel that the tests run checks its indices. numba reads this when it is imported."""

import os

os.environ.setdefault("NUMBA_BOUNDSCHECK", "1")
