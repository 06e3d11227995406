"""/night, and all that sets when a night starts."""

import asyncio
from functools import partial
from typing import NamedTuple

import discord
from discord import app_commands

from bot.delivery.reply import Reply
from bot.games import GAME_UIS
from bot.model.errors import Refusal, StoreUnavailable
from bot.model.night import schedule
from bot.model.night.rounds import MOST_ROUNDS
from bot.model.night.start_time import ZoneNeeded, read_start, suggestion_for
from bot.model.night.state import BOTH, Night
from bot.model.parts import ServerSettings
from bot.runtime.clock import wall_time
from bot.ui.blocks import Message, clip, small, text
from bot.ui.words import language_for, translator_for
from bot.views.night import questions
from bot.views.night.wording import date_and_time
from bot.views.time_zones import zone_list
from cogs.base import BaseCog, Press, caller_of, choices, command, handles, tell
from cogs.invites import may_ping
from cogs.night import ask_about_ending
from cogs.places import check_bot_is_here, own_language, require
from cogs.time_zones import read_zone, suggest_zones

GAMES = [*GAME_UIS, BOTH]


class Plan(NamedTuple):
    """What /night was given. It is carried in a control's id while the time zone is asked for."""

    game: str
    rounds: int
    weekly: int
    role_id: int
    start: str


class NightPlans(BaseCog):
    @command("night")
    @app_commands.choices(game=choices("game", GAMES), repeat=choices("repeat", ["weekly"]))
    @app_commands.autocomplete(zone=suggest_zones)
    async def night(
        self,
        reply: Reply,
        game: str,
        rounds: app_commands.Range[int, 1, MOST_ROUNDS] = 3,
        start: str = "",
        repeat: str | None = None,
        ping: discord.Role | None = None,
        zone: str = "",
    ) -> None:
        await self._open(reply, Plan(game, rounds, int(bool(repeat)), ping.id if ping else 0, start), zone)

    @night.autocomplete("start")
    async def suggest_start(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        """One suggestion: the time that was understood, or why none was."""
        words = translator_for(language_for(interaction.locale))
        typed = typed.strip() or words("start-example")
        try:
            settings = await self.parlor.servers.settings(interaction.guild_id)
            zone = await read_zone(given) if (given := interaction.namespace.zone) else settings.time_zone
            day, time = suggestion_for(await _read(interaction, typed, zone), zone)
            label = f"{words('weekday', day=day)} {time}"
        except ZoneNeeded:
            label = words("start-zone-comes-next", typed=typed)
        except Refusal as refusal:
            label = words(refusal.key, **refusal.facts).replace("`", "")
        except StoreUnavailable:
            return []
        return [app_commands.Choice(name=clip(label, 100), value=clip(typed, 100))]

    @handles("zone:night")
    async def open_in_zone(self, press: Press) -> None:
        rounds, weekly, role_id = map(press.number, (2, 3, 4))
        plan = Plan(press.one_of(1, GAMES), rounds, weekly, role_id, ":".join(press.args[5:]))
        if not 1 <= plan.rounds <= MOST_ROUNDS:
            raise Refusal("unknown-control")
        await self._open(press.reply, plan, "".join(press.picked))

    @handles("plan:night")
    async def change_plan(self, press: Press) -> None:
        reply, loaded = press.reply, await self.night_of(press)
        loaded.night.check_run_by(press.caller)
        if press.word(2) == "draft":
            await reply.turn_page(questions.moving(loaded.night, reply.words, press.number(3), wall_time()))
        elif press.word(2) == "to":
            await self.parlor.night_plans.move(loaded, press.caller, press.number(3))
            await tell(reply, "night-you-moved", date=date_and_time(press.number(3)))
        else:
            await ask_about_ending(self.parlor.nights, loaded, reply)

    async def _open(self, reply: Reply, plan: Plan, given_zone: str) -> None:
        interaction, caller = reply.interaction, caller_of(reply)
        channel, settings = await self._check(reply, plan)
        zone, when = await read_zone(given_zone) if given_zone else settings.time_zone, None
        if plan.start:
            try:
                starts_at = await _read(interaction, plan.start, zone)
            except ZoneNeeded:
                await self._ask_for_zone(reply, plan)
                return
            when = schedule.schedule_for(starts_at, wall_time(), zone, weekly=bool(plan.weekly))
        night = Night(
            interaction.id,
            channel.guild.id,
            channel.id,
            plan.game,
            caller.user_id,
            plan.rounds,
            settings.language or own_language(interaction) or caller.language,
            settings,
            schedule=when,
            role_id=plan.role_id or None,
        )
        boards, is_private = self.parlor.night_delivery, reply.on_private_message
        show = boards.on_night_changed if is_private else partial(boards.answer_with_board, reply=reply)
        at = await self.parlor.night_plans.open(night, caller, zone, show)
        if is_private:
            key = "zone-is-set" if schedule.keeps_zone(night, caller, zone) else "zone-for-this-night"
            await tell(reply, key, zone=(zone or "").replace("_", " "))
        if at:
            await reply.add_note(reply.words("limit-invite", who=f"<@&{plan.role_id}>", when=f"<t:{at}:R>"))

    async def _check(self, reply: Reply, plan: Plan) -> tuple[discord.TextChannel, ServerSettings]:
        """Whether this person may hold this night here."""
        interaction, channel, member = reply.interaction, reply.interaction.channel, reply.interaction.user
        if not (isinstance(channel, discord.TextChannel) and isinstance(member, discord.Member)):
            raise Refusal("night-needs-a-channel")
        await check_bot_is_here(reply, self.parlor.sender)
        await self.parlor.servers.check_welcome(channel.guild.id, member.id)
        settings = await self.server_settings(reply)
        needed = settings.organiser_role_id
        if needed and not (member.get_role(needed) or caller_of(reply).moderator):
            raise Refusal("night-needs-role", role=f"<@&{needed}>")
        require(reply, "view_channel", "send_messages", "create_public_threads", "send_messages_in_threads")
        if plan.weekly and not plan.start:
            raise Refusal("night-repeat-needs-start")
        if plan.role_id:
            role = channel.guild.get_role(plan.role_id)
            if role is None or not may_ping(interaction, role.id, role.mentionable):
                raise Refusal("night-cannot-ping")
        return channel, settings

    async def _ask_for_zone(self, reply: Reply, plan: Plan) -> None:
        words = reply.words
        note = words("zone-is-kept" if caller_of(reply).moderator else "zone-is-not-kept")
        asked = text(words("zone-question"), small(note), small(words("zone-not-listed")))
        await reply.privately(Message([asked, zone_list(words, wall_time(), "night", *plan)]))


async def _read(interaction: discord.Interaction, typed: str, zone: str | None) -> int:
    language = str(interaction.locale).partition("-")[0]
    return await asyncio.to_thread(read_start, typed, language, zone, wall_time())
