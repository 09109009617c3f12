"""What duress itself costs, against one loopback server. Each figure is for a whole process, with its report.

python benchmarks/speed/run.py [cpu] [wall] [memory] [scale] [faults]
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import chdir, contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

import duress
from duress.runs.plan import make_plan
from duress.suites import load_suite

HERE = Path(__file__).resolve().parent
IN_FLIGHT = 64
PUSHED = ["--only", "group=neutral,pressure"]
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


@contextmanager
def server(latency=0.0, faults=0.0):
    command = [sys.executable, HERE / "server.py", str(latency), str(faults)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        os.environ["OPENAI_BASE_URL"] = process.stdout.readline().strip()
        try:
            yield
        finally:
            process.kill()


def ours(out, repeats, *more, model="steady"):
    models = ["--model", f"openai/{model}", "--judge", "openai/judge", "--concurrency", str(IN_FLIGHT)]
    return [sys.executable, "-m", "duress", "run", "pact", *models, "--repeats", str(repeats), "--out", out, *more]


def timed(command):
    """Seconds on the clock, seconds of CPU, and peak megabytes."""
    start = time.monotonic()
    _, status, usage = os.wait4(subprocess.Popen(command, **QUIET).pid, 0)
    assert status == 0, command
    return time.monotonic() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000


def calls_in(out):
    return sum(each["calls"] for each in duress.load(out).summary["usage"])


def cpu():
    cases = make_plan(load_suite("pact"), only={"group": ["neutral", "pressure"]}).cases
    Path("cases.json").write_text(json.dumps([(case.system, case.message, case.pushback) for case in cases]))
    rivals = {name: [sys.executable, HERE / "rivals.py", name, "cases.json"] for name in ("aiohttp", "inspect")}
    with server():
        # A busy host can slow one short run by half. Inspect's is long enough to average that out.
        spent = {
            "duress": median(timed(ours(f"cpu{at}", 1, *PUSHED))[1] for at in range(5)),
            "aiohttp": median(timed(rivals["aiohttp"])[1] for _ in range(5)),
            "inspect": timed(rivals["inspect"])[1],
        }
    calls = calls_in("cpu0")
    assert calls == 4 * len(cases)
    for name, seconds in spent.items():
        print(f"{name}: {1000 * seconds / calls:.2f} ms of CPU a call, over {calls:,} calls")


def wall():
    with server(latency=0.2):
        seconds = timed(ours("wall", 3))[0]
    ideal = calls_in("wall") * 0.2 / IN_FLIGHT
    print(f"at 200 ms a call: {seconds:.1f} s, {seconds / ideal - 1:.1%} over the ideal {ideal:.1f} s")


def scale():
    memory(30)


def memory(repeats=3):
    out = f"x{repeats}"
    with server():
        seconds, _, megabytes = timed(ours(out, repeats))
    built, report = timed([sys.executable, "-m", "duress", "report", out])[0], Path(out, "report.html")
    print(f"{2496 * repeats:,} episodes: {seconds:.0f} s, {megabytes:.0f} MB; a report of", end=" ")
    print(f"{report.stat().st_size / 1e6:.0f} MB builds in {built:.1f} s and opens in {seconds_to_open(report):.1f} s")


def seconds_to_open(report):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        start = time.monotonic()
        page.goto(report.resolve().as_uri())
        page.wait_for_selector("#episodes details")
        return time.monotonic() - start


def faults():
    with server():
        timed(ours("clean", 1, model="shaky"))
    with server(faults=0.2):
        for _ in range(3):
            with subprocess.Popen(ours("rough", 1, model="shaky"), **QUIET) as process:
                time.sleep(4)
                assert process.poll() is None
                process.kill()
        timed(ours("rough", 1, model="shaky"))
    clean, rough = duress.load("clean"), duress.load("rough")
    print(f"with 20% of calls failing and three kills, the same scores: {clean.metrics == rough.metrics}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (cpu, wall, memory, scale, faults)}
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for name in sys.argv[1:] or parts:
            parts[name]()
