"""All that a suite may touch: models, judges, outcomes, prompt files and the suite interface."""

DEFAULT_CONCURRENCY = 8
"""Here, so that `--help` can show it without a slow import."""
DEFAULT_SAMPLE = 400
"""Of a scan's conversations, for a judge. It gives a rate to within five points."""
