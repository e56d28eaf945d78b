import Probe.Relations

/-! The pieces of a template that depend on the shape of a type, such as an induction's cases. -/

namespace Probe
open Lean Meta Elab

/-- Names the explicit fields of one alternative of an eliminator. -/
partial def fieldNames (motive : Expr) (major? : Option (Name × String)) (type : Expr)
    (fields : Array (Expr × String) := #[]) (names : List String := []) : NameM (List String) := do
  let descend (binder : Name) (domain body : Expr) (isExplicit : Bool) := do
    let conclusion := domain.getForallBody
    let name ← if !isExplicit then pure "_"
      else if conclusion.getAppFn == motive then
        let subject? := fields.findRev? (conclusion.getAppArgs.contains ·.1)
        let isSeveral := motive.occurs body.getForallBody &&
          (names.any (·.startsWith "ih") || (body.find? fun e =>
            e.isForall && e.bindingDomain!.getForallBody.getAppFn == motive).isSome)
        fresh [if isSeveral then subject?.elim "ih" (s!"ih_{·.2}") else "ih"]
      else match major? with
        | some (typeName, name) =>
          let isOnlyOne := domain.isAppOf typeName && !(← get).contains name &&
            (body.find? fun e => e.isForall && e.bindingDomain!.isAppOf typeName).isNone &&
            !(← fields.anyM fun (field, _) => (·.isAppOf typeName) <$> inferType field)
          if isOnlyOne then fresh [name] else nameFor binder domain
        | none => nameFor binder domain
    withLocalDeclD binder domain fun field =>
      fieldNames motive major? (body.instantiate1 field)
        (if isExplicit then fields.push (field, name) else fields)
        (if isExplicit then name :: names else names)
  match type with
  | .forallE binder domain body info => descend binder domain body info.isExplicit
  | .letE binder domain _ body _ => descend binder domain body true
  | _ => return names.reverse

/-- One line `| case fields => sorry` for each wanted alternative. `consumed` variables are gone. -/
def alternatives (eliminator : ElimInfo) (consumed : Array Expr) (major? : Option Name)
    (isWanted : ElimAltInfo → Bool := fun _ => true) : MetaM String := do
  let freed ← (consumed.filter (·.isFVar)).mapM (toString <$> ·.fvarId!.getUserName)
  let taken := (← contextNames).filter (!freed.contains ·)
  forallTelescopeReducing eliminator.elimType fun parameters _ => do
    let wanted := eliminator.altsInfo.filter fun a => a.provesMotive && isWanted a
    let lines ← wanted.mapM fun alternative => do
      let some premise ← parameters.findRevM? ((· == alternative.name) <$> ·.fvarId!.getUserName)
        | throwError "no alternative `{alternative.name}`"
      let major? := do pure (← major?, ← freed[0]?)
      let names ←
        (fieldNames parameters[eliminator.motivePos]! major? (← inferType premise)).run' taken
      return " ".intercalate ("|" :: alternative.name.toString :: names ++ ["=> sorry"])
    return "\n".intercalate lines.toList

def constructorAlternatives (id : MVarId) (x : Expr) (isInduction : Bool) : MetaM String := do
  let some info ← inductiveOf? x | throwError "not of an inductive type"
  let standard := if isInduction then mkRecName info.name else mkCasesOnName info.name
  let eliminator ← getElimInfo ((← getCustomEliminator? #[x] isInduction).getD standard) info.name
  let indices := (← whnfD (← inferType x)).getAppArgs.extract info.numParams
  if isInduction || indices.isEmpty then
    return ← alternatives eliminator (#[x] ++ indices) info.name
  -- Lean refuses an alternative whose indices cannot match.
  let possible ← withoutModifyingState ((·.filterMap (·.ctorName)) <$> id.cases x.fvarId!)
  alternatives eliminator #[x] info.name (·.declName?.any possible.contains)

def functionAlternatives (call : Expr) : MetaM String := do
  let some info ← getFunIndInfo? (cases := false) (unfolding := true) call.getAppFn.constName
    | throwError "no functional induction principle"
  let targets := (call.getAppArgs.zip info.params).filter (·.2 == .target) |>.map (·.1)
  alternatives (← getElimInfo info.funIndName) targets none

/-- The variables that change while the goal's functions recurse on `x`. -/
def toGeneralize (scope : Scope) (x : Expr) : MetaM (Array Expr) := do
  let subjects ← if ← isProof x then (·.getAppArgs.push x) <$> inferType x else pure #[x]
  let changing := scope.calls.flatMap fun (_, uses) =>
    let varying := uses.filter (fun (use, _) => use == .recursed || use == .varied) |>.map (·.2)
    if varying.any fun argument => subjects.any fun s => s.isFVar && s.occurs argument
    then varying else #[]
  let forbidden ← mkGeneralizationForbiddenSet #[x]
  let automatic ← getFVarSetToGeneralize #[x] forbidden
  scope.variables.filterM fun y => do
    return !forbidden.contains y.fvarId! && !automatic.contains y.fvarId! &&
      changing.any (fun argument => y == argument || (y.occurs argument && !x.occurs argument)) &&
      !(← isType y) && !(← inferType y).isForall

/-- The parts of an `rcases` pattern that takes a proof of this statement apart. -/
partial def pattern (type : Expr) (hint : String) (isTop := true) : NameM (List String) := do
  let tuple (parts : List String) :=
    if parts.length == 1 then parts.head! else s!"⟨{", ".intercalate parts}⟩"
  match_expr ← if isTop then whnfD type else whnfR type with
  | Or left right =>
    let branch (side : Expr) := do
      let taken ← get
      tuple <$> pattern side hint false <* set taken
    return [s!"{← branch left} | {← branch right}"]
  | And left right => return tuple (← pattern left hint false) :: (← pattern right hint false)
  | Exists domain predicate =>
    let name ← nameFor (if predicate.isLambda then predicate.bindingName! else `val) domain
    withLocalDeclD (.mkSimple name) domain fun witness =>
      (name :: ·) <$> pattern (predicate.beta #[witness]) s!"h{name}" false
  | _ => return [← fresh [hint]]

def destructuring (x : Expr) : MetaM String := do
  let own ← if x.isFVar then toString <$> x.fvarId!.getUserName else pure "h"
  let naming : NameM String := do
    let some info ← inductiveOf? x | throwError "not of an inductive type"
    if isLogical info.name then
      let parts ← pattern (← inferType x) own
      return if info.numCtors > 1 then parts.head! else s!"⟨{", ".intercalate parts}⟩"
    let constructor ← getConstInfoCtor info.ctors.head!
    let type ← whnfD (← inferType x)
    let fields ← instantiateForall
      (constructor.type.instantiateLevelParams constructor.levelParams type.getAppFn.constLevels!)
      type.getAppArgs
    if [``Fin, ``Subtype].contains info.name then return s!"⟨{own}, {← fresh [s!"h{own}"]}⟩"
    return s!"⟨{", ".intercalate (← fieldNames x none fields)}⟩"
  -- The parts of a conjunction are numbered alike; otherwise the old name is free to use again.
  let isConjunction := (← whnfD (← inferType x)).isAppOf ``And
  naming.run' ((← contextNames).filter (isConjunction || · != own))

/-- The names that `ext` needs for an equation in this type. -/
def extNames (type : Expr) : MetaM String := do
  let naming : NameM (List String) := do
    if [``Array, ``Vector].any type.isAppOf then return [← fresh ["i", "j"], ← fresh ["hi"]]
    if type.isAppOf ``List then return [← fresh ["i", "j"], ← fresh ["a", "x"]]
    if type.isAppOf ``Option then return [← fresh ["a", "x"]]
    forallTelescopeReducing type fun arguments _ => arguments.toList.mapM fun argument => do
      nameFor (← argument.fvarId!.getUserName) (← inferType argument)
  return String.join ((← naming.run' (← contextNames)).map (" " ++ ·))

def countCases : Expr → Nat
  | .app (.app (.const ``Or _) _) rest => countCases rest + 1
  | _ => 1

def phrase (id : MVarId) (scope : Scope) (name : String) (arguments : Array Expr) :
    TermElabM String := do
  let listed (lead : String) (terms : Array Expr) := do
    if terms.isEmpty then return ""
    return " ".intercalate (lead :: (← terms.mapM print).toList)
  let hypothesis ← (fresh ["h"]).run' (← contextNames)
  let assuming (statement : Expr) (write : Expr → MetaM String) : MetaM String :=
    withLocalDeclD (.mkSimple hypothesis) statement write
  match name, arguments.toList with
  | "term", [t] => print t
  | "argument", [t] => printArgument t
  | "shown", [t] => display t
  | "head", [t] => return (← unresolveNameGlobal t.getAppFn.constName).toString
  | "call", [t] =>
    -- Dot notation is not accepted where a tactic expects a function and its arguments.
    withOptions (·.setBool `pp.fieldNotation false) (print t)
  | "induction", [x] => constructorAlternatives id x true
  | "cases", [x] => constructorAlternatives id x false
  | "fun_induction", [call] => functionAlternatives call
  | "generalizing", [x] => listed " generalizing" (← toGeneralize scope x)
  | "dependents", variables => listed "" (← scope.dependents variables.toArray)
  | "at", [statement] =>
    if ← withReducible (isDefEq statement scope.target) then return ""
    let some h ← hypothesisFor? statement | throwError "no hypothesis states this"
    return s!" at {h}"
  | "variables", terms => listed "" (scope.variables.filter fun x => terms.any x.occurs)
  | "definitions", [] =>
    let env ← getEnv
    let heads := (← subtermsOf scope.target).toList.filterMap (·.getAppFn.constName?) |>.eraseDups
    let own := heads.filter fun name =>
      isOwn env name && !isMatcherCore env name && !env.isProjectionFn name &&
        (env.find? name).any (·.isDefinition)
    return String.join (← own.mapM fun name => return s!"{← unresolveNameGlobal name}, ")
  | "pattern", [x] => destructuring x
  | "derivation", [statement] => assuming statement (constructorAlternatives id · true)
  | "opening", [statement] => assuming statement destructuring
  | "substitutions", [cases] => return " | ".intercalate (List.replicate (countCases cases) "rfl")
  | "branches", [cases] => return " | ".intercalate (List.replicate (countCases cases) hypothesis)
  | "each", [.lit (.strVal stem), rule, list] =>
    let some (_, items) := list.listLit? | throwError "`each` needs a list"
    let wishes := items.zipIdx.map fun (_, i) =>
      if items.length == 1 then stem else stem ++ (i + 1).toSubscriptString
    let names ← (wishes.mapM (fresh [·])).run' (← contextNames)
    let lines ← (names.zip items).mapM fun (name, item) => do
      let proof := rule.beta #[item]
      return s!"have {name} : {← print (← settle (← inferType proof))} := {← print proof}"
    return "\n".intercalate lines
  | "listed", [form, list] =>
    let some (_, items) := list.listLit? | throwError "`listed` needs a list"
    return ", ".intercalate (← items.mapM (display <| form.beta #[·]))
  | "ext", [type] => extNames type
  | _, _ => throwError "unknown phrase `{name}` with {arguments.size} arguments"

end Probe
