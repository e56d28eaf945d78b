"""Replies as models really write them."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tender.selection.proposal import Fact
from tender.selection.replies import Reply
from tests.scripted_model import proposal

IDS = [f"M.M{number}" for number in range(108)]
WHOLE = json.dumps({"proposals": [proposal("M.M1", target="`{x | x > 0}`")], "declined": ["M.M2"]})
DRAFT = json.dumps(proposal("M.M7"))


def read(text, size=7):
    reply = Reply(IDS)
    for start in range(0, len(text), size):
        reply.feed(text[start : start + size])
    return reply


@pytest.mark.parametrize(
    "text",
    [
        WHOLE,
        f'Sure! Here is the {{"JSON"}} you "asked for:\n```json\n{WHOLE}\n```\nHope it {{helps}}.',
        f'<think>Try {{ {DRAFT}, "declined": ["M.M9"] or }} not.</think>\n{WHOLE}',
        f"Perhaps {DRAFT}.</think>{WHOLE}",
    ],
)
@pytest.mark.parametrize("size", [1, 7, 10_000])
def test_the_answer_is_found_among_prose_fences_and_thoughts(text, size):
    reply = read(text, size)
    assert [(p.contract, p.target) for p in reply.proposals.values()] == [("M.M1", "`{x | x > 0}`")]
    assert reply.listed("declined") == ["M.M2"]


def test_an_unfinished_thought_is_no_answer():
    assert read(f"<think>{WHOLE}").proposals == {}


def test_a_reply_cut_at_contract_60_keeps_the_whole_ones():
    text = json.dumps({"proposals": [proposal(name, bindings={"id": "n"}) for name in IDS]})
    assert list(read(text[: text.index('"M.M59"') + 20]).proposals) == IDS[:59]


def test_unknown_repeated_and_malformed_entries_are_counted():
    entries = [
        proposal("M.M1", score=70),
        proposal("NO.SUCH"),
        proposal("M.M1", score=5),
        proposal("M.M2", score="high"),
        proposal("M.M3", action="\ud800"),
    ]
    reply = read(json.dumps(entries))
    assert [(p.contract, p.score) for p in reply.proposals.values()] == [("M.M1", 70)]
    assert reply.faults == {
        "unknown": ["NO.SUCH"],
        "repeated": ["M.M1"],
        "malformed": ["M.M2", "M.M3"],
    }


def test_shapes_that_ignore_the_schema():
    entry = proposal("M.M1", score=250, variant=None, bindings={"m": 4}, required=["0 < n"])
    found = read(json.dumps(entry)).proposals["M.M1"]
    assert (found.score, found.bindings, found.required) == (100, (("m", "4"),), (Fact("0 < n"),))


@given(
    st.lists(st.sampled_from(['{"', "}", '"id":', '"M.M1"', ",", "[", "]", "\\", "<think>", "1"]))
)
def test_noise_before_an_answer_does_not_hide_it(noise):
    assert "M.M1" in read("".join(noise) + "</think>" + WHOLE).proposals
