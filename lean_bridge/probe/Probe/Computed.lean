import Probe.Properties

/-! The relations that bind a term by algebra; `docs/contracts.md` lists them. -/

namespace Probe
open Lean Meta Elab

def bindList (pattern : Expr) (items : List Expr) (next : Continuation) : Continuation := do
  let first :: _ := items | return false
  oneOf pattern #[← mkListLit (← inferType first) items] next

/-- Runs `use` on the value of a function at a new variable. -/
def atVariable (function : Expr) (use : Expr → Expr → TermElabM (Option α)) :
    TermElabM (Option α) := do
  let .forallE _ domain _ _ ← whnfR (← inferType function) | return none
  let name := if function.isLambda then function.bindingName! else `x
  withLocalDeclD name domain fun x => use x (function.beta #[x])

/-- The coefficients of the powers of `x`, the constant first, if `x` occurs in no other way. -/
def Polynomial.inPowersOf? (p : Polynomial) (x : Expr) : Option (List Polynomial) := do
  let terms := p.sorted p.atoms
  guard (terms.atoms.all fun atom => atom == x || !x.occurs atom)
  let degree := terms.foldl (max · <| ·.2.count x) 0
  return (List.range (degree + 1)).map fun power =>
    (terms.filter (·.2.count x == power)).map fun (c, factors) => (c, factors.filter (· != x))

/-- As `toTerm`, but over a common denominator, which whole numbers cannot have. -/
def Polynomial.toFraction? (p : Polynomial) (type : Expr) : MetaM (Option Expr) := do
  let denominator := p.foldl (Nat.lcm · ·.1.den) 1
  if denominator == 1 then return ← p.toTerm type
  if type.isConstOf ``Nat || type.isConstOf ``Int then return none
  mkAppM ``HDiv.hDiv #[← (p.times [(denominator, [])]).toTerm type, ← mkNumeral type denominator]

/-- The solution of the first conjunct that is a linear equation in `x`. -/
partial def solution? (statement x : Expr) : MetaM (Option Expr) := do
  if let some (left, right) := statement.and? then
    return (← solution? left x) <|> (← solution? right x)
  let some (_, a, b) := statement.eq? | return none
  let some [rest, slope] := ((Polynomial.of a).minus (.of b)).inPowersOf? x | return none
  let some c := slope.constant?.filter (· != 0) | return none
  let solved := rest.times [(-c⁻¹, [])]
  let (positive, negative) := solved.partition (0 < ·.1)
  Polynomial.toFraction? (positive ++ negative) (← inferType x)

/-- Writes a fraction as `p ^ 2 / x`. -/
def overSquare? (fraction : Expr) : MetaM (Option (Expr × Expr)) := do
  let (``HDiv.hDiv, #[type, _, _, _, top, bottom]) := fraction.getAppFnArgs | return none
  if let [(c, factors)] := (Polynomial.of top).collected then
    let root? := (List.range 30).find? fun n => (n * n : Nat) == c
    if let (some n, some half) := (root?, squareRoot? factors) then
      return (← Polynomial.toTerm [(n, half)] type, bottom)
  return (top, ← mkMul top bottom)

/-- The period of a recurrence `f (x + c) = …`, found by running it on arbitrary values. -/
def period? (recurrence : Expr) : TermElabM (Option Rat) := do
  let .forallE name domain body _ := recurrence | return none
  withLocalDeclD name domain fun x => do
    let some (_, .app f last, value) := (body.instantiate1 x).getForallBody.eq? | return none
    let offset? (index : Expr) := ((Polynomial.of index).minus (.of x)).collected.constant?
    let some span := (offset? last).filter (0 < ·) | return none
    let isInterior (t : Expr) := t.isApp && t.appFn! == f && offset? t.appArg! != some 0
    let order := if (value.find? isInterior).isSome then span.num.toNat else 1
    let step := span / order
    let start := (List.range (min order 8)).map fun i => 1.37 + 0.61 * (i * i).toFloat
    let mut window := start
    for count in List.range' 1 24 do
      let known (t : Expr) := do
        guard (t.isApp && t.appFn! == f)
        window[((← offset? t.appArg!) / step).num.toNat]?
      let some next := approximate? value known | return none
      window := window.tail ++ [next]
      if (window.zip start).all fun (a, b) => (a - b).abs < 1e-7 then return some (step * count)
    return none

/-- The map that reverses a finite interval. -/
def mirror? (range : Expr) : MetaM (Option Expr) := do
  let total? : Option (Expr × Polynomial) := match range.getAppFnArgs with
    | (`Finset.range, #[n]) => some (n, (Polynomial.of n).minus [(1, [])])
    | (`Finset.Icc, #[_, _, _, a, b]) => some (a, Polynomial.of a ++ .of b)
    | _ => none
  total?.mapM fun (bound, total) => do
    let type ← inferType bound
    let total := total.sorted total.atoms
    withLocalDeclD `k type fun k => do
      let value ← if total.isEmpty then mkAppM ``Neg.neg #[k] else mkSub (← total.toTerm type) k
      mkLambdaFVars #[k] value

/-- Every subterm that `select` accepts, also under binders. -/
partial def gather (select : Expr → Option α) (term : Expr) : List α :=
  (select term).toList ++ match term with
    | .app a b | .lam _ a b _ | .forallE _ a b _ => gather select a ++ gather select b
    | .mdata _ inner => gather select inner
    | _ => []

def modulus? (term : Expr) : Option Expr :=
  (match term.getAppFnArgs with
    | (``Dvd.dvd, #[_, _, m, _]) | (``HMod.hMod, #[_, _, _, _, _, m]) => some m
    | (`Nat.ModEq, #[m, _, _]) | (`Int.ModEq, #[m, _, _]) => some m
    | _ => none).filter (!·.hasLooseBVars)

/-- For a term `d * y ^ 2`, the least `u` and `v` with `u ^ 2 - d * v ^ 2 = 1`, if small. -/
def pellUnit? (term : Expr) : Option (List Nat) := do
  let (``HMul.hMul, #[_, _, _, _, factor, square]) := term.getAppFnArgs | none
  guard (square.isAppOfArity ``HPow.hPow 6 && square.appArg!.nat? == some 2)
  let d ← factor.nat?.filter (· > 1)
  (List.range' 1 200).findSome? fun v =>
    let u := (d * v * v + 1).toFloat.sqrt.toUInt64.toNat
    if u * u == d * v * v + 1 then some [d, u, v] else none

def bindNumerals (patterns : List Expr) (values : List Nat) (next : Continuation) : Continuation :=
  let bind (entry : Expr × Nat) := do unify entry.1 (← mkNumeral (← inferType entry.1) entry.2)
  backtracking ((patterns.zip values).allM (bind ·) <&&> next)

def compute (scope : Scope) (name : String) (arguments : Array Expr) (next : Continuation) :
    Continuation := do
  let both (a x b y : Expr) := backtracking (unify a x <&&> unify b y <&&> next)
  match name, arguments.toList with
  | "squares", low :: high :: unknowns =>
    let some forms := ((Polynomial.of high).minus (.of low)).squares? | return false
    let bind (entry : Expr × Polynomial) := do
      unify entry.1 (← entry.2.toTerm (← inferType entry.1))
    backtracking (pure (forms.length == unknowns.length) <&&>
      (unknowns.zip forms).allM (bind ·) <&&> next)
  | "roots", [pattern, low, high] =>
    let some forms := ((Polynomial.of high).minus (.of low)).squares? | return false
    bindList pattern (← forms.mapM (·.toTerm (← inferType low))) next
  | "factors", [product, shift, term] =>
    let p := term.eq?.elim (.of term) fun (_, a, b) => (Polynomial.of a).minus (.of b)
    let some (factors, excess) := p.factorization? | return false
    let type ← inferType product
    let written ← productOf type (← factors.mapM (·.toTerm type))
    both product written shift (← excess.toTerm type)
  | "expands", [pattern, term] =>
    let p := Polynomial.of term
    oneOf pattern (← (p.sorted p.atoms).toFraction? (← inferType term)).toArray next
  | "quotient", [pattern, term, divisor] =>
    let (p, d) := (Polynomial.of term, Polynomial.of divisor)
    let some q := p.divide? d (p ++ d).atoms | return false
    oneOf pattern (← q.toFraction? (← inferType term)).toArray next
  | "endpoint", [pattern, function, range] =>
    let ends ← match range.getAppFnArgs with
      | (`Finset.range, #[n]) => pure #[mkNatLit 0, n]
      | (`Finset.Icc, bounds) | (`Finset.Ico, bounds) | (`Finset.Ioc, bounds) =>
        pure (bounds.extract (bounds.size - 2))
      | _ => pure #[]
    oneOf pattern (ends.map (function.beta #[·])) next
  | "coefficient", [pattern, term, x] =>
    let some [_, slope] := (Polynomial.of term).inPowersOf? x | return false
    oneOf pattern #[← slope.toTerm (← inferType term)] next
  | "coefficients", [pattern, function] =>
    let terms? ← atVariable function fun x value => do
      ((Polynomial.of value).inPowersOf? x).mapM (·.mapM (·.toTerm (← inferType x)))
    bindList pattern (terms?.getD []) next
  | "solves", [pattern, predicate] =>
    oneOf pattern (← atVariable predicate fun x claim => solution? claim x).toArray next
  | "composed", [outer, inner, function] =>
    let found? ← atVariable function fun x value => do
      let body ← kabstract value (inner.beta #[x])
      if x.occurs body || !body.hasLooseBVars then return none
      return some (.lam `u (← inferType (inner.beta #[x])) body .default)
    oneOf outer found?.toArray next
  | "over", [top, bottom, fraction] =>
    let some (p, x) ← overSquare? fraction | return false
    both top p bottom x
  | "mirror", [pattern, range] => oneOf pattern (← mirror? range).toArray next
  | "modulus", [pattern, statement] => oneOf pattern (gather modulus? statement).toArray next
  | "pell", [d, u, v, statement] =>
    (gather pellUnit? statement).anyM (bindNumerals [d, u, v] · next)
  | "splits", [first, rest, number] =>
    let some n := number.nat? | return false
    let some p := (List.range' 2 100).find? (n % · == 0) | return false
    let power := Nat.gcd n (p ^ n.log2)
    pure (0 < n && power < n) <&&> bindNumerals [first, rest] [power, n / power] next
  | "period", [pattern, recurrence] =>
    let some period ← period? recurrence | return false
    oneOf pattern #[← numeralOf (← inferType pattern) period] next
  | _, _ => test scope name arguments <&&> next

end Probe
