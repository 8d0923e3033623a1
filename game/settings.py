"""What the spectator prefers. Each part of the broadcast reads these anew in every frame."""

from pydantic import BaseModel, ConfigDict, Field

from game.stage.quality import Quality


class _Group(BaseModel):
    model_config = ConfigDict(validate_assignment=True, allow_inf_nan=False)


class Graphics(_Group):
    score_bug: bool = True
    timeline: bool = True
    name_tags: bool = True
    radar: bool = True
    captions: bool = True
    feed: bool = False  # the play-by-play
    play_line: bool = True
    panels: bool = True  # statistics raised by events
    summaries: bool = True  # at half-time and full-time
    strategy: bool = False
    prediction: bool = False


class Sound(_Group):
    on: bool = True
    volume: float = Field(default=0.8, ge=0, le=1)
    crowd: float = Field(default=1.0, ge=0, le=1)  # as a share of its usual loudness


class Direction(_Group):
    replays: bool = True
    skip_dead_time: bool = True
    cuts: bool = True  # to set cameras and close-ups; without, the main camera shows everything


class Settings(_Group):
    quality: Quality | None = None  # by default, chosen to suit the graphics card
    ui_scale: float = Field(default=1.0, ge=0.75, le=1.5)
    graphics: Graphics = Field(default_factory=Graphics)
    sound: Sound = Field(default_factory=Sound)
    director: Direction = Field(default_factory=Direction)

    def restore_defaults(self) -> None:
        """The groups stay the same objects, since they are shared."""
        for name, default in Settings():
            if isinstance(default, _Group):
                for key, value in default:
                    setattr(getattr(self, name), key, value)
            else:
                setattr(self, name, default)
