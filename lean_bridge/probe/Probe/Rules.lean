import Probe.Unify

/-! Chooses among a variant's rules: library theorems that are each one form of its method. -/

namespace Probe
open Lean Meta Elab

structure Rule where
  name : Name
  /-- Whether it rewrites from right to left. -/
  isReversed : Bool

def Rule.parse (text : String) : Rule :=
  (text.dropPrefix? "← ").elim ⟨text.toName, false⟩ (⟨·.toName, true⟩)

def Rule.text (rule : Rule) : String := (if rule.isReversed then "← " else "") ++ rule.name.toString

inductive Argument where
  | term (value : Expr)
  /-- A hypothesis of the rule, with the name that its author gave it. -/
  | premise (name : Name) (statement : Expr)

/-- The rules that a match uses, and the explicit arguments of the first. -/
structure Usage where
  rules : Array Rule := #[]
  arguments : Array Argument := #[]

structure Rulebook where
  rules : Array Rule
  /-- Set by the last relation that chose among them. -/
  usage : IO.Ref Usage

/-- A rule with unknowns for its arguments. -/
structure Instance where
  rule : Rule
  unknowns : Array (Expr × BinderInfo)
  premises : Array Expr
  conclusion : Expr

def Rule.open (rule : Rule) : MetaM Instance := do
  let (unknowns, binders, conclusion) ←
    forallMetaTelescope (← inferType (← mkConstWithFreshMVarLevels rule.name))
  let unknowns := unknowns.zip binders
  let premises ← unknowns.filterM fun (unknown, binder) =>
    pure binder.isExplicit <&&> isProof unknown
  return { rule, unknowns, premises := premises.map (·.1), conclusion }

/-- Whether all but its premises are known, once its instances have been filled in. -/
def Instance.isComplete (self : Instance) : MetaM Bool :=
  synthesize ((self.unknowns.filter (·.2.isInstImplicit)).map (·.1)) <&&>
    self.unknowns.allM fun (unknown, _) =>
      pure (self.premises.contains unknown) <||> (not <$> (hasAssignableMVar =<< settle unknown))

