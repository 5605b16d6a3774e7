import pytest

from letopis.chat import telegram
from letopis.replay import UsageError


def test_a_python_that_lacks_the_library_is_told_so_without_the_token(monkeypatch):
    monkeypatch.setattr(telegram, "find_spec", lambda _: None)
    with pytest.raises(UsageError, match=r"Python 3\.11 to 3\.14") as refusal:
        telegram.telegram("123:secret")
    assert "secret" not in str(refusal.value)
