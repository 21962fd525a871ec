import pytest

from tests.club.keeping import Secretary


@pytest.fixture
def secretary(tmp_path):
    return Secretary(tmp_path / "club.tilehall")
