"""Each round reads every message with weights that never saw it, keeps the readings that it finds, and fits again."""

import gc
import json
import sys
import zlib
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from letopis.domain.notation.loose import weights
from support.messages import Inbox

from . import doubting
from .fitting import Problem
from .lattices import examples

TESTS = Path(__file__).parents[2]
FOLDS, ROUNDS = 4, 2
# The first round looks further afield, with the shipped weights made less sure.
HUMBLE = 0.7
# The tidy sheets and the phrasings are few, and must keep their readings. So each counts as several messages.
TIDY = 4.0


def files():
    batches = [file for file in (TESTS / "messages").glob("*/*.json") if not file.parent.name.startswith("unseen")]
    return sorted([*batches, *(TESTS / "sheets").glob("*.json"), *(TESTS / "domain/notation/phrasings").glob("*.json")])


def fold_of(file):
    return zlib.crc32(f"{file.parent.name}/{file.name}".encode()) % FOLDS


def survey(file):
    return examples(Inbox(file), models[fold_of(file)])


def fit_without(fold):
    return problem.fit((folds != fold) * counted)


def in_parallel(work, items):
    """The workers are forked, so they have the latest of this module's names."""
    with get_context("fork").Pool() as pool:
        return pool.map(work, items, 1)


if __name__ == "__main__":
    gc.disable()
    known = {
        label: {clue: int(each * HUMBLE) for clue, each in clues.items()} for label, clues in weights.shipped().items()
    }
    models, lattices = [known] * FOLDS, {}
    for number in range(int(sys.argv[1]) if sys.argv[1:] else ROUNDS):
        found = [
            (file, each) for file, some in zip(files(), in_parallel(survey, files()), strict=True) for each in some
        ]
        for file, each in found:
            if each.full is not None:
                lattices.setdefault((fold_of(file), file, each.nth, each.full), {}).update(dict.fromkeys(each.edges))
        keys = list(lattices)
        problem = Problem([(list(lattices[key]), key[-1]) for key in keys])
        folds = np.array([keys[index][0] for index in problem.kept])
        counted = np.array([1.0 if "messages" in keys[index][1].parts[-3:] else TIDY for index in problem.kept])
        *models, whole = in_parallel(fit_without, range(FOLDS + 1))
        print(
            f"round {number + 1}: {len(problem.kept)} of {len(keys)} clear messages can be read as labelled", flush=True
        )
    weights_file = Path(weights.__file__).with_suffix(".json")
    learnt = whole | doubting.fit([(each.regions, each.full) for _, each in found])
    rows = (
        f"{json.dumps(label)}: {json.dumps(learnt[label], ensure_ascii=False, sort_keys=True)}"
        for label in sorted(learnt)
    )
    weights_file.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
