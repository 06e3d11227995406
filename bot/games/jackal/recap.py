"""How a game ended, what is worth retelling, and a player's style."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations, product

from bot.games.jackal.story import added, name_of, percent, tell
from bot.ui.context import RenderContext
from bot.words import Translator
from engine.jackal.events import Event, Placed, Rolled, RolledOff, Won
from engine.jackal.odds import FACES, roll_off_odds
from engine.jackal.view import View


def verdict(ctx: RenderContext, view: View, recent: Sequence[Event]) -> list[str]:
    return [f"### {tell(ctx, recent[-1])}", ctx.words("deck-ran-out")]


def recap(ctx: RenderContext, history: Sequence[Event]) -> list[str]:
    lines = []
    if strokes := list(_strokes_of_luck(history)):
        odds, key, seat, dice, card = min(strokes)
        lines.append(ctx.words(key, who=ctx.who[seat], dice=added(dice), card=card, percent=percent(odds)))
    sweeps: dict[tuple[int, int], int] = {}
    turn = 0
    for event in history:
        turn += isinstance(event, Rolled)
        if isinstance(event, Won) and event.swept:
            sweeps[turn, event.seat] = sweeps.get((turn, event.seat), 0) + event.paws
    if sweeps:
        (_, seat), count = max(sweeps.items(), key=lambda sweep: sweep[1])
        lines.append(ctx.words("recap-sweep", who=ctx.who[seat], count=count))
    return lines


def _strokes_of_luck(history: Sequence[Event]) -> Iterator[tuple[float, str, int, tuple[int, ...], str]]:
    """Every exact hit and won roll-off, with the odds that it had."""
    rolled = 0
    for before, event in zip([None, *history], history, strict=False):
        if isinstance(event, Rolled):
            rolled = len(event.dice)
        elif isinstance(event, Placed) and event.room == 0:
            yield (
                _odds_of_making(sum(event.dice), rolled),
                "recap-hit",
                event.seat,
                event.dice,
                name_of(event.card),
            )
        elif isinstance(event, Won) and isinstance(before, RolledOff):
            throws = dict(before.throws)
            own = throws.pop(event.seat)
            odds = roll_off_odds(len(own), tuple(sorted(map(len, throws.values()))))
            yield odds, "recap-roll-off", event.seat, own, name_of(event.card)


@cache
def _odds_of_making(total: int, dice: int) -> float:
    rolls = list(product(FACES, repeat=dice))
    sizes = range(1, dice + 1)
    return sum(
        any(sum(used) == total for size in sizes for used in combinations(roll, size)) for roll in rolls
    ) / len(rolls)


def habits(words: Translator, counts: Mapping[str, int]) -> list[str]:
    if not counts["rounds"]:
        return []
    return [
        words("habit-hits", average=f"{counts['hits'] / counts['rounds']:.1f}", count=counts["hits"]),
        words("habit-valley", won=counts["valley_won"], lost=counts["valley_lost"]),
    ]
