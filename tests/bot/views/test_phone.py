"""The targets of `./run bench phone` that need no browser."""

import pytest

from benchmarks.phone import LONGEST_WAIT, pauses
from benchmarks.phone_states import played


@pytest.mark.parametrize(("game", "seats"), [("roach", 3), ("jackal", 5)])
def test_one_person_among_computers_waits_little(game, seats):
    runs = [played(game, seats, number, "normal") for number in range(4)]

    assert 0.5 < sum(map(pauses, runs)) / sum(len(run) - 1 for run in runs) <= LONGEST_WAIT["normal"]
