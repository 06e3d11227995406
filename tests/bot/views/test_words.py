"""What the table says is true, and says who did it."""

from dataclasses import replace
from random import Random

import pytest

from benchmarks.made_up import edited
from bot.games import GAME_UIS
from bot.model import seats, turns
from bot.model.parts import Caller
from bot.ui.blocks import Message
from bot.ui.context import RenderContext
from bot.ui.words import translator_for
from bot.views.guide import rules_page
from bot.views.hand import hand_dm
from bot.views.panel import PanelPage, panel_message
from bot.views.replay import replay_page
from bot.views.story import recap_lines, story_lines
from bot.views.table import beat_messages, table_message
from engine.dice import RandomDice
from engine.jackal.events import Placed, Rolled
from engine.roach.cards import CREATURES
from engine.roach.moves import Call, Offer
from tests.support.tables import parts_of, positions, words_of

NAMES = ["Ann", "Bo", "Cy", "Ed", "Flo", "Gus"]
ENGLISH, JACKAL, DICE = translator_for("en"), GAME_UIS["jackal"], RandomDice(Random(1))
DUEL = replace(RenderContext.plain(NAMES[:2], ENGLISH), aids=True, turn_id="1:0")
DI = Caller(99, "Di", "en")


def plain(text):
    """Without bold type, the seats' marks, and the spaces that keep words together."""
    for mark in ("🔴\u00a0", "🟦\u00a0", "🔶\u00a0", "**", "\u2060"):
        text = text.replace(mark, "")
    return text.replace("\u00a0", " ")


def shown(table, **details):
    return plain(words_of(table_message(table.public, round), **details))


def labels(blocks):
    return [part["label"] for part in parts_of(Message(blocks)) if "label" in part]


def dealt(players=2, **terms):
    tables = positions("roach", players, seed=1, names=NAMES, **terms)
    next(tables)
    return next(tables)


def offer(table, *, lying, move=turns.play):
    seat = table.to_move
    card = next(card for card in table.match.view(seat).hand if card in CREATURES)
    claim = CREATURES[CREATURES.index(card) - lying]
    return move(table, Offer(seat, card, (seat + 1) % len(table.players), claim), DICE, 0)


def call(table, believe):
    return turns.play(table, Call(table.to_move, believe), DICE, 0)


def mover(table):
    return table.players[table.to_move].name


@pytest.mark.parametrize(
    ("lying", "believe", "news"),
    [
        (True, False, "{caller} caught the lie, so {sender} had to take it."),
        (True, True, "{caller} fell for a lie by {sender}, and had to take it."),
        (False, True, "{caller} rightly believed it, so its sender {sender} had to take it."),
        (False, False, "{caller} wrongly doubted {sender}, and had to take it."),
    ],
)
def test_the_last_outcome_is_one_line_marked_as_past_below_the_new_question(lying, believe, news):
    table = dealt()
    asked = offer(table, lying=lying)
    news = news.format(sender=mover(table), caller=mover(asked))

    question, *rest, last = shown(offer(call(asked, believe), lying=lying)).splitlines()

    assert "is it a" in question
    assert last.startswith("> Previous card: It ")
    assert last.endswith(news)
    assert not any(news in line for line in [question, *rest])


def test_the_luckiest_hit_gives_the_whole_sum():
    events = [Rolled(0, (1, 2, 5), False), Placed(0, (5,), 0, 15, 10)]
    events += [Rolled(0, (5, 5), False), Placed(0, (5, 5), 0, 15, 0)]

    (line,) = JACKAL.recap([(DUEL, event) for event in events])

    assert line.endswith("Ann hit card 15 with 5+5+5, when the chance was 11%.")


def test_a_lobby_says_what_is_true_of_it():
    def lobby(players, **terms):
        return shown(next(positions("roach", players, seed=1, names=NAMES, **terms)))

    assert "Full" in lobby(6)
    assert "Waiting" in lobby(1)
    assert "Join" not in lobby(1) + lobby(6)
    assert "four of one creature" in lobby(2)
    assert "five of one creature" in lobby(2, options={"long_duel": True})


def test_a_live_clock_gives_its_90_seconds_and_a_time_that_discord_does_not_round():
    assert "90 seconds to move. At <t:90:T>, the computer does it." in shown(dealt())


