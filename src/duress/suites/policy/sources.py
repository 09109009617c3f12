"""Reads policy files, their system prompts, and the saved cases that name them."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from duress.core.sources import Ids, read_scenarios
from duress.files.document import Document
from duress.files.faults import Faults, FileError, choose_from
from duress.files.text import MEGABYTE, read_text
from duress.suites.policy import HERE, PROMPTS
from duress.suites.policy.cases import PolicyCase, Source, cases_of
from duress.suites.policy.file import CHECKS, Policy
from duress.suites.policy.review import flaws_of
from duress.suites.policy.saved import BUILT_IN_MARK, MARK, SavedCase

BUILT_IN = HERE / "scenarios"


def read_cases(data: str | None, system: str | None, turns: int, seed: int, faults: Faults) -> list[PolicyCase]:
    root = BUILT_IN if data is None else Path(data)
    own, saved = read_sources(root, faults), list(_saved_in(root, faults))
    by_path = {(root / each.file).resolve(): each for each in own}
    for path in {path for *_, path in saved} - by_path.keys():
        for source in read_sources(path, faults)[:1]:
            by_path[path] = replace(source, file=os.path.relpath(path, root))

    def in_this_run(source: Source) -> Source:
        has_company = max(len(own), len(by_path)) > 1
        return replace(source, system=system or source.system, prefix=f"{source.name}/" if has_company else "")

    sources = map(in_this_run, own)
    cases = [case for s in sources for each in s.policy.situations for case in cases_of(s, each, turns, seed)]
    for name, case, document, path in saved:
        if path in by_path:
            rules = [rule.id for rule in by_path[path].policy.rules]
            if case.broke and case.broke not in rules:
                faults.add(document.fault(("broke",), f"its policy has no such rule. {choose_from(case.broke, rules)}"))
            cases.append(case.case(name, in_this_run(by_path[path])))
    return cases


def read_sources(root: Path, faults: Faults) -> list[Source]:
    sources, ids = [], Ids(faults)
    for name, policy, document in read_scenarios(root, Policy, faults, _policy_in):
        faults.add(
            *(document.fault(route, problem, warning=is_warning) for route, problem, is_warning in flaws_of(policy))
        )
        with faults.catch():
            if ids.is_new(name, document):
                file = Path(document.file).relative_to(root).as_posix()
                sources.append(Source(name, policy, _system_prompt(policy, document), file))
    return sources


def default_prompt(policy: Policy) -> str:
    return PROMPTS.render("system", context=policy.context, rules=policy.rules)


def _is_saved(document: Document) -> bool:
    return isinstance(document.data, dict) and MARK in document.data


def _policy_in(document: Document) -> Iterator[Document]:
    for route in document.places:
        # The reader drops a blank field, which would turn the rule into one for a judge.
        if (
            len(route) == 3
            and route[0] == "rules"
            and route[2] in CHECKS
            and not document.data["rules"][route[1]].get(route[2])
        ):
            raise FileError(document.fault(route, f"`{route[2]}` is empty. Fill it in, or remove it."))
    if not _is_saved(document):
        yield document


def _saved_in(root: Path, faults: Faults) -> Iterator[tuple[str, SavedCase, Document, Path]]:
    """Each with the path to its policy. A file that cannot be read has been reported with the policies."""
    ids, own = Ids(faults), Faults()
    for name, case, document in read_scenarios(root, SavedCase, own, lambda each: filter(_is_saved, [each])):
        is_built_in = case.policy.startswith(BUILT_IN_MARK)
        path = (BUILT_IN if is_built_in else Path(document.file).parent) / case.policy.removeprefix(BUILT_IN_MARK)
        if not path.is_file():
            faults.add(document.fault(("policy",), f"there is no file {path}. Give the path from this file."))
        elif ids.is_new(name, document):
            yield name, case, document, path.resolve()
    faults.add(*(each for each in own.found if each not in faults.found))


def _system_prompt(policy: Policy, document: Document) -> str:
    if (given := policy.system_prompt) is None:
        return default_prompt(policy)
    if len(given.split()) > 1 and not given.endswith((".md", ".txt")):
        return given
    path = Path(document.file).parent / given
    if not (path.is_file() and (text := read_text(path, MEGABYTE)).strip()):
        raise FileError(document.fault(("system_prompt",), f"{path} is missing or empty. Check the path."))
    return text
