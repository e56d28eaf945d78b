import Probe.Goal

/-! Prints a term so that it reads back as the same term, with no more annotation than needed. -/

namespace Probe
open Lean Meta Elab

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

/-- A function as people write it: `f` for `fun x => f x`, `fun x => 2 * x` for `HMul.hMul 2`. -/
def natural (term : Expr) : MetaM Expr := do
  let short := term.eta
  if short.isLambda || short.getAppFn.isFVar || short.isConst then return short
  let .forallE _ domain _ _ ← whnfR (← inferType term) | return term
  if term.isLambda || (← isProof term) || short.isAppOf `DFunLike.coe then return term
  unless ← isProjectionFn short.getAppFn.constName do return term
  withLocalDeclD (if domain.isConstOf ``Nat then `k else `x) domain fun x =>
    mkLambdaFVars #[x] (term.app x)

/-- The option that makes a subterm show its type, if it is one that can hide it. -/
def ascription? (term : Expr) : Option Name :=
  match term.getAppFnArgs with
  | (``OfNat.ofNat, #[_, _, _]) => `pp.numericTypes
  | (``Nat.cast, #[_, _, _]) | (``Int.cast, #[_, _, _]) | (`Rat.cast, #[_, _, _]) =>
    `pp.coercions.types
  | (`Finset.univ, #[_, _]) | (`Set.univ, #[_]) | (`Polynomial.X, #[_, _])
  | (``EmptyCollection.emptyCollection, #[_, _]) => `pp.analysis.needsType
  | _ => none

/-- An option for the whole term, or for the subterm that has this number among those visited. -/
abbrev Annotation := Name × Option Nat

/-- Sets the chosen annotations, and lists all that the term could have. -/
partial def annotate (chosen : List Annotation) (term : Expr) :
    StateRefT (Array Annotation) MetaM Expr := do
  let go := annotate chosen
  let option? := ascription? term
  let annotation := (option?.getD .anonymous, some (← get).size)
  if option?.isSome then modify (·.push annotation)
  let inner ← match term with
    | .app .. =>
      if option? == `pp.numericTypes then pure term else
      let head := term.getAppFn
      let parameters ← if head.hasLooseBVars then pure #[] else (·.paramInfo) <$> getFunInfo head
      mkAppN head <$> term.getAppArgs.mapIdxM fun i argument =>
        if parameters[i]?.all (·.isExplicit) then go argument else pure argument
    | .forallE _ type body _ => pure (term.updateForallE! (← go type) (← go body))
    | .lam _ type body _ => pure (term.updateLambdaE! type (← go body))
    | _ => pure term
  return if chosen.contains annotation then inner.setOption annotation.1 true else inner

def write (term : Expr) (chosen : List Annotation) : MetaM String := do
  let flags := `pp.proofs :: `pp.deepTerms :: (chosen.filter (·.2.isNone)).map (·.1)
  let setFlags (options : Options) := flags.foldl (·.setBool · true)
    (options.setBool `pp.piBinderTypes false |>.setBool `pp.funBinderTypes false)
  let marked ← if chosen.all (·.2.isNone) then pure term else (annotate chosen term).run' #[]
  return (← withOptions setFlags (ppExpr marked)).pretty (width := 100000)

def print (term : Expr) : TermElabM String := do
  let term ← natural term
  if let .fvar id := term then return (← id.getUserName).toString
  let verdicts ← IO.mkRef ({} : Std.HashMap String Bool)
  let isFaithful (text : String) : TermElabM Bool := do
    let verdict ← (← verdicts.get)[text]?.getDM (readsBackAs text term)
    verdicts.modifyGet fun all => (verdict, all.insert text verdict)
  let serves (chosen : List Annotation) := do isFaithful (← write term chosen)
  let finish (chosen : List Annotation) : TermElabM String := do
    let text ← write term chosen
    -- Lean inserts most casts by itself, and people leave the arrows out.
    return (← [text.replace "↑" "", text.replace "(↑" "("].findM? isFaithful).getD text
  let binders : List Annotation := [(`pp.piBinderTypes, none), (`pp.funBinderTypes, none)]
  let typed := binders.take 1
  -- Mathlib writes `∀ x ∈ s` only where binders have their types, which may then be shorter.
  let prefersTypes ← pure (term.find? (·.isForall)).isSome <&&> do
    return (← write term typed).length < (← write term []).length
  if let some chosen ← (if prefersTypes then [typed, []] else [[], typed]).findM? (serves ·) then
    return ← finish chosen
  let all := binders ++ (← (annotate [] term).run #[]).2.toList
  if ← serves all then
    let without (chosen : List Annotation) (drop : Annotation → Bool) := do
      return if ← serves (chosen.filter (!drop ·)) then chosen.filter (!drop ·) else chosen
    let kinds := [`pp.numericTypes, `pp.analysis.needsType, `pp.coercions.types, `pp.funBinderTypes]
    let few ← kinds.foldlM (fun chosen kind => without chosen (·.1 == kind)) all
    let singles := (few.filter (·.2.isSome)).reverse.take 12
    return ← finish (← singles.foldlM (fun chosen one => without chosen (· == one)) few)
  for option in [`pp.coercions.types, `pp.analyze, `pp.explicit] do
    let chosen := (option, none) :: binders
    if ← serves chosen then return ← write term chosen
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
