"""The coach's review of one seat: who won, how they played, and the moments that cost most."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from babel import Locale
from discord import ButtonStyle

from bot.games import GAME_UIS
from bot.model.table_view import Sight, TableView
from bot.pictures.chart import HEIGHT as CHART_HEIGHT
from bot.pictures.chart import Labels, draw_chances
from bot.pictures.colours import GOLD, RED
from bot.pictures.picture import Picture
from bot.ui.blocks import Block, Figure, Message, button, control_id, fitting, row, small, text
from bot.ui.coach_ui import percent
from bot.ui.context import RenderContext
from bot.ui.phone import first_that_fits
from bot.ui.words import Translator
from bot.views.habits import habit_lines, has_habits
from bot.views.story import verdict_of
from engine.coach import Judged, Review
from engine.game import Seat

# The least share of sound moves for each word of praise.
_GRADES = ((1.0, "flawless"), (0.85, "well"), (0.7, "fairly"), (0.0, "poorly"))


def review_page(
    table: TableView, own: Sight, review: Review, page: int, words: Translator, *, pictures: bool
) -> Message:
    """Page 0 is the summary; then come the moments, the costliest first, and any critters' habits."""
    moments = review.costliest
    labels = [words("review-summary"), *[_short_name(words, review, one) for one in moments]]
    labels += [words("habits-tab")] * has_habits(table)
    page = page if 0 <= page < len(labels) else 0
    tabs = row(
        *[
            button(label, control_id("review", table.id, at), ButtonStyle.primary, disabled=at == page)
            for at, label in enumerate(labels)
        ]
    )
    if page > len(moments):
        return Message([text(*habit_lines(table, words)), tabs])
    if page:
        return Message(_moment(table, own, review, moments[page - 1], words, pictures, tabs))
    return Message(_summary(table, own, review, words, pictures, [tabs] if len(labels) > 1 else []))


def _nth(words: Translator, number: int) -> str:
    # fluent.runtime selects by cardinal plurals only.
    return words("review-nth", number=number, form=Locale.parse(words.language, sep="-").ordinal_form(number))


def _short_name(words: Translator, review: Review, judged: Judged) -> str:
    """Of a moment, on its tab and on its pin in the chart."""
    return words("review-tab", nth=_nth(words, review.number_of(judged)))


def _summary(
    table: TableView, own: Sight, review: Review, words: Translator, pictures: bool, tabs: list[Block]
) -> list[Block]:
    coach, ctx = GAME_UIS[table.game_name].coach, RenderContext.of(table, words)
    assert coach is not None
    heading = f"### {_who_won(ctx, review.seat)}"
    if not review.judged:
        return [text(heading, words("review-no-moves")), *tabs]
    count, sound = len(review.judged), sum(not one.is_costly for one in review.judged)
    grade = next(grade for least, grade in _GRADES if sound / count >= least)
    opening = [words(f"review-{grade}", sound=sound, count=count)]
    marked = review.costliest or (_turning_point(review),)
    if review.costliest:
        worst = marked[0]
        view = own.rewound(worst.index).view
        opening += [
            words("review-worst", nth=_nth(words, review.number_of(worst))),
            coach.situation(ctx, view),
        ]
        moments = [coach.moment(ctx, view, worst, *reasons) for reasons in ((1, 1), (0, 1), (0, 0))]
    else:
        turned = marked[0]
        key = "review-turned-up" if review.won else "review-turned-down"
        line = words(key, nth=_nth(words, review.number_of(turned)))
        until = next((one.index for one in review.judged if one.index > turned.index), table.turn)
        upshot = coach.upshot(ctx.after_move(table, until), own.events(turned.index + 1, until))
        moments = [[line, f"> {upshot}"]] * bool(upshot) + [[line]]
    tells = coach.tells(ctx, review)
    below = [_chart(words, review, marked, pictures), *([text(*map(small, tells))] if tells else []), *tabs]
    why, played = small(verdict_of(table, ctx)[0].removeprefix("### ")), words.sentences(*opening)
    tries = [(why, moment) for moment in moments] + [("", moments[-1])]
    layouts = ([text(heading, why, played, *moment, coach.tip(ctx, review)), *below] for why, moment in tries)
    return first_that_fits(layouts, CHART_HEIGHT * pictures)


def _who_won(ctx: RenderContext, seat: Seat) -> str:
    winners = ctx.winners or ()
    losers = [other for other in range(len(ctx.who)) if other not in winners]
    alone_lost = len(losers) == 1 < len(winners)
    if seat in winners:
        return (
            ctx.words("review-outlasted", who=ctx.who[losers[0]]) if alone_lost else ctx.words("review-won")
        )
    if alone_lost or not winners:
        return ctx.words("review-lost")
    return ctx.words("review-beaten", who=ctx.words.all_of([ctx.who[one] for one in winners]))


def _turning_point(review: Review) -> Judged:
    """The move after which luck and the rivals made the largest swing toward the result."""
    swings = [later - earlier for (_, earlier), (later, _) in pairwise(review.course)]
    return review.judged[swings.index(max(swings) if review.won else min(swings))]


def _chart(words: Translator, review: Review, marked: Sequence[Judged], pictures: bool) -> Figure:
    chances = [percent(chance) for move in review.course[: len(review.judged)] for chance in move]
    told = words("review-course", start=chances[0], best=max(chances), worst=min(chances))
    pins = tuple((review.number_of(one) - 1, _short_name(words, review, one)) for one in marked)
    title, colour = ("review-chart-title-marked", RED) if review.costliest else ("review-chart-title", GOLD)
    labels = Labels(words(title), words("review-chart-start"), words("review-chart-end"))
    picture = Picture.of(draw_chances, review.course, pins, labels, colour) if pictures else None
    return Figure(picture, told, [told])


def _moment(
    table: TableView,
    own: Sight,
    review: Review,
    judged: Judged,
    words: Translator,
    pictures: bool,
    tabs: Block,
) -> list[Block]:
    game = GAME_UIS[table.game_name]
    coach = game.coach
    assert coach is not None
    ctx = replace(
        RenderContext.of(table, words).after_move(table, judged.index), stand_ins=(), aids=False, ended=False
    )
    view = own.rewound(judged.index).view
    frame = game.frame(ctx, view, [])  # with events, it would show how the move before had ended
    title = words("review-moment", nth=_nth(words, review.number_of(judged)))
    head = [f"### {title}", frame.prompt[0].removeprefix("### ")]
    held = game.hand(ctx, view, False).board if game.hand else []
    in_words = "\n".join([*frame.prompt[1:2], *[small(words("hand-line", cards=line)) for line in held]])
    hand = small(game.open_hand(ctx, view)) if game.open_hand else ""
    fall = small(coach.fall(ctx, judged))

    def layout(most_reasons: int, hand: str, fall: str) -> list[Block]:
        advice = [hand, *coach.moment(ctx, view, judged, most_merits=most_reasons), fall]
        instead = fitting(frame.board, [*head, *advice])
        return [
            text(*head),
            Figure(frame.picture if pictures else None, frame.alt, instead),
            text(*advice),
            tabs,
        ]

    layouts = [layout(reasons, shown, fall) for shown in (in_words, hand) for reasons in (2, 1)]
    layouts += [layout(1, "", fall), layout(1, "", "")]
    return first_that_fits(layouts, frame.picture_height)
