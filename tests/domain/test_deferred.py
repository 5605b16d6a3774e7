"""An event's class that is finished on first use is just what pydantic would have made at once."""

import json
import subprocess
import sys

import pytest

START = """
import json, sys, threading
from pydantic import TypeAdapter
from letopis.domain.core import deferred
deferred.IS_TRIED = deferred.IS_TRIED and sys.argv[1] == "deferred"
import letopis.store
from letopis.domain.common.outcomes import TurnEnded
from letopis.domain.core.events import TOPICS
from letopis.domain.games import GAMES, require_game
for game in (*GAMES, "custom"):
    require_game(game)
"""
EVERY_CLASS = """
def described(kind):
    fields = {key: [field.is_required(), repr(field.default)] for key, field in kind.model_fields.items()}
    shown = sorted(name for name in dir(kind) if not name.startswith("_"))
    return [fields, shown, dict(kind.model_config), kind.model_json_schema()]
print(json.dumps({topic: described(kind) for topic, kind in sorted(TOPICS.items(), reverse=True)}))
"""
FIRST_USES = [
    "repr(TurnEnded(turn=3))",
    "repr(TurnEnded.model_construct(turn=3))",
    "TurnEnded.model_validate_json('{\"turn\": 3}').model_dump_json()",
    "repr(TypeAdapter(TurnEnded).validate_python({'turn': 3}))",
    "repr(TypeAdapter(list[TurnEnded]).validate_python([{'turn': 3}]))",
    "TurnEnded.model_json_schema()",
    "len({TurnEnded(turn=3), TurnEnded(turn=3), TurnEnded(turn=4)})",
]
RACE = """
sys.setswitchinterval(1e-6)
seen = []
def look():
    seen.append([[list(kind.model_fields), kind.__pydantic_complete__ in (True, False)] for kind in TOPICS.values()])
threads = [threading.Thread(target=look) for _ in range(4)]
[thread.start() for thread in threads], [thread.join() for thread in threads]
print(json.dumps(seen))
"""
# A process forks for each, so that each is the class's first use.
EACH_FIRST = f"""
import os
for use in {FIRST_USES!r}:
    if not os.fork():
        print(json.dumps(eval(use)), flush=True)
        os._exit(0)
    os.wait()
"""


def printed(script, manner):
    done = subprocess.run([sys.executable, "-c", START + script, manner], capture_output=True, text=True, check=False)
    assert not done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize(
    "script",
    [EVERY_CLASS, RACE, pytest.param(EACH_FIRST, marks=pytest.mark.skipif(sys.platform == "win32", reason="it forks"))],
    ids=["every class", "several threads", "each first use"],
)
def test_it_makes_no_difference(script):
    assert printed(script, "deferred") == printed(script, "at once") != []


def test_importing_the_games_finishes_few_of_their_events():
    script = "print(json.dumps([deferred.IS_TRIED, len(deferred._bodies) / len(TOPICS)]))"
    ((is_tried, share_left_bare),) = printed(script, "deferred")
    assert share_left_bare > 0.9 if is_tried else share_left_bare == 0
