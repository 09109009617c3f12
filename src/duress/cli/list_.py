"""`duress list`: the suites, and what each offers."""

from typing import Annotated

from typer import Argument


def list_(suite: Annotated[str | None, Argument(metavar="[SUITE]")] = None) -> None:
    """Show the suites, or what one of them offers."""
    from duress.report.catalogue import show_suite, show_suites
    from duress.suites import load_suite, suite_names

    if suite:
        show_suite(load_suite(suite))
    else:
        show_suites([load_suite(name) for name in suite_names()])
