"""Side guesses, throws and rivals: what there is to do when it is not your move."""

import re

import pytest

from bot.model import turns
from bot.views.table import beat_messages
from engine.roach.cards import is_true
from engine.roach.moves import Call, Offer, Pass, Peek
from tests.support.club import controls, said, text_of
from tests.support.tables import ids_of, positions, words_of


async def play(club, move):
    with club.env._bot_scope():
        loaded = await club.parlor.tables.load_in(club.channel.id)
        await club.parlor.tables.change(loaded, lambda table, now: turns.play(table, move, None, now))
    await club.env.settle()


async def offered(club, *, lying):
    """Returns the sender, the receiver, and the third player."""
    table = club.stored()
    legal = table.game.legal_moves(table.match.view(table.to_move))
    move = next(one for one in legal if is_true(one.card, one.claim) != lying and "-" not in one.card)
    assert isinstance(move, Offer)
    await play(club, move)
    return [
        club.people[table.players[seat].user_id] for seat in (move.seat, move.to, 3 - move.seat - move.to)
    ]


async def guess(club, person, label):
    return said(await person.click(club.table(), label=label))


@pytest.fixture
async def three(club):
    await club.open("roach", club.ann, club.bo, club.cy)


async def test_a_guess_is_secret_can_be_changed_and_is_judged_at_the_reveal(club, three):
    sender, receiver, third = await offered(club, lying=True)
    before, shown, requests = club.stored(), club.text(), len(club.env.http_requests)

    assert "true" in await guess(club, third, "Believe")
    assert "a lie" in await guess(club, third, "Doubt")
    await guess(club, club.di, "Believe")
    assert "have seen" in await guess(club, sender, "Doubt")

    assert (club.stored(), club.text(), len(club.env.http_requests) - requests) == (before, shown, 4)
    await receiver.click(club.table(), label="Doubt")
    assert f"**{third.name}** saw through it. **Di** was fooled." in club.text()
    assert club.sql("SELECT * FROM guesses") == []
    await club.hurry(before.id)
    assert f"Best reader: **{third.name}**, right in 1 of 1" in club.text()
    assert "right in 0 of 1" in said(await club.di.slash(club.channel, "stats"))


async def test_a_guess_is_not_counted_as_load_so_a_crowd_keeps_its_reveal(club, three, monkeypatch):
    await offered(club, lying=True)
    counted = []
    monkeypatch.setattr(club.parlor.builder.loop_load, "note_message", lambda: counted.append(1))

    assert ("a lie" in await guess(club, club.di, "Doubt"), counted) == (True, [])
    await club.press(club.di, "details:")
    assert counted


async def test_a_confirmation_is_the_same_whatever_the_card(club, three):
    confirmations = set()
    for lying in (True, False):
        _, receiver, _ = await offered(club, lying=lying)
        confirmations.add(await guess(club, club.di, "Believe"))
        await receiver.click(club.table(), label="Believe")

    assert (len(confirmations), "**Di** guessed right" in club.text()) == (1, True)


async def test_a_late_guess_makes_no_move_and_an_earlier_one_stays_with_its_claim(club, three):
    _, receiver, third = await offered(club, lying=True)
    await guess(club, club.di, "Doubt")
    await guess(club, third, "Believe")
    late, table = controls(club.table(), "move:")[0]["custom_id"], club.stored()
    seat, card = table.to_move, table.match.state.card
    await play(club, Peek(seat))
    await play(club, Pass(seat, table.seat_of(third.id), card))

    said(await club.press_id(third, late))
    assert "too late" in said(await club.press_id(club.di, late))
    assert "have seen" in await guess(club, receiver, "Believe")

    assert club.stored().turn == table.turn + 2
    await club.restart()
    await play(club, Call(table.seat_of(third.id), believe=True))
    assert "Side guesses: **Di** saw through it.\n" in club.text() + "\n"
    assert [one.guesses for one in club.stored().guessing.readers] == [1, 1]


