"""The Method Contract format. `docs/contracts.md` describes it for authors."""

import re
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from lean_bridge.goal import Pattern
from tender.library.notation import parse_clauses, parse_template

_GUESS = "guess "


def _template(text: str) -> str:
    parse_template(text, is_code=True)
    return text.strip()


def _clauses(text: str) -> str:
    parse_clauses(text)
    return text


def _find_clause(text: str) -> str:
    parse_clauses(text.removeprefix(_GUESS))
    return text


Text = Annotated[str, Field(min_length=1)]
Template = Annotated[Text, AfterValidator(_template)]
Identifier = Annotated[str, Field(pattern=r"^[A-Za-z_][A-Za-z0-9_₀-₉]*$")]


class _Record(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Selection(_Record):
    """With the manifest, all that a selector reads."""

    summary: Text
    target: Text
    use_when: Text
    avoid_when: Text


class Condition(_Record):
    name: Identifier
    statement: Text
    tactics: tuple[Template, ...] = ("omega", "decide", "simp")
    inline: bool = False
    """Write a found proof where it is used, with no `have`."""


class Variant(_Record):
    id: Identifier
    summary: Text
    parameters: tuple[Text, ...]
    find: tuple[Annotated[str, AfterValidator(_find_clause)], ...]
    weight: int = Field(ge=0, le=100)
    evidence: dict[Annotated[str, AfterValidator(_clauses)], int] = Field(default_factory=dict)
    limit: int = Field(6, ge=1, le=50)
    title: Template
    target: Template
    action: Template
    conditions: tuple[Condition, ...] = ()
    obligations: tuple[Text, ...]
    insight: tuple[str, ...] = ()
    anchors: tuple[Text, ...] = ()
    closers: tuple[Template, ...] = ()
    scaffold: Identifier | None = None
    lift: bool = False
    opens: bool = False
    template: Template

    @cached_property
    def explicit(self) -> tuple[str, ...]:
        """The parameters in round brackets: those that a proposal binds."""
        groups = (re.match(r"\(([^:]+):", binder) for binder in self.parameters)
        return tuple(name for group in groups if group for name in group[1].split())

    @property
    def binders(self) -> str:
        return " ".join(self.parameters)

    def pattern(self, given: tuple[tuple[str, str], ...] = ()) -> Pattern:
        """What Lean searches for. Guessing is left out when every parameter is given."""
        wanted = set(self.explicit) - set(self.insight)
        is_complete = bool(given) and wanted <= {name for name, _ in given}
        find = (text for text in self.find if not (is_complete and text.startswith(_GUESS)))
        return Pattern(
            parameters=self.binders,
            explicit=self.explicit,
            anchors=self.anchors,
            find=tuple(c for text in find for c in parse_clauses(text.removeprefix(_GUESS))),
            evidence=tuple(map(parse_clauses, self.evidence)),
            limit=self.limit,
            given=given,
        )

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if not self.explicit:
            raise ValueError("It needs a parameter in round brackets, which the step acts on")
        if unknown := set(self.insight) - set(self.explicit):
            raise ValueError(f"`insight` names `{min(unknown)}`, which is no explicit parameter")
        if self.opens and (self.conditions or not self.template.endswith("\nsorry")):
            raise ValueError("`opens` needs no conditions, and a template that ends in `sorry`")
        if self.lift and not self.scaffold:
            raise ValueError("`lift` needs a `scaffold`")
        return self


class Example(_Record):
    variant: Identifier
    source: Text
    """Lean text with one hole."""
    title: Text
    proofs: tuple[Text, ...]
    """One for each hole that the edit leaves, in order."""


class Contract(_Record):
    format: Literal[1]
    id: Annotated[str, Field(pattern=r"^[A-Z][A-Z0-9_]*\.[A-Z][A-Z0-9_]*$")]
    name: Text
    set: Literal["everyday", "competition"]
    selection: Selection
    variants: tuple[Variant, ...] = Field(min_length=1)
    examples: tuple[Example, ...] = ()
    near_misses: tuple[Text, ...] = ()
    lean: str
    """The text of the folder's `.lean` file."""

    @cached_property
    def manifest(self) -> frozenset[str]:
        """The names of the verified material, which a proposal may cite."""
        return frozenset(
            name
            for variant in self.variants
            for name in (variant.id, variant.scaffold, *variant.anchors)
            if name
        )

    def variant(self, name: str | None) -> Variant:
        return next(variant for variant in self.variants if variant.id == name)

    def theorem(self, name: str) -> str | None:
        """A theorem of the `.lean` file with its doc comment. Blank lines part declarations."""
        start = re.compile(rf"^theorem {re.escape(name)}\s", re.MULTILINE)
        return next(
            (d.strip() for d in re.split(r"\n\n+(?=\S)", self.lean) if start.search(d)), None
        )

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        ids = [variant.id for variant in self.variants]
        for variant in self.variants:
            if ids.count(variant.id) > 1:
                raise ValueError(f"Two variants have the id `{variant.id}`")
            if variant.scaffold and not self.theorem(variant.scaffold):
                raise ValueError(f"The `.lean` file beside it has no `theorem {variant.scaffold}`")
        return self
