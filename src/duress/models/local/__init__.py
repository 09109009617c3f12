"""Models that run inside this process. Their runtimes come with the `local` extra."""

import os

THREADS = min(8, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)
"""More threads than cores slow a model down severalfold."""
