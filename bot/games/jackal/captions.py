"""The words in the table's picture."""

from bot.games.jackal.pictures.layout import LAYOUTS
from bot.games.jackal.pictures.scenes import Captions, Moment
from bot.games.jackal.placements import falls_short, hit_by, side_of
from bot.games.jackal.wording import the_card
from bot.ui.words import Translator
from engine.jackal.cards import LUCKY8, TAKE2_PAWS
from engine.jackal.events import RolledOff, ValleyThrown, Won
from engine.jackal.state import Pile
from engine.jackal.view import View


def captions(words: Translator, view: View, moment: Moment | None = None) -> Captions:
    seats = range(len(view.paws))
    return Captions(
        corner=words("picture-roll") if view.roll else words("picture-round", round=view.round),
        valley=(
            words("picture-valley"),
            words("picture-valley-empty" if view.valley is None else "picture-valley-card"),
            words("picture-valley-lowest"),
        ),
        note=_note(words, view, moment),
        progress=tuple(tuple(_progress(words, view, pile, seat) for seat in seats) for pile in view.display),
        again=words("picture-again"),
        best=words("picture-highest" if isinstance(moment, ValleyThrown) else "picture-wins"),
        worst=words("picture-lowest"),
        dice_left=tuple(_dice_left(words, view, seat) for seat in seats),
    )


def cut_short(words: Translator, usual: Captions) -> Captions:
    unsaid = tuple(("",) * len(seats) for seats in usual.progress)  # no die has missed, or needs more
    return usual._replace(corner=words("picture-over"), note=words("picture-cut-short"), progress=unsaid)


def _dice_left(words: Translator, view: View, seat: int) -> str:
    if not LAYOUTS[len(view.paws)].is_roomy:
        return ""
    if view.valley_dice[seat]:
        return words("picture-stranded")
    if left := view.dice_left[seat]:
        return words("picture-dice-left", count=left)
    return words("picture-no-dice") if view.roll else ""


def _progress(words: Translator, view: View, pile: Pile, seat: int) -> str:
    if not (pile.dice[seat] and LAYOUTS[len(view.paws)].is_roomy):
        return ""
    if falls_short(pile.room(seat), view.dice_left[seat]):
        return words("picture-missed")
    return words("picture-needs", room=room) if (room := pile.room(seat)) else words("picture-exact")


def _note(words: Translator, view: View, moment: Moment | None) -> str:
    """The one fact that matters most just now."""
    if isinstance(moment, RolledOff | ValleyThrown):
        return words("picture-throw")
    if len(view.unseen) > len(view.display) + 2 or isinstance(moment, Won):  # the end is not yet near
        if any(pile.card == LUCKY8 for pile in view.display):
            return words("picture-lucky8")
        for index, pile in enumerate(view.display):
            if pile.take2 and (side := side_of(view, index)):  # beside its twin, it looks like a misprint
                card = the_card(words, pile.card, side)
                return words("picture-bonus", card=card, count=pile.take2 * TAKE2_PAWS, paws=pile.paws)
        if view.roll and any(hit_by(view, index) for index in range(len(view.display))):
            return words("picture-shared")
    return words("picture-deck", count=len(view.unseen))
