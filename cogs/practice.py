"""/practice and /daily."""

from collections.abc import Sequence

from discord import app_commands

from bot.delivery.reply import Reply, server_of
from bot.games import GAME_UIS
from bot.model import practice
from bot.model.daily import has_daily_result
from bot.model.errors import Refusal
from bot.model.parts import Player
from bot.model.table import Table
from bot.runtime.clock import today
from bot.views.daily import carried_over_note, shared_result
from bot.views.lobby import computer_names
from bot.views.questions import replacing_practice
from cogs.base import ANYWHERE, GAME_CHOICES, BaseCog, Press, caller_of, choices, command, handles
from engine.players import LEVELS


class Practice(BaseCog):
    @command("practice")
    @app_commands.choices(game=GAME_CHOICES, level=choices("level", LEVELS))
    @ANYWHERE
    async def practice(
        self,
        reply: Reply,
        game: str,
        computers: app_commands.Range[int, 1] | None = None,
        level: str | None = None,
    ) -> None:
        await self._practise(reply, game, computers, level)

    @command("daily")
    @app_commands.choices(game=GAME_CHOICES)
    @ANYWHERE
    async def daily(self, reply: Reply, game: str) -> None:
        table, names = await self._private_table(reply, game), computer_names(reply.words.language, today())
        loaded = await self.parlor.private_games.begin_daily(table, server_of(reply.interaction) or 0, names)
        self.delivery.answer_with_panel(loaded, reply, None, anew=True)
        await reply.add_note(carried_over_note(loaded.table.public, reply.words, today()))

    @handles("rematch:practice")
    async def play_again(self, press: Press) -> None:
        finished = (await self.table_of(press, 1)).table
        level = practice.level_to_play_again(finished, going_up=press.word(2) == "up")
        await self._practise(
            press.reply, finished.game_name, len(finished.players) - 1, level, keep=finished.players
        )

    @handles("practice:new")
    async def start(self, press: Press) -> None:
        await self._practise(press.reply, press.one_of(1, GAME_UIS), None, None)

    @handles("practice")
    async def start_anew(self, press: Press) -> None:
        old, level = (await self.table_of(press)).table, press.one_of(2, LEVELS)
        await self._practise(press.reply, old.game_name, max(press.number(1), 1), level, give_up=old.id)

    @handles("share")
    async def share(self, press: Press) -> None:
        table = (await self.table_of(press)).table
        if not has_daily_result(table):
            raise Refusal("stale")
        reply = press.reply
        where = reply.interaction.guild_id or reply.channel_id
        await self.parlor.limits.spend("daily-post", press.user_id, (where, table.id))
        await reply.publicly(shared_result(table.public, reply.words))

    async def _practise(
        self,
        reply: Reply,
        game: str,
        computers: int | None,
        level: str | None,
        give_up: int | None = None,
        keep: Sequence[Player] = (),
    ) -> None:
        table = await self._private_table(reply, game)
        names = computer_names(reply.words.language, table.id, keep)
        loaded = await self.parlor.private_games.begin_practice(table, computers or 1, level, names, give_up)
        has = (len(loaded.table.players) - 1, practice.level_of(loaded.table) or "")
        asked = (computers or has[0], level or has[1])
        if asked == has:
            self.delivery.answer_with_panel(loaded, reply, None, anew=give_up is None)
        else:
            await reply.privately(replacing_practice(loaded.table.public, *asked, reply.words))

    async def _private_table(self, reply: Reply, game: str) -> Table:
        pictures = (await self.server_settings(reply)).pictures
        return practice.private_table(reply.interaction.id, game, caller_of(reply), pictures=pictures)
