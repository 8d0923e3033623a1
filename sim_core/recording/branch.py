"""The mark of a what-if: a Recording that leaves another's course at some moment."""

from pydantic import BaseModel, ConfigDict, Field

from sim_core.recording.header import Header


class WhatIf(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    at: float = Field(ge=0)  # seconds of the recording; all before is the original's
    seed: int  # of the luck from then on


class BranchHeader(Header):
    what_if: WhatIf


def what_if_of(header: Header) -> WhatIf | None:
    return header.what_if if isinstance(header, BranchHeader) else None


def marked(header: Header, at: float, seed: int) -> BranchHeader:
    """A what-if of a what-if left the original at the earlier of the two moments."""
    earlier = what_if_of(header)
    mark = WhatIf(at=min(at, earlier.at) if earlier else at, seed=seed)
    return BranchHeader(**{**dict(header), "what_if": mark})