def Instance.usage (self : Instance) : MetaM Usage := do
  let explicit := self.unknowns.filter (·.2.isExplicit)
  let arguments ← explicit.mapM fun (unknown, _) => do
    unless self.premises.contains unknown do return .term (← settle unknown)
    let statement ← settle (← inferType unknown)
    return .premise (← unknown.mvarId!.getTag) statement.cleanupAnnotations
  return { rules := #[self.rule], arguments }

/-- Whether two of its variables have one value, as in a triangle with two equal corners. -/
def Instance.isDegenerate (self : Instance) : MetaM Bool := do
  let values ← (← self.unknowns.mapM (settle ·.1)).filterM fun value => do
    return !(← isType value) && !(← isProof value) && (← isClass? (← inferType value)).isNone
  return values.toList.eraseDups.length < values.size

def Rulebook.using (book : Rulebook) (usage : Usage) (next : Continuation) : Continuation := do
  book.usage.set usage
  next

/-- Each rule whose conclusion is `statement`. -/
def Rulebook.concludes (book : Rulebook) (statement : Expr) (next : Continuation) : Continuation :=
  book.rules.anyM fun rule => backtracking do
    let opened ← rule.open
    unify opened.conclusion statement <&&> opened.isComplete <&&>
      book.using { rules := #[rule] } next

/-- Each rule that rewrites a part of `whole`, at the first place where it does, as `rw` would. -/
def Rulebook.rewrites (book : Rulebook) (whole before after : Expr) (next : Continuation) :
    Continuation := do
  let parts ← subtermsOf whole
  book.rules.anyM fun rule => backtracking do
    let opened ← rule.open
    let conclusion := opened.conclusion.cleanupAnnotations
    let some sides := conclusion.eq?.map (·.2) <|> conclusion.iff? | return false
    let (left, right) := if rule.isReversed then sides.swap else sides
    let isDone ← IO.mkRef false
    discard <| oneSubterm left parts do
      unless ← opened.isComplete do return false
      let usage ← if opened.premises.isEmpty then pure { rules := #[rule] } else opened.usage
      isDone.set (← unify before (← settle left) <&&> unify after (← settle right) <&&>
        book.using usage next)
      return true
    isDone.get

/-- What `simp only` with all the rules makes of `before`, if it changes it. -/
def Rulebook.simplifies (book : Rulebook) (before after : Expr) (next : Continuation) :
    Continuation := do
  let constants := before.getUsedConstants
  let mut theorems : SimpTheorems := {}
  for rule in book.rules do
    let info ← getConstInfo rule.name
    if ← isProp info.type then
      theorems ← theorems.addConst rule.name (inv := rule.isReversed)
    else if constants.contains rule.name then theorems ← theorems.addDeclToUnfold rule.name
  let context ← Simp.mkContext { maxSteps := 2000 } #[theorems] (← getSimpCongrTheorems)
  let some (result, stats) ← attempt 800 (simp before context) | return false
  let used := stats.usedTheorems.toArray.filterMap fun origin =>
    book.rules.find? (·.name == origin.key)
  if used.isEmpty || result.expr == before then return false
  oneOf after #[result.expr] (book.using { rules := used } next)

/-- The parts of a statement that say what it is about: those that are not logic or arithmetic. -/
def topics (statement : Expr) : MetaM (Array Expr) := do
  let plain := [``Eq, ``Ne, ``Iff, ``And, ``Or, ``Not, ``Exists, ``LE.le, ``LT.lt, ``GE.ge, ``GT.gt,
    ``Dvd.dvd, ``HAdd.hAdd, ``HSub.hSub, ``HMul.hMul, ``HDiv.hDiv, ``Neg.neg, ``Inv.inv,
    ``Nat.cast, ``Int.cast]
  (← subtermsOf (← settle statement)).filterM fun part => do
    let isPower := part.isAppOfArity ``HPow.hPow 6 && isNumeral part.appArg!
    return part.isApp && !isNumeral part && !isPower && !plain.contains part.getAppFn.constName &&
      !(← isType part <&&> not <$> isProp part)

/-- How many of a statement's topics the goal has, and how many it lacks. -/
def Scope.overlap (scope : Scope) (statement : Expr) : MetaM (Nat × Nat) := do
  let all ← topics statement
  let shared ← all.filterM fun topic => scope.subterms.anyM fun part =>
    pure (part.toHeadIndex == topic.toHeadIndex && part.getAppNumArgs == topic.getAppNumArgs) <&&>
      withNewMCtxDepth (withReducible (isDefEq part topic))
  return (shared.size, all.size - shared.size)

/-- Matches each pattern that still has unknowns against its candidates, or else passes it over. -/
def matchSome (finish : Continuation) : List (Expr × Array Expr) → Continuation
  | [] => finish
  | (pattern, candidates) :: rest => do
    let pattern ← settle pattern
    (pure (pattern.hasExprMVar && !pattern.getAppFn.isMVar) <&&>
      oneSubterm pattern candidates (matchSome finish rest)) <||> matchSome finish rest

/-- New facts: instances of the rules at the goal's hypotheses and terms, the best fitting first. -/
def Rulebook.yields (book : Rulebook) (scope : Scope) (fact : Expr) (next : Continuation) :
    Continuation := do
  let known ← facts
  let found ← IO.mkRef (#[] : Array (Int × Expr × Usage))
  for rule in book.rules do
    let tries ← IO.mkRef 0
    discard <| attempt 600 <| backtracking do
      let opened ← rule.open
      let premises ← opened.premises.mapM fun premise => return (← inferType premise, known)
      let triggers := (← topics opened.conclusion).map (·, scope.subterms)
      let record : Continuation := backtracking do
        if ← opened.isComplete then
          let statement ← settle opened.conclusion
          let isOld := known.contains statement || (← found.get).any (·.2.1 == statement)
          unless isOld || (← opened.isDegenerate) do
            let (shared, foreign) ← scope.overlap statement
            let given ← premises.filterM fun (premise, _) => do
              oneOf (← settle premise) known (pure true)
            let points : Int := 3 * shared - foreign + 4 * given.size - 2 * premises.size
            if shared + given.size > 0 then
              found.modify (·.push (points, statement, ← opened.usage))
        return (← tries.modifyGet fun count => (count, count + 1)) ≥ 60
      matchSome record (premises ++ triggers).toList
  ((← found.get).insertionSort (·.1 > ·.1)).anyM fun (_, statement, usage) =>
    oneOf fact #[statement] (book.using usage next)

end Probe
