import copy

import pytest

from engine.errors import BadRecord, IllegalRecordedMove
from engine.jackal import JACKAL
from engine.record import read_record, replay, unfold, write_record
from engine.roach import ROACH
from tests.support.positions import random_game, stacked

# Seat 0 holds the blank and seat 1 no royal, so these moves make one of each kind.
ROACH_RECORD = {
    "format": 1,
    "game": "roach",
    "players": ["Ann", "Bo", "Cy"],
    "options": {"leftovers": "box", "empty_hand": "on_lead", "long_duel": False},
    "first": 0,
    "deck": list(stacked(ROACH, *["toad"] * 7, "blank")),
    "moves": [
        {"seat": 0, "do": "offer", "card": "blank", "to": 1, "claim": "bat"},
        {"seat": 1, "do": "peek"},
        {"seat": 1, "do": "pass", "to": 2, "claim": "royal"},
        {"seat": 2, "do": "doubt"},
        {"seat": 1, "do": "forfeit", "cards": ["fly", "rat"]},
    ],
}
JACKAL_RECORD = {
    "format": 1,
    "game": "jackal",
    "players": ["Ann", "Bo"],
    "options": {"last_die_rolls": 4},
    "first": 0,
    "deck": list(stacked(JACKAL, 9, 1, 2, 3)),
    "dice": [1, 2, 8, 8, 8, 8, 7, 3],
    "moves": [
        {"seat": 0, "do": "place", "dice": [{"die": 1, "pile": 0}, {"die": 2, "pile": 1}]},
        {"seat": 1, "do": "valley"},
        {"seat": 0, "do": "reroll"},
    ],
}
RECORDS = [pytest.param(ROACH_RECORD, id="roach"), pytest.param(JACKAL_RECORD, id="jackal")]
ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 10**30, 1.0, float("nan"), float("inf"), "", "1", "x" * 1000),
    *([], [1], [[]], [{}], [None], {}, {"seat": 0}, {"x": []}),
]
GONE = object()


def edited(record, path, value):
    """A copy of `record` with the value at `path` replaced, or removed if `value` is `GONE`."""
    record = holder = copy.deepcopy(record)
    for key in path[:-1]:
        holder = holder[key]
    if value is GONE:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    return record


def values_in(data, path=()):
    """Every value inside parsed JSON, with its path. Three of a deck's cards stand for the rest."""
    if isinstance(data, dict | list):
        keys = list(data) if isinstance(data, dict) else range(3 if path == ("deck",) else len(data))
        for key in keys:
            yield (*path, key), data[key]
            yield from values_in(data[key], (*path, key))


def position(record):
    match = replay(read_record(record))
    return match.game.position(match.state)


def fault(record):
    with pytest.raises(BadRecord) as caught:
        position(record)
    return caught.value


def illegal_move(record):
    with pytest.raises(IllegalRecordedMove) as caught:
        position(record)
    return caught.value.index, caught.value.reason.code


