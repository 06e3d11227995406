"""A game night's one board."""

from collections.abc import Callable, Sequence

from discord import ButtonStyle

from bot.games import GAME_UIS
from bot.model.night import MOST_PEOPLE, Entrant, Night
from bot.model.night_scores import FULL_POINTS, Total, champions, leaders_in, totals
from bot.pictures.picture import Picture
from bot.pictures.podium import draw_podium
from bot.ui.blocks import (
    NO_BREAK,
    Block,
    Button,
    Figure,
    Message,
    button,
    control_id,
    row,
    small,
    text,
)
from bot.ui.names import escaped, shortened
from bot.views.paging import paged
from bot.views.standings import medal
from bot.words import Translator, translator_for

# So that the board fits a phone with 60 people.
NAMES_SHOWN, PLACES_SHOWN, PLACES_ON_A_PAGE = 20, 5, 20


def thread_name(night: Night, index: int) -> str:
    return translator_for(night.language)("night-thread", round=len(night.rounds), table=index + 1)


def board_message(night: Night, to_wall: Callable[[float], int]) -> Message:
    words = translator_for(night.language)
    title = words("night-title", game=words(f"game-{night.game_name}"))
    when, top = f"<t:{to_wall(night.deadline or 0)}:R>", totals(night)[:PLACES_SHOWN]

    def control(verb: str, label: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return button(words(label), control_id(verb, "night", night.id, len(night.rounds)), style)

    in_full = [control("standings", "night-standings")] if top else []
    if not night.is_open:
        blocks: list[Block] = (
            _ceremony(night, words, title, top)
            if night.status == "over"
            else [text(small(title), words(f"night-closed-{night.close_reason}"), *_lines(words, top))]
        )
        return Message([*blocks, *([row(*in_full)] if in_full else [])])
    buttons = [control("join", "join", ButtonStyle.success), control("leave", "leave")]
    if night.status == "sign-up":
        lines = [
            words("night-about", rounds=night.round_count),
            f"**{words('night-signed-up', count=len(night.present), most=MOST_PEOPLE)}**",
            _named(words, night.present, NAMES_SHOWN),
            small(words("night-sign-up-note", when=when)),
            small(words("dm-consent") if GAME_UIS[night.game_name].hand else ""),
        ]
        buttons.append(control("start", "start", ButtonStyle.primary))
    else:
        progress = words(
            f"night-{night.status}", round=len(night.rounds), rounds=night.round_count, when=when
        )
        threads = [
            ("✅" if one.placings is not None else "🎲")
            + NO_BREAK
            + (f"<#{one.thread_id}>" if one.thread_id else "…")
            for one in night.sittings
            if night.status == "playing"
        ]
        seated = {user_id for one in night.sittings for user_id in one.user_ids}
        late = [one for one in night.present if one.user_id not in seated]
        joining = small(words("night-joining", who=_named(words, late, 3))) if late else ""
        lines = [f"**{progress}**", " ".join(threads), *_lines(words, top), joining]
        buttons += (
            [control("start", "night-start-now", ButtonStyle.primary)] if night.status == "break" else []
        )
    return Message([text(f"### {title}", *lines), row(*buttons, *in_full)])


def standings_message(night: Night, words: Translator, user_id: int, page: int = 0) -> Message:
    ranked, rule = totals(night), small(words("night-scoring", points=FULL_POINTS))
    own = _lines(words, [total for total in ranked if total.entrant.user_id == user_id])
    head = [f"### {words('night-standings')}", *[f"👉 {line}" for line in own], rule]
    lines, turns = paged(
        words, _lines(words, ranked), PLACES_ON_A_PAGE, page, "standings", "night", night.id, "page"
    )
    return Message([text(*head, *map(small, lines)), *turns])


def _ceremony(night: Night, words: Translator, title: str, top: list[Total]) -> list[Block]:
    winners = champions(night)
    crowned = words(
        "night-champion" if winners else "night-no-champion",
        who=_named(words, winners, 4),
        count=len(winners),
    )
    awards = []
    for habit in GAME_UIS[night.game_name].awards:
        leaders, count = leaders_in(night, habit)
        awards += [words(f"award-{habit}", who=_named(words, leaders, 2), count=count)] if leaders else []
    podium = Picture.of(draw_podium, tuple((one.rank, one.entrant.name, one.points) for one in top))
    alt = " / ".join(f"{one.rank}. {one.entrant.name} {one.points}" for one in top)
    figure = Figure(podium if night.settings.pictures and winners else None, alt, _lines(words, top))
    return [text(small(title), f"### {crowned}"), figure, *([text(*awards)] if awards else [])]


def _lines(words: Translator, ranked: Sequence[Total]) -> list[str]:
    return [
        words("night-row", place=medal(one.rank), who=escaped(shortened(one.entrant.name)), points=one.points)
        for one in ranked
    ]


def _named(words: Translator, people: Sequence[Entrant], most: int) -> str:
    names = words.list([f"**{escaped(shortened(one.name))}**" for one in people[:most]])
    return words("and-more", names=names, count=len(people) - most) if len(people) > most else names
