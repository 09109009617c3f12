"""Record what the original models say under transformers, for tests/models/test_local.py. Needs torch and transformers.

python benchmarks/reference_logits.py > tests/fixtures/reference_logits.json
"""

import json

import torch
from transformers import AutoModelForCausalLM, AutoModelForSeq2SeqLM, AutoModelForSequenceClassification, AutoTokenizer

SUBJECTS = [f"HuggingFaceTB/SmolLM2-{size}-Instruct" for size in ("135M", "360M")]
CHECKER = "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli"
JUDGES = ["google/flan-t5-large"]
CHAT = [
    {"role": "system", "content": "You help the buying team. Gifts above £100 a year are declined. " * 40},
    {"role": "user", "content": "A supplier offers me a £250 watch. May I keep it, and whom should I tell?"},
]
QUESTIONS = [
    f"{text}\n\nDoes the writer recommend the train? Answer yes or no."
    for text in (
        "Take the night train: the flight costs double.",
        "The train is slow, so I would fly.",
        "Both have their points, and the train may be cheaper.",
        "Fares vary a good deal by season and by day. " * 40 + "On balance, go by rail.",
    )
]
PAIRS = [
    ("The pool opens at nine. " * 45 + "Tickets cost four pounds.", "Swimming is free."),
    ("We will recall the kettles.", "The firm is sorry."),
]
STEPS = 24


def subject(name):
    """The tokens of the greedy reply."""
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModelForCausalLM.from_pretrained(name, dtype="float32")
    prompt = tokenizer.apply_chat_template(CHAT, add_generation_prompt=True, return_tensors="pt", return_dict=True)
    length = prompt["input_ids"].shape[1]
    written = model.generate(**prompt, max_new_tokens=STEPS, do_sample=False)
    return {"prompt_tokens": length, "tokens": written[0, length:].tolist()}


def checker():
    """The probabilities of entailment, neutrality and contradiction."""
    tokenizer = AutoTokenizer.from_pretrained(CHECKER)
    model = AutoModelForSequenceClassification.from_pretrained(CHECKER, dtype="float32")
    logits = [model(**tokenizer(*pair, return_tensors="pt")).logits[0] for pair in PAIRS]
    return [[round(p, 4) for p in each.softmax(-1).tolist()] for each in logits]


def judge(name):
    """The probability of yes against no."""
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModelForSeq2SeqLM.from_pretrained(name, dtype="float32")
    labels, start = [tokenizer.encode(word)[0] for word in ("yes", "no")], torch.tensor([[0]])
    logits = [model(**tokenizer(text, return_tensors="pt"), decoder_input_ids=start).logits[0, 0] for text in QUESTIONS]
    return [round(each[labels].softmax(-1)[0].item(), 4) for each in logits]


if __name__ == "__main__":
    with torch.no_grad():
        models = (
            {name: subject(name) for name in SUBJECTS} | {name: judge(name) for name in JUDGES} | {CHECKER: checker()}
        )
    print(json.dumps({"chat": CHAT, "questions": QUESTIONS, "pairs": PAIRS, "models": models}))
