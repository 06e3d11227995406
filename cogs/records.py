"""What is kept of past games: /replay and /privacy."""

import re
from datetime import UTC, datetime

import discord
from discord import app_commands

from bot.delivery.reply import Reply
from bot.model.errors import Refusal, StoreUnavailable
from bot.model.records import record_of
from bot.model.table import Table
from bot.runtime.clock import today
from bot.ui.blocks import digest
from bot.ui.context import name_of as shown_name
from bot.ui.matching import TYPED_LIMIT, Choice, pick, suggestions
from bot.ui.words import Translator, language_for, translator_for
from bot.views import guide, replay
from cogs.base import ANYWHERE, BaseCog, Press, command, handles, suggested, tell, visitor_of


class Records(BaseCog):
    @command("replay", game="finished")
    async def replay(self, reply: Reply, game: str | None = None) -> None:
        game = (game or "").strip()[:TYPED_LIMIT]
        if not re.fullmatch(r"[0-9]{15,19}", game):
            past = await self.parlor.finder.past_games(visitor_of(reply.interaction))
            game = (pick(_as_choices(past, reply.words), game) if game else past and str(past[0].id)) or ""
        if not game or int(game) >= 1 << 63:
            raise Refusal("no-replay")
        await self._show_replay(reply, int(game), 0)

    @replay.autocomplete("game")
    async def finished_games(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        try:
            past = await self.parlor.finder.past_games(visitor_of(interaction))
        except StoreUnavailable:
            return []
        words = translator_for(language_for(interaction.locale))
        return suggested(suggestions(_as_choices(past, words), typed[:TYPED_LIMIT]))

    @command("privacy")
    @ANYWHERE
    async def privacy(self, reply: Reply) -> None:
        await reply.turn_page(guide.privacy_page(reply.words, self.parlor.settings))

    @handles("replay")
    async def turn_page(self, press: Press) -> None:
        await self._show_replay(press.reply, press.number(0), press.number(1), anew=press.word(2) == "open")

    @handles("record")
    async def send_record(self, press: Press) -> None:
        reply = press.reply
        table = await self.parlor.finder.past_game(press.number(0), visitor_of(reply.interaction))
        if not reply.interaction.app_permissions.attach_files:
            raise Refusal("missing-permissions", permissions=reply.words("permission-attach_files"))
        record = record_of(table, with_key=not table.venue.is_embargoed(today()))
        await reply.privately(replay.record_message(table.public, record, reply.words))

    @handles("forget")
    async def forget(self, press: Press) -> None:
        reply, words = press.reply, press.reply.words
        if press.word(0) == "ask":
            await reply.turn_page(guide.confirm_forgetting(words))
        elif press.word(0) == "yes":
            await tell(reply, "deleting")
            await self.parlor.privacy.forget(press.user_id)
            await tell(reply, "deleted")
        else:  # opened from a table's panel, it must not take that over
            show = reply.privately if press.word(0) == "open" else reply.turn_page
            await show(guide.privacy_page(words, self.parlor.settings))

    async def _show_replay(self, reply: Reply, table_id: int, turn: int, *, anew: bool = False) -> None:
        table = await self.parlor.finder.past_game(table_id, visitor_of(reply.interaction))
        pictures = (await self.server_settings(reply)).pictures
        await (reply.privately if anew else reply.turn_page)(
            replay.replay_page(table.public, table.sights, reply.words, turn, pictures=pictures)
        )


def _as_choices(tables: list[Table], words: Translator) -> list[Choice]:
    """Each label ends its date with a few digits of the id, so that no two are the same."""
    choices = []
    for table in tables:
        day = datetime.fromtimestamp(table.ending.at or 0, UTC).strftime("%Y-%m-%d %H:%M UTC")
        players = words.list([shown_name(player, words) for player in table.players])
        label = f"{day} #{digest(table.id)[:3]} · {words(f'game-{table.game_name}')} · {players}"
        choices.append(Choice(str(table.id), label))
    return choices
