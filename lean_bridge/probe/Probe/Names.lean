import Lean

/-! Chooses the names that an edit introduces. -/

namespace Probe
open Lean Meta

/-- Runs with the names that are taken. -/
abbrev NameM := StateRefT (Array String) MetaM

def contextNames : MetaM (Array String) := do
  return (← getLCtx).foldl (init := #[]) fun names decl =>
    if decl.userName.hasMacroScopes then names else names.push decl.userName.toString

/-- Takes the first wish that is free, or else the first with a subscript. -/
def fresh (wishes : List String) : NameM String := do
  let taken ← get
  let env ← getEnv
  let isFree (name : String) := !taken.contains name && !env.contains (.mkSimple name) &&
    ((Parser.getTokenTable env).find? name).isNone
  let numbered :=
    (List.range (taken.size + 2)).map fun i => wishes.head! ++ (i + 1).toSubscriptString
  let name := ((wishes ++ numbered).find? isFree).getD "x"
  modify (·.push name)
  return name

def conventionalNames (type : Expr) : MetaM (List String) := do
  if ← isProp type then return ["h"]
  if (← isClass? type).isSome then return ["inst"]
  if type.isSort then return if type.isProp then ["p", "q", "r"] else ["α", "β", "γ"]
  if type.isForall then return ["f", "g"]
  match type.getAppFn.constName? with
  | ``Nat => return ["n", "k", "m"]
  | ``Int => return ["k", "m", "n"]
  | ``Fin => return ["i", "j"]
  | ``Bool => return ["b", "c"]
  | ``List | ``Array => return ["xs", "ys", "zs"]
  | some (.str _ name) => return [(name.front.toLower).toString, "x", "y"]
  | _ => return ["x", "y", "a", "b"]

/-- Names a binder: as its author did where that says something, else after its type. -/
def nameFor (binder : Name) (type : Expr) : NameM String := do
  let written := binder.eraseMacroScopes.toString
  let isProof ← isProp type
  let isGeneric := ["head", "tail", "val", "toList", "fst", "snd", "_"].contains written ||
    (binder.hasMacroScopes && ["a", "x"].contains written) || (isProof && written.front != 'h')
  let conventional ← conventionalNames (← instantiateMVars type)
  fresh (if isGeneric then conventional else written :: if isProof then [] else conventional)

end Probe
