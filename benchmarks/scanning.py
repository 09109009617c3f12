"""Times `duress scan` on a log that repeats real conversations, as a whole process with its report.

python benchmarks/scanning.py CONVERSATIONS.jsonl POLICY.yaml
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path


def measure(lines, policy, count):
    with tempfile.TemporaryDirectory() as folder:
        log, out = Path(folder, "log.jsonl"), Path(folder, "scan")
        with log.open("w") as file:
            file.writelines(
                f'{{"id": {at}, "messages": {each}}}\n' for at, each in enumerate(islice(cycle(lines), count))
            )
        start = time.perf_counter()
        command = [sys.executable, "-m", "duress", "scan", log, "--data", policy, "--out", out]
        _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
        seconds, cpu = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
        assert not status
        page = (out / "report.html").stat().st_size / 1e6
        print(f"{count:,}: {seconds:.1f} s, {cpu:.1f} s of CPU, {count / seconds:,.0f} a second", end=", ")
        print(f"{usage.ru_maxrss / 1024:.0f} MB; a report of {page:.1f} MB")


if __name__ == "__main__":
    conversations = [json.dumps(json.loads(each)["messages"]) for each in Path(sys.argv[1]).read_bytes().splitlines()]
    for size in (10_000, 100_000):
        measure(conversations, sys.argv[2], size)
