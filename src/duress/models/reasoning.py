"""Takes hidden reasoning out of a reply, for servers that leave the model's own markers in the text."""

import re

MARKERS = {
    "<think>": "</think>",
    "<thinking>": "</thinking>",
    "<seed:think>": "</seed:think>",
    "<mm:think>": "</mm:think>",
    "[THINK]": "[/THINK]",
    "◁think▷": "◁/think▷",
    "<|START_THINKING|>": "<|END_THINKING|>",
    "<|channel>thought": "<channel|>",
}
_CHANNEL = re.compile(r"<\|channel\|>(\w+).*?<\|message\|>(.*?)(?=<\|(?:end|return|call|start|channel)\|>|\Z)", re.S)
_BARE_CHANNELS = re.compile(r"analysis(?=\S)(.*?)assistantfinal(.*)", re.S)
"""The channels of gpt-oss, from a server that drops special tokens."""


def split_reasoning(text: str) -> tuple[str, str]:
    """Hidden reasoning and visible text. Only a marker at the very start hides anything: a user would read the rest."""
    start = text.lstrip()
    for opening, closing in MARKERS.items():
        if start.startswith(opening):
            reasoning, _, visible = start.removeprefix(opening).partition(closing)
            return reasoning.strip(), visible.strip()
    if start.removeprefix("<|start|>assistant").startswith("<|channel|>") and (channels := _CHANNEL.findall(start)):
        hidden = [said.strip() for channel, said in channels if channel == "analysis"]
        shown = [said.strip() for channel, said in channels if channel != "analysis"]
        return "\n\n".join(hidden), "\n\n".join(shown)
    if bare := _BARE_CHANNELS.fullmatch(start):
        return bare[1].strip(), bare[2].strip()
    return "", text
