"""A night's points, and the private page that lists everyone."""

from bot.model.night.scores import FULL_POINTS, Total, champions, totals
from bot.model.night.state import Entrant, Night
from bot.ui.blocks import Message, small, text
from bot.ui.words import Translator
from bot.views.night.wording import named
from bot.views.paging import paged
from bot.views.standings import medal

PLACES_ON_A_PAGE = 20
WORDY_PLACES_ON_A_PAGE = 10  # while each line also says whether that person is in


def place_lines(night: Night, words: Translator) -> dict[Entrant, str]:
    """Best first. There are medals only where there is a champion."""
    ranked, has_medals = totals(night), bool(champions(night))

    def line(total: Total) -> str:
        level = [other for other in ranked if other.points == total.points and other is not total]
        facts = {"place": medal(total.rank, earned=has_medals), "who": named(words, [total.entrant])}
        if any(other.rank == total.rank for other in level):
            return words("night-row-tied", **facts, points=total.points)
        if level:
            return words("night-row-by-wins", **facts, points=total.points, wins=total.firsts)
        return words("night-row", **facts, points=total.points)

    return {total.entrant: line(total) for total in ranked}


def standings_message(night: Night, words: Translator, user_id: int, page: int = 0) -> Message:
    lines = place_lines(night, words)
    tells_who_is_in = night.is_open or night.was_deserted
    if tells_who_is_in:
        lines |= {one: named(words, [one]) for one in night.entrants if one not in lines}
        lines = {
            one: f"{line} · {words('night-is-in' if one.present else f'night-is-{one.absence}')}"
            for one, line in lines.items()
        }
    own = [f"👉 {line}" for one, line in lines.items() if one.user_id == user_id]
    head = [f"### {words('night-standings')}", *own, small(words("night-scoring", points=FULL_POINTS))]
    size = WORDY_PLACES_ON_A_PAGE if tells_who_is_in else PLACES_ON_A_PAGE
    shown, turns = paged(words, list(lines.values()), size, page, "standings", "night", night.id, "page")
    return Message([text(*head, *map(small, shown)), *turns])
