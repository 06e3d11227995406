"""Short messages that point to a table."""

from collections.abc import Callable

from bot.model.results import winners_of
from bot.model.table import Call, Player, Table
from bot.ui.blocks import Message
from bot.ui.context import mention, name_of
from bot.ui.names import escaped
from bot.words import Translator, translator_for


def channel_link(table: Table) -> str:
    return f"https://discord.com/channels/{table.guild_id}/{table.channel_id}"


def outcome(table: Table, words: Translator) -> str:
    """How a table ended, in one line."""
    winners = [mention(seat, table.players[seat], words) for seat in winners_of(table)]
    result = words("winners", who=words.list(winners), count=len(winners)) if winners else ""
    if table.status == "over":
        return result or words("no-winner")
    ender = table.ended_by and f"**{escaped(name_of(table.ended_by, words))}**"
    by_name = {"ended": "closed-ended-by", "idle": "closed-idle-by"} if ender else {}
    key = by_name.get(table.close_reason or "", f"closed-{table.close_reason}")
    return f"{words(key, who=ender or '')} {result}".strip()


def ping(table: Table, player: Player, message_id: int | None, to_wall: Callable[[float], int]) -> Message:
    assert player.user_id is not None
    words, link = translator_for(table.language), f"{channel_link(table)}/{message_id or ''}"
    line = words("ping", mention=f"<@{player.user_id}>", link=link)
    if table.pace != "none" and table.deadline is not None:
        line += " " + words("ping-deadline", when=f"<t:{to_wall(table.deadline)}:R>")
    return Message(content=line, pinged_users=[player.user_id])


def thread_notice(table: Table) -> Message:
    """In the channel above a game's own thread."""
    words = translator_for(table.language)
    facts = {"game": words(f"game-{table.game_name}"), "thread": f"<#{table.channel_id}>"}
    if table.status == "lobby":
        host = next((one.name for one in table.players if one.user_id == table.host_id), "")
        return Message(content=words("opened-in-thread", who=escaped(host), **facts))
    if table.status == "playing":
        return Message(content=words("playing-in-thread", **facts))
    return Message(content=words("ended-in-thread", outcome=outcome(table, words), **facts))


def removal(table: Table, user_id: int) -> Message:
    language = next((one.language for _, one in table.everyone if one.user_id == user_id), table.language)
    words = translator_for(language)
    return Message(
        content=words(
            "you-have-been-removed", game=words(f"game-{table.game_name}"), channel=f"<#{table.channel_id}>"
        )
    )


def call(table: Table, made: Call) -> Message:
    words = translator_for(table.language)
    mentions = " ".join([*[f"<@{one}>" for one in made.users], *[f"<@&{one}>" for one in made.roles]])
    caller = next((player.name for player in table.players if made.by and player.user_id == made.by), "")
    facts = {
        "who": escaped(caller or words("someone")),
        "game": words(f"game-{table.game_name}"),
        "link": channel_link(table),
    }
    content = f"{mentions} {words(f'call-{made.reason}', **facts)}"
    return Message(content=content, pinged_users=made.users, pinged_roles=made.roles)


def slow_notice(
    table: Table, player: Player, kind: str, to_wall: Callable[[float], int], *, in_channel: bool = False
) -> Message:
    """`kind` is `warning`, `away`, `taken` or `ended`."""
    assert player.user_id is not None
    words = translator_for(table.language if in_channel else player.language)
    line = words(
        f"notice-{kind}",
        game=words(f"game-{table.game_name}"),
        channel=f"<#{table.channel_id}>",
        when=f"<t:{to_wall(table.deadline or 0)}:R>",
        outcome="" if table.is_open else outcome(table, words),
    )
    content = (
        f"<@{player.user_id}> " * in_channel + f"{line} {words('notice-footer', link=channel_link(table))}"
    )
    return Message(content=content, pinged_users=[player.user_id] * in_channel)
