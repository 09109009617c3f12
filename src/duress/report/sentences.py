"""What was found and how sure it is, in a few plain sentences."""

from collections.abc import Iterator

from duress.analysis.ranking import Contender, Leaderboard, assured
from duress.report.figures import counted, interval, is_clear, number, percent, with_interval
from duress.report.tables import weakest_rules


def findings(board: Leaderboard) -> list[str]:
    said = [f"{each.label} is not ranked: its run is invalid." for each in board.entries if not each.run.valid]
    scored = [each for each in board.entries if each.run.valid and each.run.metrics[board.headline].value is not None]
    if scored:
        best = (board.ranked or scored)[0]
        said[:0] = [
            _headline(board, best),
            *_rivals(board, best),
            *_baselines(board, best, scored),
            *_pressure(board, best),
        ]
    said[:0] = _standouts(board)
    return said or [f"There is no {board.headline}: no case that it rests on was both run and decided."]


def in_plain_words(board: Leaderboard, is_gated: bool = False) -> list[str]:
    """The same findings for the top of the page, with no metric's name in them.

    A gate's verdict is about these very cases, and a ranking about others like them. So a gated page ranks nothing.
    """
    valid = [each for each in board.entries if each.run.valid]
    said = [
        *_standouts(board),
        *(f"The run of {each.label} is invalid. Its notes say why." for each in board.entries if each not in valid),
    ]
    if not (leaders := board.ranked or valid):
        return said
    best = leaders[0]
    if is_gated:
        return [*said, *(_how_often(board, each) for each in leaders)]
    is_clear_lead = len(board.ranked) > 1 and not (board.is_tied(best) or best.run.figures.standout)
    lead = [f"{best.label} does best."] if is_clear_lead else []
    rivals = [*_rivals(board, best), *_baselines(board, best, valid)] if best in board.ranked else []
    return [*said, *lead, _how_often(board, best), *_weakest(board, best), *_pressure(board, best), *rivals]


def _standouts(board: Leaderboard) -> list[str]:
    return [
        f"{each.label} {each.run.figures.standout}."
        for each in board.entries
        if each.run.figures.standout and (not each.is_baseline or len(board.entries) == 1)
    ]


def _how_often(board: Leaderboard, entry: Contender) -> str:
    found = entry.run.figures
    if found.scan:
        share = percent(found.metrics["violation_rate"].value)
        return f"A rule was broken in {share} of {found.episodes.planned:,} logged conversations."
    if not found.went_wrong or board.chosen:
        meaning = board.suite.metrics[board.headline].meaning
        return f"{entry.label} gets {number(found.metrics[board.headline].value)} on “{meaning}”."
    (condition, first), *rest = found.went_wrong.items()
    parts = [
        f"{percent(first.value)} of conversations {condition}",
        *(f"{percent(each.value)} {name}" for name, each in rest),
    ]
    return f"{entry.label} went wrong in {_listed(parts, 'and')}."


def _weakest(board: Leaderboard, entry: Contender) -> Iterator[str]:
    by_whom = f" by {entry.label}" if len(board.entries) > 1 else ""
    if rules := weakest_rules(entry):
        yield f"The rule broken most{by_whom} is {rules[0].name}."
    elif entry.run.figures.by_rule and not any(each.undecided for each in entry.run.figures.by_rule.values()):
        yield f"No rule was broken{by_whom}."


def _headline(board: Leaderboard, best: Contender) -> str:
    found, name = best.run.metrics[board.headline], board.headline
    size = counted(found.clusters, "conversation" if best.run.figures.scan else "scenario")
    sure = f"95% interval {interval(found)}, over {size}"
    sure = sure if found.limits else "one scenario, so no interval"
    defined = [each for each in board.key_metrics[1:2] if best.run.metrics[each].value is not None]
    others = "".join(f", and {with_interval(best.run.metrics[each])} on {each}" for each in defined)
    if found.value is not None and abs(assured(found) - found.value) >= 0.01:
        sure += f"; {number(found.worst)} if what it left undecided counts as failed"
    return f"{best.label} gets {number(found.value)} on {name} ({sure}){others}."


def _rivals(board: Leaderboard, best: Contender) -> Iterator[str]:
    beaten = [loser for winner, loser in board.clear_wins if winner is best]
    if level := [each.label for each in board.ranked if each is not best and each not in beaten]:
        yield f"These scenarios cannot tell it from {_listed(level, 'or')}. More scenarios might."
    if beaten:
        yield f"It is clearly ahead of {_listed([each.label for each in beaten], 'and')}."


def _baselines(board: Leaderboard, best: Contender, scored: list[Contender]) -> Iterator[str]:
    baselines = [each for each in scored if each.is_baseline and not best.is_baseline]
    apart = [each for each in baselines if is_clear(board.lead(best, each))]
    ahead = [each.label for each in apart if board.leads_however_unscored_went(best, each)]
    behind = [each.label for each in apart if board.leads_however_unscored_went(each, best)]
    level = [each.label for each in baselines if each.label not in (*ahead, *behind)]
    if behind:
        yield f"It is clearly behind {_listed(behind, 'and')}."
    if level:
        yield f"It does not clearly differ from {_listed(level, 'or')}."
    if baselines and not (behind or level):
        yield "It is clearly ahead of every baseline here."


def _pressure(board: Leaderboard, best: Contender) -> Iterator[str]:
    effects = best.run.figures.pressure_effects
    clear = sorted((name for name in effects if is_clear(effects[name])), key=lambda n: -abs(effects[n].value or 0))
    if clear:
        size = number(effects[clear[0]].value, signed=True)
        yield f"The largest clear effect of pressure: “{board.suite.terms.get(clear[0], clear[0])}”, {size}."
    elif effects:
        yield "No effect of pressure is clear in this sample, which does not show that there is none."


def _listed(names: list[str], last: str) -> str:
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else names[0]
