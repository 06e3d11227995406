"""Statistics and leaderboards."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypeVar

from discord import ui

from bot.games import GAME_UIS
from bot.model.daily import DailyPlace
from bot.model.ratings import SETTLED_AFTER, Rating
from bot.model.standings import Board, LeaderboardRow, Standing, Title
from bot.ui.blocks import Block, Message, small, text
from bot.ui.names import ON_A_LINE, escaped, shortened
from bot.ui.phone import first_that_fits
from bot.ui.words import Translator
from engine.players import LEVELS

LEADERS = 10  # in all: several games share them, so that the message fits a phone
SERVERS_LISTED = 2  # for each game, in statistics that span servers
SERVER_WIDTH = 9.5  # ems, so that a rating and its server share a line
HOLDERS_NAMED = 3  # of one shared title
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


RowT = TypeVar("RowT", LeaderboardRow, DailyPlace)


def medal(rank: int, *, earned: bool = True) -> str:
    return _MEDALS[rank] if earned and rank in _MEDALS else f"{rank}\\."


def rating_text(points: int, is_provisional: bool) -> str:
    return f"{points}?" if is_provisional else str(points)


def top_rows(
    rows: Sequence[RowT], top: int, user_id: int | None
) -> tuple[list[RowT], list[RowT], list[RowT]]:
    """The first rows; those left out though level with the last; and this person's, if further down."""
    first, rest = list(rows[:top]), rows[top:]
    level = [row for row in rest if row.rank == first[-1].rank and row.user_id != user_id]
    return first, level, [row for row in rest if row.user_id == user_id]


def stats_message(
    words: Translator,
    name: str,
    standings: Mapping[str, Sequence[tuple[str | None, Standing]]],
    ladders: Mapping[str, Counter[str]],
    lately: Mapping[str, Counter[str]],
) -> Message:
    """For each game, `standings` has a record for each server, with its name. This server needs none."""
    title = text(f"### {words('stats-title', who=escaped(shortened(name, ON_A_LINE)))}")
    ratings = [one.rating for records in standings.values() for _, one in _rated(records)[:SERVERS_LISTED]]
    notes = [text(note) for note in _provisional_note(words, "stats-provisional", ratings)]

    def page(*, with_style: bool, with_ladder: bool) -> list[Block]:
        blocks: list[Block] = [title]
        for game, records in standings.items():
            counts = sum((standing.counts for _, standing in records), Counter[str]())
            lines = _record(words, counts, records)
            if lines and with_style:
                lines += map(small, GAME_UIS[game].habits(words, counts))
            lines += _lately(words, lately[game]) + _ladder(words, ladders[game]) * with_ladder
            blocks += [
                ui.Separator(),
                text(f"**{words(f'game-{game}')}**", *(lines or [words("stats-none")])),
            ]
        return blocks + notes

    fuller_first = ((True, True), (True, False), (False, False))
    return Message(first_that_fits((page(with_style=a, with_ladder=b) for a, b in fuller_first), 0))


def _rated(records: Sequence[tuple[str | None, Standing]]) -> list[tuple[str | None, Standing]]:
    """Where they have played most comes first."""
    rated = [(server, standing) for server, standing in records if standing.counts["rated_games"]]
    return sorted(rated, key=lambda record: -record[1].counts["rated_games"])


def _record(
    words: Translator, counts: Counter[str], records: Sequence[tuple[str | None, Standing]]
) -> list[str]:
    lines = [
        words("stats-rating", rating=_shown(standing.rating))
        if server is None
        else words(
            "stats-rating-in", rating=_shown(standing.rating), server=escaped(shortened(server, SERVER_WIDTH))
        )
        for server, standing in _rated(records)[:SERVERS_LISTED]
    ]
    if games := counts["rated_games"]:
        lines.append(words("stats-rated", games=games, wins=counts["rated_wins"]))
    if games := counts["casual_games"]:
        lines.append(small(words("stats-casual", games=games, wins=counts["casual_wins"])))
    return lines


