"""The table that everyone sees."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from discord import ButtonStyle

from bot.games import GAME_UIS
from bot.model.results import counts_in_series, has_walked_out, series_wins, winners_of
from bot.model.seats import free_seats
from bot.model.table_view import TableView
from bot.ui.blocks import (
    NO_BREAK,
    Block,
    Button,
    Figure,
    Message,
    button,
    control_id,
    fitting,
    row,
    small,
    text,
)
from bot.ui.context import RenderContext, mention
from bot.ui.game_ui import Beat, Frame
from bot.ui.names import MARKS, shortened
from bot.ui.phone import first_that_fits
from bot.views import guesses
from bot.views.faces import with_faces
from bot.views.lobby import lobby_message, title_line
from bot.views.night.notices import after_the_game, board_link
from bot.views.notices import outcome, timestamp
from bot.views.standings import rating_text
from bot.views.story import frame_of, last_news, recap_lines, verdict_of
from engine.game import Seat

NAMED_UP_TO = 3  # in a list of more seats, the marks stand alone
UNDER_WAY = 12  # moves, after which the clock is told in brief

ToWall = Callable[[float], int]


class Heading(NamedTuple):
    """The text above the picture of a game in play."""

    question: Sequence[str]
    advice: str = ""
    clock: str = ""
    news: Sequence[str] = ()
    guesses: str = ""
    aside: str = ""
    fingerprint: str = ""

    @property
    def lines(self) -> list[str]:
        small_print = [small(self.advice), small(self.clock)]
        return [*self.question, *small_print, *self.news, self.guesses, self.aside, small(self.fingerprint)]


def table_message(table: TableView, to_wall: ToWall, below: Sequence[Block] = ()) -> Message:
    ctx = RenderContext.of(table)
    if table.sight is None:
        return Message([*lobby_message(table, ctx, to_wall).blocks, *below])
    if not table.is_open:
        return result_message(table, ctx, _after_game(table, ctx))
    frame = frame_of(table, ctx, table.sight)
    moves = GAME_UIS[table.game_name].controls(ctx, table.sight.view) if table.person_to_move else []
    # Discord holds the bottom edge still, so a row that comes unannounced must not push the moves up.
    about_seats = [row(*buttons)] if (buttons := _about_seats(table, ctx)) else []
    controls = [*about_seats, *moves, row(*_always(table, ctx))]
    whole = heading_of(table, ctx, frame, to_wall, guesses.invitation(table, ctx.words))
    brief = whole._replace(advice=whole.advice and frame.brief_advice)
    headings = [whole, brief, whole._replace(advice=""), whole._replace(advice="", guesses="")]
    headings.append(headings[-1]._replace(news=()))
    layouts = ([*shown(table, ctx, frame, one.lines), *controls, *below] for one in headings)
    return Message(first_that_fits(with_faces(table, ctx, layouts, whole.news), frame.picture_height))


def heading_of(
    table: TableView, ctx: RenderContext, frame: Frame, to_wall: ToWall, invitation: str = ""
) -> Heading:
    words, sight = ctx.words, table.sight
    assert sight is not None
    if table.paused == "abandoned":
        closes = timestamp(table, to_wall(table.due_at or 0))
        return Heading([f"### {words('paused')}", words("paused-advice", when=closes)])
    has_begun = any(table.players[sight.mover(move + 1)].level is None for move in range(table.turn))
    return Heading(
        frame.prompt,
        words.sentences(frame.advice, invitation) if table.person_to_move else "",
        _clock(table, ctx, to_wall)
        if table.person_to_move
        else words("computer-next" if table.venue.may_freeze else "thinking"),
        last_news(table, ctx),
        guesses.last_guesses(table, words),
        _aside(table, ctx),
        "" if has_begun else _fingerprint(table, ctx),
    )


def shown(table: TableView, ctx: RenderContext, frame: Frame, lines: Sequence[str]) -> list[Block]:
    """The lines and the picture, unframed, which leaves the picture a phone's whole width."""
    instead = fitting([small(title_line(table, ctx.words)), *frame.board], lines)
    return [text(*lines), Figure(frame.picture if table.terms.pictures else None, frame.alt, instead)]


