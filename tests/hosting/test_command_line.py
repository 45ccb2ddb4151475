"""What holds for every `dominoes` command."""

import json
import os
import subprocess

from tests.servers import MANAGE, environment_for


def test_a_reader_that_stops_early_causes_no_traceback(tmp_path):
    record = json.dumps({"format": 1, "players": ["Ann", "Bo"], "rounds": []})
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as output:
        result = subprocess.run(
            [*MANAGE, "replay", "-"],
            env=environment_for(tmp_path),
            input=record.encode(),
            stdout=output,
            stderr=subprocess.PIPE,
            timeout=120,
        )
    assert (result.returncode, result.stderr) == (1, b"")
