import pytest
from hypothesis import given
from hypothesis import strategies as st

from lean_bridge.text import Document, Edit, Encoding

texts = st.lists(st.sampled_from(["a", "é", "→", "𝓝", "\u2028", "\f", "\n", "\r\n"])).map("".join)


@pytest.mark.parametrize(("encoding", "column"), [("utf-8", 8), ("utf-16", 4), ("utf-32", 3)])
def test_columns_count_the_encodings_units(encoding, column):
    assert Document("x\r\n𝓝→ y").position(5, Encoding(encoding)) == (1, column)


@given(texts, st.sampled_from(Encoding), st.data())
def test_positions_and_byte_offsets_round_trip(raw, encoding, data):
    document = Document(raw)
    offset = data.draw(st.integers(0, len(document.text)))
    assert document.offset(*document.position(offset, encoding), encoding) == offset
    assert document.from_bytes(document.to_bytes(offset)) == offset


@given(texts, st.data())
def test_an_edit_changes_only_its_span(raw, data):
    document = Document(raw)
    start = data.draw(st.integers(0, len(document.text)))
    stop = data.draw(st.integers(start, len(document.text)))
    edited = document.edited([Edit(start, stop, "new\nline")])
    assert edited.text == document.text[:start] + "new\nline" + document.text[stop:]


def test_other_lines_keep_their_own_ends():
    assert Document("a\r\nb\nc\r\n").edited([Edit(4, 5, "x\ny")]).raw == "a\r\nb\nx\r\ny\r\n"


def test_a_position_past_the_end_means_the_end():
    document = Document("ab\ncd")
    assert (document.offset(0, 99), document.offset(99, 0)) == (2, 5)
