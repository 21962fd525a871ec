import pytest

from tests.games.room import Clock
from tilehall.actions.room import Room
from tilehall.store.shelf import Shelf


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def start_server(clock):
    return lambda: Room(Shelf(), clock)


@pytest.fixture
def room(start_server):
    return start_server()
