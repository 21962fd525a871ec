import json
import shlex

import pytest

from tilehall.cli import run


@pytest.fixture
def tilehall(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def command(line, status=0):
        code = run(shlex.split(line))
        command.out, command.err = capsys.readouterr()
        assert code == status, command.err
        return json.loads(command.out) if line.endswith("--json") else command.out

    return command
