import Mathlib.Tactic

theorem dvd_of_coprime_factor (k m n : Nat) (hcop : Nat.Coprime k m) (h : k ∣ m * n) : k ∣ n :=
  hcop.dvd_of_dvd_mul_left h

example (n : Nat) (h : 7 ∣ 10 * n) : 7 ∣ n := dvd_of_coprime_factor 7 10 n (by decide) h

theorem mul_dvd_of_coprime (m n a : Nat) (hcop : Nat.Coprime m n) (hm : m ∣ a) (hn : n ∣ a) :
    m * n ∣ a :=
  hcop.mul_dvd_of_dvd_of_dvd hm hn

example (a : Nat) (h₂ : 2 ∣ a) (h₃ : 3 ∣ a) : 6 ∣ a := mul_dvd_of_coprime 2 3 a (by decide) h₂ h₃

theorem gcd_dvd_of_combination (a b x y c : Nat) (h : x * a = y * b + c) : Nat.gcd a b ∣ c :=
  (Nat.dvd_add_right (Nat.dvd_mul_left_of_dvd (Nat.gcd_dvd_right a b) y)).mp
    (h ▸ Nat.dvd_mul_left_of_dvd (Nat.gcd_dvd_left a b) x)

example (n : Nat) : Nat.gcd (14 * n + 3) (21 * n + 4) = 1 :=
  Nat.dvd_one.mp (gcd_dvd_of_combination _ _ 3 2 1 (by omega))

theorem of_coprime_multiples (P : Nat → Nat → Prop)
    (h : ∀ m n d, Nat.Coprime m n → P (m * d) (n * d)) (a b : Nat) : P a b := by
  obtain ⟨m, n, hcop, hm, hn⟩ := Nat.exists_coprime a b
  have := h m n (Nat.gcd a b) hcop
  rwa [← hm, ← hn] at this

example (a b : Nat) : ∃ d, d ∣ a ∧ d ∣ b ∧ d * d ∣ a * b :=
  of_coprime_multiples (fun a b => ∃ d, d ∣ a ∧ d ∣ b ∧ d * d ∣ a * b)
    (fun m n d _ => ⟨d, Nat.dvd_mul_left d m, Nat.dvd_mul_left d n, m * n, by grind⟩) a b
