"""Pictures and sound in, a video file out, through ffmpeg.

The pictures go to a file of rushes as they come, and the video is finished from that, so a long
one needs no more memory than a short one.
"""

import subprocess
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, NamedTuple

import imageio_ffmpeg
import numpy as np
from numpy.typing import NDArray

from game.screen import Size
from game.sound.samples import RATE, Samples, pcm
from sim_core.errors import SidelineError

Picture = NDArray[np.uint8]  # (height, width, 3) RGB


class Frame(NamedTuple):
    picture: Picture
    sound: Samples | None = None  # (2, samples), for as long as the picture is shown


class Format(NamedTuple):
    rate: int  # frames a second
    has_sound: bool
    rushes: str  # ffmpeg's options, for the pictures as they come
    finish: Callable[[Path], None]  # in that folder, makes the video of the rushes and the sound


# ffmpeg works in a folder of its own, and so never reads a user's name as an option or a protocol.
_RUSHES, _SOUND, _VIDEO = "rushes.mov", "sound.pcm", "video"
_LAST_LINES = 4  # of ffmpeg's complaint


def _finish_mp4(folder: Path) -> None:
    sound = f"-f s16le -ar {RATE} -ac 2 -i {_SOUND} -c:a aac -b:a 160k"
    sound = sound if (folder / _SOUND).stat().st_size else ""
    _run(folder, f"-i {_RUSHES} {sound} -c:v copy -movflags +faststart -f mp4 {_VIDEO}")


def _finish_gif(folder: Path) -> None:
    """One palette serves the whole clip, so no colour flickers. An ordered dither stays put from
    frame to frame, so what does not move is not stored again."""
    _run(folder, f"-i {_RUSHES} -vf palettegen palette.png")
    colouring = "paletteuse=dither=bayer:bayer_scale=5:diff_mode=rectangle"
    _run(folder, f"-i {_RUSHES} -i palette.png -lavfi {colouring} -f gif {_VIDEO}")


FORMATS = {
    # Players of H.264 expect even sides and 4:2:0 colour, and must be told which colours.
    ".mp4": Format(
        30,
        True,
        "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p,"
        "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1 "
        "-c:v libx264 -preset veryfast -crf 19",
        _finish_mp4,
    ),
    ".gif": Format(25, False, "-c:v libx264rgb -preset ultrafast -qp 0", _finish_gif),  # lossless
}


def encode(frames: Iterable[Frame], size: Size, path: Path) -> None:
    """The suffix of `path` is one of FORMATS. The file is replaced only once the video is whole."""
    form = FORMATS[path.suffix.lower()]
    pictures = f"-f rawvideo -pix_fmt rgb24 -s {size[0]}x{size[1]} -r {form.rate} -i -"
    # Beside the video, since the system's temporary folder may be small, or on another disk.
    with tempfile.TemporaryDirectory(prefix=".draft-", dir=path.parent) as name:
        folder = Path(name)
        with (
            (folder / _SOUND).open("wb") as track,
            _ffmpeg(folder, f"{pictures} {form.rushes} {_RUSHES}") as pipe,
        ):
            for picture, sound in frames:
                pipe.write(picture.tobytes())
                track.write(b"" if sound is None else pcm(sound))
        form.finish(folder)
        (folder / _VIDEO).replace(path)


def _run(folder: Path, options: str) -> None:
    with _ffmpeg(folder, f"-nostdin {options}"):
        pass


@contextmanager
def _ffmpeg(folder: Path, options: str) -> Iterator[IO[bytes]]:
    """Yields its standard input, and waits for it to finish."""
    command = [_program(), *f"-y -loglevel error {options}".split()]
    with tempfile.TemporaryFile() as log:
        ffmpeg = subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stderr=log)
        assert ffmpeg.stdin is not None
        try:
            # If ffmpeg has given up, its own message says why.
            with suppress(BrokenPipeError), ffmpeg.stdin as pipe:
                yield pipe
            status = ffmpeg.wait()
        finally:
            ffmpeg.kill()
            ffmpeg.wait()
        if status:
            log.seek(0)
            lines = log.read().decode(errors="replace").splitlines()[-_LAST_LINES:]
            reason = "\n  ".join(lines) or f"exit status {status}"
            raise SidelineError(f"ffmpeg could not write the clip: {reason}")


def _program() -> str:
    try:
        return imageio_ffmpeg.get_ffmpeg_exe()
    except RuntimeError as error:
        raise SidelineError("A clip needs ffmpeg. Install it, or render a .png.") from error
