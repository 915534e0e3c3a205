"""What a script is sent."""

import json
import random

import pytest

from game.engine.offers import ROLL, Command, Offer, Prompt
from game.table.focus import Focus


@pytest.mark.parametrize("game", ["moosejaw", "obero"])
def test_a_script_that_takes_open_offers_reaches_an_end_by_well_formed_prompts(play, save, game):
    dice = random.Random(1)

    def answer(prompt):
        return dice.choice(
            [prompt["focus"], dice.choice([n for n, it in enumerate(prompt["offers"]) if it["open"]])]
        )

    *prompts, end = play(game, "--json", "--seed", 2, "--players", 1, typed=answer).messages
    stored = json.loads(save().read_bytes())
    assert (end["type"], end["outcome"]) == ("end", stored["state"]["outcome"])
    for prompt in prompts:
        focus = prompt["offers"][prompt["focus"]]
        assert prompt["type"] == "prompt" and prompt["error"] is None and focus["open"] and not focus["free"]
        assert prompt["roll"] == (focus["label"] in ("Throw the die", "Throw the dice"))
        assert all(it["odds"] is None or 0 <= it["odds"] <= 1 for it in prompt["offers"])
        assert prompt["question"] == prompt["shown"][-1]
        assert all((it["even"] is None) == (it["odds"] is None) for it in prompt["offers"])
        assert all(it["odds"] is None or 0 <= it["even"] <= 1.001 - it["odds"] for it in prompt["offers"])
        assert all(it["open"] or it["detail"] for it in prompt["offers"])
    people = stored["state"].get("men") or stored["state"]["travellers"].values()
    assert {it["who"] for it in prompts} - {None} == {it["name"] for it in people}

    shown = [passage for it in (*prompts, end) for passage in it["shown"]]
    told = [it for it in stored["journal"] if it["style"] == "prose"]
    assert told and all((it["text"] in shown) == ("audience" not in it) for it in told)


def test_free_offers_cost_nothing_and_far_places_are_not_free(play):
    _, here = play("obero", "--json", "--seed", 5, typed="1\n").messages
    free = {it["label"]: n for n, it in enumerate(here["offers"]) if it["free"]}
    assert {"Read the travellers’ sheets", "Walter stays behind"} <= free.keys()
    assert not [label for label in free if label.startswith(("Go to", "Wait", "Search"))]
    asked = f"1\n{free['Read the travellers’ sheets']}\n"
    again = play("obero", "--json", "--seed", 5, typed=asked).messages[-1]
    assert again["offers"] == here["offers"] and again["shown"][0].startswith("Walter. Power")


def test_a_prompt_has_its_question_and_the_chance_of_an_even_result(play):
    (prompt,) = play("moosejaw", "--json", "--seed", 3).messages
    place = prompt["offers"][0]
    assert prompt["question"].startswith("Where do you go? Decide together.")
    assert (place["label"], place["odds"], place["even"]) == ("Curling Club", 4 / 6, 1 / 6)


def test_a_wrong_answer_is_told_why_and_asked_again(play):
    played = play("moosejaw", "--json", typed=b"-1\n999\nwhat\n\xff\n")
    first, *others = played.messages
    assert played.code == 0 and "smallhours play --save" in played.err and len(others) == 4
    assert all(it["error"] == it["shown"][0] and it["offers"] == first["offers"] for it in others)


def test_a_ringed_answer_takes_the_focus(play):
    seen = []

    def answer(prompt):
        rings = [n for n, it in enumerate(prompt["offers"]) if it["label"].startswith("Ring: ")]
        if not rings:
            return prompt["focus"]
        seen.append(prompt)
        return None if seen[1:] else rings[2]

    play("moosejaw", "--json", "--seed", 1, typed=answer)
    assert [it["focus"] for it in seen] == [0, 2]


def test_the_focus_leaves_a_circle_only_if_enter_alone_made_it():
    prompt = Prompt("explore", "What now?")
    shut, on, back = (
        Offer("a", (), "Shut", closed="No"),
        Offer("b", (), "On"),
        Offer("c", (), "Back", suggested=True),
    )
    focus, taken = Focus(), []
    for _ in range(5):
        taken.append(focus.among(prompt, [shut, on, back]))
        focus.answered(taken[-1].command())
    assert taken == [back, back, back, back, on]
    focus = Focus()
    for _ in range(6):
        assert focus.among(prompt, [shut, on, back]) == back
        focus.answered(on.command())
    for _ in range(6):
        assert focus.among(prompt, [shut, on, back]) == back
        focus.answered(back.command())
        focus.answered(Command(ROLL))
