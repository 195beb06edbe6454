"""What becomes of the same people and the same games on several devices."""

import json
import secrets
from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import permutations
from random import Random

import pytest

from games.refusal import Refusal
from moderator.archive import archive, versions
from tests.moderator.archive.devices import backed_up, begin, carry, device, files, games, listed, restore
from tests.moderator.archive.nights import FOUR, crowning
from tests.moderator.table.hosting import add, put_away, remove, rename, scores
from tests.seeding import backs, move, saved_games

pytestmark = pytest.mark.anyio
OPENING, ANA_WINS = crowning()[:5], crowning()[5:]
CLEO_WINS = [move("declare", "Cleo"), *backs("Cleo", "Ana", "Ben"), move("count")]


async def play_on(device, *moves, undo=0):
    await device.table.reopen(*device.table.folder.game_ids())
    if not (device.table.sitting.clock.running or device.table.sitting.play.result.over):
        await device.table.run_clock(device.version, True)
    device.now += 400
    if undo:
        await device.table.undo(device.version, undo)
    await device.play(*moves)
    await put_away(device)


@pytest.fixture
async def two(tmp_path):
    """Each has the same unfinished game."""
    first, second = await device(tmp_path / "1", FOUR), await device(tmp_path / "2")
    await begin(first, *OPENING)
    await carry(first, second)
    await put_away(first)
    return first, second


async def both_ways(first, second):
    for _ in range(2):
        await carry(first, second)
        await carry(second, first)


async def test_what_is_shown_after_the_end_makes_no_second_game(two):
    first, second = two
    await play_on(first, *ANA_WINS)
    await carry(first, second)
    await play_on(first, move("show", "Ana"))
    await play_on(second, move("show", "Ben"))
    await both_ways(first, second)
    assert games(first) == games(second)
    assert [scores(each)["Ana"] for each in two] == [(1, 1)] * 2


async def test_a_game_that_is_finished_elsewhere_takes_the_place_of_its_beginning(two):
    first, second = two
    await play_on(first, move("leave", "Ben"))
    await play_on(first, undo=1)
    await play_on(second, *ANA_WINS)
    await both_ways(first, second)
    assert [[game.crowned for game in games(each)] for each in two] == [["Ana"]] * 2


async def test_a_crown_that_is_taken_back_stays_so(two):
    first, second = two
    await play_on(first, *ANA_WINS)
    await carry(first, second)
    await play_on(second, undo=1)
    await both_ways(first, second)
    assert [[game.over for game in games(each)] for each in two] == [[False]] * 2


async def test_but_not_the_same_crown_that_was_won_later_on_another_device(two):
    first, second = two
    await play_on(first, *ANA_WINS)
    await play_on(first, undo=1)
    second.now += 1000
    await play_on(second, *ANA_WINS)
    await both_ways(first, second)
    assert [[game.crowned for game in games(each)] for each in two] == [["Ana"]] * 2


async def test_play_that_differs_is_kept_both_ways_and_told_apart(two):
    first, second = two
    await play_on(first, *ANA_WINS)
    await play_on(second, *CLEO_WINS)
    await both_ways(first, second)
    for each in two:
        page = archive.page(each.table.folder, 0, each.table.settings.people).games
        assert ({game.crowned for game in page}, [game.version for game in page]) == ({"Ana", "Cleo"}, [2, 1])


async def test_successive_backups_in_any_order_leave_the_last(tmp_path):
    source, made = await device(tmp_path / "source", FOUR), []
    await begin(source)
    for step in OPENING[:3]:
        source.now += 10
        await source.play(step)
        made.append(await backed_up(source))
    for number, order in enumerate(permutations(made)):
        host = await device(tmp_path / str(number))
        for content in order:
            await restore(host, content)
        assert games(host) == games(source)


async def test_a_guest_typed_on_both_devices_is_one_guest_and_a_second_time_adds_nothing(tmp_path):
    laptop, tablet = await device(tmp_path / "1", FOUR, games=1), await device(tmp_path / "2", FOUR, games=2)
    await add(laptop, "Eve")
    added = await carry(laptop, tablet)
    assert (added.guests, added.games, scores(tablet)["Ana"]) == (1, 1, (3, 3))
    before = files(tablet)
    await carry(laptop, tablet)
    assert files(tablet) == before
    added = await carry(tablet, laptop)
    assert (added.guests, added.games) == (0, 2)


@pytest.mark.parametrize("renamer", range(2))
async def test_she_stays_one_person_when_either_renames_her_and_gains_what_she_lacked(tmp_path, renamer):
    two = [await device(tmp_path / name, FOUR, games=1) for name in "12"]
    await carry(*two)
    await rename(two[renamer], "Ana", "Anna")
    await rename(two[1 - renamer], "Ana", say_as="Ah-na")
    await both_ways(*two)
    for each in two:
        assert (listed(each), scores(each)["Anna"]) == (["Anna", *FOUR[1:]], (2, 2))
        assert each.restarted().table.names.say_as("Anna") == "Ah-na"


