"""Scenes from real games, as the bot would show them."""

from dataclasses import replace
from random import Random

from bot.games.jackal.pictures.scenes import JackalTable, Moment
from bot.games.roach.pictures.scenes import RoachTable
from engine.dice import RandomDice
from engine.games import GAMES
from engine.jackal.events import ScoringBegan, Won
from engine.jackal.moves import Place
from engine.match import Match
from engine.roach.events import Called, Laid, Pocketed
from engine.roach.moves import Peek

LONG_NAMES = (
    "Bartholomew Featherstonehaugh II",
    "さくらもち大好きカメムシ研究家のやまだたろうと愉快な仲間たちです",
    "W" * 32,
    "Zoë 🎉 the Unbelievably Truthful",
    "محمد",
    "Александра Константиновна Петров",
)


def play(name, players, seed, pick, options):
    rng, game = Random(seed), GAMES[name]
    dice = RandomDice(rng)
    match = Match.begin(game, game.shuffle(players, options, rng), dice)
    yield match
    while match.to_move is not None:
        view = match.view(match.to_move)
        match = match.play(pick(game.legal_moves(view), view, rng), dice)
        yield match


def peek_often(moves, view, rng):
    return moves[-1] if isinstance(moves[-1], Peek) and rng.random() < 0.4 else rng.choice(moves)


def aim_at_piles(moves, view, rng):
    """Random play can last hundreds of rounds, so prefer exact hits, then any die on a high card."""

    def worth(move):
        if not isinstance(move, Place):
            return 0.5
        rooms = [pile.room(view.seat) for pile in view.display]
        for die, pile in move.dice:
            rooms[pile] -= die
        return 2 * rooms.count(0) - len(move.dice) + 3 * rng.random()

    return max(moves, key=worth)


def roach_scenes(players, seed, names=LONG_NAMES, **options):
    for match in play("roach", players, seed, peek_often, options):
        events, view = match.steps[-1].events, match.view(None)
        reveal = next((event for event in events if isinstance(event, Called)), None)
        landed = tuple(event for event in events if isinstance(event, Laid | Pocketed))
        if landed:
            yield RoachTable(names[:players], view, reveal, landed)
        yield RoachTable(names[:players], view)


def jackal_scenes(players, seed, names=LONG_NAMES):
    for match in play("jackal", players, seed, aim_at_piles, {}):
        view, owners = match.view(None), ()
        for event in match.steps[-1].events:
            if isinstance(event, ScoringBegan):
                kept = ("display", "valley_dice", "valley", "stacks", "take2s", "paws")
                scoring = view._replace(to_move=None, roll=(), winners=(), dice_left=(0,) * players)
                scoring = scoring._replace(**{field: getattr(event, field) for field in kept})
                yield JackalTable(names[:players], scoring)
            if isinstance(event, Won):
                owners += ((event.pile, event.seat),)
            if isinstance(event, Moment):
                yield JackalTable(names[:players], scoring, owners, event)
        yield JackalTable(names[:players], view)


def with_view(scene, **changes):
    return replace(scene, view=scene.view._replace(**changes))
