"""What is kept of past games: /stats, /leaderboard, /replay and /privacy."""

from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

import discord
from discord import app_commands

from bot.errors import Refusal, StoreUnavailable
from bot.model.table import Table
from bot.services.forgetting import forget_person
from bot.store import standings
from bot.store import tables as stored
from bot.transport.reply import Reply
from bot.ui.blocks import OPTION_LIMIT, Message, clip, text
from bot.views import guide, replay
from bot.views.standings import leaderboard_message, stats_message
from bot.words import language_for, translator_for
from cogs.base import GAME_CHOICES, BaseCog, Handler, Press, command, name_of
from engine.games import GAMES

LEADERS = 10
RECENT_GAMES = 200  # looked through for those that the caller may see


class Records(BaseCog):
    def handlers(self) -> dict[str, Handler]:
        return {"replay": self.turn_page, "record": self.send_record, "forget": self.forget}

    @command("stats", user="option-user")
    async def stats(self, interaction: discord.Interaction, user: discord.User | None = None) -> None:
        async with self.answering(interaction) as reply:
            whose, guild_id = user or interaction.user, interaction.guild_id or 0
            found = await self.parlor.database.read(
                lambda db: {game: standings.standing_of(db, guild_id, game, whose.id) for game in GAMES}
            )
            await self.show_privately(reply, stats_message(reply.words, name_of(whose), found))

    @command("leaderboard", game="option-game")
    @app_commands.choices(game=GAME_CHOICES)
    async def leaderboard(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self.answering(interaction) as reply:
            games, guild_id = [game] if game else list(GAMES), interaction.guild_id or 0
            boards = await self.parlor.database.read(
                lambda db: {name: standings.leaders(db, guild_id, name, LEADERS) for name in games}
            )
            await self.show_privately(reply, leaderboard_message(reply.words, boards))

    @command("replay", game="option-finished")
    async def replay(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self.answering(interaction) as reply:
            if game is None:
                visible = sorted(
                    await self._visible_games(interaction),
                    key=lambda t: t.channel_id != interaction.channel_id,
                )
                if not visible:
                    raise Refusal("no-replay")
                game = str(visible[0].id)
            if not (game.isascii() and game.isdigit() and len(game) <= 19 and int(game) < 1 << 63):
                raise Refusal("no-replay")
            await self._show_replay(reply, int(game), 0)

    @replay.autocomplete("game")
    async def finished_games(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        words, choices = translator_for(language_for(interaction.locale)), []
        with suppress(StoreUnavailable):
            for table in await self._visible_games(interaction):
                day = datetime.fromtimestamp(table.ended_at or 0, UTC).strftime("%Y-%m-%d %H:%M UTC")
                players = words.list([player.name or words("former-player") for player in table.players])
                label = f"{day} · {words(f'game-{table.game_name}')} · {players}"
                if typed.casefold() in label.casefold():
                    choices.append(app_commands.Choice(name=clip(label, 100), value=str(table.id)))
        return choices[:OPTION_LIMIT]

    @command("privacy")
    async def privacy(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self.show_privately(reply, guide.privacy_page(reply.words, self.parlor.settings))

    async def turn_page(self, press: Press) -> None:
        await self._show_replay(press.reply, press.number(0), press.number(1))

    async def send_record(self, press: Press) -> None:
        reply = press.reply
        table = await self._replayable(reply, press.number(0))
        if not reply.interaction.app_permissions.attach_files:
            raise Refusal("missing-permissions", permissions=reply.words("permission-attach_files"))
        await self.show_privately(reply, replay.record_message(table, reply.words), anew=True)

    async def forget(self, press: Press) -> None:
        reply, words = press.reply, press.reply.words
        if press.word(0) == "ask":
            await self.show_privately(reply, guide.confirm_forgetting(words))
        elif press.word(0) == "yes":
            await forget_person(self.tables, self.parlor.database, reply.interaction.user.id)
            await self.show_privately(reply, Message([text(words("deleted"))]))
        else:
            await self.show_privately(reply, guide.privacy_page(words, self.parlor.settings))

    async def _show_replay(self, reply: Reply, table_id: int, turn: int) -> None:
        table = await self._replayable(reply, table_id)
        await self.show_privately(
            reply, replay.replay_page(table, reply.words, turn), pictures=table.pictures
        )

    async def _replayable(self, reply: Reply, table_id: int) -> Table:
        """Checked on every page. A game that may not be seen gets the same answer as none."""
        try:
            table = (await self.tables.room(table_id)).table
        except Refusal:
            raise Refusal("no-replay") from None
        if table.status != "over" or not _may_see(reply.interaction, table):
            raise Refusal("no-replay")
        return table

    async def _visible_games(self, interaction: discord.Interaction) -> list[Table]:
        query = partial(stored.recently_finished, guild_id=interaction.guild_id or 0, limit=RECENT_GAMES)
        return [table for table in await self.parlor.database.read(query) if _may_see(interaction, table)]


def _may_see(interaction: discord.Interaction, table: Table) -> bool:
    guild, member = interaction.guild, interaction.user
    if guild is None or guild.id != table.guild_id or not isinstance(member, discord.Member):
        return False
    if table.channel_id == interaction.channel_id:
        return True
    # A private thread is no guild channel and has no `parent_id` here, so it is seen only from inside.
    channel = guild.get_channel(table.parent_id or table.channel_id)
    return channel is not None and channel.permissions_for(member).view_channel
