"""A table in a server's channel or thread, with its pings and hands."""

from collections.abc import Iterator
from functools import partial

from bot.delivery.reply import Reply
from bot.delivery.steps import Answer, Wanted, fixed, worth_a_try
from bot.delivery.venues.public import PublicMessages
from bot.games import GAME_UIS
from bot.model.message_state import TABLE, Destination, Status
from bot.model.parts import DAY
from bot.model.venues import ServerChannel
from bot.runtime.clock import wall_time
from bot.ui.blocks import Message
from bot.ui.words import translator_for
from bot.views import notices
from bot.views.hand import hand_dm, hand_version
from bot.views.table import table_message

THREAD_NOTICE = "thread-notice"


class ServerMessages(PublicMessages):
    destination = Destination.CHANNEL

    @property
    def _venue(self) -> ServerChannel:
        venue = self._loaded.table.venue
        assert isinstance(venue, ServerChannel)
        return venue

    def wanted(self) -> dict[str, Wanted]:
        return {
            TABLE: self._table(
                partial(self._cached_render, TABLE, lambda: table_message(self._view, self._to_wall))
            ),
            **self._cached_render("hands", lambda: dict(self._hands())),
            **dict(self._notices()),
            **dict(self._turn_ping()),
            **dict(self._lobby_pings()),
            **dict(self._slow_notices()),
            **dict(self._panels()),
        }

    def opening_key(self) -> str:
        return THREAD_NOTICE if self._venue.has_thread_notice else TABLE

    def on_interaction(self, reply: Reply) -> None:
        """It is also kept for a private word, in case its maker's DMs turn out to be closed."""
        table, user_id = self._loaded.table, reply.interaction.user.id
        if reply.interaction.extras.get("table") is self._loaded:  # not so for the button of an earlier game
            updater = self._context.delivery.updater(self)
            updater.sync_from_press(TABLE, reply)
            updater.note(TABLE, worth_a_try)
        has_hand = self._state(f"hand:{user_id}").status is Status.SHOWN
        if table.is_open and GAME_UIS[table.game_name].hand and not has_hand:
            self._context.replies[table.id, user_id] = reply
            self._tell_of_closed_dms(user_id)

    async def on_message_changed(self, key: str) -> None:
        await super().on_message_changed(key)
        if key.startswith("hand:"):
            self._tell_of_closed_dms(int(key.removeprefix("hand:")))

    def _is_reachable(self) -> bool:
        """False in a server's outage, or a locked thread."""
        guild, channel_id = self._context.client.get_guild(self._venue.guild_id), self._venue.channel_id
        thread = guild.get_thread(channel_id) if guild else None
        in_outage, locked = guild is not None and guild.unavailable, thread is not None and thread.locked
        return not (in_outage or locked or channel_id in self._context.locked_threads)

    def _tell_of_closed_dms(self, user_id: int) -> None:
        status, key = self._state(f"hand:{user_id}").status, f"dms-closed:{user_id}"
        if status not in (Status.SHOWN, Status.UNREACHABLE):
            return
        reply, delivery = self._context.replies.pop((self.id, user_id), None), self._context.delivery

        async def tell(reply: Reply) -> None:
            await reply.settled()
            updater = delivery.updater(self)
            if self._state(key).message_id is None and key not in updater.busy:
                updater.answer_with(key, reply, Answer.NEW)
            updater.refresh()

        if reply is not None and status is Status.UNREACHABLE:
            delivery.workers.spawn(tell(reply))

    def _hands(self) -> Iterator[tuple[str, Wanted]]:
        table, view = self._loaded.table, self._view
        for _, player in table.everyone if table.match and GAME_UIS[table.game_name].hand else ():
            if (user_id := player.user_id) is not None:
                own = table.hand_of(player)
                hand, version = partial(hand_dm, view, own, player), hand_version(view, own, player)
                wanted = Wanted(Destination.DM, user_id, version, hand, may_post=own is not None)
                yield f"hand:{user_id}", wanted

    def _notices(self) -> Iterator[tuple[str, Wanted]]:
        table, venue = self._view, self._venue
        if venue.has_thread_notice and venue.parent_id is not None:
            notice = self._cached_render(THREAD_NOTICE, lambda: notices.thread_notice(table))
            yield THREAD_NOTICE, fixed(Destination.CHANNEL, venue.parent_id, notice, may_post=table.is_open)
        for user_id in table.seating.barred:
            removal = partial(notices.removal, table, user_id)
            yield f"removed:{user_id}", Wanted(Destination.DM, user_id, "removed", removal, table.is_open)
        for _, player in table.everyone:
            if self._state(f"hand:{player.user_id}").status is Status.UNREACHABLE:
                notice = Message(content=translator_for(player.language)("dms-closed"))
                yield f"dms-closed:{player.user_id}", fixed(Destination.PRIVATE, venue.channel_id, notice)

    def _turn_ping(self) -> Iterator[tuple[str, Wanted]]:
        table = self._view
        if table.timing.pinged_turn == table.turn and (player := table.person_to_move):
            ping = partial(notices.ping, table, player, self._state(TABLE).message_id, self._to_wall)
            key = f"ping:{table.turn}" if not player.substitute else f"ping:{table.turn}:{player.user_id}"
            version, is_due = f"ping {table.timing.deadline}", self._shows_turn() and not table.paused
            yield key, Wanted(Destination.CHANNEL, self._channel_id, version, ping, is_due)

    def _slow_notices(self) -> Iterator[tuple[str, Wanted]]:
        table = self._view
        if table.sight is None or table.terms.pace == "live" or table.keeps_no_one_waiting:
            return
        for seat, player in table.everyone:
            if player.user_id is None or not player.holds_seat:
                continue
            if table.players[seat] is not player:
                kind = "taken"
            elif not table.is_open:
                kind = "ended"
            elif player.presence == "away":
                kind = "away"
            elif table.timing.warned_turn == table.turn and seat == table.to_move:
                kind = "warning"
            else:
                continue
            is_fresh = table.is_open or wall_time() - (table.ending.at or 0) < DAY
            wanted = is_fresh and self._context.wants_notices(player.user_id)
            key = f"{kind}:{player.user_id}"
            notice = partial(notices.slow_notice, table, player, kind, self._to_wall)
            yield self._once(key, Destination.DM, player.user_id, notice, when=wanted)
            if kind == "warning" and self._state(key).status is Status.UNREACHABLE:
                in_channel = partial(notice, in_channel=True)
                yield self._once(f"public-{key}", self.destination, self._channel_id, in_channel, when=wanted)
