/-! Everyday goals for `benchmarks/latency.py`. -/

inductive Expr where
  | num (n : Int)
  | var (name : String)
  | add (a b : Expr)
  | neg (a : Expr)

def Expr.eval (env : String → Int) : Expr → Int
  | num n => n
  | var name => env name
  | add a b => a.eval env + b.eval env
  | neg a => -a.eval env

def Expr.simplify : Expr → Expr
  | add (num 0) b => b.simplify
  | add a b => add a.simplify b.simplify
  | neg (neg a) => a.simplify
  | e => e

def insertSorted (x : Nat) : List Nat → List Nat
  | [] => [x]
  | y :: ys => if x ≤ y then x :: y :: ys else y :: insertSorted x ys

def sort : List Nat → List Nat
  | [] => []
  | x :: xs => insertSorted x (sort xs)

inductive Sorted : List Nat → Prop
  | nil : Sorted []
  | single (x : Nat) : Sorted [x]
  | cons (x y : Nat) (ys : List Nat) : x ≤ y → Sorted (y :: ys) → Sorted (x :: y :: ys)

def factorial : Nat → Nat
  | 0 => 1
  | n + 1 => (n + 1) * factorial n

def factorialFrom : Nat → Nat → Nat
  | 0, acc => acc
  | n + 1, acc => factorialFrom n ((n + 1) * acc)

def digitSum (n : Nat) : Nat := if n = 0 then 0 else n % 10 + digitSum (n / 10)

def powerOf (base n : Nat) : Nat :=
  if n = 0 then 1
  else if n % 2 = 0 then powerOf (base * base) (n / 2)
  else base * powerOf (base * base) (n / 2)

example (n : Nat) : 0 < factorial n := by sorry
example (e : Expr) (env : String → Int) : e.simplify.eval env = e.eval env := by sorry
example (x : Nat) (xs : List Nat) : (insertSorted x xs).length = xs.length + 1 := by sorry
example (x y : Nat) (xs : List Nat) : y ∈ insertSorted x xs ↔ y = x ∨ y ∈ xs := by sorry
example (x : Nat) (xs : List Nat) (h : Sorted xs) : Sorted (insertSorted x xs) := by sorry
example (xs : List Nat) : Sorted (sort xs) := by sorry
example (x : Nat) (xs : List Nat) (h : Sorted (x :: xs)) : Sorted xs := by sorry
example (n acc : Nat) : factorialFrom n acc = factorial n * acc := by sorry
example (n : Nat) (h : 4 ≤ n) : 2 ^ n < factorial n := by sorry
example (k n : Nat) (hk : 0 < k) (h : k ≤ n) : k ∣ factorial n := by sorry
example (n : Nat) : digitSum n % 9 = n % 9 := by sorry
example (base n : Nat) : powerOf base n = base ^ n := by sorry
example (n : Nat) : 6 ∣ n * (n + 1) * (n + 2) := by sorry
example (n : Nat) (h : n % 2 = 1) : n ^ 2 % 8 = 1 := by sorry
example (n : Nat) : 3 ∣ 4 ^ n + 2 := by sorry
example (a b : Int) : a ^ 2 ≠ 5 * b + 3 := by sorry
example (x y : Int) : 4 * x * y ≤ (x + y) ^ 2 := by sorry
example (a b c : Nat) (hab : a ∣ b) (hac : a ∣ c) : a * a ∣ b * c := by sorry
example (a b : Nat) (h : 3 * (b * b) = a * a) : b = 0 := by sorry
example (m n : Nat) (h : Nat.gcd m n = 1) : Nat.gcd (m + n) (m * n) = 1 := by sorry
example (a b : Nat) (hb : 0 < b) : a / b * b ≤ a ∧ a < (a / b + 1) * b := by sorry
example (f : Nat → Nat) (h : ∀ n, f n < f (n + 1)) (n : Nat) : n ≤ f n := by sorry
example (f : Int → Int) (h : ∀ x y, f (x * y) = f x + f y) (a : Int) : f a = 0 := by sorry
example (f : Nat → Nat) (h : ∀ n, f (f n) = n + 2) : Function.Injective f := by sorry
example (a : Nat → Nat) : ∃ i j, i ≠ j ∧ a i % 100 = a j % 100 := by sorry
example (xs ys : List Nat) (n : Nat) (h : xs.length = ys.length) :
    (xs.zip ys).take n = (xs.take n).zip (ys.take n) := by sorry
example (p : Nat → Bool) (xs : List Nat) (n : Nat) :
    ((xs.drop n).filter p).length ≤ (xs.filter p).length := by sorry
example (xs : List Nat) (a b : Nat) (h : a ≤ b) : xs.foldl max a ≤ xs.foldl max b := by sorry
example (o : Option Nat) (d k : Nat) (h : ∀ x ∈ o, k ≤ x) (hd : k ≤ d) :
    k * k ≤ o.getD d * o.getD d := by sorry
example (xs : List Nat) (x : Nat) (h : x ∈ xs) : x ≤ xs.sum := by sorry
example (a b : Nat) : max a b * max a b ≤ a * a + b * b := by sorry
