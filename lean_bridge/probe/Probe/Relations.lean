import Probe.Computed

/-!
The relations in which a contract says how to find its bindings; `docs/contracts.md` lists them.
A relation calls its continuation once for each way that it holds, until that returns true.
-/

namespace Probe
open Lean Meta Elab

def integer? (term : Expr) : TermElabM (Option Int) := do
  if term.hasFVar || term.hasExprMVar then return none
  if let some value := (Polynomial.of term).constant? then
    return if value.isInt then some value.num else none
  let natural? (e : Expr) := (·.rawNatLit?.map Int.ofNat) <$> whnfD e
  Option.join <$> attempt 300 do
    match_expr ← whnfD term with
    | Int.ofNat n => natural? n
    | Int.negSucc n => return (← natural? n).map (-· - 1)
    | _ => natural? term

def numeralLike (term : Expr) (value : Int) : MetaM Expr := do numeralOf (← inferType term) value

/-- `term = v₁ ∨ … ∨ term = vₙ`, if there are few enough cases to read. -/
def casesFor? (term : Expr) (values : List Int) : MetaM (Option Expr) := do
  if values.length > 16 then return none
  let equations ← values.mapM fun value => do mkEq term (← numeralLike term value)
  return equations.getLast?.map (equations.dropLast.foldr mkOr)

def integersFrom (low high : Expr) : TermElabM (List Int) := do
  let (some first, some last) := (← integer? low, ← integer? high) | return []
  return (List.range (min 100 (last - first + 1).toNat)).map (first + Int.ofNat ·)

/-- What a proof by contradiction could assume in the goal's place. -/
def Scope.denial (scope : Scope) : MetaM (Array Expr) := do
  if scope.target.isFalse then return #[]
  return #[(← whnfR scope.target).not?.getD (mkNot scope.target)]

