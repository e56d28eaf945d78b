import Probe.Scope

/-! Backtracking unification of a contract's patterns with the goal's terms. -/

namespace Probe
open Lean Meta Elab

/-- What to do with a binding. It returns true when no more are wanted. -/
abbrev Continuation := TermElabM Bool

def backtracking (action : Continuation) : Continuation := do
  let saved ← getMCtx
  try action finally setMCtx saved

/-- Unifies, reading `P x` with `P` unknown as "the term with every `x` abstracted". -/
def unify (pattern term : Expr) : MetaM Bool := do
  let pattern ← instantiateMVars pattern
  let arguments := pattern.getAppArgs
  if pattern.isApp && pattern.getAppFn.isMVar && !arguments.any (·.hasExprMVar) then
    let function ← arguments.foldrM (init := term) fun argument body => do
      let name ← if argument.isFVar then argument.fvarId!.getUserName else pure `x
      return .lam name (← inferType argument) (← kabstract body argument) .default
    return ← isTypeCorrect function <&&> isDefEq pattern.getAppFn function
  -- Left alone, `isDefEq` would also read the numeral 3 as `?n + 1`.
  if isNumeral term && pattern.isApp && !isNumeral pattern then return false
  withReducible (isDefEq (← inferType pattern) (← inferType term) <&&> isDefEq pattern term)

def oneOf (pattern : Expr) (candidates : Array Expr) (next : Continuation) : Continuation :=
  candidates.anyM fun candidate => backtracking (unify pattern candidate <&&> next)

def oneSubterm (pattern : Expr) (subterms : Array Expr) (next : Continuation) : Continuation :=
  let head := pattern.getAppFn
  oneOf pattern (next := next) <|
    if head.isConst then subterms.filter (·.isAppOfArity head.constName! pattern.getAppNumArgs)
    else subterms

def settle (term : Expr) : MetaM Expr := do Core.betaReduce (← instantiateMVars term)

/-- Fills in the instances whose types are known by now. False if one does not exist. -/
def synthesize (instances : Array Expr) : MetaM Bool :=
  instances.allM fun unknown => do
    let type ← instantiateMVars (← inferType unknown)
    if (← unknown.mvarId!.isAssigned) || type.hasExprMVar then return true
    (← synthInstance? type).elim (pure false) (isDefEq unknown)

end Probe
