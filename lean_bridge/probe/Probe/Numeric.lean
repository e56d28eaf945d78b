import Lean

/-! Evaluates real terms in floating point. This only guesses bindings: Lean proves them. -/

namespace Probe
open Lean

partial def approximate? (term : Expr) (known : Expr → Option Float := fun _ => none) :
    Option Float := do
  if let some value := known term then return value
  if let some value := term.int? then return Float.ofInt value
  let (name, arguments) := term.consumeMData.getAppFnArgs
  let last (back : Nat := 0) := do approximate? (← arguments.reverse[back]?) known
  let isOver (type : Name) := arguments[0]?.any (·.isConstOf type)
  match name with
  | ``HAdd.hAdd => return (← last 1) + (← last)
  | ``HMul.hMul => return (← last 1) * (← last)
  | ``HSub.hSub => guard (!isOver ``Nat); return (← last 1) - (← last)
  | ``HDiv.hDiv =>
    guard (!isOver ``Nat && !isOver ``Int && (← last) != 0)
    return (← last 1) / (← last)
  | ``HPow.hPow => return (← last 1) ^ (← last)
  | ``Neg.neg => return -(← last)
  | ``Inv.inv => guard ((← last) != 0); return 1 / (← last)
  | ``Nat.cast | ``Int.cast => last
  | ``OfScientific.ofScientific =>
    let #[_, _, digits, sign, exponent] := arguments | none
    return .ofScientific (← digits.rawNatLit?) (sign.isConstOf ``true) (← exponent.rawNatLit?)
  | `abs => return (← last).abs
  | ``Max.max => return max (← last 1) (← last)
  | `Real.pi => return Float.acos (-1)
  | `Real.sqrt => guard (0 ≤ (← last)); return (← last).sqrt
  | `Real.exp => return (← last).exp
  | `Real.log => guard (0 < (← last)); return (← last).log
  | `Real.sin => return (← last).sin
  | `Real.cos => return (← last).cos
  | `Real.arctan => return (← last).atan
  | _ => none

/-- The smaller side, the greater side, and whether the comparison is strict. -/
def comparison? (statement : Expr) : Option (Expr × Expr × Bool) :=
  match statement.cleanupAnnotations.getAppFnArgs with
  | (``LE.le, #[_, _, a, b]) | (``GE.ge, #[_, _, b, a]) => some (a, b, false)
  | (``LT.lt, #[_, _, a, b]) | (``GT.gt, #[_, _, b, a]) => some (a, b, true)
  | _ => none

partial def seemsTrue? (statement : Expr) (known : Expr → Option Float := fun _ => none) :
    Option Bool := do
  let rounding := 1e-9
  let gap (a b : Expr) := do return (← approximate? b known) - (← approximate? a known)
  if let some (p, q) := statement.and? then
    return (← seemsTrue? p known) && (← seemsTrue? q known)
  if let some (_, a, b) := statement.eq? then return (← gap a b).abs < rounding
  let (a, b, isStrict) ← comparison? statement
  return (← gap a b) > if isStrict then rounding else -rounding

/-- Whether a statement holds at all the sample points that meet the hypotheses, and some do. -/
def survivesSampling (statement : Expr) (variables hypotheses : Array Expr) : Bool :=
  let point (sample : Nat) (term : Expr) := (variables.idxOf? term).map fun i =>
    let noise := (mixHash (hash sample) (hash i) % 2001).toFloat / 1000 - 1
    20 * noise * noise * noise
  let admitted := (List.range 300).filter fun sample =>
    hypotheses.all (seemsTrue? · (point sample) != some false)
  !admitted.isEmpty && admitted.all fun sample => seemsTrue? statement (point sample) == some true

end Probe