def result_message(
    table: TableView, ctx: RenderContext, buttons: Sequence[Button], notes: Sequence[Block] = ()
) -> Message:
    """To fit a phone, the recap gives way, then the series' score, and then the picture."""
    assert table.sight is not None
    frame, is_over = frame_of(table, ctx, table.sight), table.status == "over"
    head = verdict_of(table, ctx) if is_over else [f"### {outcome(table, ctx.words)}"]
    head = [*head, *after_the_game(table, ctx.words, partial(_listed, table, ctx))]
    ratings, series = [_ratings(table, ctx), _unpaid_walkover(table, ctx)], _series(table, ctx)
    reader, recap = guesses.best_reader(table, ctx.words), recap_lines(table, ctx)[:1] if is_over else []
    whole, brief, least = (
        [*head, *map(small, [*ratings, *extra, _fingerprint(table, ctx)])]
        for extra in ([series, reader, *recap], [series, reader], [reader])
    )
    below = [*notes, row(*buttons)]
    layouts = [[*shown(table, ctx, frame, lines), *below] for lines in (whole, brief, least)]
    layouts.append([text(*brief), *below])
    return Message(first_that_fits(with_faces(table, ctx, layouts, head), frame.picture_height))


def beat_messages(table: TableView, *, with_table_controls: bool = True) -> list[tuple[Message, float]]:
    """The last move's big moments, each with the seconds for which it should stay."""
    ctx = RenderContext.of(table)
    others = _always(table, ctx)[:-1] if with_table_controls else []
    skip, messages = button(ctx.words("skip"), ctx.move_id("skip")), []
    for number, (frame, seconds, thrower) in enumerate(_beats(table, ctx)):
        throw = control_id("throw", ctx.turn_id, number)
        first = skip if thrower is None else button(ctx.words("throw"), throw, ButtonStyle.primary)
        messages.append((Message([*shown(table, ctx, frame, frame.prompt), row(first, *others)]), seconds))
    return messages


def throw_at(table: TableView, number: int) -> tuple[Seat, float] | None:
    """Whose throw that beat waits for, and what share of the move's beats is over when it ends."""
    beats = _beats(table, RenderContext.of(table))
    if number not in range(len(beats)) or (thrower := beats[number].thrower) is None:
        return None
    return thrower, sum(one.seconds for one in beats[: number + 1]) / sum(one.seconds for one in beats)


def beat_seconds(table: TableView) -> float:
    return sum(beat.seconds for beat in _beats(table, RenderContext.of(table)))


def review_and_replay(table: TableView, ctx: RenderContext) -> list[Button]:
    review = button(ctx.words("review"), control_id("review", table.id))
    replay = button(ctx.words("replay"), control_id("replay", table.id, 0, "open"))
    return [review, replay] if table.status == "over" and GAME_UIS[table.game_name].coach else [replay]


def _beats(table: TableView, ctx: RenderContext) -> list[Beat]:
    sight = table.sight
    return GAME_UIS[table.game_name].beats(ctx, sight.view, sight.events(table.turn)) if sight else []


def _fingerprint(table: TableView, ctx: RenderContext) -> str:
    return table.fingerprint and ctx.words("fingerprint", fingerprint=table.fingerprint)


def _clock(table: TableView, ctx: RenderContext, to_wall: ToWall) -> str:
    pace, deadline = table.terms.pace, table.timing.deadline
    if table.paused and not table.venue.may_freeze:
        return ctx.words("clock-stopped")
    if pace == "none" or deadline is None:
        return ""
    # Discord would round a countdown from 90 seconds to "in 2 minutes".
    when = f"<t:{to_wall(deadline)}:T>" if pace == "live" else timestamp(table, to_wall(deadline))
    missed = table.person_to_move is not None and table.person_to_move.missed
    kind = "-missed" if missed else "-brief" if pace == "live" and table.turn >= UNDER_WAY else ""
    return ctx.words(f"clock-{pace}{kind}", when=when)


