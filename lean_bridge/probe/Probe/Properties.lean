import Probe.Algebra
import Probe.Numeric
import Probe.Rules

/-! The relations that only test terms which are already known; `docs/contracts.md` lists them. -/

namespace Probe
open Lean Meta Elab

/-- A hash that ignores the order of the operands of commutative operations. -/
partial def unorderedHash (term : Expr) : UInt64 :=
  let commutative := [``HAdd.hAdd, ``HMul.hMul, ``Min.min, ``Max.max, ``And, ``Or, ``Nat.gcd]
  match term with
  | .forallE _ type body _ => mixHash 7 (unorderedHash type) + unorderedHash body
  | .app f a =>
    let name := term.getAppFn.constName
    if f.isApp && commutative.contains name then
      let part (e : Expr) :=
        if e.isAppOf name then unorderedHash e else mixHash name.hash (unorderedHash e)
      part f.appArg! + part a
    else if f.isApp && [``Eq, ``Ne, ``Iff].contains name then
      mixHash name.hash (unorderedHash f.appArg! + unorderedHash a)
    else mixHash (unorderedHash f) (unorderedHash a)
  | .mdata _ inner => unorderedHash inner
  | _ => term.hash

/-- The goal with the hypotheses about `variables` as premises. -/
def Scope.claim (scope : Scope) (variables : Array Expr) : MetaM Expr := do
  instantiateMVars (← mkForallFVars (← scope.dependents variables) scope.target)

def isLogical (name : Name) : Bool :=
  [``And, ``Or, ``Exists, ``Eq, ``HEq, ``Iff, ``True, ``False, ``Nat.le, ``Int.NonNeg].contains name

def test (scope : Scope) (name : String) (arguments : Array Expr) : TermElabM Bool := do
  let env ← getEnv
  let isInductive (x : Expr) (accept : InductiveVal → Bool) := (·.any accept) <$> inductiveOf? x
  let isUsed (use : Use) (x : Expr) := scope.calls.any (·.2.contains (use, x))
  match name, arguments.toList with
  | "numeral", [t] => return isNumeral t
  | "atom", [t] => return t.isFVar
  | "constructed", [t] => return isNumeral t || (← isConstructorApp' t)
  | "closed", [t] => return !t.hasFVar
  | "occurs", [t, whole] => return t.occurs whole
  | "mentioned", [t] => return t.occurs scope.target
  | "nonlinear", [t] => return (← subtermsOf t).any fun part => (Polynomial.of part).degree > 1
  | "obstructs", [modulus, a, b] =>
    return (modulus.nat?.bind ((Polynomial.of a).minus (.of b)).residues?).any (!·.contains 0)
  | "indices", [statement, count] =>
    let some (.inductInfo info) := env.find? statement.getAppFn.constName | return false
    return info.isRec && count.nat? == info.numIndices
  | "before", [a, b] =>
    let position := (scope.variables ++ scope.hypotheses ++ scope.subterms).idxOf
    return position a < position b
  | "newest", [h] => return scope.hypotheses[0]? == h
  | "first", [x] => return (scope.subterms.find? scope.variables.contains) == x
  | "inductive", [x] => isInductive x (!isLogical ·.name)
  | "recursive", [x] => isInductive x (·.isRec)
  | "alternatives", [x] => isInductive x (·.numCtors > 1)
  | "structure", [x] =>
    isInductive x fun info => info.numCtors == 1 && !info.isRec && info.numIndices == 0
  | "indexed", [x] => do
    let some info ← inductiveOf? x | return false
    return ((← whnfD (← inferType x)).getAppArgs.extract info.numParams).any (!·.isFVar)
  | "recursed", [x] => return isUsed .recursed x
  | "varied", [x] => return isUsed .varied x
  | "inspected", [x] => return isUsed .inspected x
  | "operand", [x] => return isUsed .operand x
  | "recursion", [call] =>
    let some { isFixed := fixed, .. } := recursion? env call.getAppFn.constName | return false
    let varying := (call.getAppArgs.zip fixed).toList.filter (!·.2) |>.map (·.1)
    return call.getAppNumArgs == fixed.size && varying.all (·.isFVar) &&
      varying.eraseDups == varying
  | "structural", [call] => return (← getStructuralRecArgPos? call.getAppFn.constName).isSome
  | "matches", [t] => isMatcherApp t
  | "own", [t] => return t.getAppFn.constName?.any (isOwn env)
  | "foreign", [t] =>
    return t.getAppFn.constName?.any fun name => !isOwn env name && !isFromLean env name
  | "inducted", [x] =>
    (← scope.dependents #[x]).anyM fun h => do
      return (← h.fvarId!.getUserName).toString.toLower.startsWith "ih"
  | "encloses", [f, function] =>
    lambdaBoundedTelescope function 1 fun bound body => do
      let outside := body.replace fun e => if e == mkAppN f bound then some f else none
      return bound.any fun x => x.occurs body && !x.occurs outside
  | "names", t :: constants =>
    let used := t.getUsedConstants
    return constants.any (·.name?.any used.contains)
  | "familiar", [statement] => return (← scope.overlap statement).2 == 0
  | "relevant", [statement] =>
    let inTarget := { scope with subterms := ← subtermsOf scope.target }
    return (← inTarget.overlap statement).1 > 0
  | "identical", [a, b] => return ((Polynomial.of a).minus (.of b)).isZero
  | "alike", [a, b] =>
    return a.isApp && !isNumeral a && !isNumeral b && a.getAppFn == b.getAppFn &&
      a.getAppNumArgs == b.getAppNumArgs
  | "interchangeable", [a, b, statement] =>
    let some (low, high, _) := comparison? statement | return false
    let gap := Polynomial.minus (.of high) (.of low)
    let swap (atom : Expr) := atom.replaceFVars #[a, b] #[b, a]
    return (gap.minus (gap.map fun (c, atoms) => (c, atoms.map swap))).isZero
  | "likely", [statement] => return survivesSampling statement scope.variables (← facts)
  | "repeated", [t] =>
    let whole := mkAndN (scope.target :: (← facts).toList)
    return (← kabstract whole t (.pos [2])).hasLooseBVars
  | "provable", [statement] =>
    if let some verdict := seemsTrue? statement then return verdict
    let id ← Expr.mvarId! <$> mkFreshExprSyntheticOpaqueMVar statement
    return (← Closers.first? ⟨#["positivity", "omega", "linarith"], 600⟩ id).isSome
  | "available", [type] => return (← synthInstance? type).isSome
  | "extensional", [t] => return !(← Ext.getExtTheorems t).isEmpty
  | "symmetric", [a, b] =>
    let claim ← scope.claim #[a, b]
    return unorderedHash claim == unorderedHash (claim.replaceFVars #[a, b] #[b, a])
  | _, _ => throwError "unknown relation `{name}` with {arguments.size} arguments"

end Probe
