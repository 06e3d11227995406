"""What the table says of side guesses, once their card has been shown."""

from collections.abc import Sequence

from bot.model.guesses import best_readers
from bot.model.parts import Reader
from bot.model.table_view import TableView
from bot.ui.names import bold
from bot.ui.words import Translator

NAMED = 2  # more than this are counted


def invitation(table: TableView, words: Translator) -> str:
    bluffs = table.game.bluffs
    is_open = bluffs and table.sight and bluffs.in_the_know(table.sight.view)
    return words("guess-invitation") if is_open else ""


def last_guesses(table: TableView, words: Translator) -> str:
    readers, about = table.guessing.readers, "lie" if table.guessing.were_all_lies else "truth"
    sides = {"right": True, "wrong": False}
    groups = {side: [one for one in readers if one.was_right is verdict] for side, verdict in sides.items()}
    said = [
        words(f"guessed-{side}-{about}", who=_named(words, who), count=len(who))
        for side, who in groups.items()
        if who
    ]
    return "> " + words("guesses", verdicts=words.sentences(*said)) if said else ""


def best_reader(table: TableView, words: Translator) -> str:
    best = best_readers(table)
    if not best:
        return ""
    return words(
        "best-reader", who=_named(words, best), count=len(best), right=best[0].right, guesses=best[0].guesses
    )


def _named(words: Translator, readers: Sequence[Reader]) -> str:
    names = words.list([bold(one.name) for one in readers[:NAMED]])
    return words("and-more", names=names, count=len(readers) - NAMED) if len(readers) > NAMED else names