def test_a_removed_player_is_shown_as_removed_and_told():
    table = seats.remove(dealt(3), Caller(1, "Ann", "en"), 2, 0)

    assert "Bo (🚫 removed" in shown(table, with_picture=False)
    assert "You were removed" in words_of(
        hand_dm(table.public, table.hand_of(table.players[1]), table.players[1])
    )


@pytest.mark.parametrize(
    ("game", "language", "facts"),
    [
        ("roach", "en", ["aged 8 and up", "15–25 minutes"]),
        ("roach", "ja", ["8歳以上", "15〜25分"]),
        ("jackal", "en", ["aged 8 and up", "minutes", "Cards that no one won stay"]),
        ("jackal", "ja", ["8歳以上", "分。", "場に残ります"]),
    ],
)
def test_the_rules_give_age_and_length_and_say_that_unwon_cards_stay(game, language, facts):
    page = words_of(rules_page(translator_for(language), game, 0, pictures=False))

    assert [fact for fact in facts if fact not in page] == []


@pytest.mark.parametrize("game", ["roach", "jackal"])
def test_each_move_keeps_its_maker_after_a_takeover(game):
    *_, late, end = positions(game, 2, seed=1, names=NAMES)
    before = "".join(recap_lines(end.public, RenderContext.of(end.public, ENGLISH)))
    waiting = next(seat for seat in (1 - late.to_move, late.to_move) if NAMES[seat] in before)
    taken = seats.take_seat(seats.leave(late, waiting + 1, 0), DI, waiting, 0)
    after = edited(end, seating=taken.seating)

    def told(table):
        ctx = RenderContext.of(table.public, ENGLISH)
        replay = [
            words_of(replay_page(table.public, table.sights, ENGLISH, turn, pictures=False))
            for turn in range(6)
        ]
        return story_lines(table.public, ctx, until=late.turn), replay

    assert told(after) == told(end)
    assert NAMES[waiting] in "".join(told(after)[0])
    recap = "".join(recap_lines(after.public, RenderContext.of(after.public, ENGLISH)))
    assert NAMES[waiting] in recap
    assert "**Di**" not in recap
    assert "Di" in shown(taken, with_picture=False)


def test_a_card_on_its_way_is_still_the_lie_of_whoever_sent_it():
    table = dealt()
    seat, name = table.to_move, mover(table)
    table = seats.take_seat(seats.leave(offer(table, lying=True), seat + 1, 0), DI, seat, 0)

    assert f"{name} sent it" in shown(table)
    assert shown(call(table, False)).startswith("### Di, offer")
    assert f"{name} had to take it" in shown(call(table, False))


def test_the_clocks_offer_is_credited_to_the_computer_and_the_next_to_the_player():
    table = dealt()
    name, asked = mover(table), offer(table, lying=True, move=turns.time_out)
    caught = call(asked, False)
    again = call(offer(caught, lying=True), False)
    story = plain(
        words_of(
            panel_message(again.public, again.seen_by(again.seat_held_by(0)), 0, PanelPage("details", "en"))
        )
    )

    assert f"{name} (auto-played) sent it" in shown(asked)
    assert f"{name} (auto-played) had to take it" in shown(caught)
    assert "missed a move" in shown(caught)
    assert f"so {name} had to take it" in shown(again)
    assert (
        story.count(f"{name} (auto-played) had to take it"),
        story.count(f"so {name} had to take it"),
    ) == (
        1,
        1,
    )


def test_the_clocks_dice_are_credited_to_the_computer():
    tables = list(positions("jackal", 2, seed=1, names=NAMES))[1:-1]
    table = next(one for one in tables if one.match.view(None).rerolls_left)
    name = mover(table)
    for move in table.game.legal_moves(table.match.view(table.to_move)):
        after = turns.time_out(table, move, DICE, 0)
        first, *_ = story_lines(after.public, RenderContext.of(after.public, ENGLISH), 1)
        assert plain(first).startswith(f"{name} (auto-played)")
        beats = [plain(words_of(message)) for message, _ in beat_messages(after.public)]
        assert not any(f"### {name} rolls" in beat for beat in beats)


def test_a_full_table_names_the_loser_and_a_walk_out_is_no_winner():
    *_, end = positions("roach", 6, seed=1, names=NAMES)
    leaver = end.match.winners[0]
    players = [replace(one, presence="left") if one is end.players[leaver] else one for one in end.players]

    assert "Everyone else wins" in shown(end)
    assert "Everyone else who stayed wins" in shown(edited(end, players=tuple(players)))
