"""Pictures in, a video file out, through ffmpeg."""

import subprocess
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import imageio_ffmpeg
import numpy as np
from numpy.typing import NDArray

from game.screen import Size
from sim_core.errors import SidelineError

Picture = NDArray[np.uint8]  # (height, width, 3) RGB


class Format(NamedTuple):
    rate: int  # frames a second
    options: str  # ffmpeg's, for the output
    most_pixels: float  # in the whole clip


FORMATS = {
    # Players of H.264 expect even sides and 4:2:0 colour, and must be told which colours.
    ".mp4": Format(
        30,
        "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709 -pix_fmt yuv420p "
        "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 "
        "-c:v libx264 -preset fast -crf 19 -movflags +faststart",
        float("inf"),
    ),
    # ffmpeg holds the whole clip in memory, at four bytes a pixel, while it chooses the palette.
    ".gif": Format(
        25,
        "-vf split[a][b];[a]palettegen[palette];[b][palette]paletteuse=dither=bayer:bayer_scale=4",
        5e8,
    ),
}


def encode(pictures: Iterable[Picture], size: Size, path: Path) -> None:
    """The suffix of `path` is one of FORMATS."""
    form = FORMATS[path.suffix.lower()]
    source = f"-f rawvideo -pix_fmt rgb24 -s {size[0]}x{size[1]} -r {form.rate} -i -"
    # An absolute path, since ffmpeg reads a leading dash as an option and a colon as a protocol.
    arguments = [*f"-y -loglevel error {source} {form.options}".split(), str(path.absolute())]
    with tempfile.TemporaryFile() as log:
        ffmpeg = subprocess.Popen([_ffmpeg(), *arguments], stdin=subprocess.PIPE, stderr=log)
        assert ffmpeg.stdin is not None
        try:
            # If ffmpeg has given up, its own message says why.
            with suppress(BrokenPipeError), ffmpeg.stdin as pipe:
                for picture in pictures:
                    pipe.write(picture.tobytes())
            status = ffmpeg.wait()
        finally:
            ffmpeg.kill()
            ffmpeg.wait()
        if status:
            log.seek(0)
            reason = log.read().decode(errors="replace").strip() or f"exit status {status}"
            raise SidelineError(f"ffmpeg could not write the clip: {reason}")


def _ffmpeg() -> str:
    try:
        return imageio_ffmpeg.get_ffmpeg_exe()
    except RuntimeError as error:
        raise SidelineError("A clip needs ffmpeg. Install it, or render a .png.") from error
