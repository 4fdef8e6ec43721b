"""Store memories through `minna mcp`, end it, and find them from a new process.

Everything is kept in a temporary folder, except the embedding model, which is fetched once.
"""

import json
import os
import shlex
import shutil
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

import anyio
from mcp import Client, StdioServerParameters
from rich.console import Console

from minna import Minna, MinnaError

MINNA = shutil.which("minna", path=sysconfig.get_path("scripts")) or shutil.which("minna")
MEMORIES = [
    {"value": "Login tokens expire after one hour"},
    {"value": "Deploys are blocked by ticket QZ-4471"},
    {"entity": "Ines", "attribute": "diet", "value": "never eats meat or fish"},
]
QUESTIONS = {"by keyword": "QZ-4471", "by meaning": "who is vegetarian?"}


def fetch_model() -> bool:
    """Fetch the model ahead of the servers, which would search on keywords until it came."""
    status = Console(stderr=True).status("Getting the embedding model (downloaded once)")
    try:
        with status, Minna(":memory:") as memory:
            return memory.load_model()
    except MinnaError as error:
        print(error)
        return False


async def call(client: Client, tool: str, arguments: dict[str, Any]) -> Any:
    """A tool's reply."""
    result = await client.call_tool(tool, arguments)
    if result.is_error:
        raise RuntimeError(result.structured_content["error"])
    return result.structured_content


async def two_sessions(server: StdioServerParameters, has_model: bool) -> bool:
    """Run the main job, and say whether every question that could be answered was."""
    print("Today, an assistant stores:")
    async with Client(server) as client:
        for memory in MEMORIES:
            reply = await call(client, "memory_store", memory)
            print(f"  {reply['status']}: {' / '.join(memory.values())}")
    print("\nThat server has ended. Tomorrow, a new one is asked:")
    answers = []
    async with Client(server) as client:
        for how, query in QUESTIONS.items():
            if how == "by meaning" and not has_model:
                print(f"  {how}: skipped, as there is no model. `minna doctor` says why.")
                continue
            hits = (await call(client, "memory_search", {"query": query}))["memories"]
            answers.append(hits[0]["text"] if hits else None)
            print(f"  {how}: {query}\n    -> {answers[-1] or 'nothing found'}")
    return all(answers)


def show_how_to_connect(executable: str) -> None:
    """Print the command that connects an assistant, and the entry for any other client."""
    config = {"mcpServers": {"minna": {"command": executable, "args": ["mcp"]}}}
    print("\nTo connect an assistant, run `minna init` in your project:")
    print(f"  {shlex.join([executable, 'init'])}")
    print("It sets up Claude Code, Codex, Cursor, VS Code and Gemini CLI. Any other client takes:")
    print(f"  {json.dumps(config)}")


def main() -> int:
    """Run the demo, and return the exit status."""
    if MINNA is None:
        sys.exit("The minna command is not installed. Run `make demo`, which installs it.")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MINNA_HOME"] = str(Path(folder, "home"))
        os.environ["MINNA_DB_PATH"] = str(Path(folder, "demo.db"))
        server = StdioServerParameters(
            command=MINNA, args=["mcp"], env=dict(os.environ), cwd=folder
        )
        worked = anyio.run(two_sessions, server, fetch_model())
    show_how_to_connect(str(Path(MINNA).absolute()))
    return 0 if worked else 1


if __name__ == "__main__":
    sys.exit(main())
