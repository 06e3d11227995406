"""Every message of seeded random games: within Discord's limits, in every language, and free of secrets."""

import re
from dataclasses import replace
from random import Random

import pytest
from markdown_it import MarkdownIt
from simcord.components import validate_message_state, validate_modal, walk_components

from bot.games import GAME_UIS
from bot.games.jackal import choices as dice_choices
from bot.model import lobby, turns
from bot.model.table import Caller, Table
from bot.ui.blocks import Form, length
from bot.ui.context import RenderContext
from bot.ui.names import escaped, shortened, visible
from bot.views.private import hand_message
from bot.views.replay import replay_page
from bot.views.table import beat_messages, table_message
from bot.words import LANGUAGES, translator_for
from engine.dice import RandomDice
from engine.games import GAMES
from engine.jackal.moves import Place
from engine.roach.events import Saw

TABLES = [(name, players) for name, game in GAMES.items() for players in game.player_counts]
WORST_NAMES = ["_" * 32, "😀" * 32, "<" * 32, "*`" * 16, "あ" * 32, "@" * 32]
BIG_ID = 2**63 - 1


def positions(game, players, seed, language="en", names=WORST_NAMES, **terms):
    """A table from its lobby to its end."""
    rng, callers = (
        Random(seed),
        [Caller(number, name, language) for number, name in enumerate(names[:players], 1)],
    )
    seated = tuple(caller.as_player() for caller in callers)
    table = turns.start_clock(
        Table(BIG_ID, 1, 1, game, 1, seated, language=language, game_number=2, **terms), 0
    )
    yield table
    table = lobby.start(table, callers[0], rng, 0)
    while table.status == "playing":
        yield table
        moves = table.game.legal_moves(table.match.view(table.to_move))
        # Exact hits keep a dice game short; passing makes the longest chains.
        tried = [
            turns.play(table, move, RandomDice(rng), 0) for move in (*rng.choices(moves, k=8), moves[-1])
        ]
        hits = [sum(getattr(event, "room", 1) == 0 for event in one.match.steps[-1].events) for one in tried]
        table = tried[hits.index(max(hits))] if game == "jackal" else rng.choice(tried[-2:])
    yield table


def words_of(message):
    return "\n".join(block.get("content", "") for block in message.blocks)


def assert_fits(message):
    components = message.components("picture.png")
    validate_message_state(components, flags=1 << 15, content=None, embeds=[], poll=None)
    assert sum(length(part["content"]) for part in walk_components(components) if part["type"] == 10) <= 4000
    assert 0 < length(next(block["alt"] for block in message.blocks if "alt" in block)) <= 1024


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_every_message_and_form_fits_with_the_longest_names(game, players, language):
    ui, words = GAME_UIS[game], translator_for(language)
    for table in positions(
        game, players, players, language, options={"leftovers": "penalty"} if game == "roach" else {}
    ):
        assert_fits(table_message(table, round))
        if table.match is None:
            continue
        deserted = tuple(replace(player, presence="away") for player in table.players)
        assert_fits(table_message(replace(table, players=(table.players[0], *deserted[1:])), round))
        for message, _ in beat_messages(table):
            assert_fits(message)
        if ui.hand:
            assert_fits(hand_message(table, table.to_move or 0, words, in_dm=table.turn % 2 == 0))
        view = table.match.view(table.to_move)
        if table.to_move is not None and any(
            "form" in str(row) for row in ui.controls(RenderContext.of(table, words), view)
        ):
            form = ui.decide(RenderContext.of(table, words), view, ["form"], {})
            assert isinstance(form, Form)
            validate_modal(form.json())
    for turn in (0, 1, table.turn // 2, table.turn):
        assert_fits(replay_page(table, words, turn))


def test_a_computers_turn_has_no_move_controls_even_while_the_bot_is_locked_out():
    table = list(positions("roach", 2, seed=1))[1]
    seats = [
        replace(player, level="easy") if seat == table.to_move else player
        for seat, player in enumerate(table.players)
    ]

    assert "move:" not in repr(
        table_message(replace(table, players=tuple(seats), paused="locked-out"), round)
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
            move=None,
            events=tuple(Saw(one.seat, "blank") if isinstance(one, Saw) else one for one in step.events),
        )
        for step in match.steps
    )
    return replace(
        table, seed=0, match=replace(match, state=state, steps=steps, setup=replace(match.setup, deck=()))
    )


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_changing_hidden_cards_changes_no_public_message_or_picture(game, players):
    rng = Random(0)
    for table in list(positions(game, players, seed=players + 10))[1:]:
        other = with_other_secrets(table, rng)
        assert table_message(other, round) == table_message(table, round)
        assert beat_messages(other) == beat_messages(table)


@pytest.mark.parametrize("players", [2, 5])
def test_every_legal_placement_and_no_other_can_be_picked(players):
    for table in list(positions("jackal", players, seed=4))[1:-1:4]:
        ctx, view = RenderContext.of(table, translator_for("en")), table.match.view(table.to_move)
        legal = {move for move in table.game.legal_moves(view) if isinstance(move, Place)}
        shown = list(walk_components(dice_choices.controls(ctx, view)))
        values = [option["value"] for part in shown for option in part.get("options", ())]
        values += [
            part["custom_id"].split(":")[-1] for part in shown if ":place:" in part.get("custom_id", "")
        ]
        offered = {dice_choices.read_placement(view, value) for value in values}
        has_form = any(part.get("custom_id", "").endswith("form") for part in shown)
        assert offered < legal if has_form else offered == legal
        for move in sorted(legal, key=repr)[::7]:
            typed = ", ".join(f"{die} on {view.display[pile].number}" for die, pile in move.dice)
            suggested = dice_choices.placement_options(ctx, view, typed)
            assert move in [dice_choices.read_placement(view, option["value"]) for option in suggested]


@pytest.mark.parametrize(("game", "sign"), [("roach", "can lose"), ("jackal", "% to ")])
def test_aids_are_shown_unless_the_table_turns_them_off(game, sign):
    def everything(aids):
        return " ".join(
            repr(table_message(table, round).blocks) for table in positions(game, 3, seed=1, aids=aids)
        )

    assert sign in everything(aids=True)
    assert sign not in everything(aids=False)


def test_every_throw_of_a_roll_off_gets_a_beat_and_stays_in_the_story():
    throws = 0
    for table in list(positions("jackal", 3, seed=2, names=["Ann", "Bo", "Cy"]))[1:]:
        ctx = RenderContext.of(table, translator_for("en"))
        for event in table.match.steps[-1].events:
            if hasattr(event, "throws"):
                line, throws = GAME_UIS["jackal"].tell(ctx, event), throws + 1
                assert line in words_of(table_message(table, round))
                assert any(line in words_of(message) for message, _ in beat_messages(table))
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

    assert "**casper**" in club.text()
    bodies = [
        (one.json or {}).get("data", one.json) for one in club.env.http_requests if isinstance(one.json, dict)
    ]
    messages = [body for body in bodies if "components" in body and "title" not in body]
    assert {str(body["allowed_mentions"]) for body in messages} == {"{'parse': []}"}
    assert "@everyone" not in club.text()
