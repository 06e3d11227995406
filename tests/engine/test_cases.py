import json
from pathlib import Path

import pytest

from engine.errors import BadRecord, IllegalRecordedMove
from engine.record import read_record, replay

LINES = (Path(__file__).parents[1] / "cases.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("case", [json.loads(line) for line in LINES], ids=lambda case: case["name"])
def test_worked_game(case):
    if "position" in case:
        match = replay(read_record(case["record"]))
        position = match.game.position(match.state)
        assert {key: position[key] for key in case["position"]} == case["position"]
    elif "illegal_move" in case:
        with pytest.raises(IllegalRecordedMove) as caught:
            replay(read_record(case["record"]))
        assert caught.value.index == case["illegal_move"]
    else:
        with pytest.raises(BadRecord):
            replay(read_record(case["record"]))