/-- Proves a statement at a glance. Unknowns in it may be found on the way. -/
partial def holds (scope : Scope) (statement : Expr) (next : Continuation) : Continuation := do
  let statement ← Core.betaReduce (← instantiateMVars statement)
  if let some (left, right) := statement.and? then
    return ← holds scope left (holds scope right next)
  let known ← scope.hypotheses.mapM (inferType ·)
  if statement.hasExprMVar then
    let byReflexivity := statement.eq?.elim (pure false) fun (_, a, b) =>
      backtracking (withReducible (isDefEq a b) <&&> next)
    return ← oneOf statement known next <||> byReflexivity
  let byTactic := do
    let id ← Expr.mvarId! <$> mkFreshExprSyntheticOpaqueMVar statement
    return (← Closers.first? ⟨#["with_reducible rfl", "omega"], 300⟩ id).isSome
  let byEvaluation := (seemsTrue? statement).getDM ((· == some true) <$> evaluate? statement)
  (oneOf statement known (pure true) <||> if statement.hasFVar then byTactic else byEvaluation) <&&>
    next

/-- Whether two calls are equal up to arithmetic in the last argument, as `f (0 + x)` and `f x`. -/
def isSameCall (a b : Expr) : Bool :=
  a.appFn! == b.appFn! && ((Polynomial.of a.appArg!).minus (.of b.appArg!)).isZero

/-- Values for a universal hypothesis, first those that make it speak most of the goal's terms. -/
def instancesOf (scope : Scope) (h : Expr) (unknowns : Array Expr) :
    TermElabM (Array (Array Expr)) := do
  let statement ← instantiateMVars (← inferType h)
  let isCall (t : Expr) : MetaM Bool := do
    if t.getAppFn.isFVar then return t.isApp
    let name := t.getAppFn.constName
    return t.isApp && !(← isProjectionFn name) && !(← isProp t) && !isNumeral t
  let inGoal ← subtermsOf scope.target
  let calls ← scope.subterms.filterM (isCall ·)
  let parts ← (calls.flatMap (·.getAppArgs)).foldlM (fun found t => subtermsOf t found) #[]
  let rows ← unknowns.foldlM (init := #[#[]]) fun rows unknown => do
    let type ← inferType unknown
    let numerals ← #[0, 1].filterMapM fun value => attempt 100 (numeralLike unknown value)
    let values ← (numerals ++ parts.filter (!numerals.contains ·)).filterM fun value => do
      return !(← isCall value) && (← withoutModifyingMCtx (isDefEq type (← inferType value)))
    return rows.flatMap fun row => (values.take (12 / unknowns.size)).map row.push
  let scored ← rows.mapM fun row => do
    let written ← (← subtermsOf (← instantiateForall statement row)).filterM (isCall ·)
    let hits := calls.filter fun call => written.any (isSameCall call)
    let strays := written.filter fun call => !calls.any (isSameCall call)
    let isNew := hits.any (!·.occurs statement)
    let points := 4 * (hits.size + (hits.filter inGoal.contains).size) - strays.size
    return (if isNew then points else 0, row)
  return ((scored.filter (·.1 > 0)).insertionSort (·.1 > ·.1)).map (·.2)

/-- The functions `f` for which an existential statement asks that `f i = f j`. -/
partial def collisions (statement : Expr) (witnesses : Array Expr := #[]) : MetaM (Array Expr) := do
  match_expr statement with
  | Exists _ predicate =>
    lambdaBoundedTelescope predicate 1 fun bound body => collisions body (witnesses ++ bound)
  | And left right => return (← collisions left witnesses) ++ (← collisions right witnesses)
  | Eq _ left right =>
    let (#[i], #[j]) := (witnesses.filter (·.occurs left), witnesses.filter (·.occurs right))
      | return #[]
    if i == j || left.replaceFVar i j != right then return #[]
    return #[(← mkLambdaFVars #[i] left).eta]
  | _ => return #[]

/-- Each subterm that uses exactly one bound variable, as a function of that variable. -/
partial def abstractions (term : Expr) : MetaM (Array Expr) := do
  match term.consumeMData with
  | .forallE name type body _ | .lam name type body _ =>
    let inner := (← abstractions type) ++ (← abstractions body)
    if type.hasLooseBVars || !body.hasLooseBVar 0 then return inner
    withLocalDeclD name type fun x => do
      let parts ← subtermsOf (body.instantiateRange 0 1 #[x])
      return (← (parts.filter x.occurs).mapM (mkLambdaFVars #[x] ·)) ++ inner
  | .app f a => return (← abstractions f) ++ (← abstractions a)
  | _ => return #[]

def relate (scope : Scope) (book : Rulebook) (name : String) (arguments : Array Expr)
    (next : Continuation) : Continuation := do
  let both (a x b y : Expr) := backtracking (unify a x <&&> unify b y <&&> next)
  match name, arguments.toList with
  | "compares", [low, high, statement] =>
    let some (a, b, _) := comparison? statement | return false
    both low a high b
  | "equates", [left, right, statement] =>
    let some (_, a, b) := statement.cleanupAnnotations.eq? | return false
    both left a right b <||> both left b right a
  | "under", [pattern, whole] => oneOf pattern (← abstractions (← etaExpand whole)) next
  | "every", [pattern, form, whole] =>
    let found ← IO.mkRef (#[] : Array Expr)
    let x ← mkFreshExprMVar (← whnfR (← inferType form)).bindingDomain!
    discard <| oneSubterm (form.beta #[x]) (← subtermsOf whole) do
      let value ← settle x
      found.modifyGet fun all => (all.size ≥ 5, if all.contains value then all else all.push value)
    bindList pattern (← found.get).toList next
  | "stated", [pattern] => oneOf pattern (#[scope.target] ++ (← facts).reverse) next
  | "context", [pattern] => oneOf pattern #[mkAndN (scope.target :: (← facts).toList)] next
  | "concludes", [statement] => book.concludes statement next
  | "rewrites", [whole, before, after] => book.rewrites whole before after next
  | "simplifies", [before, after] => book.simplifies before after next
  | "yields", [fact] => book.yields scope fact next
  | "goal", [pattern] => oneOf pattern #[scope.target] next
  | "hypothesis", [h] =>
    scope.hypotheses.anyM fun candidate => backtracking do
      let statement := (← instantiateMVars (← inferType candidate)).cleanupAnnotations
      unify (← inferType h) statement <&&> isDefEq h candidate <&&> next
  | "variable", [x] => oneOf x scope.variables next
  | "subterm", [pattern] => oneSubterm pattern scope.subterms next
  | "inside", [pattern, whole] => oneSubterm pattern (← subtermsOf whole) next
  | "throughout", [x, pattern] =>
    (← facts).anyM fun fact => do
      unless fact.isForall && fact.bindingDomain! == (← inferType x) do return false
      oneSubterm pattern (← subtermsOf (fact.bindingBody!.instantiate1 x)) next
  | "same", [pattern, term] => oneOf pattern #[term] next
  | "unfolded", [pattern, term] => oneOf pattern #[← whnfD term] next
  | "among", pattern :: choices => oneOf pattern choices.toArray next
  | "claim", [pattern] => oneOf pattern #[← scope.claim pattern.getAppArgs] next
  | "holds", [statement] => holds scope statement next
  | "value", [pattern, term] =>
    let some value ← integer? term | return false
    let typed := if (← settle (← inferType pattern)).hasExprMVar then term else pattern
    oneOf pattern #[← numeralLike typed value] next
  | "range", [pattern, low, high] =>
    oneOf pattern (← (← integersFrom low high).toArray.mapM (numeralLike low ·)) next
  | "enumerates", [pattern, term, low, high] =>
    oneOf pattern (← casesFor? term (← integersFrom low high)).toArray next
  | "residues", [pattern, term, modulus] =>
    let some values := modulus.nat?.bind (Polynomial.of term).residues? | return false
    let remainder ← mkAppM ``HMod.hMod #[term, modulus]
    oneOf pattern (← casesFor? remainder (values.map Int.ofNat)).toArray next
  | "collides", [pattern] => oneOf pattern (← collisions scope.target) next
  | "assumed", [pattern] => oneOf pattern ((← scope.denial) ++ (← facts).reverse) next
  | "counterexample", [pattern] =>
    let premises ← (← scope.dependents pattern.getAppArgs).mapM fun h => do
      instantiateMVars (← inferType h)
    oneOf pattern #[mkAndN (premises ++ (← scope.denial)).toList] next
  | "instance", h :: unknowns =>
    (← instancesOf scope h unknowns.toArray).anyM fun row => backtracking <|
      (unknowns.zip row.toList).allM (fun (unknown, value) => unify unknown value) <&&> next
  | _, _ => compute scope name arguments next

end Probe
