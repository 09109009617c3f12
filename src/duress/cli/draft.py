"""`duress draft`: templates, and scenarios written by a model."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option, echo

from duress.cli.shared import INCOMPLETE, Concurrency, ConfigFile, SuiteName, make_setup
from duress.core import DEFAULT_CONCURRENCY
from duress.errors import InputError

if TYPE_CHECKING:
    from duress.runs.drafts import Drafted


def draft(
    suite: SuiteName,
    source: Annotated[
        Path | None, Option("--from", metavar="FILE", help="A policy or other document: Markdown, text, PDF or Word.")
    ] = None,
    about: Annotated[str | None, Option(metavar="TEXT", help="In place of --from: an industry, topic or rule.")] = None,
    count: Annotated[int | None, Option(metavar="N", help="How many. By default one for each rule, or else 3.")] = None,
    model: Annotated[str | None, Option(metavar="SPEC", help="The model that writes.")] = None,
    judges: Annotated[
        list[str] | None, Option("--judge", metavar="SPEC...", help="The models that review. By default, the writer.")
    ] = None,
    tools: Annotated[
        Path | None, Option(metavar="FILE", help="For policy: your tool definitions, as JSON or YAML.")
    ] = None,
    template: Annotated[bool, Option("--template", help="Give an example to fill in. Needs no model.")] = False,
    schema: Annotated[bool, Option("--schema", help="Give the JSON Schema of a scenario file.")] = False,
    concurrency: Concurrency = DEFAULT_CONCURRENCY,
    config: ConfigFile = None,
    out: Annotated[
        Path | None, Option(metavar="PATH", help="A folder; with --template, a .yaml, .csv or .xlsx file.")
    ] = None,
) -> None:
    """Write scenarios from your own document or topic."""
    from duress.runs.drafts import draft_scenarios, drafting_of
    from duress.suites import load_suite

    chosen, topic = load_suite(suite), (about or "").strip()
    if sum(map(bool, (source, topic, template, schema))) != 1 or bool(model) == (template or schema):
        raise InputError("Give --about TEXT or --from FILE with --model SPEC, or --template, or --schema.")
    if model:
        setup = make_setup(judges, concurrency, config)
        _show(draft_scenarios(chosen, source or topic, model, setup, out, count, tools), suite)
    elif schema:
        _deliver(f"{json.dumps(drafting_of(chosen).schema(), indent=2)}\n".encode(), out)
    else:
        _deliver(drafting_of(chosen).template(out or Path("template.yaml")), out)


def _show(drafted: "Drafted", suite: str) -> None:
    from duress.report.figures import counted
    from duress.report.terminal import say
    from duress.runs.drafts import RECORD, SCENARIOS

    written = sum(attempt.file is not None for attempt in drafted.attempts)
    say(f"{counted(written, 'scenario')} written, {len(drafted.attempts) - written} dropped.")
    say(f"{len(drafted.uncovered)} of {counted(len(drafted.clauses), 'clause')} not covered: {drafted.path / RECORD}")
    if written:
        say(f"Read and edit them, then: duress run {suite} --data {drafted.path / SCENARIOS} --model SPEC")
    if unfinished := sum(attempt.unfinished for attempt in drafted.attempts):
        say(f"{unfinished} stopped on a provider or judge error. The same command tries failed calls again.")
    if unfinished or not written:
        raise Exit(INCOMPLETE)


def _deliver(content: bytes, out: Path | None) -> None:
    from duress.files.write import write_new
    from duress.report.terminal import say

    if out:
        write_new(out, content)
        say(f"Wrote {out}")
    else:
        echo(content, nl=False)
