import Mathlib.Combinatorics.Hall.Basic
import Mathlib.Combinatorics.SimpleGraph.Connectivity.Connected
import Mathlib.Combinatorics.SimpleGraph.DegreeSum
import Mathlib.Tactic

/-- In a regular graph, the number of vertices times the degree is even. -/
theorem even_card_mul_degree {V : Type*} [Fintype V] (G : SimpleGraph V) [DecidableRel G.Adj]
    {d : ℕ} (h : ∀ v, G.degree v = d) : Even (Fintype.card V * d) :=
  ⟨G.edgeFinset.card, by simpa [h, two_mul] using G.sum_degrees_eq_twice_card_edges⟩

example (G : SimpleGraph (Fin 7)) [DecidableRel G.Adj] : ¬∀ v, G.degree v = 3 := fun h =>
  absurd (even_card_mul_degree G h) (by decide)