class TestSoundRecords:
    @pytest.mark.parametrize("record", RECORDS)
    def test_a_record_is_written_as_it_was_read(self, record):
        assert write_record(replay(read_record(record)), record["players"]) == record

    @pytest.mark.parametrize("record", RECORDS)
    def test_a_record_may_stop_at_any_move(self, record):
        for count, match in enumerate(unfold(read_record(record))):
            assert position(record | {"moves": record["moves"][:count]}) == match.game.position(match.state)
        assert count == len(record["moves"])

    @pytest.mark.parametrize("record", RECORDS)
    def test_options_may_be_left_out(self, record):
        assert read_record(edited(record, ["options"], GONE)).setup.options == record["options"]
        assert read_record(record | {"options": {}}).setup.options == record["options"]

    @pytest.mark.parametrize("record", RECORDS)
    def test_unknown_top_level_keys_are_ignored(self, record):
        assert position(record | {"comment": [{}]}) == position(record)

    def test_spare_dice_are_ignored(self):
        assert position(JACKAL_RECORD | {"dice": JACKAL_RECORD["dice"] + [4, 4]}) == position(JACKAL_RECORD)

    @pytest.mark.parametrize(
        ("record", "move", "key"), [(ROACH_RECORD, 4, "cards"), (JACKAL_RECORD, 0, "dice")]
    )
    def test_the_parts_of_a_move_may_come_in_any_order(self, record, move, key):
        backwards = edited(record, ["moves", move, key], record["moves"][move][key][::-1])
        assert replay(read_record(backwards)).steps == replay(read_record(record)).steps

    def test_the_roach_position(self):
        after_the_offer = position(ROACH_RECORD | {"moves": ROACH_RECORD["moves"][:1]})
        hands = after_the_offer.pop("hands")
        assert [len(hand) for hand in hands] == [19, 19, 19]
        assert hands == [sorted(hand) for hand in hands]
        assert after_the_offer == {
            "to_move": 1,
            "phase": "answer",
            "face_up": [[], [], []],
            "penalty": ["toad"] * 7,
            "winners": [],
        }

    def test_the_jackal_position(self):
        assert position(JACKAL_RECORD) == {
            "to_move": 0,
            "round": 1,
            "roll": [3],
            "display": [
                {"card": 1, "take2": 0, "dice": [[1], []]},
                {"card": 2, "take2": 0, "dice": [[2], []]},
                {"card": 3, "take2": 0, "dice": [[], []]},
            ],
            "valley": 9,
            "stacks": [[], []],
            "paws": [0, 0],
            "winners": [],
        }


class TestBadRecords:
    @pytest.mark.parametrize("data", [None, True, 1, "roach", [], [ROACH_RECORD]])
    def test_a_record_is_an_object(self, data):
        assert fault(data).code == "not-an-object"

    @pytest.mark.parametrize("key", ["format", "game", "players", "first", "deck", "dice", "moves"])
    def test_a_missing_key_is_named(self, key):
        error = fault(edited(JACKAL_RECORD, [key], GONE))
        assert (error.code, error.facts) == ("missing-key", {"key": key})

    @pytest.mark.parametrize(
        ("key", "value"),
        [
            ("format", True),
            ("format", 1.0),
            ("game", ["jackal"]),
            ("players", "AB"),
            ("players", ["Ann", 2]),
            ("options", None),
            ("options", []),
            ("first", False),
            ("first", "0"),
            ("deck", {}),
            ("dice", "123"),
            ("moves", {}),
        ],
    )
    def test_a_mistyped_key_is_named(self, key, value):
        error = fault(JACKAL_RECORD | {key: value})
        assert (error.code, error.facts["key"]) == ("mistyped-key", key)

    @pytest.mark.parametrize(
        ("record", "change", "code"),
        [
            (ROACH_RECORD, {"format": 2}, "unknown-format"),
            (ROACH_RECORD, {"game": "chess"}, "unknown-game"),
            (ROACH_RECORD, {"players": ["Ann"]}, "player-count"),
            (ROACH_RECORD, {"players": list("ABCDEFG")}, "player-count"),
            (JACKAL_RECORD, {"players": ["Ann"]}, "player-count"),
            (JACKAL_RECORD, {"players": list("ABCDEF")}, "player-count"),
            (ROACH_RECORD, {"first": -1}, "bad-first"),
            (ROACH_RECORD, {"first": 3}, "bad-first"),
            (ROACH_RECORD, {"options": {"last_die_rolls": 4}}, "unknown-option"),
            (ROACH_RECORD, {"options": {"leftovers": "bin"}}, "bad-option-value"),
            (ROACH_RECORD, {"options": {"leftovers": ["box"]}}, "bad-option-value"),
            (ROACH_RECORD, {"options": {"long_duel": 0}}, "bad-option-value"),
            (JACKAL_RECORD, {"options": {"last_die_rolls": 5}}, "bad-option-value"),
            (JACKAL_RECORD, {"options": {"last_die_rolls": 4.0}}, "bad-option-value"),
            (ROACH_RECORD, {"options": {"long_duel": True}}, "long-duel-needs-two"),
            (ROACH_RECORD, {"deck": ROACH_RECORD["deck"][1:]}, "wrong-deck"),
            (ROACH_RECORD, {"deck": ROACH_RECORD["deck"] + ["toad"]}, "wrong-deck"),
            (ROACH_RECORD, {"deck": ["rat", *ROACH_RECORD["deck"][1:]]}, "wrong-deck"),
            (JACKAL_RECORD, {"dice": []}, "too-few-dice"),
            (JACKAL_RECORD, {"dice": JACKAL_RECORD["dice"][:-1]}, "too-few-dice"),
        ],
    )
    def test_values_that_make_no_game(self, record, change, code):
        assert fault(record | change).code == code

    @pytest.mark.parametrize("card", [True, 1.0, "1", [1], {}, None, 8])
    def test_a_look_alike_for_the_card_1_makes_a_wrong_deck(self, card):
        assert fault(edited(JACKAL_RECORD, ["deck", 1], card)).code == "wrong-deck"

    @pytest.mark.parametrize("die", [0, 9, -1, True, 1.0, "1", [1], None])
    def test_a_bad_die_is_located_even_among_the_spare_ones(self, die):
        error = fault(JACKAL_RECORD | {"dice": JACKAL_RECORD["dice"] + [die]})
        assert (error.code, error.facts) == ("bad-die", {"index": 8})


