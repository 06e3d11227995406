"""Every message of seeded random games: within Discord's limits, in every language, and free of secrets."""

import re
from dataclasses import replace
from random import Random

import pytest
from markdown_it import MarkdownIt
from simcord.components import validate_message_state, walk_components

from benchmarks.made_up import edited
from bot.games import GAME_UIS
from bot.ui.blocks import Figure, Message, length
from bot.ui.context import RenderContext
from bot.ui.names import escaped, shortened, visible
from bot.ui.words import translator_for
from bot.views.hand import hand_dm
from bot.views.panel import PanelPage, move_steps, panel_message
from bot.views.replay import replay_page
from bot.views.table import beat_messages, table_message
from engine.games import GAMES
from engine.roach.events import Saw
from engine.roach.moves import Peek
from tests.support.catalogues import COMPLETE
from tests.support.tables import ids_of, parts_of, positions, words_of

TABLES = [(name, players) for name, game in GAMES.items() for players in game.player_counts]


def assert_fits(message):
    for with_picture in (True, False):
        components = message.view(with_picture=with_picture).to_components()
        validate_message_state(components, flags=1 << 15, content=None, embeds=[], poll=None)
        assert (
            sum(length(part["content"]) for part in walk_components(components) if part["type"] == 10) <= 4000
        )
    assert all(0 < length(block.alt) <= 1024 for block in message.blocks if isinstance(block, Figure))


