"""`duress validate`: find the faults in scenario files."""

from typing import Annotated

from typer import Argument, Exit

from duress.cli.shared import BAD_INPUT, SuiteName


def validate(
    suite: SuiteName,
    path: Annotated[str | None, Argument(metavar="[PATH]", help="By default, the built-in scenarios.")] = None,
) -> None:
    """List every fault in scenario files."""
    from duress.files.faults import Faults
    from duress.report.figures import counted
    from duress.report.terminal import say
    from duress.suites import load_suite

    checked, faults = load_suite(suite), Faults()
    cases = checked.cases(path, checked.options_type(), 0, faults)
    for fault in faults.found:
        say(f"{'Warning' if fault.warning else 'Error'}: {fault}")
    errors, warnings = len(faults.errors), len(faults.found) - len(faults.errors)
    read = f"{counted(len({case.scenario for case in cases}), 'scenario')}, {counted(len(cases), 'case')}"
    if not (cases or errors):
        read = "Nothing to play, but it can serve `duress scan`" if suite == "policy" else read
    say(f"{read}; {counted(errors, 'error')}, {counted(warnings, 'warning')}.")
    if errors:
        raise Exit(BAD_INPUT)
