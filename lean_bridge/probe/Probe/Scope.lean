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
  /-- It is plain arithmetic, whose definition a proof rarely follows. -/
  | operand
  deriving BEq

structure Scope where
  target : Expr
  /-- Those of the target first. -/
  variables : Array Expr
  /-- The newest first. -/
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

structure Recursion where
  /-- Which parameters stay the same in every recursive call. -/
  isFixed : Array Bool
  /-- The definition as it was written. -/
  value : Expr
  levelParams : List Name

def recursion? (env : Environment) (name : Name) : Option Recursion :=
  let of (names : Array Name) (fixed : FixedParamPerms) (value : Expr) (levelParams : List Name) :=
    fixed.perms[names.idxOf name]?.map fun order =>
      { isFixed := order.map (·.isSome), value, levelParams }
  (Structural.eqnInfoExt.find? env name).bind
      (fun i => of i.declNames i.fixedParamPerms i.value i.levelParams) <|>
    (WF.eqnInfoExt.find? env name).bind
      fun i => of i.declNames i.fixedParamPerms i.value i.levelParams

def arithmetic : List Name := [``Nat.add, ``Nat.sub, ``Nat.mul, ``Nat.div, ``Nat.mod,
  ``Int.add, ``Int.sub, ``Int.mul, ``Int.neg, ``Int.ediv, ``Int.emod, ``Int.le, ``Int.lt]

def binderTypes : Expr → List Expr
  | .forallE _ type body _ => type :: binderTypes body
  | _ => []

/-- Each arm of a match: its patterns, and its body with whole discriminants put back in. -/
def armsOf (matcher : MatcherApp) : MetaM (List (Array Expr × Expr)) := do
  let types := (binderTypes (← getConstInfo matcher.matcherName).type).drop matcher.getFirstAltPos
  return (types.zip matcher.alts.toList).map fun (type, arm) =>
    let patterns := type.getForallBody.getAppArgs
    let count := type.getNumHeadForalls
    let values := (Array.range count).map fun i =>
      ((patterns.idxOf? (.bvar (count - 1 - i))).bind (matcher.discrs[·]?)).getD (mkSort 0)
    (patterns, arm.beta values)

/-- Looks through instances and wrappers for the match or recursion that `call` comes down to. -/
def usesIn (call : Expr) : (fuel : Nat := 5) → MetaM (Array (Use × Expr))
  | 0 => return #[]
  | fuel + 1 => do
    if let .proj _ _ value := call then return #[(.inspected, value)]
    let .const name levels := call.getAppFn | return #[]
    let arguments := call.getAppArgs
    let env ← getEnv
    if arithmetic.contains name then return arguments.map (.operand, ·)
    if let (``HPow.hPow, #[_, .const ``Nat _, _, _, base, exponent]) := (name, arguments) then
      return #[(.operand, base), (.recursed, exponent)]
    if let some matcher ← matchMatcherApp? call (alsoCasesOn := true) then
      let arms ← armsOf matcher
      let isSplit (i : Nat) := !isMatcherCore env name || arms.any (·.1[i]?.any (!·.isBVar))
      -- An index reaches a match wrapped in `Fin.mk`.
      let unwrapped (t : Expr) := if t.isAppOfArity ``Fin.mk 3 then t.getArg! 1 else t
      return (matcher.discrs.zipIdx.filter (isSplit ·.2)).map (.inspected, unwrapped ·.1)
    if let some recursion := recursion? env name then
      let value := recursion.value.instantiateLevelParams recursion.levelParams levels
      let body := (value.beta arguments).consumeMData
      let (matched, bodies) ← match ← matchMatcherApp? body with
        | some matcher => pure (← usesIn body fuel, (← armsOf matcher).map (·.2))
        | none => pure (#[], [body])
      let changes (argument : Expr) (i : Nat) := bodies.any fun body => Option.isSome <|
        body.find? fun inner =>
          inner.isAppOfArity name arguments.size && inner.getArg! i != argument
      let position? ← getStructuralRecArgPos? name
      return matched ++ arguments.zipIdx.filterMap fun (argument, i) =>
        if position? == some i then some (.recursed, argument)
        else if recursion.isFixed[i]? == some false && changes argument i then
          some (.varied, argument)
        else none
    if let some projection ← getProjectionFnInfo? name then
      unless projection.fromClass do
        return arguments[projection.numParams]?.toArray.map (.inspected, ·)
      return ← (← unfoldProjInst? call).elim (pure #[]) (usesIn ·.headBeta fuel)
    let some (.defnInfo definition) := env.find? name | return #[]
    let body :=
      (definition.value.instantiateLevelParams definition.levelParams levels).beta arguments
    let inner ← usesIn body fuel
    -- A wrapper such as `Array.size` reaches its argument through a projection.
    return inner ++ (← inner.flatMapM fun (_, argument) =>
      if call.occurs argument || arguments.contains argument then pure #[]
      else usesIn argument fuel)

def Scope.of (id : MVarId) : TermElabM Scope := do
  let target := (← instantiateMVars (← id.getType)).cleanupAnnotations.headBeta
  let locals := (← visibleDecls).map (·.toExpr)
  let hypotheses ← locals.filterM (isProof ·)
  let variables ← locals.filterM fun x => do
    return !hypotheses.contains x && (← isClass? (← inferType x)).isNone
  let (inTarget, elsewhere) := variables.partition (·.occurs target)
  let variables := inTarget ++ elsewhere
  let subterms ← (← facts).reverse.foldlM (fun found fact => subtermsOf fact found)
    (← subtermsOf target)
  let calls ← (subterms.filter fun t => t.isApp || t.isProj).mapM fun call => do
    return (call, (← attempt 200 (usesIn call)).getD #[])
  return { target, variables, hypotheses := hypotheses.reverse, subterms, calls }

def inductiveOf? (term : Expr) : MetaM (Option InductiveVal) := do
  let .const name _ := (← whnfD (← inferType term)).getAppFn | return none
  let some (.inductInfo info) := (← getEnv).find? name | return none
  return info

/-- Whether a constant belongs to this file or its library. -/
def isOwn (env : Environment) (name : Name) : Bool :=
  (env.getModuleIdxFor? name).all
    (env.header.moduleNames[·.toNat]!.getRoot == env.mainModule.getRoot)

/-- Whether a constant comes with Lean itself. -/
def isFromLean (env : Environment) (name : Name) : Bool :=
  (env.getModuleIdxFor? name).any fun module =>
    [`Init, `Std, `Lean].contains env.header.moduleNames[module.toNat]!.getRoot

/-- The hypotheses that mention any of `variables`, in the order of the context. -/
def Scope.dependents (scope : Scope) (variables : Array Expr) : MetaM (Array Expr) :=
  scope.hypotheses.reverse.filterM fun h => do
    let statement ← instantiateMVars (← inferType h)
    return variables.any (·.occurs statement)

end Probe