class TestIllegalMoves:
    @pytest.mark.parametrize(
        ("record", "path", "value", "code"),
        [
            (ROACH_RECORD, [0, "do"], "reroll", "malformed"),
            (ROACH_RECORD, [0, "card"], "dog", "card-not-held"),
            (ROACH_RECORD, [0, "claim"], "dog", "no-such-claim"),
            (ROACH_RECORD, [0, "to"], -2, "no-such-player"),
            (ROACH_RECORD, [1, "seat"], -2, "out-of-turn"),
            (ROACH_RECORD, [2, "to"], -1, "no-such-player"),
            (ROACH_RECORD, [4, "cards"], ["fly", "dog"], "malformed"),
            (ROACH_RECORD, [4, "cards"], [], "forfeit-two"),
            (JACKAL_RECORD, [0, "do"], "peek", "malformed"),
            (JACKAL_RECORD, [0, "dice"], [], "place-one"),
            (JACKAL_RECORD, [0, "dice", 0, "pile"], -1, "no-such-pile"),
            (JACKAL_RECORD, [0, "dice", 0, "die"], 9, "die-not-rolled"),
            (JACKAL_RECORD, [1, "seat"], -1, "out-of-turn"),
        ],
    )
    def test_the_move_at_fault_is_named(self, record, path, value, code):
        assert illegal_move(edited(record, ["moves", *path], value)) == (path[0], code)

    @pytest.mark.parametrize("record", RECORDS)
    def test_any_mistyped_part_makes_a_move_malformed(self, record):
        for path, original in values_in(record["moves"]):
            for value in ODD_VALUES:
                if type(value) is not type(original):
                    assert illegal_move(edited(record, ["moves", *path], value)) == (path[0], "malformed")

    @pytest.mark.parametrize("record", RECORDS)
    def test_any_missing_key_makes_a_move_malformed(self, record):
        for path, _ in values_in(record["moves"]):
            if isinstance(path[-1], str):
                assert illegal_move(edited(record, ["moves", *path], GONE)) == (path[0], "malformed")

    def test_the_first_fault_is_the_one_reported(self):
        moves = [{"seat": 1, "do": "peek"}, "nonsense"]
        assert illegal_move(ROACH_RECORD | {"moves": moves}) == (0, "out-of-turn")

    @pytest.mark.parametrize("game", [ROACH, JACKAL], ids=lambda game: game.name)
    def test_a_move_after_the_end_is_illegal(self, game):
        *_, match = random_game(game, 2, seed=1)
        record = write_record(match, ["Ann", "Bo"])
        record["moves"].append(record["moves"][-1])
        assert illegal_move(record) == (match.move_count, "game-over")


@pytest.mark.parametrize("record", RECORDS)
def test_no_odd_value_anywhere_raises_anything_but_the_two_record_errors(record):
    outcomes = set()
    for path, _ in values_in(record):
        for value in [*ODD_VALUES, GONE]:
            try:
                position(edited(record, path, value))
            except Exception as error:
                outcomes.add(type(error))
    assert outcomes == {BadRecord, IllegalRecordedMove}
