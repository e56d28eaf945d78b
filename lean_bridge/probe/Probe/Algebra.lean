import Probe.Polynomial

/-! Finds the squares that add up to a polynomial, and the factors that multiply to one. -/

namespace Probe
open Lean

def squareRoot? (factors : List Expr) : Option (List Expr) :=
  let half := factors.eraseDups.flatMap fun atom => List.replicate (factors.count atom / 2) atom
  if 2 * half.length == factors.length then some half else none

/-- Polynomials whose squares, with positive weights and a constant, add up to `p`. -/
def Polynomial.squares? (p : Polynomial) : Option (List Polynomial) := do
  let terms := p.collected
  guard (terms.degree ≥ 2 && terms.length ≤ 60)
  let roots := terms.filterMap fun (c, factors) => if 0 < c then squareRoot? factors else none
  let place (root : List Expr) := p.atoms.idxOf root.head!
  let basis := ((roots.erase []).mergeSort fun u v => place u ≤ place v) ++ [[]]
  let pairs := basis.map (fun u => (u, u)) ++ basis.flatMap fun u => basis.map (u, ·)
  -- Each term goes to one entry of the Gram matrix, which finds the sums that people write.
  let placed ← terms.mapM fun (c, factors) => do
    let fits := pairs.filter fun (u, v) => (u ++ v).isPerm factors
    return (← fits.head?, c)
  let entry (u v : List Expr) := (placed.lookup (u, v)).getD 0 + (placed.lookup (v, u)).getD 0
  let mut matrix := basis.map fun u => basis.map (entry u)
  let mut forms := []
  for i in List.range basis.length do
    let row := matrix[i]!
    guard (0 < row[i]! || row.all (· == 0))
    if row[i]! == 0 || i + 1 == basis.length then continue
    forms := forms ++ [primitive ((row.zip basis).filter (·.1 != 0))]
    matrix := matrix.map fun other => (other.zip row).map fun (a, b) => a - other[i]! * b / row[i]!
  return forms

/-- Highest degree first, and then by the order of `atoms`. -/
def Polynomial.sorted (p : Polynomial) (atoms : List Expr) : Polynomial :=
  let key (factors : List Expr) := factors.length :: atoms.map factors.count
  (p.collected.mergeSort fun s t => key t.2 ≤ key s.2).map fun (c, factors) =>
    (c, atoms.flatMap fun atom => factors.filter (· == atom))

/-- The quotient, if `divisor` leaves no remainder. Heartbeats do not stop this, so `terms` does. -/
def Polynomial.divide? (p divisor : Polynomial) (atoms : List Expr) (terms : Nat := 40) :
    Option Polynomial :=
  match terms, p.sorted atoms, divisor.sorted atoms with
  | _, [], _ => some []
  | terms + 1, (c, factors) :: _, (d, lead) :: _ => do
    let rest := lead.foldl List.erase factors
    guard (rest.length + lead.length == factors.length)
    let quotient := (c / d, rest)
    return quotient :: (← (p.minus (divisor.times [quotient])).divide? divisor atoms terms)
  | _, _, _ => none

/-- The linear and quadratic forms with small coefficients that are worth trying as factors. -/
def smallForms (atoms : List Expr) : List Polynomial :=
  let upTo (n : Nat) : List Rat := (List.range n).flatMap fun i => [-(i + 1 : Nat), (i + 1 : Nat)]
  let pairs := atoms.zipIdx.flatMap fun (x, i) => (atoms.drop (i + 1)).map (x, ·)
  let withUnit := atoms.map (·, []) ++ pairs.map fun (x, y) => (x, [y])
  atoms.map (fun x => [(1, [x])]) ++ [atoms.map (1, [·])] ++
    ([1, 2, 3, 4, 5, 6].flatMap fun a => withUnit.flatMap fun (x, y) =>
      (upTo (if y.isEmpty then 30 else 6)).map fun b => [(a, [x]), (b, y)]) ++
    (pairs.flatMap fun (x, y) => (upTo 2).flatMap fun b => (upTo 2).map fun c =>
      [(1, [x]), (b, [y]), (c, [])]) ++
    withUnit.flatMap fun (x, y) => (0 :: upTo 4).flatMap fun b => (upTo 9).map fun c =>
      [(1, [x, x]), (b, x :: y), (c, y ++ y)].filter (·.1 != 0)

/-- Its small factors, and last what remains. -/
partial def Polynomial.factors (p : Polynomial) (atoms : List Expr) : List Polynomial :=
  let point (atom : Expr) : Rat := (3719 * atoms.idxOf atom ^ 2 + 1009 : Nat)
  let value := p.primitive.eval point
  let split? := (smallForms atoms).findSome? fun form => do
    -- One division of numbers rules nearly every form out.
    guard (form.degree < p.degree && (value / form.eval point).isInt)
    return (form, ← p.divide? form atoms)
  split?.elim [p] fun (form, quotient) => form :: quotient.factors atoms

/-- At least two factors, and the terms by which their product exceeds `p`. -/
def Polynomial.factorization? (p : Polynomial) : Option (List Polynomial × Polynomial) := do
  let atoms := p.atoms
  guard (p.degree ≥ 2 && atoms.length ≤ 4 && p.collected.length ≤ 20)
  let constant := p.coefficient []
  let completion := match atoms with
    | [x, y] => [p.coefficient [x] * p.coefficient [y] / p.coefficient [x, y] - constant]
    | _ => []
  let constants : List Polynomial :=
    ((0 :: completion ++ [-constant]).eraseDups.filter (·.isInt)).map fun c => [(c, [])]
  let linearParts := (p.collected.filter (·.2.length == 1)).map fun term => minus [] [term]
  (constants ++ linearParts).findSome? fun shift =>
    let factors := (sorted (shift ++ p) atoms).factors atoms
    if factors.length ≥ 2 then some (factors, collected shift) else none

end Probe
