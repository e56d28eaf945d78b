"""A small sample of the replay benchmark."""

import itertools

from benchmarks.replay import replay
from benchmarks.sampling import samples


async def test_positions_from_leans_own_proofs(lean):
    chosen = samples(
        lean.toolchain.prefix / "src/lean", "development", seed=1, per_file=6, lines=300
    )
    tally = await replay(lean.engine, itertools.islice(chosen, 6))
    places = [place for method in tally.places.values() for place in method]
    assert tally.broken == []
    assert len(tally.seconds) >= 30
    assert tally.unanswered == 0
    assert tally.edits >= 2 * len(tally.seconds)
    assert len(places) >= 10
    assert sum(place is not None for place in places) >= 0.8 * len(places)
