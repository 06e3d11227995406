"""Wrong, late and simultaneous presses; forms; typed moves."""

import pytest

from bot.games.roach.story import name_of
from bot.words import translator_for
from tests.support.club import controls, fill_in, lists_in, said


async def test_a_wrong_or_late_press_gets_one_private_sentence_and_changes_nothing(club):
    await club.open("roach")
    old_id = controls(club.table(), "move:")[0]["custom_id"]
    await club.move()
    before = (club.stored(), club.table().components)

    assert "not your move" in said(await club.press(club.waiter(), "move:"))
    assert "not playing" in said(await club.press(club.di, "move:"))
    assert "not playing" in said(await club.press(club.di, "hand:"))
    assert "moved on" in said(await club.press_id(club.mover(), old_id))
    assert "Everyone else has seen" in said(await club.mover().slash(club.channel, "roach peek"))
    assert "playing Cockroach" in said(await club.mover().slash(club.channel, "jackal reroll"))
    assert (club.stored(), club.table().components) == before


@pytest.mark.parametrize(
    "custom_id",
    ["move:", "move:x:y", "move:1:0:form", f"join:{10**30}", "what:1", "rules:chess:0", "replay:1:0"],
)
async def test_an_unknown_control_is_answered(club, custom_id):
    await club.open("roach")

    assert said(await club.press_id(club.ann, custom_id)).endswith(".")


async def test_simultaneous_presses_give_one_move(club):
    await club.open("roach")
    await club.move()
    person = club.mover()

    presses = [club.emit_press(person, one["custom_id"]) for one in controls(club.table(), "move:") * 3]
    await club.env.settle()

    assert club.stored().turn == 2
    assert sorted(press.ephemeral for press in presses if press.acknowledged) == [False] + [True] * 5


async def test_an_offer_is_one_form_that_leaves_out_lists_with_one_choice_and_updates_the_table(club):
    await club.open("roach")
    person = club.mover()
    opened = await club.press(person, "move:")
    assert list(lists_in(opened.modal)) == ["card", "claim"]

    submitted = await person.submit_modal(opened, fill_in(opened.modal, club.rng))

    assert submitted.response.id == club.table().id
    assert "is it a" in club.text()


async def test_a_form_that_was_open_while_the_table_moved_on_is_refused(club):
    await club.open("roach")
    person = club.mover()
    opened = await club.press(person, "move:")
    await club.env.advance_time(91)

    assert "moved on" in said(await person.submit_modal(opened, fill_in(opened.modal, club.rng)))
    assert club.stored().turn == 1


async def test_a_peek_is_stored_shown_privately_and_can_be_shown_again(club):
    await club.open("roach", club.ann, club.bo, club.cy)
    await club.move()
    person, card = club.mover(), name_of(translator_for("en"), club.stored().match.state.card)

    peeked = await person.click(club.table(), label="Peek and pass")
    assert club.stored().match.state.phase == "pass"
    assert "has peeked" in club.text()
    await club.restart()
    again = await club.press(person, "move:")

    assert f"It's a {card}" in peeked.modal["components"][0]["content"]
    assert again.modal == peeked.modal
    assert card in said(await person.slash(club.channel, "hand")).splitlines()[1]


async def test_typed_names_work_and_nonsense_is_refused(club):
    await club.open("roach")
    person, other = club.mover(), club.waiter()
    table = club.stored()
    card = table.match.state.hands[table.to_move][0]

    async def offer(**changes):
        options = {"card": card.upper(), "to": f"@{other.name.lower()}", "claim": "Stink Bug"} | changes
        return said(await person.slash(club.channel, "roach offer", **options))

    assert "not in your hand" in await offer(card="unicorn")
    assert "No such player" in await offer(to="Zed")
    assert "another player" in await offer(to=person.name)
    assert "seven creatures" in await offer(claim="joker")
    assert "Done" in await offer()
    assert (club.stored().match.state.card, club.stored().match.state.chain[0].claim) == (card, "stinkbug")


async def test_autocomplete_shows_a_hand_only_to_its_owner_on_their_move(club):
    await club.open("roach")
    table = club.stored()

    async def cards(person, typed=""):
        return {one["value"] for one in await person.autocomplete(club.channel, "roach offer", "card", typed)}

    hand = set(table.match.state.hands[table.to_move])
    assert await cards(club.mover()) == hand
    assert await cards(club.mover(), "roy") == {card for card in hand if card.startswith("royal")}
    assert await cards(club.waiter()) == await cards(club.di) == set()


async def test_dice_can_be_placed_one_by_one_in_a_form(club):
    await club.open("jackal", club.ann, club.bo, club.cy)
    person = club.mover()
    opened = await person.click(club.table(), label="Place die by die")
    keep = {name: ["keep"] for name in lists_in(opened.modal)}
    assert "At least one" in said(await person.submit_modal(opened, keep))

    opened = await person.click(club.table(), label="Place die by die")
    choice = lists_in(opened.modal)["die0"]["options"][1]["value"]
    await person.submit_modal(opened, keep | {"die0": [choice]})

    ((die, _),) = club.stored().match.steps[-1].move.dice
    assert choice.startswith(f"{die}>")


@pytest.mark.logs_errors
async def test_a_bug_gives_a_reference_that_is_in_the_log_and_no_card(club, caplog, monkeypatch):
    await club.open("roach")
    await club.move()

    def broken(table, *_):
        raise KeyError(table.match.state.card)

    monkeypatch.setattr("bot.model.turns.play", broken)
    reference = said(await club.press(club.mover(), "move:")).split("`")[1]

    assert f"[{reference}] KeyError" in caplog.text
    assert f"'{club.stored().match.state.card}'" not in caplog.text
    assert club.stored().turn == 1
