"""What must hold in any game, checked on seeded random play at every player count and table option."""

import json
from collections import Counter
from dataclasses import replace
from itertools import combinations, combinations_with_replacement, islice, product
from random import Random

import pytest

from engine.dice import RandomDice, RecordedDice
from engine.errors import IllegalMove
from engine.games import GAMES
from engine.jackal import JACKAL
from engine.jackal.cards import LUCKY8, TAKE2, paws_of
from engine.jackal.events import RoundBegan, Won
from engine.jackal.moves import GoToValley, Place, Reroll
from engine.match import Match
from engine.record import read_record, replay, write_record
from engine.roach import ROACH
from engine.roach.cards import CLAIMS, KINDS
from engine.roach.moves import Call, Forfeit, Offer, Pass, Peek
from tests.support.positions import random_game

GAMES_PER_TABLE = 4
MOVE_LIMIT = 5000  # far beyond any of these games, so that an endless one fails and does not hang


def every_table():
    for game in GAMES.values():
        for players, values in product(game.player_counts, product(*game.option_values.values())):
            options = dict(zip(game.option_values, values, strict=True))
            if players == 2 or not options.get("long_duel"):
                yield pytest.param(
                    (game, players, options), id="-".join(map(str, (game.name, players, *values)))
                )


@pytest.fixture(scope="module", params=list(every_table()))
def games(request):
    """Random games at one kind of table. Each is a list: the match after the deal and after each move."""
    game, players, options = request.param
    seeds = [f"{players} {options} {number}" for number in range(GAMES_PER_TABLE)]
    return [list(islice(random_game(game, players, seed, **options), MOVE_LIMIT)) for seed in seeds]


def test_every_game_ends_with_winners_and_no_moves(games):
    for *earlier, last in games:
        assert last.to_move is None
        assert not any(match.winners for match in earlier)
        assert not any(last.game.legal_moves(last.view(seat)) for seat in viewers(last))
        if last.game is ROACH:
            assert len(last.winners) == last.setup.players - 1
        else:
            paws = last.state.board.paws
            assert set(last.winners) == {seat for seat, score in enumerate(paws) if score == max(paws)}


def test_no_card_or_die_is_lost(games):
    for matches in games:
        (check_roach_cards if matches[0].game is ROACH else check_jackal_cards_and_dice)(matches)


def check_roach_cards(matches):
    for match in matches:
        state = match.state
        in_play = [state.card] if state.card else []
        places = (*state.hands, *state.face_up, state.penalty, state.boxed, in_play)
        assert sorted(card for place in places for card in place) == sorted(ROACH.deck)
        assert all(list(cards) == sorted(cards) for cards in (*state.hands, *state.face_up))


def check_jackal_cards_and_dice(matches):
    lucky8s_gone = 0
    for match in matches:
        state, board = match.state, match.state.board
        for event in match.steps[-1].events:
            lucky8s_gone += isinstance(event, Won) and event.card == LUCKY8
            lucky8s_gone += event.lucky8s_discarded if isinstance(event, RoundBegan) else 0
        found = Counter([*board.deck, *[pile.card for pile in state.display], *sum(board.stacks, ())])
        found.update([board.valley] if board.valley else [])
        found.update(
            {TAKE2: sum(board.take2s) + sum(pile.take2 for pile in state.display), LUCKY8: lucky8s_gone}
        )
        assert Counter(board.unseen) == Counter(board.deck)
        for seat, stack in enumerate(board.stacks):
            assert board.paws[seat] == sum(map(paws_of, stack)) + 2 * board.take2s[seat]
        if match.to_move is None:
            # The refill that fails may drop Lucky8s and bare Take2s, but only ones that it drew.
            drawn = Counter(card for card in matches[-2].state.board.deck if card in (TAKE2, LUCKY8))
            assert found <= Counter(JACKAL.deck) <= found + drawn
            continue
        assert found == Counter(JACKAL.deck)
        assert len(state.roll) == state.dice_left[state.to_move]
        for seat in range(match.setup.players):
            placed = sum(len(pile.dice[seat]) for pile in state.display)
            assert placed + state.dice_left[seat] + state.valley_dice[seat] == 3


