import hashlib
import hmac
from fractions import Fraction
from math import floor, prod

from hypothesis import given
from hypothesis import strategies as st

from letopis.domain.core import dice
from letopis.domain.core.quantities import places, read_number, split, thousandths_of, write_number


def test_a_roll_is_as_the_rulebook_defines_it():
    secret = hmac.new("зерно".encode(), b"turn/3", hashlib.sha256).digest()
    roll = int.from_bytes(hmac.new(secret, b"4 2/order/a", hashlib.sha256).digest(), "big") % 1_000_000 + 1
    assert dice.Dice(dice.secret("зерно", 3), "4 2").roll("order/a", 1_000_000).value == roll
    assert dice.commitment(secret.hex()) == hashlib.sha256(secret).hexdigest()


@given(st.integers(-(10**40), 10**40), st.sampled_from([1, 2, 8, 10, 1000]))
def test_a_quantity_is_written_exactly(numerator, denominator):
    number = Fraction(numerator, denominator)
    written = write_number(number)
    assert read_number(written) == number
    assert isinstance(written, int) == (number.denominator == 1 and abs(number) <= 2**53)


@given(st.integers(0, 10**30), st.dictionaries(st.sampled_from("abcd"), st.integers(1, 5), min_size=1))
def test_a_split_loses_nothing_and_the_rest_goes_to_the_first_of_the_greatest(total, weights):
    shares = split(total, weights)
    favoured = min(id for id in weights if weights[id] == max(weights.values()))
    assert sum(shares.values()) == total
    assert all(shares[id] == total * weights[id] // sum(weights.values()) for id in weights if id != favoured)


def test_equal_figures_share_a_place():
    assert places({"a": 5, "b": Fraction(1, 2), "c": 5}) == {"a": 1, "b": 3, "c": 1}


@given(st.lists(st.lists(st.integers() | st.fractions(), max_size=3), max_size=3))
def test_a_sum_of_products_is_rounded_down_once(terms):
    total = thousandths_of(*terms)
    assert total == Fraction(floor(1000 * sum(map(prod, terms))), 1000)
    assert (type(total) is int) == (total.denominator == 1)
