"""The tactics that are tried on every contract's conditions, after the contract's own."""

import re

STANDARD_TACTICS = ("omega", "positivity", "norm_num", "decide", "linarith", "fun_prop", "simp")

_DEFINED = ("rw [funext $any]; fun_prop", "rw [$any]; fun_prop")
_WITH_SIDE_CONDITIONS = ("fun_prop (disch := grind)", "fun_prop (disch := intros; positivity)")
_POINTWISE = (
    "exact $any",
    "exact fun i _ => $any i",
    "exact fun i _ => ($any i).le",
    "exact fun i => ($any i).le",
    "exact fun i hi => ($any i hi).le",
    "exact fun i hi => $any i (by grind)",
    "intros; positivity",
    "simp",
    "simp [$any]",
    "grind",
)
# Keyed by a pattern that is searched for in the statement; the first that is found applies.
_WITH_MATHLIB = {
    r"^∀": _POINTWISE,
    r"^ContinuousOn ": (
        "exact $any.continuousOn",
        "exact $any.continuous.continuousOn",
        "fun_prop",
        "have := $any.continuous; fun_prop",
        "exact fun x _ => ($any x).continuousAt.continuousWithinAt",
        "exact $any.mono (by grind)",
        *_DEFINED,
        *_WITH_SIDE_CONDITIONS,
    ),
    r"^Continuous(At)? ": (
        "exact $any.continuous",
        "fun_prop",
        "exact continuous_iff_continuousAt.2 fun x => ($any x).continuousAt",
        *_DEFINED,
        *_WITH_SIDE_CONDITIONS,
    ),
    r"^Differentiable(On|At)? ": (
        "exact $any.differentiableOn",
        "fun_prop",
        "exact fun x => ($any x).differentiableAt",
        "exact fun x _ => ($any x).differentiableAt.differentiableWithinAt",
        "exact fun x hx => ($any x hx).differentiableAt.differentiableWithinAt",
        "exact $any.mono (by grind)",
        *_DEFINED,
        *_WITH_SIDE_CONDITIONS,
    ),
    r"^IntervalIntegrable ": (
        "exact $any.intervalIntegrable _ _",
        "exact $any.intervalIntegrable_of_Icc (by linarith)",
        "exact Continuous.intervalIntegrable (by fun_prop) _ _",
        "exact ContinuousOn.intervalIntegrable_of_Icc (by linarith) (by fun_prop (disch := grind))",
        "exact Continuous.intervalIntegrable (by fun_prop (disch := intros; positivity)) _ _",
    ),
    r"Prime": ("norm_num", "exact Fact.out"),
    r" ≤ ": ("with_reducible exact $any.le",),
    r" ≠ ": ("with_reducible exact $any.ne'", "with_reducible exact $any.ne"),
    r" ∈ ": ("exact Finset.mem_univ _", "simp [$any]", "grind"),
}


def ways_to_prove(statement: str, *, is_core: bool) -> tuple[str, ...]:
    """As templates. A variant that needs no import gets the standard tactics alone."""
    fitting = (ways for key, ways in _WITH_MATHLIB.items() if re.search(key, statement))
    return STANDARD_TACTICS if is_core else (*next(fitting, ()), *STANDARD_TACTICS)
