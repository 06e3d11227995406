"""What the bot asks before something costly, or when a command could mean two games."""

from collections.abc import Sequence

from discord import ButtonStyle, SeparatorSpacing, ui

from bot.model import ending
from bot.model.practice import level_of
from bot.model.table_view import TableView
from bot.ui.blocks import Block, Button, Message, button, control_id, row, small, text
from bot.ui.words import Translator


def question(lines: Sequence[str], costly: Sequence[Button], harmless: Button) -> list[Block]:
    """The costly answers stay off the last two lines of buttons, where the second half of a double tap lands.

    Whatever button leads here must therefore be on one of those lines.
    """
    gap: list[Block] = [ui.Separator(visible=False, spacing=SeparatorSpacing.large) for _ in range(2)]
    return [text(*lines), *([row(*costly), *gap] if costly else []), row(harmless)]


def leaving(table: TableView, user_id: int, words: Translator) -> list[Block]:
    is_last = not any(one.plays_in_person and one.user_id != user_id for one in table.players)
    unrated = "leave-question-alone" if is_last else "leave-question"
    price = words("leave-question-rated" if table.is_rated_for(user_id) else unrated)
    leave = button(words("leave-now"), control_id("leave", table.id, "now"), ButtonStyle.danger)
    return question([price], [leave], _stay(table, words))


def ending_early(table: TableView, user_id: int, words: Translator) -> list[Block]:
    def way(label: str, action: str, style: ButtonStyle = ButtonStyle.danger) -> list[Button]:
        return [button(words(label), control_id("end", table.id, action), style)]

    if not ending.must_choose(table, user_id):
        return question([words("end-question-for-all")], way("end-for-all", "now"), _stay(table, words))
    may_ask, may_concede = ending.may_ask(table, user_id), ending.may_concede(table, user_id)
    ways = way("end-as-my-loss", "concede") * may_concede
    ways += way("ask-the-others", "ask", ButtonStyle.primary) * may_ask
    why_not = "" if may_ask else small(words("remover-cannot-ask"))
    return question(
        [words("end-question" if may_concede else "end-question-substitute"), why_not],
        ways,
        _stay(table, words),
    )


def giving_up(table: TableView, words: Translator) -> list[Block]:
    give_up = button(words("give-up-now"), control_id("end", table.id, "concede"), ButtonStyle.danger)
    return question([words(table.venue.price_of_giving_up)], [give_up], _stay(table, words))


def replacing_practice(unfinished: TableView, computers: int, level: str, words: Translator) -> Message:
    old_level = words(f"level-{level_of(unfinished)}")
    price = words("practice-unfinished", level=old_level, count=len(unfinished.players) - 1)
    control = control_id("practice", unfinished.id, computers, level)
    anew = button(words("practice-anew", level=words(f"level-{level}")), control, ButtonStyle.danger)
    go_on = button(words("practice-go-on"), control_id("back", unfinished.id, "table"), ButtonStyle.primary)
    return Message(question([price], [anew], go_on))


def which_game(verb: str, tables: Sequence[TableView], night_id: int | None, words: Translator) -> Message:
    """Each button is that game's own control for the command, so it still asks before it costs anything."""
    buttons = [
        button(
            words(f"which-{table.venue.kind}", game=words(f"game-{table.game_name}")),
            control_id(verb, table.id, "open"),
        )
        for table in tables
    ]
    buttons += [button(words("which-night"), control_id(verb, "night", night_id))] * bool(night_id)
    return Message([text(words("which-game")), *map(row, buttons)])


def _stay(table: TableView, words: Translator) -> Button:
    return button(words("keep-playing"), control_id("end", table.id, "cancel"), ButtonStyle.primary)
