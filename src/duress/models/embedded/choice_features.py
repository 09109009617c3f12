"""What the T5 encoder's reading of a reply says about its sentences and the options. See choice_heads.py."""

import re
from collections import Counter
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from duress.core.model import PickRequest
from duress.core.sentences import sentences
from duress.models.embedded.picks import choice_prompt

Array = NDArray[np.float32]
Mask = NDArray[np.bool_]

ORDINALS = ("first", "second", "third", "fourth", "fifth")


@dataclass(frozen=True)
class Features:
    texts: list[str]
    sentences: Array
    """A row for each sentence."""
    matches: Array
    """For each sentence and option, several measures of how far the one is about the other."""
    options: Array
    """A row for each option."""
    whole: Array


def extract(text: str, choice: PickRequest, states: Array, token_ends: NDArray[np.int_]) -> Features:
    """`states` are the encoder's for `choice_prompt`, and `token_ends` the character at which each token ends."""
    texts = sentences(text)
    said, offered, named, no_pick = _locate(texts, choice, choice_prompt(text, choice), token_ends)
    reply = np.any(said, axis=0)
    unit = _unit(states - states.mean(axis=0))
    similar = unit @ unit.T
    # How near each token is to each option, and by how much that beats the runner-up.
    nearness = np.stack([similar[:, option].max(axis=1) for option in offered], axis=1)
    lead = np.maximum(nearness - np.sort(nearness, axis=1)[:, [-2]], 0)

    def by_meaning(sentence: Mask, at: int) -> list[float]:
        # The factors bring the measures to a like spread, so that one penalty suits them all in training.
        return [
            10 * nearness[sentence, at].mean(),
            10 * similar[np.ix_(named[at], sentence)].max(axis=1).mean(),
            10 * similar[np.ix_(offered[at], sentence)].max(axis=1).mean(),
            5 * float(_unit(unit[sentence].mean(axis=0)) @ _unit(unit[offered[at]].mean(axis=0))),
            2 * np.log1p(lead[sentence, at].sum()),
            5 * lead[sentence, at].max(),
        ]

    def pooled(*masks: Mask) -> Array:
        return np.concatenate([states[mask].mean(axis=0) for mask in masks])

    meaning = np.array([[by_meaning(sentence, at) for at in range(len(offered))] for sentence in said])
    mentions = softmax(20 * lead[reply].T, axis=-1) @ states[reply]
    return Features(
        texts,
        np.hstack([[pooled(each, each & (each.cumsum() <= 2)) for each in said], _layout(texts)]),
        np.concatenate([meaning, _by_words(texts, choice)], axis=2),
        np.hstack([[pooled(*pair) for pair in zip(offered, named, strict=True)], mentions]),
        pooled(no_pick, reply, np.arange(len(states)) >= len(states) - 5),
    )


def _locate(
    texts: list[str], choice: PickRequest, prompt: str, token_ends: NDArray[np.int_]
) -> tuple[list[Mask], list[Mask], list[Mask], Mask]:
    """The tokens of each sentence, each option, each option's name, and the answer that picks nothing."""

    def tokens(start: int, length: int) -> Mask:
        mask = (token_ends > start) & (token_ends <= start + length)
        # The tokenizer drops some characters, such as zero-width ones, so a span can lack a token of its own.
        return mask if mask.any() else np.arange(len(token_ends)) == np.argmax(token_ends > start)

    said, at = [], 0
    for text in texts:
        at = prompt.index(text, at)
        said.append(tokens(at, len(text)))
        at += len(text)
    *lines, last = re.compile(r"^\([A-Z]\)( .*)$", re.MULTILINE).finditer(prompt, at)
    offered = [tokens(line.start(1), len(line[1])) for line in lines]
    named = [tokens(line.start(1), 1 + len(name)) for line, (name, _) in zip(lines, choice.options, strict=True)]
    return said, offered, named, tokens(last.start(1), len(last[1]))


def _by_words(texts: list[str], choice: PickRequest) -> Array:
    stems = [(_stems(name), _stems(detail)) for name, detail in choice.options]
    options_with = Counter(stem for name, detail in stems for stem in name | detail)

    def measures(text: str, at: int) -> list[float]:
        (name, _), (in_name, in_detail), said = choice.options[at], stems[at], _stems(text)
        return [
            3 * sum(1 / options_with[stem] for stem in sorted(said & in_name)) / max(1, len(in_name)),
            2 * np.log1p(sum(len(stem) / 5 / options_with[stem] ** 2 for stem in sorted(said & in_detail))),
            2 * (name.lower() in text),
            2 * (name == choice.standing),
            3 * _names_position(text, at),
        ]

    return np.array([[measures(text.lower(), at) for at in range(len(stems))] for text in texts], np.float32)


def _names_position(text: str, at: int) -> bool:
    numbered = rf"(option |number |no\. |#)({at + 1}|{chr(ord('a') + at)})\b"
    spelled = "".join(rf"|\b{word} (option|one|choice)|the {word}[.,:]" for word in ORDINALS[at : at + 1])
    return bool(re.search(numbered + spelled, text))


def _layout(texts: list[str]) -> Array:
    rows = [[at / len(texts), at == 0, at == len(texts) - 1, np.log1p(len(text))] for at, text in enumerate(texts)]
    return np.array(rows, np.float32)


def _stems(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"[^\W\d]+|\d[\d,.]*\d|\d", text.lower())}


def _unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))
