"""Turns one step for one message into its request to Discord."""

from bot.delivery.builder import MessageBuilder, Payload
from bot.delivery.failures import RequestFailed
from bot.delivery.pacer import Slot
from bot.delivery.reply import Reply
from bot.delivery.sender import Sender
from bot.delivery.steps import Action, Route, Sent, Step, Wanted
from bot.model.message_state import Destination, MessageState
from bot.ui.blocks import Message

_FILLER = Message(content="…")  # for a post that is repeated only so that it can be found and deleted


async def carry_out(
    sender: Sender,
    builder: MessageBuilder,
    state: MessageState,
    step: Step,
    wanted: Wanted | None,
    *,
    reply: Reply | None,
    slot: Slot | None,
    nonce: str,
) -> Sent | None:
    """Post, edit or delete. Returns None for a deletion, and raises `RequestFailed`."""
    if step.action is Action.DELETE:
        delete = sender.delete_by_token if step.route is Route.TOKEN else sender.delete
        await (reply.delete() if reply else delete(state))
        return None
    message, version = (wanted.render(), wanted.version) if wanted else (_FILLER, "")
    if reply and step.action is Action.POST:
        return await reply.post(message, private=state.place is Destination.PRIVATE, version=version)
    if reply:
        return await reply.update(message, version)
    if slot and not state.channel_id:
        slot.give_up()  # opening the DM needs one of its own
    channel_id = state.channel_id or await sender.dm_channel(wanted.address if wanted else 0)
    if spare := wanted.spare if wanted and step.route is Route.FOLLOW_UP else None:
        spare.posts_left -= 1

    async def request(payload: Payload) -> Sent:
        if slot:
            await sender.pacer.renew(slot)
        if spare:
            posted = await sender.follow_up(spare.token, payload)
            return Sent(posted.id, spare.token._replace(follow_up=True))
        if step.route is Route.TOKEN:
            edited = await sender.edit_by_token(state, payload)
            if edited.flags.ephemeral and state.place is not Destination.PRIVATE:
                raise RequestFailed(401)  # that interaction was answered privately after all
        elif step.action is Action.POST:
            edited = await sender.post(channel_id, nonce, payload)
        else:
            edited = await sender.edit(state, payload)
        return Sent(edited.id, channel_id=channel_id)

    in_dm = state.place is Destination.DM
    return await builder.send(message, request, channel_id, version=version, optional_picture=in_dm)
