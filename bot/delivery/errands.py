"""The small jobs around a table: the ping, the litter, and each hand in its DM."""

from contextlib import suppress
from functools import partial

from bot.delivery.easel import STRAINED_AT, digest
from bot.delivery.kit import Kit
from bot.errors import StoreUnavailable
from bot.games import GAME_UIS
from bot.model.shown import HandCopy
from bot.services.tables import LoadedTable
from bot.store import people
from bot.transport.api import Body, Trouble
from bot.transport.reply import private_line
from bot.views.private import hand_message, ping_text
from bot.words import translator_for


def channel_needs_tidying(room: LoadedTable) -> bool:
    shown = room.shown
    return not shown.gone and (
        bool(shown.litter) or shown.ping_turn != _wanted_ping(room) or _ping_in_doubt(room)
    )


async def tidy_channel(kit: Kit, room: LoadedTable) -> None:
    """Send the ping that is due, and delete spent ones and old copies. Raises `Trouble` worth a retry."""
    shown, api, channel_id = room.shown, kit.api, room.table.channel_id
    while channel_needs_tidying(room):
        if _ping_in_doubt(room):
            await _send_ping(kit, room)
        elif shown.ping_turn != _wanted_ping(room):
            shown.litter += [shown.ping_id] if shown.ping_id else []
            shown.ping_turn, shown.ping_id = _wanted_ping(room), None
            await kit.save(room)
        else:
            message_id = shown.litter[0]
            try:
                await api.delete(await api.pacer.for_table(), channel_id, message_id)
            except Trouble as trouble:
                if trouble.passing or trouble.locked_out:
                    raise
            shown.litter = [other for other in shown.litter if other != message_id]


def _wanted_ping(room: LoadedTable) -> int | None:
    return room.table.pinged_turn if room.table.pinged_turn == room.shown.turn else None


def _ping_in_doubt(room: LoadedTable) -> bool:
    return room.shown.ping_turn is not None and room.shown.ping_id is None


async def _send_ping(kit: Kit, room: LoadedTable) -> None:
    slot = await kit.api.pacer.for_table()
    table, shown = room.table, room.shown
    # A ping that is no longer wanted may already be there. The same nonce finds it, so it can be deleted.
    seat = table.to_move if shown.ping_turn == table.pinged_turn else None
    user_id = None if seat is None else table.players[seat].user_id
    body = {
        "content": ping_text(table, user_id, shown.message_id),
        "allowed_mentions": {"parse": [], "users": [str(user_id)] if user_id else []},
    }
    nonce = digest(table.id, "ping", shown.ping_turn, shown.pings)
    try:
        shown.ping_id = int((await kit.api.post(slot, table.channel_id, Body(body), nonce))["id"])
    except Trouble as trouble:
        if trouble.passing:
            raise
        shown.ping_id = 0  # never sent, and not worth a storm of retries
    shown.pings += 1
    await kit.save(room)


def stale_hands(room: LoadedTable) -> list[int]:
    """The people whose DM does not show their hand."""
    table, hands = room.table, room.shown.hands
    if table.match is None or GAME_UIS[table.game_name].hand is None or table.status == "closed":
        return []
    stale = []
    for seat, player in enumerate(table.players):
        if player.holds_seat and player.user_id is not None:
            copy = hands.get(player.user_id)
            if copy is None and not table.is_open:
                continue
            if copy is None or (not copy.refused and copy.digest != _hand_digest(room, seat)):
                stale.append(player.user_id)
    return stale


def _hand_digest(room: LoadedTable, seat: int) -> str:
    assert room.table.match is not None
    return digest(room.table.match.view(seat).hand)


async def send_hand(kit: Kit, room: LoadedTable, user_id: int) -> None:
    """Raises `Trouble` worth a retry."""
    while user_id in stale_hands(room):
        copy = room.shown.hands.setdefault(user_id, HandCopy())
        try:
            await _send_hand_once(kit, room, user_id, copy)
        except Trouble as trouble:
            if trouble.message_gone and copy.message_id is not None:
                copy.message_id, copy.digest, copy.posts = None, "", copy.posts + 1
            elif trouble.dms_closed or trouble.locked_out or trouble.channel_gone:
                copy.refused = True
                if token := room.last_tokens.get(user_id):
                    await tell_of_closed_dms(kit, room, user_id, token)
            else:
                raise


async def _send_hand_once(kit: Kit, room: LoadedTable, user_id: int, copy: HandCopy) -> None:
    api = kit.api
    copy.channel_id = copy.channel_id or await _dm_channel(kit, user_id)
    slot = await api.pacer.for_dm()
    table = room.table  # read after the wait, so that every change since goes in one edit
    seat = table.seat_of(user_id)
    if seat is None or not table.players[seat].holds_seat:
        return
    content = _hand_digest(room, seat)
    message = hand_message(table, seat, translator_for(table.players[seat].language), in_dm=True)
    body, _ = await kit.easel.body(message, pictures=table.pictures and kit.easel.waiting < STRAINED_AT)
    if copy.message_id is not None:
        copy.digest = ""
        await api.edit(slot, copy.channel_id, copy.message_id, body)
        copy.digest = content
        return
    trusted, copy.in_doubt = not copy.in_doubt, True
    await kit.save(room)
    sent = await api.post(slot, copy.channel_id, body, digest(table.id, user_id, copy.posts))
    copy.message_id, copy.digest, copy.in_doubt = int(sent["id"]), content if trusted else "", False
    await kit.save(room)


async def _dm_channel(kit: Kit, user_id: int) -> int:
    with suppress(StoreUnavailable):
        if known := await kit.database.read(partial(people.dm_channel, user_id=user_id)):
            return known
    channel_id = await kit.api.open_dm(await kit.api.pacer.for_dm(), user_id)
    with suppress(StoreUnavailable):
        await kit.database.write(
            partial(people.save_dm_channel, user_id=user_id, channel_id=channel_id), durable=False
        )
    return channel_id


def owes_dm_notice(room: LoadedTable, user_id: int) -> bool:
    copy = room.shown.hands.get(user_id)
    return copy is not None and copy.refused and not copy.told


async def tell_of_closed_dms(kit: Kit, room: LoadedTable, user_id: int, token: str) -> None:
    """Once. If the token has expired, their next press brings another."""
    seat = room.table.seat_of(user_id)
    if seat is None or not owes_dm_notice(room, user_id):
        return
    copy = room.shown.hands[user_id]
    copy.told = True
    try:
        await kit.api.follow_up(
            token, private_line(translator_for(room.table.players[seat].language)("dms-closed"))
        )
    except Trouble as trouble:
        copy.told = trouble.passing
