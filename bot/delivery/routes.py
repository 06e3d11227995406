"""The three ways to put a message on the table, cheapest first: the press, a token, the channel."""

from typing import NamedTuple

from bot.clock import wall_time
from bot.delivery.easel import digest
from bot.delivery.kit import Kit
from bot.services.tables import LoadedTable
from bot.transport.api import TOKEN_LIFE, Body, Trouble
from bot.transport.reply import EPHEMERAL, Reply
from bot.ui.blocks import Message
from engine.game import Json


class _Sent(NamedTuple):
    message: Json
    picture: str
    posts: int  # `Shown.posts` when it left: if that has risen since, this copy has been given up
    current: bool = True


class Routes:
    def __init__(self, kit: Kit, room: LoadedTable) -> None:
        self.plain = False  # the last try failed, and its picture may be why
        self._kit, self._room, self._shown = kit, room, room.shown

    def token(self) -> str | None:
        if wall_time() >= self._shown.token_until:
            self._shown.token = None
        return self._shown.token

    async def send(self, message: Message, press: Reply | None) -> bool:
        """False if Discord may still show something else. Raises `Trouble`."""
        shown = self._shown
        if press is not None:
            sent = await self._by_press(message, press)
        elif token := self.token():
            sent = await self._by_token(message, token)
        else:
            sent = await self._by_channel(message)
        if sent is None:
            return False
        message_id = int(sent.message["id"]) if "id" in sent.message else shown.message_id
        if shown.posts != sent.posts:
            if message_id is not None and message_id not in (shown.message_id, *shown.litter):
                shown.litter.append(message_id)
            return False
        shown.message_id, shown.picture = message_id, sent.picture if sent.current else ""
        return sent.current and message_id is not None

    async def _by_press(self, message: Message, press: Reply) -> _Sent | None:
        shown, token = self._shown, press.interaction.token
        # Rather than queue, keep the old picture for a moment. This press's token then brings the new one.
        hurried = self._kit.easel.behind and bool(shown.picture) and message.scene is not None
        body, picture = await self._body(message, urgent=True, keep_picture=hurried)
        posts, opening = shown.posts, shown.message_id is None and shown.token == token
        if not opening and press.message_id != shown.message_id:
            await press.defer()
            return None
        answer = await (press.publish(body) if opening else press.update(body))
        if answer is None:
            shown.token = None
            await press.say("table-below")
            return None
        if shown.posts == posts:
            shown.token, shown.token_until = token, wall_time() + TOKEN_LIFE
        return _Sent(answer, picture, posts, current=not hurried)

    async def _by_token(self, message: Message, token: str) -> _Sent | None:
        shown, posts = self._shown, self._shown.posts
        body, picture = await self._body(message)
        try:
            edited = await self._kit.api.edit_answer(token, body)
            if not edited.get("flags", 0) & EPHEMERAL:
                return _Sent(edited, picture, posts)
        except Trouble as trouble:
            # With no message id, the token is the only way to learn whether the first answer arrived.
            if trouble.passing and shown.message_id is None:
                raise
        if shown.token == token:
            shown.token = None
        shown.distrust()
        return None

    async def _by_channel(self, message: Message) -> _Sent:
        shown, api, table = self._shown, self._kit.api, self._room.table
        slot = await api.pacer.for_table()
        posts, message_id = shown.posts, shown.message_id
        body, picture = await self._body(message)
        if message_id is not None:
            return _Sent(await api.edit(slot, table.channel_id, message_id, body), picture, posts)
        # Discord answers a repeated nonce with the first message, whose content may be old.
        repeat, shown.in_doubt = shown.in_doubt, True
        await self._kit.save(self._room)
        posted = await api.post(slot, table.channel_id, body, digest(table.id, posts))
        shown.in_doubt = False
        return _Sent(posted, picture, posts, current=not repeat)

    async def _body(
        self, message: Message, *, urgent: bool = False, keep_picture: bool = False
    ) -> tuple[Body, str]:
        pictures = self._room.table.pictures and self._shown.may_attach and not self.plain
        attached = self._shown.picture if self._shown.message_id else ""
        attached = digest(message.scene) if keep_picture else attached
        return await self._kit.easel.body(message, pictures=pictures, attached=attached, urgent=urgent)
