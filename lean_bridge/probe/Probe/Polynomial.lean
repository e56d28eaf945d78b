import Probe.Scope

/-! Reads integer terms as polynomials, to choose a modulus or to complete squares. -/

namespace Probe
open Lean Meta

/-- Coefficients, each with its product of atoms. Like terms need not be collected. -/
abbrev Polynomial := List (Int × List Expr)

def Polynomial.times (p q : Polynomial) : Polynomial :=
  p.flatMap fun (a, xs) => q.map fun (b, ys) => (a * b, xs ++ ys)

def Polynomial.minus (p q : Polynomial) : Polynomial := p ++ times [(-1, [])] q

/-- Anything but a ring operation is an atom, and so is a product too large to expand. -/
partial def Polynomial.of (term : Expr) : Polynomial :=
  let atom := [(1, [term])]
  let unlessLarge (size : Nat) (p : Unit → Polynomial) := if size ≤ 256 then p () else atom
  if let some value := term.int? then [(value, [])] else
  match term.consumeMData.getAppFnArgs with
  | (``HAdd.hAdd, #[_, _, _, _, a, b]) => of a ++ of b
  | (``HSub.hSub, #[type, _, _, _, a, b]) =>
    if type.isConstOf ``Nat then atom else (of a).minus (of b)
  | (``Neg.neg, #[_, _, a]) => minus [] (of a)
  | (``HMul.hMul, #[_, _, _, _, a, b]) =>
    let (p, q) := (of a, of b)
    unlessLarge (p.length * q.length) fun _ => p.times q
  | (``HPow.hPow, #[_, _, _, _, a, n]) =>
    let p := of a
    (n.nat?.filter (· ≤ 12)).elim atom fun n =>
      unlessLarge (p.length ^ n) fun _ => n.repeat p.times [(1, [])]
  | _ => atom

def Polynomial.atoms (p : Polynomial) : List Expr := (p.flatMap (·.2)).eraseDups

def Polynomial.coefficient (p : Polynomial) (factors : List Expr) : Int :=
  ((p.filter (·.2.isPerm factors)).map (·.1)).sum

def Polynomial.isZero (p : Polynomial) : Bool := p.all (p.coefficient ·.2 == 0)

def Polynomial.degree (p : Polynomial) : Nat := p.foldl (max · ·.2.length) 0

/-- The values that it takes modulo `m`, unless there are too many points to try. -/
def Polynomial.residues? (p : Polynomial) (m : Nat) : Option (List Nat) := do
  let atoms := p.atoms
  guard (0 < m && m ^ atoms.length ≤ 4096)
  let values := (List.range (m ^ atoms.length)).map fun point =>
    let valueOf (atom : Expr) : Int := (point / m ^ atoms.idxOf atom % m : Nat)
    let terms : List Int := p.map fun (c, factors) => factors.foldl (· * valueOf ·) c
    (terms.sum % (m : Int)).toNat
  return (List.range m).filter values.contains

/-- Linear forms whose squares, with positive weights and a constant, add up to a quadratic. -/
def Polynomial.squares? (p : Polynomial) : Option (List Polynomial) := do
  guard (p.degree == 2)
  let basis := p.atoms.map ([·]) ++ [[]]
  let entry (u v : List Expr) := p.coefficient (u ++ v) * if u == v then 2 else 1
  let mut matrix := basis.map fun u => basis.map (entry u)
  let mut forms := []
  for i in List.range basis.length do
    let row := matrix[i]!
    guard (0 < row[i]! || row.all (· == 0))
    if row[i]! == 0 || i + 1 == basis.length then continue
    let divisor := Int.ofNat (row.foldl (Nat.gcd · ·.natAbs) 0)
    forms := forms ++ [((row.map (· / divisor)).zip basis).filter (·.1 != 0)]
    matrix := matrix.map fun other => (other.zip row).map fun (a, b) => a * row[i]! - other[i]! * b
  return forms

def numeralOf (type : Expr) (value : Int) : MetaM Expr := do
  let magnitude ← mkNumeral type value.natAbs
  if value < 0 then mkAppM ``Neg.neg #[magnitude] else pure magnitude

/-- Writes a linear form whose first coefficient is positive. Natural numbers are cast. -/
def Polynomial.linearTerm (p : Polynomial) (type : Expr) : MetaM Expr := do
  let summand (c : Int) (factors : List Expr) : MetaM Expr := do
    let some atom := factors.head? | numeralOf type c.natAbs
    let atom ← if (← inferType atom) == type then pure atom
      else mkAppOptM ``Nat.cast #[type, none, atom]
    if c.natAbs == 1 then pure atom else mkMul (← numeralOf type c.natAbs) atom
  p.tail.foldlM (init := ← summand p.head!.1 p.head!.2) fun sum (c, factors) => do
    (if c < 0 then mkSub else mkAdd) sum (← summand c factors)

end Probe
