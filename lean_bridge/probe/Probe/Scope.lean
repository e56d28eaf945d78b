import Probe.Trial

/-! The objects of a goal from which bindings are drawn. -/

namespace Probe
open Lean Meta Elab

/-- How a function of the goal treats one of its arguments. -/
inductive Use where
  /-- It recurses on the argument. -/
  | recursed
  /-- It changes the argument in recursive calls. -/
  | varied
  /-- It takes the argument apart. -/
  | inspected
  /-- As `recursed`, but the function is `+`, `*` or `-`, which rarely calls for induction. -/
  | operand
  deriving BEq

structure Scope where
  target : Expr
  variables : Array Expr
  hypotheses : Array Expr
  /-- Those of the target first. -/
  subterms : Array Expr
  /-- Each application with the uses of its arguments. -/
  calls : Array (Expr × Array (Use × Expr))

def isNumeral (term : Expr) : Bool := term.int?.isSome || term.isRawNatLit

/-- The subterms that the user sees and could write: explicit, closed, and not proofs. -/
partial def subtermsOf (term : Expr) (found : Array Expr := #[]) : MetaM (Array Expr) := do
  let term := term.consumeMData
  -- The bound keeps matching quick on very large goals.
  if found.size ≥ 400 || found.contains term then return found
  let isWritable := !term.hasLooseBVars && !term.isLambda && !term.isSort
  let found := if isWritable then found.push term else found
  match term with
  | .forallE _ type body _ => subtermsOf body (← subtermsOf type found)
  | .lam _ _ body _ | .proj _ _ body => subtermsOf body found
  | .letE _ _ value body _ => subtermsOf body (← subtermsOf value found)
  | .app .. =>
    if isNumeral term then return found
    let head := term.getAppFn
    let parameters ← if head.hasLooseBVars then pure #[] else (·.paramInfo) <$> getFunInfo head
    let found ← if head.isConst then pure found else subtermsOf head found
    term.getAppArgs.zipIdx.foldlM (init := found) fun found (argument, i) =>
      if parameters[i]?.all (fun p => p.isExplicit && !p.isProp) then subtermsOf argument found
      else pure found
  | _ => return found

/-- Which of a recursive function's parameters stay the same in every recursive call. -/
def fixedParameters? (env : Environment) (name : Name) : Option (Array Bool) := do
  let (names, fixed) ←
    (Structural.eqnInfoExt.find? env name).map (fun info => (info.declNames, info.fixedParamPerms))
    <|> (WF.eqnInfoExt.find? env name).map (fun info => (info.declNames, info.fixedParamPerms))
  return (← fixed.perms[names.idxOf name]?).map (·.isSome)

/-- Looks through instances and wrappers for the match or recursion that `call` comes down to. -/
def usesIn (call : Expr) : (fuel : Nat := 5) → MetaM (Array (Use × Expr))
  | 0 => return #[]
  | fuel + 1 => do
    if let .proj _ _ value := call then return #[(.inspected, value)]
    let .const name levels := call.getAppFn | return #[]
    let arguments := call.getAppArgs
    if let some matcher ← matchMatcherApp? call (alsoCasesOn := true) then
      return matcher.discrs.map (.inspected, ·)
    if let some fixed := fixedParameters? (← getEnv) name then
      let position? ← getStructuralRecArgPos? name
      return (arguments.zip fixed).zipIdx.filterMap fun ((argument, isFixed), i) =>
        if isFixed then none
        else if [``Nat.add, ``Nat.mul, ``Nat.sub].contains name then some (.operand, argument)
        else some (if position? == some i then .recursed else .varied, argument)
    if let some projection ← getProjectionFnInfo? name then
      unless projection.fromClass do
        return arguments[projection.numParams]?.toArray.map (.inspected, ·)
      return ← (← unfoldProjInst? call).elim (pure #[]) (usesIn ·.headBeta fuel)
    let some (.defnInfo definition) := (← getEnv).find? name | return #[]
    let body := (definition.value.instantiateLevelParams definition.levelParams levels).beta arguments
    let inner ← usesIn body fuel
    -- A wrapper such as `Array.size` reaches its argument through a projection.
    return inner ++ (← inner.flatMapM fun (_, argument) =>
      if call.occurs argument || arguments.contains argument then pure #[] else usesIn argument fuel)

def Scope.of (id : MVarId) : TermElabM Scope := do
  let target := (← instantiateMVars (← id.getType)).cleanupAnnotations.headBeta
  let locals := (← visibleDecls).map (·.toExpr)
  let hypotheses ← locals.filterM (isProof ·)
  let variables ← locals.filterM fun x => do
    return !hypotheses.contains x && (← isClass? (← inferType x)).isNone
  let subterms ← (← facts).reverse.foldlM (fun found fact => subtermsOf fact found)
    (← subtermsOf target)
  let calls ← (subterms.filter fun t => t.isApp || t.isProj).mapM fun call => do
    return (call, (← attempt 200 (usesIn call)).getD #[])
  return { target, variables, hypotheses := hypotheses.reverse, subterms, calls }

def inductiveOf? (term : Expr) : MetaM (Option InductiveVal) := do
  let .const name _ := (← whnfD (← inferType term)).getAppFn | return none
  let some (.inductInfo info) := (← getEnv).find? name | return none
  return info

/-- The hypotheses that mention any of `variables`, in the order of the context. -/
def Scope.dependents (scope : Scope) (variables : Array Expr) : MetaM (Array Expr) :=
  scope.hypotheses.reverse.filterM fun h => do
    let statement ← instantiateMVars (← inferType h)
    return variables.any (·.occurs statement)

end Probe
