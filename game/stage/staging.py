"""What a user chooses about how a match is shown. Importing this loads no Panda3D."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Staging:
    floodlights: bool = False  # a stadium at night


AS_BUILT = Staging()
