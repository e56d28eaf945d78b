"""The gate, the tiers and the shortlist."""

import pytest

from lean_bridge.goal import Match
from tender.library.loading import load_library
from tender.selection.gate import gate, names_goal_tokens
from tender.selection.proposal import Candidate, CheckedCondition, Findings, Proposal
from tender.selection.ranking import placed, rank, shortlist

IFF = load_library().contracts["STEP.IFF"]


def candidate(contract, score, tier=1, subject="x"):
    return Candidate(Proposal(contract, score, match=Match(None, 0, (), subject)), score, tier)


def with_condition(status):
    return Findings("t", "t", "a", "ready", conditions=(CheckedCondition("0 < n", status),))


@pytest.mark.parametrize(
    ("fields", "is_concrete", "findings", "tier", "reason"),
    [
        ({}, True, with_condition("open"), 1, None),
        ({}, True, with_condition("refuted"), 2, "Lean refutes its condition 0 < n"),
        ({}, False, None, 2, "It is vague"),
        ({"cites": ("invented",)}, True, None, 2, "It cites nothing"),
        ({"role": "support"}, True, None, 2, None),
        ({"offers": False}, True, None, 3, None),
    ],
)
def test_gate(fields, is_concrete, findings, tier, reason):
    proposal = Proposal("STEP.IFF", 77, **{"cites": ("directions",), **fields})
    gated = gate(proposal, IFF, is_concrete, findings)
    assert (gated.tier, gated.score, gated.role) == (tier, 77, "main" if tier == 1 else "support")
    assert gated.demotion == reason or gated.demotion.startswith(reason)


def test_a_token_must_be_whole_and_in_both_claims():
    goal = "xs : List Nat\n⊢ xs.length = 0"
    assert names_goal_tokens(Proposal("A.A", 1, target="xs", action="split xs"), goal)
    assert not names_goal_tokens(Proposal("A.A", 1, target="xs", action="split xss"), goal)


def test_rank_is_by_tier_then_score_then_id():
    order = [
        candidate("B.B", 60),
        candidate("A.A", 9),
        candidate("C.C", 9),
        candidate("A.B", 99, 2),
    ]
    assert rank(reversed(order)) == order


def test_a_runoff_order_holds_across_tiers_and_ties_and_keeps_scores():
    order = [candidate("C.C", 10, 2), candidate("B.B", 50), candidate("A.A", 50)]
    ranked = rank([candidate("D.D", 5, 2), *placed(order)])
    assert [(c.proposal.contract, c.score) for c in ranked] == [
        ("C.C", 10), ("B.B", 50), ("A.A", 50), ("D.D", 5),
    ]  # fmt: skip


def test_near_copies_do_not_fill_the_shortlist():
    best, copy, other = (
        candidate("A.A", 70),
        candidate("A.A", 69),
        candidate("B.B", 60, subject="y"),
    )
    assert shortlist([copy, other, best], 2) == [best, other]
