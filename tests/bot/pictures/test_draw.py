from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from itertools import combinations
from random import Random

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.games.jackal import JACKAL_UI
from bot.games.jackal.pictures import table as jackal_table
from bot.games.jackal.pictures.scenes import JackalTable
from bot.games.roach import ROACH_UI
from bot.games.roach.pictures import table as roach_table
from bot.games.roach.pictures.hand import draw_hand
from bot.games.roach.pictures.scenes import RoachHand, RoachTable
from bot.pictures.canvas import Canvas
from bot.pictures.png import encode
from engine.jackal.events import RolledOff, ValleyPaid, ValleyThrown, ValleyTook, Won
from engine.jackal.state import Pile
from engine.roach.cards import CREATURES, DECK, KINDS, ROYALS
from engine.roach.events import Called, Laid, Pocketed
from engine.roach.state import Link, Options

PAINTERS = {RoachTable: roach_table.draw_table, RoachHand: draw_hand, JackalTable: jackal_table.draw_table}


def paint(scene):
    return PAINTERS[type(scene)](scene) if type(scene) in PAINTERS else scene.paint()


def draw(scene):
    return encode(paint(scene))


def check_file(scene):
    file = draw(scene)
    image = Image.open(BytesIO(file))
    image.verify()
    assert image.format.lower() == "png"
    assert len(file) <= 80_000
    assert image.height <= image.width == 720


def all_differ(scenes):
    """In enough pixels to be seen: more than a full stop's worth."""
    for first, second in combinations([paint(scene).convert("RGB") for scene in scenes], 2):
        changed = ImageChops.difference(first, second).convert("L").histogram()[20:]
        if first.size == second.size and sum(changed) < 60:
            return False
    return True


def kind_of(scene):
    if isinstance(scene, RoachTable):
        return scene.view.phase, len(scene.view.chain), bool(scene.reveal), len(scene.landed)
    if isinstance(scene, JackalTable):
        return type(scene.moment), len(scene.view.roll), getattr(scene.moment, "swept", None)
    return None


def with_view(scene, **changes):
    return replace(scene, view=scene.view._replace(**changes))


@pytest.fixture
def roach(scenes_of):
    return next(scenes_of["roach"](3, seed=1))


@pytest.fixture
def jackal(scenes_of):
    return next(scenes_of["jackal"](2, seed=1))


@pytest.mark.parametrize(
    ("game", "players"), [*(("roach", n) for n in range(2, 7)), *(("jackal", n) for n in range(2, 6))]
)
def test_scenes_of_a_whole_game_draw_within_the_limits(scenes_of, game, players):
    # Every third, counted from the end, and the first of each kind.
    scenes = list(scenes_of[game](players, seed=players))
    kinds = {kind_of(scene): scene for scene in reversed(scenes)}
    for scene in (*scenes[::-3], *kinds.values()):
        check_file(scene)


def test_the_end_of_a_long_duel_draws(scenes_of):
    check_file(list(scenes_of["roach"](2, seed=0, long_duel=True))[-1])


def test_the_most_crowded_table_fits(scenes_of):
    """Every creature card face up, on a reveal after the longest chain."""
    cards = [card for card in DECK if card not in ("joker", "blank")]
    Random(0).shuffle(cards)
    chain = tuple(Link(seat, seat + 1, CREATURES[seat]) for seat in range(5))
    face_up = tuple(tuple(cards[seat::6]) for seat in range(6))
    scene = with_view(next(scenes_of["roach"](6, seed=0)), face_up=face_up)
    landed = tuple(Laid(5, card, "penalty") for card in face_up[5][:7])
    check_file(replace(scene, reveal=Called(5, True, "royal-fly", chain, 5), landed=landed))


@pytest.mark.parametrize("cards", [(), ("joker",), KINDS, (*KINDS, *CREATURES * 2, "toad")])
def test_hands_draw(cards):
    check_file(RoachHand(cards))


@pytest.mark.parametrize("name", [*ROACH_UI.illustrations.values(), *JACKAL_UI.illustrations.values()])
def test_plates_draw(name):
    check_file(name)


def test_threads_and_warm_caches_change_nothing(scenes_of):
    scenes = [*list(scenes_of["roach"](4, seed=9))[:20], *list(scenes_of["jackal"](3, seed=9))[:20]]
    with ThreadPoolExecutor(4) as pool:
        threaded = list(pool.map(draw, scenes))
    assert threaded == [draw(scene) for scene in scenes]


@pytest.mark.parametrize("name", [ROACH_UI.illustrations["cards"], JACKAL_UI.illustrations["cover"]])
def test_the_file_looks_like_the_painting(name):
    decoded = Image.open(BytesIO(draw(name))).convert("RGB")
    assert max(ImageStat.Stat(ImageChops.difference(decoded, paint(name))).mean) < 2


class TrueColour(Canvas):
    def finished(self):
        return self.image