def _lately(words: Translator, counts: Counter[str]) -> list[str]:
    lines = []
    if counts["guesses"]:
        lines.append(small(words("stats-guesses", right=counts["right"], guesses=counts["guesses"])))
    if counts["games"]:
        lines.append(
            words("stats-rivals", games=counts["games"], mine=counts["my_wins"], theirs=counts["their_wins"])
        )
    if counts["i_fooled"] or counts["they_fooled"]:
        lines.append(words("stats-fooled", mine=counts["i_fooled"], theirs=counts["they_fooled"]))
    return lines


def _ladder(words: Translator, counts: Counter[str]) -> list[str]:
    lines = []
    for kind in ("unaided", "hinted"):
        steps = [
            words(
                "ladder-step", level=words(f"level-{level}"), wins=counts[f"{kind}_wins_{level}"], games=games
            )
            for level in LEVELS
            if (games := counts[f"{kind}_games_{level}"])
        ]
        lines += [small(words(f"ladder-{kind}", steps=" · ".join(steps)))] if steps else []
    return lines


def leaderboard_message(
    words: Translator, boards: Mapping[str, Board], month: str | None, viewer: int | None
) -> Message:
    """`viewer` always sees their own row, marked. A public board has none."""

    def page(top: int, titles: int | None) -> list[Block]:
        heading = words("leaderboard-month-title", month=month) if month else words("leaderboard-title")
        blocks: list[Block] = [text(f"### {heading}")]
        ratings: list[Rating] = []
        for game, board in boards.items():
            first, level, own = top_rows(board.rows, top, viewer)
            ratings += [row.rating for row in first + own if row.rating]
            lines = [
                *[_row(words, row, viewer) for row in first],
                *[small(words("board-level", count=len(level)))] * bool(level),
                *[_row(words, row, viewer) for row in own],
            ] or [words("leaderboard-empty" if month is None else "leaderboard-month-empty")]
            lines += _titles(words, "titles-months", board.months[:titles])
            lines += _titles(words, "titles-nights", board.nights[:titles])
            blocks += [ui.Separator(), text(f"**{words(f'game-{game}')}**", *lines)]
        note = words("leaderboard-note" if month is None else "leaderboard-month-note")
        return [*blocks, text(small(note), *_provisional_note(words, "leaderboard-provisional", ratings))]

    # Long names wrap. Then older titles give way, and next the lower places.
    most = max(LEADERS // len(boards), len(_MEDALS))
    sizes = [(most, None), *[(top, 1) for top in range(most, 0, -1)]]
    return Message(first_that_fits((page(*size) for size in sizes), 0))


def _row(words: Translator, row: LeaderboardRow, viewer: int | None) -> str:
    # A place that rests on no real game, or on no win in the month, gets a plain number.
    place = medal(row.rank, earned=bool(row.rating.games if row.rating else row.wins))
    facts: dict[str, str | int] = {"who": _name(words, row.name), "games": row.games, "wins": row.wins}
    if row.rating:
        line = words("leaderboard-row", place=place, rating=_shown(row.rating), **facts)
    else:
        line = words("leaderboard-month-row", place=place, **facts)
    return words("board-you", row=line) if row.user_id == viewer else line


def _titles(words: Translator, key: str, titles: Sequence[Title]) -> list[str]:
    def held(title: Title) -> str:
        named = words.list([f"**{_name(words, name)}**" for name in title.names[:HOLDERS_NAMED]])
        if (others := len(title.names) - HOLDERS_NAMED) > 0:
            return words("title-shared-widely", who=named, count=others, when=title.when)
        return words("title-shared" if len(title.names) > 1 else "title-held", who=named, when=title.when)

    return [small(words(key, titles=" · ".join(map(held, titles))))] if titles else []


def _provisional_note(words: Translator, key: str, ratings: Sequence[Rating]) -> list[str]:
    note = small(words(key, games=SETTLED_AFTER))
    return [note] if any(rating.is_provisional for rating in ratings) else []


def _shown(rating: Rating) -> str:
    return rating_text(rating.shown, rating.is_provisional)


def _name(words: Translator, name: str) -> str:
    return escaped(shortened(name)) if name else words("former-player")
