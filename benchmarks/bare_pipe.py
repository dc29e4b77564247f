"""The least that a Python server can do: parse each line, and answer with a fixed state."""

import json
import sys

state = json.loads(sys.argv[1])
for line in sys.stdin:
    reply = {"jsonrpc": "2.0", "id": json.loads(line)["id"], "result": state}
    sys.stdout.write(json.dumps(reply, separators=(",", ":")) + "\n")
    sys.stdout.flush()