@pytest.mark.parametrize("edit", [partial(rename, new="Anna"), remove])
async def test_she_is_one_person_though_renamed_or_removed_before_the_first_restore(tmp_path, edit):
    two = [await device(tmp_path / name, FOUR, games=1) for name in "12"]
    await edit(two[0], "Ana")
    await both_ways(*two)
    for each in two:
        assert (len(listed(each)), max(scores(each).values())) == (4, (2, 2))


async def test_a_game_that_both_have_tells_who_is_who_if_an_earlier_version_noted_nothing(tmp_path):
    first, second = await device(tmp_path / "1", FOUR, games=1), await device(tmp_path / "2", FOUR)
    await carry(first, second)
    backup = json.loads(await backed_up(second))
    for guest in backup["guests"]:
        del guest["aliases"], guest["renamed"]
    await rename(first, "Ana", "Anna")
    await restore(first, json.dumps(backup).encode())
    assert listed(first) == ["Anna", *FOUR[1:]]


async def test_a_removed_guest_comes_back_and_a_namesake_is_somebody_else(tmp_path):
    host, other = await device(tmp_path / "host", FOUR), await device(tmp_path / "other")
    await carry(host, other)
    await rename(other, "Ana", "Anna")
    await add(other, "Ana")
    await remove(other, "Dev")
    await add(other, "Dev")
    await remove(host, "Ben")
    await both_ways(other, host)
    assert listed(host) == ["Anna", "Cleo", "Dev", "Ben", "Ana", "Dev (2)"]
    assert sorted(listed(other)) == sorted(listed(host))


NAMES = (*FOUR, "Eve", "Finn", "Gus")


async def anything(devices, made, chance):
    """One thing that a host may do, on one of the devices."""
    host = chance.choice(devices)
    table, name = host.table, chance.choice(listed(host))
    kind = chance.choice(["play"] * 4 + ["back up", "restore"] * 3 + ["rename", "rename", "remove", "add"])
    if kind == "play":
        await play(host, made, chance)
    elif kind == "back up":
        made.append(await backed_up(host))
    elif kind == "restore" and made:
        await restore(host, chance.choice((made[-1], chance.choice(made))))
    elif kind == "rename":
        await rename(host, name, chance.choice(NAMES))
    elif kind == "remove" and len(table.settings.guests) > len(FOUR):
        await remove(host, name)
    elif kind == "add":
        await add(host, chance.choice(NAMES))


async def play(host, made, chance):
    """Some steps of a new game or an old one, which may end either of two ways, and a backup of it."""
    table, saved = host.table, host.table.folder.game_ids()
    if saved and chance.random() < 0.85:
        await table.reopen(chance.choice(saved))
    else:
        four = [guest.id for guest in chance.sample(table.settings.guests, 4)]
        await host.edit_roster(lambda g: tuple(e.model_copy(update={"playing": e.id in four}) for e in g))
        await table.begin(start_clock=True)
    for _ in range(chance.choice((1, 2, 4))):
        now = table.sitting.play
        if now.result.over:
            showings = {"all": "show-all", "barbarians": "unmask"}
            await host.play(
                move(chance.choice([do for kind, do in showings.items() if kind != now.state.feature]))
            )
        elif now.state.electing:
            await host.play(move("count"))
        elif len(now.state.survivors) > 1:
            leavers = (chance.choice(now.players[:2]), *now.players[2:])
            await host.play(*(move("leave", each) for each in leavers))
        else:
            emperor = now.state.survivors[0]
            await host.play(move("card", emperor, card="KH"), move("open"), move("declare", emperor))
    made.append(await backed_up(host))
    await put_away(host)


def plays(host):
    """Each game that it has, as which game it is and which seats are out, with whether it is over."""
    results = ((each.id, each.play.result) for each in saved_games(host.data))
    return [
        (versions.original(each), tuple(name in result.out for name in result.players), result.over)
        for each, result in results
    ]


@pytest.mark.parametrize("seed", range(4))
async def test_three_devices_end_with_the_same_people_and_games_and_each_crown_once(
    tmp_path, monkeypatch, seed
):
    chance, made, ever = Random(seed), [], set()
    monkeypatch.setattr(secrets, "token_hex", lambda size: chance.randbytes(size).hex())
    devices = [await device(tmp_path / name, chance.sample(NAMES, 5)) for name in "123"]
    for turn in range(40):
        for each in devices:
            each.now = 1_000_000 + 60 * turn
        with suppress(Refusal):  # A name that is taken.
            await anything(devices, made, chance)
        ever.update(play for each in devices for play in plays(each))
    for _ in range(3):
        for source, target in chance.sample(list(permutations(devices, 2)), 6):
            await carry(source, target)

    first, *others = devices
    for other in others:
        assert sorted(listed(other)) == sorted(listed(first))
        assert sorted(plays(other)) == sorted(plays(first))
        assert sorted(game.players for game in games(other)) == sorted(game.players for game in games(first))
        assert scores(other) == scores(first)
    endings = {play for play in ever if play[2]}
    assert Counter(play for play in plays(first) if play[2]) == Counter(endings)
    assert sum(crowns for crowns, _ in scores(first).values()) == len(endings)
    assert {play[0] for play in plays(first)} == {play[0] for play in ever}