def test_records_replay_to_the_same_position_and_story(games):
    for matches in games:
        for match in (matches[0], matches[len(matches) // 3], matches[-1]):
            written = json.dumps(write_record(match, "ABCDEF"[: match.setup.players]))
            again = replay(read_record(json.loads(written)))
            assert (again.setup, again.state, again.steps) == (match.setup, match.state, match.steps)
            position = match.game.position(match.state)
            assert json.loads(json.dumps(position)) == position


def test_legal_moves_are_exactly_those_that_apply_accepts(games):
    for match in one_of_each_situation(games):
        candidates = roach_candidates(match) if match.game is ROACH else jackal_candidates(match)
        accepted = {move for move in candidates if is_accepted(match, move)}
        assert accepted
        assert Counter(match.game.legal_moves(match.view(match.to_move))) == Counter(accepted)
        for seat in set(viewers(match)) - {match.to_move}:
            assert not match.game.legal_moves(match.view(seat))
            assert not any(is_accepted(match, replace(move, seat=seat)) for move in islice(accepted, 20))


def one_of_each_situation(games):
    """Brute force is too slow for every position, and a plain sample would miss the rare kinds."""
    matches = [match for matches in games for match in matches[:-1]]
    Random(0).shuffle(matches)
    return {situation(match): match for match in matches}.values()


def situation(match):
    state, first_move = match.state, match.game.legal_moves(match.view(match.to_move))[0]
    if match.game is ROACH:
        return state.phase, len(state.chain), len(getattr(first_move, "cards", ()))
    return state.to_move, len(state.roll), len(set(state.roll)), state.rerolls_left, type(first_move)


def roach_candidates(match):
    seat, targets, claims = match.to_move, range(-1, match.setup.players + 1), (*CLAIMS, "joker")
    yield from (Peek(seat), Call(seat, True), Call(seat, False))
    yield from (Pass(seat, to, claim) for to, claim in product(targets, claims))
    yield from (Offer(seat, card, to, claim) for card, to, claim in product(KINDS, targets, claims))
    for size in range(4 if match.state.phase == "forfeit" else 2):
        yield from (Forfeit(seat, cards) for cards in combinations_with_replacement(sorted(KINDS), size))


def jackal_candidates(match):
    seat, roll, piles = match.to_move, match.state.roll, range(-1, len(match.state.display) + 1)
    yield from (Reroll(seat), GoToValley(seat))
    choices = {dice for size in range(4) for dice in combinations(roll, size)}
    choices |= {(die,) for die in range(10)} | {(die, die) for die in roll}
    for dice in choices:
        for where in product(piles, repeat=len(dice)):
            yield Place(seat, tuple(sorted(zip(dice, where, strict=True))))


ANY_DICE = RandomDice(Random(0))  # what they show has no bearing on whether a move is accepted


def is_accepted(match, move):
    try:
        match.game.apply(match.state, move, ANY_DICE)
    except IllegalMove:
        return False
    return True


def test_changing_hidden_cards_changes_no_other_seats_view(games):
    rng = Random(0)
    for matches in games:
        for match in matches[::5]:
            disguise = roach_state_in_disguise if match.game is ROACH else jackal_state_in_disguise
            for seat in viewers(match):
                assert match.game.view(disguise(match, seat, rng), seat) == match.view(seat)


def roach_state_in_disguise(match, seat, rng):
    """The position with every card that `seat` cannot see exchanged for a random one."""
    state = match.state

    def others(cards):
        return tuple(rng.choices(KINDS, k=len(cards)))

    hands = tuple(hand if owner == seat else others(hand) for owner, hand in enumerate(state.hands))
    card = state.card and (state.card if seat in who_saw_the_card(match) else rng.choice(KINDS))
    penalty = state.penalty[:1] + others(state.penalty[1:])
    return state._replace(hands=hands, card=card, penalty=penalty, boxed=others(state.boxed))


def who_saw_the_card(match):
    seats = []
    for move, _, _ in reversed(match.steps):
        if isinstance(move, Offer | Peek):
            seats.append(move.seat)
        if isinstance(move, Offer):
            break
    return seats


def jackal_state_in_disguise(match, seat, rng):
    board = match.state.board
    return match.state._replace(board=board._replace(deck=tuple(rng.sample(board.deck, len(board.deck)))))


def test_another_deal_of_the_hidden_cards_changes_no_other_seats_history_or_view(games):
    rng = Random(0)
    for matches in games:
        match = rng.choice(matches[: len(matches) // 2])
        for seat in viewers(match):
            redeal = roach_redeal if match.game is ROACH else jackal_redeal
            deck, moves = redeal(match, seat, rng)
            dice = RecordedDice(die for step in match.steps for die in step.dice)
            twin = Match.begin(match.game, replace(match.setup, deck=tuple(deck)), dice)
            for move in moves:
                twin = twin.play(move, dice)
            assert (twin.history(seat), twin.view(seat)) == (match.history(seat), match.view(seat))


def roach_redeal(match, seat, rng):
    """A deck and moves that differ from the real ones only in cards that `seat` has not seen."""
    state, setup = match.state, match.setup
    deck, moves = list(setup.deck), [step.move for step in match.steps[1:]]
    pile_size = 16 if setup.options["long_duel"] else 7
    share = (len(deck) - pile_size) // setup.players
    dealt_end = pile_size + share * setup.players
    owners = [*["penalty"] * pile_size, *[owner for owner in range(setup.players) for _ in range(share)]]
    owners += [setup.first, "spare", "spare", "spare"][: len(deck) - dealt_end]

    def place_of(card, owner, taken):
        places = [
            place for place, found in enumerate(zip(deck, owners, strict=True)) if found == (card, owner)
        ]
        return next(place for place in places if place not in taken)

    drawn = pile_size + owners.count("spare") - len(state.boxed) - len(state.penalty)
    hidden = list(range(drawn + 1, pile_size))
    # A forfeit tells what its payer held, and special cards change hands in the open: leave those be.
    payers = {move.seat for move in moves if isinstance(move, Forfeit)}
    for owner in set(range(setup.players)) - payers - {seat}:
        for card in state.hands[owner]:
            if card not in ("joker", "blank"):
                hidden.append(place_of(card, owner, hidden))
    face_down = None
    if state.card not in (None, "joker", "blank") and seat not in who_saw_the_card(match):
        offer = max(index for index, move in enumerate(moves) if isinstance(move, Offer))
        if moves[offer].seat not in payers:
            face_down = place_of(state.card, moves[offer].seat, hidden)
            hidden.append(face_down)
    for place, card in zip(hidden, rng.sample([deck[place] for place in hidden], len(hidden)), strict=True):
        deck[place] = card
    if face_down is not None:
        moves[offer] = replace(moves[offer], card=deck[face_down])
    return deck, moves


def jackal_redeal(match, seat, rng):
    """The same deck with the cards that are still in it shuffled."""
    deck = match.setup.deck
    valley = next(index for index, card in enumerate(deck) if isinstance(card, int))
    seen = max(len(deck) - len(match.state.board.deck), valley + 1)
    return [*deck[:seen], *rng.sample(deck[seen:], len(deck) - seen)], [step.move for step in match.steps[1:]]


def viewers(match):
    return [*range(match.setup.players), None]
