import Mathlib.Tactic

/-- A number that equals its conjugate is real. -/
theorem real_of_conj_eq {z : ℂ} (h : (starRingEnd ℂ) z = z) : z.im = 0 := by
  have him := congrArg Complex.im h
  rw [Complex.conj_im] at him
  linarith

example (z : ℂ) (h : ‖z‖ = 1) : (z + z⁻¹).im = 0 :=
  real_of_conj_eq (by simp [Complex.inv_eq_conj h, add_comm])
