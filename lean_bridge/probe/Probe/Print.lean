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

/-- Asks for text that reads back even where nothing around it gives its type. -/
def standaloneOption := `tender.standalone

def readsBackAs (text : String) (term : Expr) : TermElabM Bool := withoutModifyingState do
  let same ← attempt 2000 <| withNewMCtxDepth do
    let type ← inferType term
    let isAlone := (← getOptions).getBool standaloneOption
    let parsed ← elaborate (← parseTerm text) (if isAlone then none else type)
    if isAlone && parsed.hasExprMVar then return false
    -- Full unfolding would take any two true closed equations for the same statement.
    return !parsed.hasSorry && (← withReducibleAndInstances (isDefEq parsed term))
  return same.getD false

/-- A function as people write it: `f`, not `fun x => f x`; `fun x => 2 * x`, not `HMul.hMul 2`. -/
def natural (term : Expr) : MetaM Expr := do
  let short := term.eta
  if short.isLambda || short.getAppFn.isFVar || short.isConst then return short
  let .forallE _ domain _ _ ← whnfR (← inferType term) | return term
  if term.isLambda || (← isProof term) || short.isAppOf `DFunLike.coe then return term
  unless ← isProjectionFn short.getAppFn.constName do return term
  withLocalDeclD (if domain.isConstOf ``Nat then `k else `x) domain fun x =>
    mkLambdaFVars #[x] (term.app x)

def print (term : Expr) : TermElabM String := do
  let term ← natural term
  if let .fvar id := term then return (← id.getUserName).toString
  let write (flags : List Name) (marked : Expr := term) : MetaM String := do
    let setFlags (options : Options) :=
      (`pp.proofs :: `pp.deepTerms :: flags).foldl (·.setBool · true)
        (options.setBool `pp.piBinderTypes false |>.setBool `pp.funBinderTypes false)
    return (← withOptions setFlags (ppExpr marked)).pretty (width := 100000)
  let typed (flags : List Name) := write (`pp.piBinderTypes :: flags)
  -- Mathlib writes `∀ x ∈ s` only where binders have their types, which may then be shorter.
  let briefest : MetaM String := do
    let bare ← write []
    if (term.find? (·.isForall)).isNone then return bare
    let full ← typed []
    return if full.length < bare.length then full else bare
  let casts := [`pp.funBinderTypes, `pp.coercions.types]
  let styles := [briefest, write [], typed [], write [`pp.piBinderTypes] (ascribeFirstNumeral term),
    typed [`pp.funBinderTypes], typed [`pp.coercions.types], typed casts,
    typed (`pp.numericTypes :: casts), typed [`pp.analyze], typed [`pp.explicit]]
  let mut refused := []
  for style in styles do
    let text ← style
    if refused.contains text then continue
    if ← readsBackAs text term then return text
    refused := text :: refused
  throwError "Lean cannot print this term so that it reads back the same:{indentExpr term}"

/-- Prints a term for use as an argument. -/
def printArgument (term : Expr) : TermElabM String := do
  let text ← print term
  let isAtomic := (← attempt 100 (parseWith (Parser.termParser Parser.maxPrec) text)).isSome
  return if isAtomic && !text.startsWith "fun " && !text.startsWith "↑" then text else s!"({text})"

/-- Prints a term for people to read. -/
def display (term : Expr) : MetaM String := do
  return (← ppExpr (← natural term)).pretty (width := 100000)

end Probe
