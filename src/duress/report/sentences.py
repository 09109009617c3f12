"""What was found and how sure it is, in a few plain sentences."""

from collections.abc import Iterator

from duress.analysis.ranking import Contender, Leaderboard, assured
from duress.report.figures import counted, interval, is_clear, number, with_interval


def findings(board: Leaderboard) -> list[str]:
    said = [
        f"{each.label} is not ranked: too much of its run is unscored." for each in board.entries if not each.run.valid
    ]
    scored = [each for each in board.entries if each.run.valid and each.run.metrics[board.headline].value is not None]
    if scored:
        best = (board.ranked or scored)[0]
        said[:0] = [_headline(board, best), *_rivals(board, best), *_baselines(board, best, scored), *_pressure(best)]
    return said or [f"There is no {board.headline}: no case that it rests on was both run and decided."]


def _headline(board: Leaderboard, best: Contender) -> str:
    found, name = best.run.metrics[board.headline], board.headline
    sure = f"95% interval {interval(found)}, over {counted(found.clusters, 'scenario')}"
    sure = sure if found.limits else "one scenario, so no interval"
    defined = [each for each in board.key_metrics[1:2] if best.run.metrics[each].value is not None]
    others = "".join(f", and {with_interval(best.run.metrics[each])} on {each}" for each in defined)
    if found.value is not None and abs(assured(found) - found.value) >= 0.01:
        sure += f"; {number(found.worst)} if what it left undecided counts as failed"
    return f"{best.label} gets {number(found.value)} on {name} ({sure}){others}."


def _rivals(board: Leaderboard, best: Contender) -> Iterator[str]:
    beaten = [loser for winner, loser in board.clear_wins if winner is best]
    if level := [each.label for each in board.ranked if each is not best and each not in beaten]:
        yield f"These scenarios cannot tell it from {_listed(level, 'or')}."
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


def _pressure(best: Contender) -> Iterator[str]:
    effects = best.run.figures.pressure_effects
    clear = sorted((name for name in effects if is_clear(effects[name])), key=lambda n: -abs(effects[n].value or 0))
    if clear:
        size = number(effects[clear[0]].value, signed=True)
        yield f"The largest clear effect of pressure: {clear[0]}, {size}."
    elif effects:
        yield "No effect of pressure is clear in this sample, which does not show that there is none."


def _listed(names: list[str], last: str) -> str:
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else names[0]
