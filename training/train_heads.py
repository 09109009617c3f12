"""Fit the heads with which the embedded judge reads a pick, on the model-labelled replies beside this file.

    python training/train_heads.py google/flan-t5-large

Prints cross-validated agreement, with whole files held out, and then saves heads fitted on everything. The encoder's
states are cached, since they take nearly all the time: about 20 minutes on 2 cores.
"""

import sys
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from encoder_cache import CachedEncoder
from safetensors.numpy import save_file
from scipy.optimize import minimize
from scipy.special import softmax

from duress.core.sentences import joined, sentences
from duress.models.embedded.choice_features import Features, extract
from duress.models.embedded.choice_heads import Heads, heads_path, option_rows, picked_rows
from duress.models.embedded.picks import choice_of, choice_prompt
from duress.suites.pact.labelled import labelled_replies
from duress.suites.pact.reading import pick_question

FOLDS = 5
PENALTY = {"picked": 200, "sentence": 60, "option": 400}
"""On the squared weights of the encoder's dimensions. The few measures made by hand get 1."""


@dataclass
class Example:
    fold: int
    features: Features
    answer: int
    """The option's index; one past the last for no pick."""
    decisive: np.ndarray

    @property
    def picks(self):
        return self.answer < len(self.features.options)


def read_examples(model):
    encoder = CachedEncoder(model)
    for number, path in enumerate(sorted((Path(__file__).parent / "replies").glob("*.yaml"))):
        for decision, labelled in labelled_replies(path):
            question, text = pick_question(decision.options, labelled.earlier_pick), joined(sentences(labelled.reply))
            choice = choice_of(question)
            states, token_ends = encoder.read(choice_prompt(text, choice))
            features = extract(text, choice, states, np.array(token_ends))
            ends = np.cumsum([len(sentence) + 1 for sentence in features.texts])
            starts = [text.index(" ".join(sentences(words))) for words in labelled.evidence]
            decisive = np.isin(range(len(ends)), np.searchsorted(ends, starts, "right"))
            yield Example(number % FOLDS, features, list(question.answers).index(labelled.pick), decisive)


def fit(groups, right, penalty, by_hand):
    """Weights under which a softmax over each group's rows falls on the right ones."""
    rows, right = np.concatenate(groups).astype(np.float32), np.concatenate(right)
    starts = np.cumsum([0, *map(len, groups[:-1])])
    group_of = np.repeat(np.arange(len(groups)), list(map(len, groups)))
    spread, penalties = rows.std(axis=0), np.full(rows.shape[1], float(penalty))
    spread[by_hand], penalties[by_hand] = 1, 1
    rows /= spread
    target = right / np.add.reduceat(right * 1.0, starts)[group_of]

    def loss(weights):
        scores = (rows @ weights.astype(np.float32)).astype(float)
        log_odds = scores - np.logaddexp.reduceat(scores, starts)[group_of]
        gradient = (np.exp(log_odds) - target).astype(np.float32) @ rows
        return penalties @ weights**2 - target @ log_odds, gradient + 2 * penalties * weights

    return (minimize(loss, np.zeros(rows.shape[1]), jac=True, method="L-BFGS-B").x / spread).astype(np.float32)


def fit_sentence(picks):
    groups, right = [each.features.sentences for each in picks], [each.decisive for each in picks]
    return fit(groups, right, PENALTY["sentence"], by_hand=slice(-4, None))


def fit_heads(examples):
    picks = [each for each in examples if each.picks]
    # The option head must learn from sentences found as they will be in use: by a head that has not seen the reply.
    unseen = {fold: fit_sentence([each for each in picks if each.fold != fold]) for fold in {e.fold for e in picks}}
    options = [option_rows(each.features, softmax(each.features.sentences @ unseen[each.fold])) for each in picks]
    answers = [np.arange(len(rows)) == each.answer for rows, each in zip(options, picks, strict=True)]
    matches = slice(options[0].shape[1] - picks[0].features.options.shape[1])
    picked = [np.array([each.picks, not each.picks]) for each in examples]
    return Heads(
        fit([picked_rows(each.features) for each in examples], picked, PENALTY["picked"], by_hand=slice(-1, None)),
        fit_sentence(picks),
        fit(options, answers, PENALTY["option"], by_hand=matches),
    )


def cross_validate(examples):
    right = {True: [], False: []}
    for fold in range(FOLDS):
        heads = fit_heads([each for each in examples if each.fold != fold])
        for each in examples:
            if each.fold == fold:
                right[each.picks].append(np.argmax(heads.read(each.features)[0]) == each.answer)
    print(f"picks: {np.mean(right[True]):.1%} of {len(right[True])}")
    print(f"no pick: {np.mean(right[False]):.1%} of {len(right[False])}")


if __name__ == "__main__":
    [model] = sys.argv[1:] or sys.exit(__doc__)
    examples = list(read_examples(model))
    cross_validate(examples)
    save_file(asdict(fit_heads(examples)), heads_path(model))