@pytest.mark.parametrize(("game", "players"), [("roach", 2), ("roach", 6), ("jackal", 5)])
def test_drawing_in_the_palette_looks_like_drawing_in_true_colour(scenes_of, monkeypatch, game, players):
    scenes = list({kind_of(scene): scene for scene in scenes_of[game](players, seed=3)}.values())
    quick = [paint(scene).convert("RGB") for scene in scenes]
    for module in ("roach.pictures.table", "roach.pictures.hand", "jackal.pictures.table"):
        monkeypatch.setattr(f"bot.games.{module}.IndexedCanvas", TrueColour)

    for scene, picture in zip(scenes, quick, strict=True):
        on_a_phone = ImageChops.difference(picture.reduce(2), paint(scene).reduce(2)).convert("L")
        assert sum(on_a_phone.histogram()[48:]) < on_a_phone.width * on_a_phone.height / 1000


def test_each_card_looks_different():
    assert all_differ([RoachHand((kind,)) for kind in KINDS])


def test_roach_shows_the_public_state(roach):
    two_toads = with_view(roach, face_up=(("toad", "toad"), (), ()))
    asked = with_view(roach, phase="answer", chain=(Link(0, 1, "bat"),))
    assert all_differ(
        [
            roach,
            two_toads,
            with_view(two_toads, options=Options(False, 5)),  # no danger yet
            with_view(roach, face_up=(("royal-toad", "toad"), (), ())),
            with_view(roach, hand_sizes=(4, 19, 19)),
            with_view(roach, penalty_top=next(card for card in ROYALS if card != roach.view.penalty_top)),
            with_view(roach, to_move=(roach.view.to_move + 1) % 3),
            asked,
            with_view(asked, chain=(Link(0, 1, "royal"),)),
            with_view(asked, phase="pass"),
            with_view(asked, phase="forfeit"),
            with_view(roach, winners=(0, 1), hand_sizes=(5, 5, 0)),
            with_view(roach, winners=(0, 2), hand_sizes=(5, 1, 5)),
        ]
    )


def test_roach_shows_the_reveal_and_where_cards_came_from(roach):
    called = Called(1, True, "toad", (Link(0, 1, "toad"),), 0)
    shown = replace(with_view(roach, face_up=(("toad",), (), ())), reveal=called)
    calls = [replace(called, believe=False), replace(called, taker=1), replace(called, card="rat")]
    landings = [Laid(0, "toad", "challenge"), Laid(0, "toad", "penalty"), Pocketed(0, "joker", "challenge")]
    assert all_differ(
        [
            shown,
            *(replace(shown, reveal=call) for call in calls),
            *(replace(shown, landed=(event,)) for event in landings),
        ]
    )


def test_a_face_down_card_stays_secret_even_in_a_private_view(roach):
    asked = with_view(roach, phase="pass", chain=(Link(0, 1, "bat"),))
    assert draw(with_view(asked, seat=0, card="rat", hand=("fly",))) == draw(asked)


def test_jackal_shows_the_public_state(jackal):
    def first_pile(take2, dice):
        return with_view(jackal, display=(Pile(7, take2, dice), *jackal.view.display[1:]))

    assert all_differ(
        [
            first_pile(0, ((), ())),
            first_pile(1, ((), ())),
            first_pile(2, ((), ())),
            first_pile(0, ((6,), ())),
            first_pile(0, ((7,), ())),
            first_pile(0, ((), (7,))),
            with_view(jackal, roll=(5,), rerolls_left=3),
            with_view(jackal, roll=(5,), rerolls_left=2),
            with_view(jackal, valley=None),
            with_view(jackal, valley_dice=(1, 0)),
            with_view(jackal, valley_dice=(2, 0)),
            with_view(jackal, paws=(3, 0)),
            with_view(jackal, stacks=((9,), ())),
            with_view(jackal, dice_left=(3, 1)),
            with_view(jackal, winners=(0,)),
            with_view(jackal, winners=(0, 1)),
            replace(jackal, owners=((0, 1),)),
        ]
    )


def test_each_jackal_moment_looks_different_and_keeps_the_height(jackal):
    throws = ((0, (3, 4)), (1, (5,)))
    moments = [
        None,
        RolledOff(0, 7, throws),
        Won(0, 0, 7, 1, swept=False),
        Won(0, 0, 7, 1, swept=True),
        *(ValleyThrown(throws, settles) for settles in ("all", "highest", "lowest")),
        *(event(0, card) for event in (ValleyTook, ValleyPaid) for card in (7, None)),
    ]
    scenes = [JackalTable(jackal.names, jackal.view, (), moment) for moment in moments]
    assert all_differ(scenes)
    assert len({paint(scene).size for scene in scenes}) == 1


def test_an_undrawable_name_leaves_only_the_mark(roach):
    nameless = RoachTable(("", "", ""), roach.view)
    assert draw(RoachTable(("محمد", "🎉🎉", "\u200b\u3164"), roach.view)) == draw(nameless)
    assert all_differ([nameless, RoachTable(("さくら", "", ""), roach.view)])
