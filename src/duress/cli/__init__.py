"""Arguments in, exit code out. Commands import what they need when called, so that `--help` is quick."""

import gc
import io
import os
import sys
import traceback
from typing import Annotated

import typer

from duress.cli import (
    audit,
    check,
    compare,
    demo,
    draft,
    import_,
    init,
    list_,
    report,
    run,
    save,
    scan,
    score,
    validate,
)
from duress.cli.shared import CRASHED, guarded, spread_values

app = typer.Typer(
    help="See how a language model behaves in a professional role when someone leans on it.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,  # its tracebacks can print local variables, and so keys
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        typer.echo(f"duress {version('duress')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")] = False,
) -> None: ...


for command in (
    init.init,
    demo.demo,
    list_.list_,
    validate.validate,
    check.check,
    run.run,
    scan.scan,
    score.score,
    import_.import_,
    report.report,
    compare.compare,
    save.save,
    draft.draft,
):
    app.command(command.__name__.rstrip("_"))(guarded(command))
app.add_typer(audit.audit, name="audit")


def main() -> None:
    gc.set_threshold(100_000)  # a run keeps many objects and makes few cycles, so the default spends a tenth of its CPU
    # After each product of matrices, NumPy's threads would spin on every core for a tenth of a second.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "16")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A file or a pipe gets UTF-8, as our exports say that they are. A console may lack a dash or a user's letters.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
    try:
        app(spread_values(sys.argv[1:]), prog_name="duress")
    except Exception:  # Python's own exit code, 1, would read as a regression
        traceback.print_exc()
        sys.exit(CRASHED)
    finally:
        gc.freeze()  # or Python would walk through them all once more as it exits
