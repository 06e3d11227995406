"""Slash commands and controls: parse, call the table service, answer. No rules and no SQL."""

from bot.app import ParlorBot
from cogs.controls import Controls
from cogs.events import Events
from cogs.guide import Guide
from cogs.jackal import Jackal
from cogs.play import Play
from cogs.records import Records
from cogs.roach import Roach
from cogs.server import Server


async def setup(bot: ParlorBot) -> None:
    for cog in (Play, Roach, Jackal, Guide, Records, Server, Controls, Events):
        await bot.add_cog(cog(bot), override=True)
