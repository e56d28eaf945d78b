import Probe.Scope

/-! Reads terms as polynomials with rational coefficients, and writes them back. -/

namespace Probe
open Lean Meta

/-- Coefficients, each with its product of atoms. Like terms need not be collected. -/
abbrev Polynomial := List (Rat × List Expr)

def Polynomial.times (p q : Polynomial) : Polynomial :=
  p.flatMap fun (a, xs) => q.map fun (b, ys) => (a * b, xs ++ ys)

def Polynomial.minus (p q : Polynomial) : Polynomial := p ++ times [(-1, [])] q

def Polynomial.atoms (p : Polynomial) : List Expr := (p.flatMap (·.2)).eraseDups

def Polynomial.coefficient (p : Polynomial) (factors : List Expr) : Rat :=
  ((p.filter (·.2.isPerm factors)).map (·.1)).sum

/-- With like terms added up, and none that is zero. -/
def Polynomial.collected (p : Polynomial) : Polynomial :=
  let products := (p.map (·.2)).eraseDupsBy (·.isPerm ·)
  (products.map fun factors => (p.coefficient factors, factors)).filter (·.1 != 0)

def Polynomial.isZero (p : Polynomial) : Bool := p.collected.isEmpty

def Polynomial.degree (p : Polynomial) : Nat := p.foldl (max · ·.2.length) 0

def Polynomial.constant? (p : Polynomial) : Option Rat :=
  if p.degree == 0 then some (p.coefficient []) else none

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
  | (``HDiv.hDiv, #[type, _, _, _, a, b]) =>
    if type.isConstOf ``Nat || type.isConstOf ``Int then atom
    else (of b).constant?.elim atom fun divisor => (of a).times [(divisor⁻¹, [])]
  | (``HPow.hPow, #[_, _, _, _, a, n]) =>
    let p := of a
    (n.nat?.filter (· ≤ 12)).elim atom fun n =>
      unlessLarge (p.length ^ n) fun _ => n.repeat p.times [(1, [])]
  | _ => atom

def Polynomial.eval (p : Polynomial) (valueOf : Expr → Rat) : Rat :=
  (p.map fun (c, factors) => factors.foldl (· * valueOf ·) c).sum

/-- The values that it takes modulo `m`, unless there are too many points to try. -/
def Polynomial.residues? (p : Polynomial) (m : Nat) : Option (List Nat) := do
  let atoms := p.atoms
  guard (0 < m && m ^ atoms.length ≤ 4096 && p.all (·.1.isInt))
  let values := (List.range (m ^ atoms.length)).map fun point =>
    let valueOf (atom : Expr) : Int := (point / m ^ atoms.idxOf atom % m : Nat)
    let terms : List Int := p.map fun (c, factors) => factors.foldl (· * valueOf ·) c.num
    (terms.sum % (m : Int)).toNat
  return (List.range m).filter values.contains

/-- The positive multiple whose coefficients are coprime integers. -/
def Polynomial.primitive (p : Polynomial) : Polynomial :=
  let numerator := p.foldl (Nat.gcd · ·.1.num.natAbs) 0
  p.times [(mkRat (p.foldl (Nat.lcm · ·.1.den) 1 : Nat) numerator, [])]

def numeralOf (type : Expr) (value : Rat) : MetaM Expr := do
  let magnitude ← mkNumeral type value.num.natAbs
  let numerator ← if value < 0 then mkAppM ``Neg.neg #[magnitude] else pure magnitude
  if value.isInt then return numerator
  mkAppM ``HDiv.hDiv #[numerator, ← mkNumeral type value.den]

/-- A product with repeated factors written as powers. -/
def productOf (type : Expr) (factors : List Expr) : MetaM Expr := do
  let powers ← factors.eraseDups.mapM fun factor => do
    let count := factors.count factor
    if count == 1 then pure factor else mkAppM ``HPow.hPow #[factor, mkNatLit count]
  let first :: rest := powers | numeralOf type 1
  rest.foldlM mkMul first

/-- Writes it in `type`, to which atoms that are natural numbers are cast. -/
def Polynomial.toTerm (p : Polynomial) (type : Expr) : MetaM Expr := do
  let summand (c : Rat) (factors : List Expr) : MetaM Expr := do
    let atoms ← factors.mapM fun atom => do
      if ← isDefEq (← inferType atom) type then pure atom
      else mkAppOptM ``Nat.cast #[type, none, atom]
    let coefficient ← numeralOf type c
    productOf type (if c == 1 then atoms else coefficient :: atoms)
  let (c, factors) :: rest := p | numeralOf type 0
  rest.foldlM (init := ← summand c factors) fun sum (c, factors) => do
    if c < 0 then mkSub sum (← summand (-c) factors) else mkAdd sum (← summand c factors)

end Probe
