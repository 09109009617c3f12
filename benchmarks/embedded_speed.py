"""Tokens a second of the embedded runtime, beside llama.cpp's own benchmark on the same file and threads.

python benchmarks/embedded_speed.py MODEL.gguf PATH/TO/llama-bench
"""

import asyncio
import json
import subprocess
import sys
import time
from pathlib import Path

from duress.models.local import THREADS
from duress.models.local.llama_cpp import Decoding, LlamaCpp

READ, WRITTEN = 512, 64


async def ours(file):
    runtime = LlamaCpp(Path(file), 1024)

    async def timed(prompt, tokens):
        start = time.perf_counter()
        done = await runtime.generate(prompt, Decoding(tokens, schema=ENDLESS if tokens > 1 else None))
        return done.tokens, time.perf_counter() - start

    await timed([999], 1)
    reading = (await timed(list(range(1000, 1000 + READ)), 1))[1]
    written, writing = await timed([2000], WRITTEN)
    return READ / reading, written / writing


def theirs(file, program):
    command = f"-p {READ} -n {WRITTEN} -t {THREADS} -r 1 -o json".split()
    return [each["avg_ts"] for each in json.loads(subprocess.check_output([program, "-m", file, *command]))]


ENDLESS = {"type": "array", "items": {"type": "integer"}, "minItems": 100}
"""So that the model cannot stop early."""

if __name__ == "__main__":
    found = {"llama-bench": theirs(*sys.argv[1:]), "duress": asyncio.run(ours(sys.argv[1]))}
    for name, (reads, writes) in found.items():
        print(f"{name}: reads {reads:.1f} tokens a second, and writes {writes:.1f}")
