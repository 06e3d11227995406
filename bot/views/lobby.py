"""The lobby, and the list of terms that it shares with a server's settings."""

from collections.abc import Collection, Mapping

from bot.games import GAME_UIS
from bot.model.lobby import computer_seats
from bot.model.table import Table
from bot.ui.blocks import Message, Style, button, control_id, option, picture, row, select, small, text
from bot.ui.context import RenderContext
from bot.words import Translator
from engine.game import AnyGame, Json, OptionValue
from engine.players import LEVELS

SLOW, NO_AIDS = "slow", "no_aids"


def lobby_message(table: Table, ctx: RenderContext, countdown: str) -> Message:
    words, game, ui = ctx.words, table.game, GAME_UIS[table.game_name]
    title = words(f"game-{game.name}")
    if table.status == "closed":
        return Message([text(small(title), words(f"closed-{table.close_reason}"))])
    seats = [
        " · ".join(
            filter(
                None,
                [
                    ctx.rows[seat],
                    words("host") if player.user_id == table.host_id else "",
                    _wins(table, seat, words),
                ],
            )
        )
        for seat, player in enumerate(table.players)
    ]
    count, most = len(table.players), game.player_counts[-1]
    enough = count in game.player_counts
    computers = computer_seats(table)
    blocks = [
        text(f"## {title}", words(f"blurb-{game.name}")),
        picture(words(f"alt-{game.name}-cover")),
        text(f"**{words('seats-taken', count=count, most=most)}**", *seats),
        text(
            words("lobby-ready" if enough else "lobby-waiting"),
            small(words("dm-consent") if ui.hand else ""),
            small(words(f"pace-{table.pace}") + " · " + words("lobby-closes", when=countdown)),
        ),
        row(
            button(words("join"), control_id("join", table.id), Style.YES, disabled=count == most),
            button(words("leave"), control_id("leave", table.id)),
            button(words("start"), control_id("start", table.id), Style.PRIMARY if enough else Style.PLAIN),
        ),
        row(
            button(
                words("add-computer"), control_id("add", table.id, len(computers)), disabled=count == most
            ),
            button(
                words("remove-computer"), control_id("drop", table.id, len(computers)), disabled=not computers
            ),
            button(words("how-to-play"), control_id("rules", game.name, 0)),
        ),
    ]
    if computers:
        levels = [
            option(
                f"{ctx.labels[seat]}: {words(f'level-{level}')}",
                f"{number}:{level}",
                words(f"level-{level}-note"),
            )
            for number, seat in enumerate(computers)
            for level in LEVELS
        ]
        blocks.append(row(select(control_id("level", table.id), words("choose-level"), levels)))
    chosen = chosen_terms(table)
    terms = [term_option(words, term, chosen) for term in (*game.option_values, SLOW, NO_AIDS)]
    blocks.append(row(select(control_id("terms", table.id), words("choose-terms"), terms, 0, len(terms))))
    return Message(blocks, ui.accent, ui.illustrations["cover"])


def _wins(table: Table, seat: int, words: Translator) -> str:
    return words("wins-so-far", count=table.players[seat].wins) if table.game_number > 1 else ""


def term_option(words: Translator, term: str, chosen: Collection[str]) -> Json:
    return option(words(f"term-{term}"), term, words(f"term-{term}-note"), chosen=term in chosen)


def options_from(game: AnyGame, terms: Collection[str]) -> dict[str, OptionValue]:
    """Every table option has two values, so ticking it means the one that is not the default."""
    return {name: values[1] for name, values in game.option_values.items() if name in terms}


def ticked(game: AnyGame, options: Mapping[str, OptionValue]) -> list[str]:
    return [name for name, values in game.option_values.items() if options.get(name, values[0]) != values[0]]


def chosen_terms(table: Table) -> list[str]:
    return [
        *ticked(table.game, table.options),
        *[SLOW] * (table.pace == "slow"),
        *[NO_AIDS] * (not table.aids),
    ]


def terms_line(table: Table, words: Translator) -> str:
    return " · ".join(words(f"term-{term}") for term in chosen_terms(table))
