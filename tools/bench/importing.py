"""How long a whole match's table takes to import, and in how much memory."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from sim_core.recording.recording import Recording
from tools.bench.rows import Row


def measure_import(recording: Recording) -> Iterator[Row]:
    """Each import has a process of its own, so that its start and its memory are counted."""
    from tools.tables import SUFFIXES, tracking_table, write_table

    with tempfile.TemporaryDirectory() as folder:
        table = tracking_table(recording)
        yield "table", f"{recording.duration / 60:.0f} minutes at 25 Hz, {len(table):,} rows"
        for suffix in SUFFIXES:
            path = Path(folder, f"tracking{suffix}")
            write_table(table, path)
            command = [sys.executable, "-m", __name__, str(path)]
            cost = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
            memory = f", {cost['peak'] / 1e9:.2f} GB at most" if cost["peak"] else ""
            yield suffix, f"{sum(cost['stages'].values()):.1f} CPU s{memory}"
            for stage, seconds in cost["stages"].items():
                yield f"  {stage}", f"{seconds:.1f}"


def _stage_costs(path: Path) -> dict[str, float]:
    from sim_core.recording.file import SUFFIX, save_recording
    from tools.importing.pipeline import import_match

    starts = {"Starting": 0.0}

    def note(stage: str, share: float) -> None:
        starts.setdefault(stage, time.process_time())

    recording = import_match([path], progress=note).recording
    note("Saving", 0.0)
    save_recording(recording, path.with_suffix(SUFFIX))
    ends = [*starts.values(), time.process_time()][1:]
    return {stage: end - start for (stage, start), end in zip(starts.items(), ends, strict=True)}


def memory_bytes(kind: str) -> int | None:
    """VmRSS now, or VmHWM at most. Only Linux tells that of this process alone: `getrusage`
    carries its parent's over."""
    status = Path("/proc/self/status")
    lines = status.read_text().splitlines() if status.exists() else []
    return next((int(line.split()[1]) * 1024 for line in lines if line.startswith(kind)), None)


if __name__ == "__main__":
    print(json.dumps({"stages": _stage_costs(Path(sys.argv[1])), "peak": memory_bytes("VmHWM")}))
