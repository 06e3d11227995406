"""Opening a table, and the commands that act on this channel's table."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import cast

import discord
from discord import app_commands

from bot.clock import wall_time
from bot.commands import phrase
from bot.errors import Refusal
from bot.model import lobby, seats, turns
from bot.model.shown import Shown
from bot.model.table import Pace, ServerSettings, Table
from bot.store import servers
from bot.store import tables as stored
from bot.transport.api import TOKEN_LIFE, Body, Trouble
from bot.transport.reply import NO_MENTIONS, Reply
from bot.ui.names import escaped
from bot.views.private import hand_message
from bot.words import language_for, translator_for
from cogs.base import GAME_CHOICES, BaseCog, Handler, Press, command, name_of

PACE_CHOICES = [app_commands.Choice(name=phrase(f"pace-{pace}"), value=pace) for pace in turns.MOVE_TIME]


class Play(BaseCog):
    def handlers(self) -> dict[str, Handler]:
        return {"rematch": self.rematch, "hand": self.press_hand}

    @command("play", game="option-game", pace="option-pace")
    @app_commands.choices(game=GAME_CHOICES, pace=PACE_CHOICES)
    async def play(self, interaction: discord.Interaction, game: str, pace: str | None = None) -> None:
        async with self.answering(interaction) as reply:
            table, settings = await self._new_table(reply, game)
            table = replace(table, pace=cast(Pace, pace or table.pace))
            if settings.threads and isinstance(interaction.channel, discord.TextChannel):
                await self._open_in_thread(reply, table)
            else:
                await self._open_here(reply, table)

    @command("table")
    async def table(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self.delivery.post_again(await self.room_here(reply), reply)

    @command("hand")
    async def hand(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self._show_hand((await self.room_here(reply)).table, reply)

    @command("leave")
    async def leave(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            room = await self.room_here(reply)
            table = await self.tables.change(
                room, lambda table, now: seats.leave(table, interaction.user.id, now)
            )
            await reply.say("left-game" if table.match else "left-lobby")

    @command("remove", player="option-player")
    async def remove(self, interaction: discord.Interaction, player: discord.User) -> None:
        async with self.answering(interaction) as reply:
            room, caller = await self.room_here(reply), self.caller(reply)
            await self.tables.change(room, lambda table, now: seats.remove(table, caller, player.id, now))
            await reply.say("removed", who=escaped(name_of(player)))

    @command("end")
    async def end(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            room, caller = await self.room_here(reply), self.caller(reply)
            await self.tables.change(room, lambda table, _: seats.end(table, caller))
            await reply.say("ended")

    async def press_hand(self, press: Press) -> None:
        await self._show_hand((await self.room_of(press)).table, press.reply)

    async def rematch(self, press: Press) -> None:
        """The first press opens a lobby on the same terms. Later ones join it."""
        reply = press.reply
        finished = (await self.tables.room(press.number(0))).table
        if finished.is_open or finished.channel_id != reply.interaction.channel_id:
            raise Refusal("stale")
        try:
            fresh, _ = await self._new_table(reply, finished.game_name)
            await self._open_here(reply, lobby.rematch(finished, fresh))
        except Refusal as refusal:
            if refusal.key != "channel-busy":
                raise
            room, caller = await self.tables.room_in(finished.channel_id), self.caller(reply)
            if room.table.rematch_of != finished.id:
                raise
            await self.tables.change(room, lambda table, now: lobby.join(table, caller, now))
            reply.interaction.extras["room"] = room
            await reply.say("joined-rematch")

    async def _show_hand(self, table: Table, reply: Reply) -> None:
        message = hand_message(
            table, turns.own_seat(table, reply.interaction.user.id), reply.words, in_dm=False
        )
        await self.show_privately(reply, message, pictures=table.pictures, anew=True)

    async def _new_table(self, reply: Reply, game: str) -> tuple[Table, ServerSettings]:
        interaction, caller = reply.interaction, self.caller(reply)
        channel, guild_id = interaction.channel, interaction.guild_id
        if guild_id is None or channel is None:
            raise Refusal("servers-only")
        settings = await self.parlor.database.read(partial(servers.settings_of, guild_id=guild_id))
        is_public_thread = isinstance(channel, discord.Thread) and not channel.is_private()
        table = Table(
            id=interaction.id,
            guild_id=guild_id,
            channel_id=channel.id,
            parent_id=getattr(channel, "parent_id", None) if is_public_thread else None,
            game_name=game,
            host_id=caller.user_id,
            players=(caller.as_player(),),
            options=dict(settings.options.get(game, {})),
            pace=settings.pace,
            aids=settings.aids,
            pictures=settings.pictures,
            language=settings.language or language_for(interaction.guild_locale),
        )
        return table, settings

    async def _open_here(self, reply: Reply, table: Table) -> None:
        interaction = reply.interaction
        in_thread = isinstance(interaction.channel, discord.Thread)
        _require(reply, "view_channel", "send_messages_in_threads" if in_thread else "send_messages")
        if table.channel_id in self.tables.open_by_channel:
            await self._clear_deserted(table.channel_id)
        may_attach = interaction.app_permissions.attach_files
        shown = Shown(token=interaction.token, token_until=wall_time() + TOKEN_LIFE, may_attach=may_attach)
        room = await self.tables.open(table, shown)
        self.delivery.answer_with_new_table(self.note(room, reply), reply)
        if table.pictures and not may_attach:
            missing = reply.words("permission-attach_files")
            self.delivery.add_private_word(room, reply, reply.words("no-pictures-here", permission=missing))

    async def _clear_deserted(self, channel_id: int) -> None:
        """A game that everyone has left for good does not hold its channel."""

        def clear(table: Table, _: float) -> Table:
            if table.is_open and any(player.holds_seat for player in table.players):
                raise Refusal("channel-busy")
            return turns.close(table, "abandoned")

        try:
            await self.tables.change(await self.tables.room_in(channel_id), clear)
        except Refusal as refusal:
            if refusal.key == "channel-busy":
                raise

    async def _open_in_thread(self, reply: Reply, table: Table) -> None:
        _require(reply, "view_channel", "create_public_threads", "send_messages_in_threads")
        api, settings, words = self.parlor.api, self.parlor.settings, translator_for(table.language)
        limits = (settings.tables_per_server, settings.tables_per_host)
        await self.parlor.database.read(
            lambda db: stored.check_room(db, table.guild_id, table.host_id, *limits)
        )
        game, host = words(f"game-{table.game_name}"), table.players[0].name
        try:
            thread_id = await api.open_thread(
                await api.pacer.for_table(), table.channel_id, f"{game} · {host}"
            )
        except Trouble:
            raise Refusal("thread-failed") from None
        table = replace(table, channel_id=thread_id, parent_id=table.channel_id)
        room = await self.tables.open(table, Shown(may_attach=reply.interaction.app_permissions.attach_files))
        reply.interaction.extras["room"] = room
        line = words("opened-in-thread", who=escaped(host), game=game, thread=f"<#{thread_id}>")
        body = Body({"content": line, "allowed_mentions": NO_MENTIONS})
        with suppress(Trouble):
            if await reply.publish(body) is None:
                await reply.privately(body)


def _require(reply: Reply, *permissions: str) -> None:
    held = reply.interaction.app_permissions
    if not all(getattr(held, name) for name in permissions):
        missing = [name for name in (*permissions, "attach_files") if not getattr(held, name)]
        raise Refusal(
            "missing-permissions",
            permissions=reply.words.list([reply.words(f"permission-{n}") for n in missing]),
        )
