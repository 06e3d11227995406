"""The controls of a game night's board, and going on with nights after an outage."""

from contextlib import suppress

from discord.ext import commands

from bot.delivery.reply import Reply
from bot.model.errors import StoreUnavailable
from bot.model.night.state import Night
from bot.services.nights import LoadedNight, Nights
from bot.views.night import questions
from bot.views.night.standings import standings_message
from cogs.base import BaseCog, Press, caller_of, handles, tell
from cogs.places import require


async def ask_about_ending(nights: Nights, loaded: LoadedNight, reply: Reply) -> None:
    loaded.night.check_run_by(caller_of(reply))
    is_playing = await nights.stands_to_lose(loaded.night, reply.interaction.user.id)
    await reply.turn_page(questions.ending(loaded.night, reply.words, is_playing=is_playing))


class GameNight(BaseCog):
    @handles("join:night")
    async def join(self, press: Press) -> None:
        loaded = await self.night_of(press)
        await self.parlor.nights.join(loaded, press.caller)
        self.parlor.night_delivery.answer_with_board(loaded, press.reply)

    @handles("leave:night")
    async def leave(self, press: Press) -> None:
        reply, loaded, answer = press.reply, await self.night_of(press), press.word(2)
        if answer == "cancel":
            await tell(reply, "night-goes-on")
        elif not await self.parlor.nights.leave(loaded, press.user_id, from_game=answer == "now"):
            await reply.privately(questions.leaving(loaded.night, reply.words))
        elif answer == "now":
            await tell(reply, "night-you-left")
        else:
            self.parlor.night_delivery.answer_with_board(loaded, reply)

    @handles("start:night")
    async def start(self, press: Press) -> None:
        reply, loaded = press.reply, await self.night_of(press)
        require(reply, "view_channel", "create_public_threads", "send_messages_in_threads")
        await self.parlor.night_plans.start(loaded, press.caller, press.number(2))
        if reply.on_private_message:
            await tell(reply, "night-started")
        else:
            self.parlor.night_delivery.answer_with_board(loaded, reply)

    @handles("end:night")
    async def end(self, press: Press) -> None:
        reply, loaded, caller = press.reply, await self.night_of(press), press.caller
        nights = self.parlor.nights
        loaded.night.check_run_by(caller)
        match press.word(2):
            case "cancel":
                await tell(reply, "night-goes-on")
            case "later":
                await nights.end_after_round(loaded, caller)
                await tell(reply, "night-ends-later" if loaded.night.is_open else "night-you-ended")
            case "skip":
                await self.parlor.night_plans.skip(loaded, caller)
                await tell(reply, "night-you-skipped")
            case "stop":
                repeated = loaded.night.repeats
                await nights.stop(loaded, caller)
                await tell(reply, "night-you-stopped" if repeated else "night-you-cancelled")
            case "now" | "concede" as way:
                if await nights.end_now(loaded, caller, conceding=way == "concede"):
                    await tell(reply, "night-you-ended")
                else:  # a game that began after the question was asked is not given up without another
                    await ask_about_ending(nights, loaded, reply)
            case _:
                await ask_about_ending(nights, loaded, reply)

    @handles("standings:night")
    async def standings(self, press: Press) -> None:
        reply, night = press.reply, (await self.night_of(press)).night
        page = press.number(3) if press.word(2) == "page" else 0
        await reply.turn_page(standings_message(night, reply.words, press.user_id, page))

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        def is_gone(night: Night) -> bool:
            guild = self.bot.get_guild(night.guild_id)
            return guild is None or not (guild.unavailable or guild.get_channel(night.channel_id))

        with suppress(StoreUnavailable):
            for loaded in await self.parlor.night_runner.catch_up(is_gone):
                self.parlor.night_delivery.resume(loaded)

    @commands.Cog.listener()
    async def on_resumed(self) -> None:
        """The host may have slept, which timers do not count."""
        for loaded in self.parlor.nights.all_open:
            self.parlor.night_runner.advance_soon(loaded)
