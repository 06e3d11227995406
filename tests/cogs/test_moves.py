"""Wrong, late and simultaneous presses; panels; typed moves."""

import pytest

from bot.games.roach.story import name_of, word_for
from bot.ui.words import translator_for
from tests.support.club import controls, labelled, said, text_of


async def test_a_wrong_or_late_press_gets_one_private_sentence_and_changes_nothing(club):
    await club.open("roach")
    old_id = controls(club.table(), "move:")[0]["custom_id"]
    before = (club.stored(), club.table().components)

    assert "not your move" in said(await club.press(club.waiter(), "move:"))
    assert "not playing" in said(await club.press(club.di, "move:"))
    assert (club.stored(), club.table().components) == before

    await club.move()  # from here on, a bystander's press on an answer is a guess
    before = (club.stored(), club.table().components)

    assert "only the others can guess" in said(await club.press(club.waiter(), "move:"))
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


@pytest.mark.parametrize(("people", "taps"), [(2, 3), (3, 4)])
async def test_an_offer_is_made_by_touching_cards_in_a_panel_that_then_goes(club, people, taps):
    await club.open("roach", *[club.ann, club.bo, club.cy][:people])
    person, hand = club.mover(), club.stored().match.state.hands[club.stored().to_move]
    panel = (await club.press(person, "move:")).response
    assert panel.ephemeral
    assert len(controls(panel, "move:")) == len(set(hand))

    for _ in range(taps - 1):
        assert club.stored().turn == 0
        assert not any(card in one["custom_id"] for one in controls(panel) for card in hand)
        await club.press(person, "move:", panel)

    assert club.stored().match.state.card == hand[0]
    assert "is it a" in club.text()
    assert club.panels(person) == []


async def test_there_is_a_way_back_until_the_last_tap(club):
    await club.open("roach", club.ann, club.bo, club.cy)
    person = club.mover()
    panel = (await club.press(person, "move:")).response
    pages = []
    for _ in range(2):
        pages.append(text_of(panel))
        await club.press(person, "move:", panel)

    # The note under the first step is there only when the table's button opens it.
    for page in (pages[1], pages[0].partition("\n-# Only you can see this")[0]):
        await club.press(person, "back:", panel)
        assert text_of(panel) == page
    assert (controls(panel, "back:"), club.stored().turn) == ([], 0)


async def test_a_panel_that_the_table_has_overtaken_goes_and_its_buttons_are_refused(club):
    await club.open("roach")
    person = club.mover()
    panel = (await club.press(person, "move:")).response
    card = controls(panel, "move:")[0]["custom_id"]
    await club.env.advance_time(91)

    assert club.panels(person) == []
    assert "moved on" in said(await club.press_id(person, card))
    assert club.stored().turn == 1


@pytest.mark.parametrize("action", ["at:99", "at:0.7", "at:x", "say:0:0:8", "say:-1:0:0", "lay:0", "say:0"])
async def test_a_step_that_was_never_offered_is_refused(club, action):
    await club.open("roach", club.ann, club.bo, club.cy)

    assert said(await club.press_id(club.mover(), f"move:{club.stored().id}:0:{action}")).endswith(".")
    assert club.stored().turn == 0


async def test_my_hand_is_one_panel_that_stays_current_and_goes_before_its_token_expires(club):
    await club.open("roach", pace="slow")
    person = club.mover()
    for _ in range(2):
        await club.press(person, "hand:")
    (panel,) = club.panels(person)
    size = len(club.stored().match.state.hands[club.stored().to_move])
    assert f"Your hand ({size})" in text_of(panel)

    await club.env.advance_time(600)
    await club.move()
    await club.press(person, "hand:")
    await club.move()
    (panel,) = club.panels(person)
    seat = club.stored().seat_of(person.id)
    assert f"Your hand ({len(club.stored().match.state.hands[seat])})" in text_of(panel)
    assert "on its way" not in text_of(panel)

    await club.restart()
    await club.env.advance_time(900)
    assert club.panels(person) == []


async def test_a_peek_is_stored_shown_privately_and_can_be_shown_again(club):
    await club.open("roach", club.ann, club.bo, club.cy)
    await club.move()
    person, card = club.mover(), name_of(translator_for("en"), club.stored().match.state.card)

    peeked = said(await person.click(club.table(), label="Peek"))
    assert club.stored().match.state.phase == "pass"
    assert "pass the card on" in club.text()
    await club.restart()

    assert f"It's a {card}" in peeked
    assert said(await club.press(person, "move:")) == peeked
    assert card in said(await person.slash(club.channel, "hand")).splitlines()[1]


async def test_typed_moves_are_answered_with_what_happened_and_the_answers_do_not_pile_up(club):
    await club.open("roach")
    sender, caller = club.mover(), club.waiter()
    for _ in range(3):
        sender, caller, table = club.mover(), club.waiter(), club.stored()
        card = next(card for card in table.match.state.hands[table.to_move] if card not in ("joker", "blank"))
        await sender.slash(club.channel, "roach offer", card=card, to=caller.name, claim="bat")
        assert f"was a {word_for(translator_for('en'), card)}" in said(
            await caller.slash(club.channel, "roach doubt")
        )

    assert [len(club.private(person)) for person in (sender, caller)] == [1, 1]


async def test_typed_names_work_and_nonsense_is_refused(club):
    await club.open("roach")
    person, other = club.mover(), club.waiter()
    table = club.stored()
    card = table.match.state.hands[table.to_move][0]

    async def offer(**changes):
        options = {"card": card.upper(), "to": f"@{other.name.lower()}", "claim": "Stink Bug"} | changes
        return said(await person.slash(club.channel, "roach offer", **options))

    assert "don't know that card" in await offer(card="unicorn")
    assert "longer than 200" in await offer(to="x" * 6000)
    assert "No such player" in await offer(to="Zed")
    assert "another player" in await offer(to=person.name)
    assert "seven creatures" in await offer(claim="joker")
    assert "slides a card" in await offer()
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


async def test_any_other_placement_is_a_die_then_a_card_then_confirm(club):
    await club.open("jackal", club.ann, club.bo, club.cy)
    person = club.mover()
    panel = (await person.click(club.table(), label="Make my own move…")).response
    picked = controls(panel, "move:")[0]

    await person.click(panel, custom_id=picked["custom_id"])
    await person.click(panel, custom_id=controls(panel, "move:")[0]["custom_id"])
    await person.click(panel, custom_id=labelled(panel, "Confirm"))

    ((die, _),) = club.stored().match.steps[-1].move.dice
    assert picked["label"] == f"The {die}"
    assert club.panels(person) == []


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
