"""Critters and avatars, through the whole bot."""

import json

from benchmarks.made_up import edited
from benchmarks.phone_states import played
from bot.model.parts import Player
from bot.store.codec import decode_table, encode_table
from engine.critters import choose_as
from engine.players import choose
from tests.support.club import labelled, text_of


async def test_only_a_critter_below_hard_plays_with_a_habit(club):
    older = json.loads(
        encode_table(
            edited(played("roach", 2, 0, "easy")[0], players=(Player("Mothilda", level="easy"),) * 2)
        )
    )
    for player in older["seating"]["players"]:
        del player["critter"], player["avatar"]
    stored_earlier = decode_table(json.dumps(older).encode()).players[0]
    seats = [
        (stored_earlier, "easy"),
        (Player("Ann", 1, presence="away"), "normal"),
        (Player("Newton", level="hard", critter="newt"), "hard"),
    ]
    for table in played("roach", 2, 0, "easy")[:8]:
        seen = (table.match.view(table.to_move), table.match.history(table.to_move), table.luck.seed)
        for player, level in seats:
            move = await club.parlor.computers.decide(table.with_player(table.to_move, player))
            assert move == choose(table.game, level, *seen)
        move = await club.parlor.computers.decide(
            table.with_player(table.to_move, Player("?", level="easy", critter="newt"))
        )
        assert move == choose_as(table.game, "easy", "newt", *seen)


async def test_the_review_has_a_page_for_the_critters_habits(club):
    await club.open("roach", club.ann, computers=1)
    table = await club.play_out()
    await club.press(club.ann, "review:")
    review = club.private(club.ann)[-1]
    await club.press_id(club.ann, labelled(review, "How to beat the computer"), review)

    assert (
        table.players[1].name
        in text_of(club.private(club.ann)[-1]).partition("What the critters gave away")[2]
    )


async def test_a_new_avatar_replaces_the_old_at_the_next_press(club):
    await club.open("roach", club.ann, club.bo)
    club.env.backend.users[club.ann.id].avatar = "beef" * 8
    await club.press(club.ann, "hand:")

    assert [player.avatar for player in club.stored().players] == ["beef" * 8, None]


async def test_a_practice_rematch_keeps_its_critters(club):
    message = (
        await club.ann.slash(club.channel, "practice", game="roach", computers=3, level="easy")
    ).response
    ((table_id,),) = club.sql("SELECT id FROM tables")
    await club.hurry(table_id)
    await club.press_id(club.ann, f"rematch:practice:{table_id}", message)

    tables = [(await club.parlor.tables.load(one)).table for (one,) in club.sql("SELECT id FROM tables")]
    first, second = ([player.critter for player in table.players] for table in tables)
    assert first == second
    assert len(set(first)) == 4


async def test_an_avatars_hash_is_stored_with_the_seat_and_erased_by_privacy(club):
    hashed = "f00dfeed" * 4
    di = club.guild.add_member(club.env.create_user("Di", avatar=hashed))
    club.people[di.id] = di
    await club.open("roach", di, club.bo)
    table = await club.play_out()
    assert table.players[0].avatar == hashed
    assert hashed in str(club.sql("SELECT * FROM tables"))

    await club.forget(di)

    assert hashed not in str(club.sql("SELECT * FROM tables"))
