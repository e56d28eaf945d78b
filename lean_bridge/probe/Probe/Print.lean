import Probe.Goal

/-! Prints a term so that it reads back as the same term, with no more annotation than needed. -/

namespace Probe
open Lean Meta Elab

/-- Marks the first numeral for a type ascription, which is usually enough for a whole statement. -/
partial def ascribeFirstNumeral (term : Expr) : Expr :=
  (go term).run' false
where
  go (e : Expr) : StateM Bool Expr := do
    if ← get then return e
    if e.isAppOfArity ``OfNat.ofNat 3 then set true; return e.setOption `pp.numericTypes true
    match e with
    | .app f a => return e.updateApp! (← go f) (← go a)
    | .forallE _ type body _ => return e.updateForallE! (← go type) (← go body)
    | .lam _ type body _ => return e.updateLambdaE! type (← go body)
    | _ => return e

def readsBackAs (text : String) (term : Expr) : TermElabM Bool := withoutModifyingState do
  let same ← attempt 2000 <| withNewMCtxDepth do
    let parsed ← elaborate (← parseTerm text) (← inferType term)
    -- Full unfolding would take any two true closed equations for the same statement.
    return !parsed.hasSorry && (← withReducibleAndInstances (isDefEq parsed term))
  return same.getD false

def print (term : Expr) : TermElabM String := do
  if let .fvar id := term then return (← id.getUserName).toString
  let casts := [`pp.funBinderTypes, `pp.coercions.types]
  let typed := [(term, []), (ascribeFirstNumeral term, []), (term, [`pp.funBinderTypes]),
    (term, casts), (term, `pp.numericTypes :: casts), (term, [`pp.analyze]), (term, [`pp.explicit])]
  let styles := (term, []) :: typed.map fun (marked, flags) => (marked, `pp.piBinderTypes :: flags)
  for (marked, flags) in styles do
    let setFlags (options : Options) :=
      (`pp.proofs :: `pp.deepTerms :: flags).foldl (·.setBool · true)
        (options.setBool `pp.piBinderTypes false |>.setBool `pp.funBinderTypes false)
    let text := (← withOptions setFlags (ppExpr marked)).pretty (width := 100000)
    if ← readsBackAs text term then return text
  throwError "Lean cannot print this term so that it reads back the same:{indentExpr term}"

/-- Prints a term for use as an argument. -/
def printArgument (term : Expr) : TermElabM String := do
  let text ← print term
  let isAtomic := (← attempt 100 (parseWith (Parser.termParser Parser.maxPrec) text)).isSome
  return if isAtomic && !text.startsWith "fun " && !text.startsWith "↑" then text else s!"({text})"

/-- Prints a term for people to read. -/
def display (term : Expr) : MetaM String := do
  return (← ppExpr term).pretty (width := 100000)

end Probe