async def test_a_guess_that_races_the_call_never_counts_after_the_card_is_known(club, three):
    _, receiver, _ = await offered(club, lying=True)
    doubt = controls(club.table(), "move:")[1]["custom_id"]
    watchers = [club.member(f"Watcher {number}") for number in range(50)]

    presses = [club.emit_press(one, doubt) for one in (*watchers[:25], receiver, *watchers[25:])]
    await club.env.settle()

    taken = sum("Your secret guess" in said(one) for one in presses[:25] + presses[26:])
    assert (club.stored().turn, len(club.stored().guessing.readers)) == (2, taken)
    assert (taken >= 25, club.sql("SELECT * FROM guesses")) == (True, [])
    assert f"and {taken - 2} more saw through it" in club.text()


@pytest.mark.parametrize("revealed", [False, True])
async def test_a_spectators_guesses_go_with_their_data(club, three, revealed):
    watcher, (_, receiver, _) = club.member("Quillon"), await offered(club, lying=True)
    await guess(club, watcher, "Doubt")
    if revealed:
        await receiver.click(club.table(), label="Doubt")

    await club.forget(watcher)

    assert (club.traces_of(watcher), "Quillon" in club.text()) == ([], False)


async def test_stats_of_a_rival_say_who_has_fooled_whom(club, three):
    sender, receiver, _ = await offered(club, lying=True)
    await receiver.click(club.table(), label="Believe")
    await club.hurry(club.stored().id)
    table = club.stored()
    calls = [event for event in table.match.events() if getattr(event, "believe", False)]
    lies = [(one.chain[-1].seat, one.seat) for one in calls if not is_true(one.card, one.chain[-1].claim)]
    pair = (table.seat_of(sender.id), table.seat_of(receiver.id))

    page = said(await sender.slash(club.channel, "stats", user=receiver))

    assert "1 game together" in page
    assert f"you fooled them {lies.count(pair)}, they fooled you {lies.count(pair[::-1])}" in page


def throw_waits(**terms):
    for table in positions("jackal", 3, seed=2, names=["Ann", "Bo", "Cy"], **terms):
        yield from (message for message, _ in beat_messages(table.public) if ids_of(message, "throw:"))


def test_no_one_is_told_to_beat_a_total_that_their_dice_cannot_make():
    waits = [words_of(message) for message in throw_waits()]
    with_one_die = [one for one in waits if "roll your die" in one]

    assert any("8 at most" in one for one in with_one_die)
    assert max(int(aim) for one in with_one_die for aim in re.findall(r"beat (\d+)", one)) <= 8


def test_a_roll_off_throw_says_what_to_beat_and_is_left_out_of_fast_and_slow_games():
    waits = [words_of(message) for message in throw_waits()]

    assert any("So far" in one and ": beat " in one for one in waits)
    assert all(one.startswith("###") and ", roll " in one.splitlines()[0] for one in waits)
    assert [*throw_waits(speed="fast"), *throw_waits(pace="slow")] == []


@pytest.mark.settings(PARLOR_PAUSE_SCALE="50")
@pytest.mark.parametrize("presses", [True, False])
async def test_dice_fall_when_their_owner_presses_or_else_by_themselves(club, presses):
    await club.open("jackal")
    while not (throw := controls(club.table(), "throw:")):
        if controls(club.table(), "move:")[0]["custom_id"].endswith("skip"):
            await club.env.advance_time(81)
        else:
            await club.move()
    stored, waiting = club.stored(), club.text()
    thrower, other = (club.ann, club.bo) if "Ann" in waiting.splitlines()[0] else (club.bo, club.ann)
    assert "not your" in said(await club.press(other, "throw:"))

    await (club.press(thrower, "throw:") if presses else club.env.advance_time(251))

    assert throw != controls(club.table(), "throw:")
    assert (text_of(club.table()) != waiting, club.stored().match) == (True, stored.match)


async def chat(club, lines):
    for _ in range(lines):
        await club.di.send(club.channel, "hm")


async def test_a_table_pushed_up_by_talk_comes_down_at_the_next_turn_and_not_before(club):
    await club.open("jackal")
    first = club.table().id
    await chat(club, 2)
    await club.move()
    await chat(club, 1)
    await club.press(club.di, "details:")
    assert club.table().id == first

    mover = club.mover()
    while club.mover() is mover:
        await club.move()

    assert [one.id > first for one in club.copies()] == [True]


async def test_a_buried_table_stays_while_its_player_is_choosing(club):
    await club.open("roach")
    first = club.table().id
    await club.press(club.mover(), "move:")

    await chat(club, 12)

    assert club.table().id == first
