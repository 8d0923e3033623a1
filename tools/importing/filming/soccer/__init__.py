"""What a soccer match's players are shown doing."""

from tools.importing.filming.soccer.touches import acting_of

__all__ = ["acting_of"]