def _aside(table: TableView, ctx: RenderContext) -> str:
    """A request to end; or else, until all have had time to see it, who has come or gone."""
    votes, aside = table.ending.votes, table.seating.aside
    if votes and (seat := table.seat_of(votes[0])) is not None:
        return ctx.words("asks-to-end", who=ctx.who[seat], count=len(votes))
    if aside is None or table.turn >= aside.turn + len(table.players):
        return ""
    return ctx.words(f"aside-{aside.kind}", who=ctx.who[aside.seat])


def _about_seats(table: TableView, ctx: RenderContext) -> list[Button]:
    words, free, buttons = ctx.words, free_seats(table), []
    if table.ending.votes:
        buttons.append(
            button(words("agree-to-end"), control_id("end", table.id, "agree"), ButtonStyle.danger)
        )
        buttons.append(button(words("play-on"), control_id("end", table.id, "refuse")))
    if len(free) == 1 and not buttons:
        label = words("take-seat", who=shortened(ctx.names[free[0]]))
        buttons.append(button(label, control_id("seat", table.id, free[0]), ButtonStyle.success))
    elif free:
        buttons.append(button(words("take-a-seat"), control_id("seat", table.id, "any"), ButtonStyle.success))
    return buttons


def _always(table: TableView, ctx: RenderContext) -> list[Button]:
    hand = (
        [button(ctx.words("my-hand"), control_id("hand", table.id))] if GAME_UIS[table.game_name].hand else []
    )
    rules = button(ctx.words("rules-button"), control_id("rules", table.game_name, 0, "at", table.id))
    return [*hand, button(ctx.words("details"), control_id("details", table.id)), rules]


def _after_game(table: TableView, ctx: RenderContext) -> list[Button]:
    rematch = button(ctx.words("rematch"), control_id("rematch", table.id), ButtonStyle.primary)
    details = button(ctx.words("details"), control_id("details", table.id))
    onward = board_link(table, ctx.words) if table.venue.night_id else rematch
    return [onward, *review_and_replay(table, ctx), details]


def _listed(table: TableView, ctx: RenderContext, seat: Seat) -> str:
    return ctx.who[seat] if len(table.players) <= NAMED_UP_TO else MARKS[seat]


def _ratings(table: TableView, ctx: RenderContext) -> str:
    people = {player.user_id: (seat, player) for seat, player in table.everyone}
    parts = []
    for user_id, before, after, is_provisional in table.ending.rating_changes:
        seat, player = people[user_id]
        who = _listed(table, ctx, seat) if table.players[seat] is player else mention(seat, player, ctx.words)
        change = f"{after - before:+}".replace("-", "−") if after != before else "±0"
        parts.append(f"{who}{NO_BREAK}{rating_text(after, is_provisional)}{NO_BREAK}({change})")
    return ctx.words("ratings", changes=" · ".join(parts)) if parts else ""


def _unpaid_walkover(table: TableView, ctx: RenderContext) -> str:
    """Why the winner's rating stands still."""
    winners = {table.players[seat].user_id for seat in winners_of(table)} - set(table.seating.removers)
    is_unpaid = any(one.user_id in winners and one.after == one.before for one in table.ending.rating_changes)
    is_walkover = any(has_walked_out(table, player) for _, player in table.everyone)
    return ctx.words("rating-no-walkover") if is_unpaid and is_walkover else ""


def _series(table: TableView, ctx: RenderContext) -> str:
    if table.series.game_number == 1 or not counts_in_series(table):
        return ""
    scores = [f"{_listed(table, ctx, seat)}{NO_BREAK}{wins}" for seat, wins in enumerate(series_wins(table))]
    return ctx.words("series", games=table.series.game_number, scores=" · ".join(scores))
