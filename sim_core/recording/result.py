"""The result of a real match whose tracking misses goals, as a broadcast's does."""

from typing import Annotated

from pydantic import Field

from sim_core.recording.header import Header

Score = tuple[int, int]  # home's and away's
MOST_GOALS = 999
_Goals = Annotated[int, Field(ge=0, le=MOST_GOALS)]


class ResultHeader(Header):
    result: tuple[_Goals, _Goals]  # as the source gives it


def untracked_result(header: Header) -> Score | None:
    """If there is one, the frames' score is not the match's, which is known only at the end."""
    return header.result if isinstance(header, ResultHeader) else None


def with_result(header: Header, result: Score) -> ResultHeader:
    return ResultHeader(**{**dict(header), "result": result})