@pytest.mark.parametrize("language", COMPLETE)  # test_languages.py has a sample for each of the others
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_every_message_fits_with_the_longest_names(game, players, language):
    ui, words = GAME_UIS[game], translator_for(language)
    for table in positions(
        game, players, players, language, options={"leftovers": "penalty"} if game == "roach" else {}
    ):
        assert_fits(table_message(table.public, round))
        if table.match is None:
            continue
        deserted = tuple(replace(player, presence="away") for player in table.players)
        assert_fits(
            table_message(edited(table, players=(table.players[0], *deserted[1:]), votes=(1,)).public, round)
        )
        for message, _ in beat_messages(table.public):
            assert_fits(message)
        seat = table.to_move or 0
        if ui.hand:
            assert_fits(hand_dm(table.public, table.hand_of(table.players[seat]), table.players[seat]))
        for kind in ["move", *["details"] * (table.turn % 5 == 0), *["hand"] * bool(ui.hand)]:
            if message := panel_message(
                table.public,
                table.seen_by(table.seat_held_by(seat + 1)),
                seat + 1,
                PanelPage(kind, language, table.turn),
            ):
                assert_fits(message)
    for turn in (0, 1, table.turn // 2, table.turn):
        assert_fits(replay_page(table.public, table.sights, words, turn, pictures=True))


@pytest.mark.parametrize(("game", "players"), [("roach", 6), ("jackal", 5)])
def test_with_no_picture_the_text_is_the_whole_table_and_with_one_its_description_is(game, players):
    names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
    for table in list(positions(game, players, seed=3, names=names))[1::7]:
        message = table_message(table.public, round)
        (figure,) = [block for block in message.blocks if isinstance(block, Figure)]
        frame = GAME_UIS[game].frame(
            RenderContext.of(table.public, translator_for("en")), table.match.view(None), []
        )

        assert all(line in words_of(message, with_picture=False) for line in frame.board)
        assert not any(line in words_of(message) for line in frame.board if line)
        assert all(name in figure.alt for name in names[:players])
        assert table.to_move is None or words_of(message).split("**")[1] == names[table.to_move]


def test_a_computers_turn_has_no_move_controls_even_while_the_bot_is_locked_out():
    table = list(positions("roach", 2, seed=1))[1]
    seats = [
        replace(one, level="easy") if seat == table.to_move else one for seat, one in enumerate(table.players)
    ]

    assert ids_of(table_message(table.public, round), "move:")
    assert not ids_of(
        table_message(edited(table, players=tuple(seats), unreachable=True).public, round), "move:"
    )


def with_other_secrets(table, rng):
    match, state = table.match, table.match.state
    if table.game_name == "jackal":
        state = state._replace(
            board=state.board._replace(deck=tuple(rng.sample(state.board.deck, len(state.board.deck))))
        )
    else:
        hidden = [*sum(state.hands, ()), *state.penalty[1:], *state.boxed, *filter(None, [state.card])]
        cards = iter(rng.sample(hidden, len(hidden)))
        state = state._replace(
            hands=tuple(tuple(sorted(next(cards) for _ in hand)) for hand in state.hands),
            penalty=state.penalty[:1] + tuple(next(cards) for _ in state.penalty[1:]),
            boxed=tuple(next(cards) for _ in state.boxed),
            card=state.card and next(cards),
        )
    steps = tuple(
        step._replace(
            move=step.move and Peek(step.move.seat),  # only who moved is public
            events=tuple(Saw(one.seat, "blank") if isinstance(one, Saw) else one for one in step.events),
        )
        for step in match.steps
    )
    return edited(
        table, seed=0, match=replace(match, state=state, steps=steps, setup=replace(match.setup, deck=()))
    )


def everything_public(table):
    details = (
        panel_message(table.public, table.seen_by(table.seat_held_by(0)), 0, PanelPage("details", "en"))
        if table.turn % 5 == 0
        else Message()
    )
    messages = [
        table_message(table.public, round),
        details,
        *[message for message, _ in beat_messages(table.public)],
    ]
    return [(parts_of(one), parts_of(one, with_picture=False), one.picture, one.digest) for one in messages]


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_changing_hidden_cards_changes_no_public_message_or_picture(game, players):
    rng = Random(0)
    for table in list(positions(game, players, seed=players + 10))[1:]:
        other = with_other_secrets(table, rng)
        assert everything_public(other) == everything_public(table)


@pytest.mark.parametrize(("game", "players"), [("roach", 2), ("roach", 5), ("jackal", 2), ("jackal", 4)])
def test_every_legal_move_and_no_other_can_be_reached_by_buttons(game, players):
    ui, words = GAME_UIS[game], translator_for("en")
    for table in list(positions(game, players, seed=4))[1:-1]:
        ctx, view = RenderContext.of(table.public, words), table.match.view(table.to_move)
        if table.turn % 6 and getattr(view, "phase", None) != "forfeit":
            continue
        controls, reached = ids_of(table_message(table.public, round), "move:"), set()
        for control in controls:
            action = control.split(":")[3:]
            if action[0] in ("form", "at"):
                steps = move_steps(table.public, table.seen_by(table.to_move), words, "".join(action[1:]))
                controls += ids_of(Message(steps), "move:")
            else:
                reached.add(ui.decide(ctx, view, action, {}))
        assert reached == set(table.game.legal_moves(view))


@pytest.mark.parametrize(("game", "sign"), [("roach", "can lose"), ("jackal", "% likely in")])
def test_aids_are_shown_unless_the_table_turns_them_off(game, sign):
    def everything(aids):
        return " ".join(
            words_of(table_message(table.public, round)) for table in positions(game, 3, seed=1, aids=aids)
        )

    assert sign in everything(aids=True)
    assert sign not in everything(aids=False)


def test_every_throw_of_a_roll_off_gets_a_beat_and_stays_in_the_story():
    throws = 0
    for table in list(positions("jackal", 3, seed=2, names=["Ann", "Bo", "Cy"]))[1:]:
        ctx = RenderContext.of(table.public, translator_for("en"))
        for event in table.match.steps[-1].events:
            if hasattr(event, "throws"):
                line, throws = GAME_UIS["jackal"].tell(ctx, event), throws + 1
                assert line in words_of(
                    panel_message(
                        table.public, table.seen_by(table.seat_held_by(0)), 0, PanelPage("details", "en")
                    )
                )
                assert any(line in words_of(message) for message, _ in beat_messages(table.public))
    assert throws > 3


@pytest.mark.parametrize(
    "name",
    [
        "@everyone",
        "<@123456789012345678>",
        "<t:0:R>",
        "`a",
        "**b",
        "||c||",
        "[d](https://e.org)",
        "discord.gg/f",
        ":rat:",
        "g\\",
    ],
)
def test_a_name_stays_text(name):
    shown = escaped(visible(name))

    assert re.sub(r"\\(.)", r"\1", shown).replace("\u200b", "") == name
    assert not re.search(r"[*_`|<\[\\]|@\w|:[\w/]|\.[a-z]{2}", re.sub(r"\\.", "", shown))


@pytest.mark.parametrize(
    ("name", "shown"),
    [("\u3164\u200b", ""), ("a\n# b", "a # b"), ("\u202eAnn", "Ann"), ("e" + "\u0301" * 30, "e\u0301\u0301")],
)
def test_invisible_and_disruptive_characters_are_dropped(name, shown):
    assert visible(name) == shown


def test_a_name_in_a_sentence_is_cut_by_its_width_and_keeps_the_line_left_to_right():
    assert [shortened(name) for name in ("Maximiliane_vH", "Maximiliane von H", "寿限無" * 4)] == [
        "Maximiliane_vH",
        "Maximiliane…",
        "寿限無寿限無…",
    ]
    assert (escaped("نور"), escaped("Nur")) == ("نور\u200e", "Nur")


@pytest.mark.parametrize("name", ["Ann", "Ann…", "Ann_", "(Ann)"])
def test_bold_type_closes_after_any_name(name):
    assert "*" not in MarkdownIt().render(f"**{escaped(name)}**の番")


async def test_an_invisible_or_pinging_name_neither_hides_a_player_nor_pings(club):
    ghost, loud = club.member("casper", nick="\u3164"), club.member("loud", nick="@everyone")
    await club.open("roach", ghost, loud)
    await club.play_out()

    assert "**casper**" in await club.details()
    bodies = [
        (one.json or {}).get("data", one.json) for one in club.env.http_requests if isinstance(one.json, dict)
    ]
    messages = [body for body in bodies if "components" in body and "title" not in body]
    assert {str(body["allowed_mentions"]) for body in messages} == {"{'parse': []}"}
    assert "@everyone" not in club.text()
