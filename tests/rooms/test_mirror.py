"""A person as the Magic Mirror."""

from random import Random

import pytest

import taletable

DEAL = ["imp", "imp", "godmother", "sheriff", "witch", "child", "villain", "cursed", "character"]


async def mirror(table, **options):
    options = {"roles": DEAL[2:-1]} | options
    await table.open("rumplestiltskin", 10, way="mirror", options=options)
    await table.host.do("start", deal=DEAL)
    return table.host


def script(table):
    return table.host.state["script"]


async def tap(table, *labels):
    for label in labels:
        answers = [answer["label"] for answer in script(table)["answers"]]
        await table.host.do("answer", cue=script(table)["cue"], answer=answers.index(label))


async def until(table, words):
    """Go on with the last answer, which never does harm, and return all that was said."""
    said = []
    while words not in " ".join(script(table)["say"]):
        said += script(table)["say"]
        await tap(table, script(table)["answers"][-1]["label"])
    return " ".join(said)


@pytest.mark.parametrize(("suspect", "sign"), [("P1", "YES"), ("P7", "NO"), ("P8", "YES")])
async def test_the_nod_is_right_for_the_imp_the_villain_and_the_cursed(table, suspect, sign):
    await mirror(table)
    assert "faces in view" in await until(table, "Sheriff, open")
    await tap(table, suspect)
    assert sign in script(table)["aside"]


async def test_a_caught_child_dies_too_and_nobody_is_told_before_the_mirror_confirms(table):
    await mirror(table, peek_odds=0)
    await until(table, "Imps, open")
    await tap(table, "P4", "They point at P6")
    await until(table, "Witch, open")
    assert "Point at: P4 and P6" in script(table)["aside"]
    await tap(table, "The potion, for P4", "Next")
    assert "P6" in script(table)["answers"][0]["preview"][1]
    assert len(table.phones[1].view["alive"]) == 9
    await tap(table, "Bring the morning")
    assert [death["seat"] for death in table.phones[1].view["deaths"]] == [5]
    assert "open your eyes" in script(table)["say"][0] and "P6" in script(table)["say"][2]


async def test_a_dead_card_is_still_called(table):
    await mirror(table)
    await until(table, "Talk it over")
    await tap(table, "P4")
    assert script(table)["say"][0] == "The raised hands choose P4."
    await until(table, "Sheriff, open")
    assert "Wait as long as usual" in script(table)["aside"]


async def test_an_undo_takes_a_death_back_on_every_phone_and_outlasts_a_restart(table):
    host = await mirror(table)
    await until(table, "Talk it over")
    before, cue = table.phones[1].state, script(table)["cue"]
    await tap(table, "P4")
    assert await host.refused("answer", cue=cue, answer=0) == "stale_step"
    step = host.state["step"]
    await host.do("undo", cue=cue + 1)
    assert table.phones[1].view == before["view"] and host.state["step"] > step
    assert not any(event["kind"] == "verdict" for event in table.phones[1].story)
    shown = script(table)
    await table.restart()
    assert (await host.connect()).state["script"] == shown


async def test_only_the_mirror_gets_the_script_and_moves_the_game(table):
    host = await mirror(table)
    await table.wait(3600, tick=600)
    await host.do("skip")
    imp = table.phones[1]
    assert (table.phase, imp.state["legal"]) == ("night", [])
    assert await imp.refused("move", move="kill 4") == "not_mirror"
    await host.disconnect()
    await table.wait(6)
    await imp.do("take_controls")
    assert await imp.refused("answer", cue=0, answer=0) == "not_mirror"
    assert not any("script" in frame for frame in imp.frames + (await table.onlooker()).frames)


async def test_a_host_cannot_become_the_mirror_of_a_game_under_way_or_choose_its_deal(table):
    await table.open("rumplestiltskin", 9, options={"roles": DEAL[2:-1]})
    assert await table.host.refused("start", deal=DEAL) == "not_mirror"
    await table.begin()
    assert await table.host.refused("configure", way="mirror") == "game_running"


async def test_a_paper_deal_must_be_this_decks(table):
    await table.open("rumplestiltskin", 10, way="mirror")
    assert [card["count"] for card in table.host.room["deck"]] == [2, 1, 1, 5]
    assert await table.host.refused("start", deal=DEAL) == "bad_deal"
    assert await table.host.refused("sit", name="Me") == "mirror_has_no_seat"


@pytest.mark.parametrize("seed", range(6))
async def test_any_answers_and_undos_end_in_a_record_that_replays(table, seed):
    rng = Random(seed)
    host = await mirror(table, must_burn=seed % 2 == 0, villain_knows=True)
    while answers := script(table)["answers"]:
        if script(table)["may_undo"] and rng.random() < 0.2:
            await host.do("undo", cue=script(table)["cue"])
        else:
            await host.do("answer", cue=script(table)["cue"], answer=rng.randrange(len(answers)))
    record = (await table.room.read()).finished.game.record()
    assert taletable.replay(record).outcome.side == host.view["outcome"]["side"]
    assert script(table)["say"][-1] == host.story[-1]["text"]
