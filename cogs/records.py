"""What is kept of past games: /replay and /privacy."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

import discord
from discord import app_commands

from bot.clock import today
from bot.delivery.reply import Reply
from bot.errors import Refusal, StoreUnavailable
from bot.model.records import is_embargoed
from bot.model.table import Table
from bot.services.forgetting import forget_person
from bot.store import tables as stored
from bot.ui.blocks import OPTION_LIMIT, Message, digest, text
from bot.ui.context import name_of as shown_name
from bot.ui.matching import TYPED_LIMIT, Choice, pick, suggestions
from bot.views import guide, replay
from bot.words import Translator, language_for, translator_for
from cogs.base import ANYWHERE, BaseCog, Handler, Press, command

RECENT_GAMES = 200  # looked through for those that the caller may see


class Records(BaseCog):
    def handlers(self) -> dict[str, Handler]:
        return {"replay": self.turn_page, "record": self.send_record, "forget": self.forget}

    @command("replay", game="option-finished")
    async def replay(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self.answering(interaction) as reply:
            game = (game or "").strip()[:TYPED_LIMIT]
            if not re.fullmatch(r"[0-9]{15,19}", game):
                visible = await self._visible_games(interaction)
                here = sorted(
                    visible, key=lambda one: (one.channel_id != interaction.channel_id, -(one.ended_at or 0))
                )
                latest = next((str(table.id) for table in here), "")
                game = (pick(_as_choices(visible, reply.words), game) if game else latest) or ""
            if not game or int(game) >= 1 << 63:
                raise Refusal("no-replay")
            await self._show_replay(reply, int(game), 0)

    @replay.autocomplete("game")
    async def finished_games(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        words, found = translator_for(language_for(interaction.locale)), []
        with suppress(StoreUnavailable):
            found = suggestions(
                _as_choices(await self._visible_games(interaction), words), typed[:TYPED_LIMIT]
            )
        return [app_commands.Choice(name=one.shown, value=one.value) for one in found[:OPTION_LIMIT]]

    @command("privacy")
    @ANYWHERE
    async def privacy(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await reply.turn_page(guide.privacy_page(reply.words, self.parlor.settings))

    async def turn_page(self, press: Press) -> None:
        await self._show_replay(press.reply, press.number(0), press.number(1), anew=press.word(2) == "open")

    async def send_record(self, press: Press) -> None:
        reply = press.reply
        table = await self._replayable(reply, press.number(0))
        if not reply.interaction.app_permissions.attach_files:
            raise Refusal("missing-permissions", permissions=reply.words("permission-attach_files"))
        await reply.privately(replay.record_message(table, reply.words))

    async def forget(self, press: Press) -> None:
        reply, words = press.reply, press.reply.words
        if press.word(0) == "ask":
            await reply.turn_page(guide.confirm_forgetting(words))
        elif press.word(0) == "yes":
            await reply.turn_page(Message([text(words("deleting"))]))
            await self.parlor.nights.forget(reply.interaction.user.id)
            self.parlor.calls.without_notices.discard(reply.interaction.user.id)
            await forget_person(self.tables, self.database, reply.interaction.user.id, self.delivery.forget)
            self.parlor.timekeeper.expect(self.parlor.clock.now())
            await reply.turn_page(Message([text(words("deleted"))]))
        else:
            await reply.turn_page(guide.privacy_page(words, self.parlor.settings))

    async def _show_replay(self, reply: Reply, table_id: int, turn: int, *, anew: bool = False) -> None:
        table = await self._replayable(reply, table_id)
        pictures = (await self.server_settings(reply)).pictures
        await (reply.privately if anew else reply.turn_page)(
            replay.replay_page(table, reply.words, turn, pictures=pictures)
        )

    async def _replayable(self, reply: Reply, table_id: int) -> Table:
        """Checked on every page. A game that may not be seen gets the same answer as none."""
        try:
            table = (await self.tables.load(table_id)).table
        except Refusal:
            raise Refusal("no-replay") from None
        if is_embargoed(table, today()) and table.host_id != reply.interaction.user.id:
            raise Refusal("daily-closed")
        if table.status != "over" or not _may_see(reply.interaction, table):
            raise Refusal("no-replay")
        return table

    async def _visible_games(self, interaction: discord.Interaction) -> list[Table]:
        query = partial(
            stored.recently_finished,
            guild_id=interaction.guild_id or 0,
            user_id=interaction.user.id,
            limit=RECENT_GAMES,
        )
        return [table for table in await self.database.read(query) if _may_see(interaction, table)]


def _as_choices(tables: list[Table], words: Translator) -> list[Choice]:
    """Each label ends its date with a few digits of the id, so that no two are the same."""
    choices = []
    for table in tables:
        day = datetime.fromtimestamp(table.ended_at or 0, UTC).strftime("%Y-%m-%d %H:%M UTC")
        players = words.list([shown_name(player, words) for player in table.players])
        label = f"{day} #{digest(table.id)[:3]} · {words(f'game-{table.game_name}')} · {players}"
        choices.append(Choice(str(table.id), label))
    return choices


def _may_see(interaction: discord.Interaction, table: Table) -> bool:
    guild, member = interaction.guild, interaction.user
    if table.is_private:
        # Others come to a daily challenge only by the button on a result that its player has posted.
        return table.host_id == member.id or (table.daily is not None and interaction.message is not None)
    if guild is None or guild.id != table.guild_id or not isinstance(member, discord.Member):
        return False
    if table.channel_id == interaction.channel_id:
        return True
    # A private thread is no guild channel and has no `parent_id` here, so it is seen only from inside.
    channel = guild.get_channel(table.parent_id or table.channel_id)
    return channel is not None and channel.permissions_for(member).view_channel
