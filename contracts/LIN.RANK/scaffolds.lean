import Mathlib.LinearAlgebra.Matrix.Rank
import Mathlib.Tactic

/-- A linear map into a space of smaller dimension sends some nonzero vector to zero. -/
theorem exists_ne_zero_of_finrank_lt {K V W : Type*} [Field K] [AddCommGroup V] [Module K V]
    [AddCommGroup W] [Module K W] [FiniteDimensional K V] [FiniteDimensional K W] (T : V →ₗ[K] W)
    (h : Module.finrank K W < Module.finrank K V) : ∃ v, T v = 0 ∧ v ≠ 0 :=
  (Submodule.ne_bot_iff _).mp (LinearMap.ker_ne_bot_of_finrank_lt h)

example (T : (Fin 3 → ℝ) →ₗ[ℝ] ℝ) : ∃ v, T v = 0 ∧ v ≠ 0 := exists_ne_zero_of_finrank_lt T (by simp)
