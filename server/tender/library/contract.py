"""The Method Contract format. `docs/contracts.md` describes it for authors."""

import re
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from lean_bridge.goal import Pattern
from tender.library.notation import parse_clauses, parse_template
from tender.toml_files import ValueAt

_GUESS = "guess "
_CORE_HEARTBEATS = 1_500
_MATHLIB_HEARTBEATS = 4_000
"""For one variant's search for bindings."""


def _template(text: str) -> str:
    parse_template(text, is_code=True)
    return text.strip()


def _clauses(text: str) -> str:
    parse_clauses(text)
    return text


def _find_clause(text: str) -> str:
    parse_clauses(text.removeprefix(_GUESS))
    return text


def is_mathlib(module: str) -> bool:
    return module.partition(".")[0] == "Mathlib"


def rule_name(rule: str) -> str:
    return rule.removeprefix("← ")


Text = Annotated[str, Field(min_length=1)]
Template = Annotated[Text, AfterValidator(_template)]
Identifier = Annotated[str, Field(pattern=r"^[A-Za-z_][A-Za-z0-9_₀-₉]*$")]
Module = Annotated[str, Field(pattern=r"^[\w'.«»-]+$")]
ID = r"^[A-Z][A-Z0-9_]*\.[A-Z][A-Z0-9_]*$"
IMPORT = re.compile(r"^import (\S+)[ \t]*\n", re.MULTILINE)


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
    tactics: tuple[Template, ...] = ()
    inline: bool = False
    """Write a found proof where it is used, with no `have`."""


class Variant(_Record):
    id: Identifier
    summary: Text
    mentions: tuple[Text, ...] = ()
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
    rules: tuple[Text, ...] = ()
    imports: tuple[Module, ...] = ()
    replaces: tuple[Identifier, ...] = ()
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

    @cached_property
    def _mentioned(self) -> list[frozenset[str]]:
        return [frozenset(entry.split()) for entry in self.mentions]

    def is_about(self, constants: frozenset[str]) -> bool:
        """Whether a goal with these constants is worth matching against."""
        return not any(choices.isdisjoint(constants) for choices in self._mentioned)

    @property
    def theorems(self) -> tuple[str, ...]:
        """Its anchors and the names of its rules."""
        return tuple(dict.fromkeys((*self.anchors, *map(rule_name, self.rules))))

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
            rules=self.rules,
            find=tuple(c for text in find for c in parse_clauses(text.removeprefix(_GUESS))),
            evidence=tuple(map(parse_clauses, self.evidence)),
            limit=self.limit,
            heartbeats=_MATHLIB_HEARTBEATS if self.imports else _CORE_HEARTBEATS,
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
        if self.imports and not self.anchors:
            raise ValueError("`imports` needs `anchors`, which tell whether a file has them")
        if self.lift and not self.scaffold:
            raise ValueError("`lift` needs a `scaffold`")
        return self


class Example(_Record):
    variant: Identifier
    source: Text
    """Lean text with one hole."""
    title: Text | None = None
    proofs: tuple[Text, ...]
    """One for each hole that the edit leaves, in order."""


class Contract(_Record):
    format: Literal[1]
    id: Annotated[str, Field(pattern=ID)]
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
            for name in (variant.id, variant.scaffold, *variant.theorems)
            if name
        )

    @cached_property
    def imports(self) -> frozenset[str]:
        """The modules that its Lean text needs."""
        wanted = (module for variant in self.variants for module in variant.imports)
        return frozenset((*IMPORT.findall(self.lean), *wanted))

    @property
    def needs_mathlib(self) -> bool:
        sources = "".join((*(example.source for example in self.examples), *self.near_misses))
        return any(map(is_mathlib, (*self.imports, *IMPORT.findall(sources))))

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
        for place, variant in enumerate(self.variants):
            if variant.id in ids[:place]:
                raise ValueAt(f"Two variants have the id `{variant.id}`", "variants", place, "id")
            if variant.scaffold and not self.theorem(variant.scaffold):
                reason = f"The `.lean` file beside it has no `theorem {variant.scaffold}`"
                raise ValueAt(reason, "variants", place, "scaffold")
            if unknown := set(variant.replaces) - set(ids):
                reason = f"There is no variant `{min(unknown)}`"
                raise ValueAt(reason, "variants", place, "replaces")
        for place, example in enumerate(self.examples):
            if example.variant not in ids:
                reason = f"There is no variant `{example.variant}`"
                raise ValueAt(reason, "examples", place, "variant")
        return self
