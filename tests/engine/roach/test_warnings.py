from random import Random

import pytest

from engine.dice import RandomDice
from engine.match import Match
from engine.roach import ROACH
from engine.roach.cards import SPECIALS
from engine.roach.events import Called
from engine.roach.moves import Call, Forfeit, Offer
from engine.roach.state import Link, Options
from engine.roach.view import View
from engine.roach.warnings import call_can_lose, forfeit_can_lose, sending_can_lose


def three_toads(top="bat", phase="offer", claim="toad"):
    chain = () if phase == "offer" else (Link(1, 0, claim),)
    hand = ("fly", "joker", "rat", "royal-rat", "toad")
    return View(0, Options(False, 4), hand, (5, 5), (("toad",) * 3, ()), top, 7, 0, phase, None, chain, ())


@pytest.mark.parametrize(
    ("card", "claim", "top", "warned"),
    [
        ("toad", "fly", "bat", True),
        ("rat", "toad", "bat", False),
        ("royal-rat", "rat", "bat", False),
        ("royal-rat", "rat", "toad", True),
        ("royal-rat", "rat", "royal-fly", True),
        ("joker", "toad", "bat", True),
        ("joker", "fly", "bat", False),
    ],
)
def test_sending_with_three_toads(card, claim, top, warned):
    assert sending_can_lose(three_toads(top), card, [claim]) == warned


@pytest.mark.parametrize(
    ("claim", "top", "believing", "doubting"),
    [("toad", "bat", False, True), ("rat", "bat", True, False), ("toad", "toad", True, True)],
)
def test_calling_with_three_toads(claim, top, believing, doubting):
    view = three_toads(top, "answer", claim)

    assert (call_can_lose(view, True), call_can_lose(view, False)) == (believing, doubting)


@pytest.mark.parametrize("players", [2, 6])
def test_no_one_loses_by_a_creature_card_without_a_warning(players):
    rng, checked = Random(players), 0
    for _ in range(150):
        match, warned = Match.begin(ROACH, ROACH.shuffle(players, {}, rng), RandomDice(rng)), {}
        while (seat := match.to_move) is not None:
            view = match.view(seat)
            move = rng.choice(ROACH.legal_moves(view))
            if isinstance(move, Call):
                warned[seat] = call_can_lose(match.view(None), move.believe)
            elif isinstance(move, Forfeit):
                warned[seat] = forfeit_can_lose(view, view.hand, move.cards)
            elif hasattr(move, "claim"):
                warned[seat] = sending_can_lose(
                    view, move.card if isinstance(move, Offer) else view.card, [move.claim]
                )
            match = match.play(move, RandomDice(rng))
        first, *_, lost = match.steps[-1].events
        if not (isinstance(first, Called) and first.card in SPECIALS):
            checked += 1
            assert warned[lost.seat]
    assert checked > 100
