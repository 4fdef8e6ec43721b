"""`minna serve` on loopback: what HTTP adds to a search, then many clients, then a killed server.

python -m bench.server --data DIR [--db URL | --postgres BIN]

On PostgreSQL, two servers share the database and clients use a team's token. `--postgres` starts a
database of its own from those programs, and crashes it too. The exit status says if all held.
"""

import argparse
import http.client
import json
import os
import random
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path
from statistics import median

import psutil

from bench import datasets
from bench.projects import fill
from bench.scratch import scratch_schema
from bench.speed.timing import interleaved
from minna import Minna
from minna.api.tokens import Tokens
from minna.errors import NotFoundError
from tests.servers import OwnPostgres
from tests.serving import Server

_WRITING = 0.25
_FLAT = 1.1
_numbers = count()


class Client:
    """One kept-alive connection."""

    def __init__(self, server, token):
        self._connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
        self._headers = {"Authorization": f"Bearer {token or server.token}"}

    def __call__(self, name, /, **arguments):
        body = json.dumps(arguments).encode()
        try:
            self._connection.request("POST", f"/v1/{name}", body, self._headers)
            response = self._connection.getresponse()
            reply = json.load(response)
        except (OSError, http.client.HTTPException):
            self._connection.close()
            raise ConnectionError("no reply") from None
        if response.status != 200:
            raise ConnectionError(f"status {response.status}")
        return reply


class Crowd:
    """Clients that search and write. Each write is at once searched for on the next server."""

    def __init__(self, servers, token, questions, turns):
        self._servers, self._token = servers, token
        self._questions, self._turns = questions, turns
        self.written, self.outcomes, self.running = {}, [], True

    def run(self, clients, meanwhile):
        with ThreadPoolExecutor(clients) as pool:
            work = [pool.submit(self._work, number) for number in range(clients)]
            try:
                result = meanwhile()
            finally:
                self.running = False
        for each in work:
            each.result()
        return result

    def lost(self, m):
        kept = 0
        for code, memory_id in self.written.items():
            with suppress(NotFoundError):
                kept += code in m.get(memory_id).text
        return len(self.written) - kept

    def _work(self, number):
        chance = random.Random(number)
        calls = [Client(server, self._token) for server in self._servers]
        here, there = calls[number % len(calls)], calls[(number + 1) % len(calls)]
        while self.running:
            try:
                if chance.random() < _WRITING:
                    self._write(here, there, chance.choice(self._turns))
                else:
                    here("memory_search", query=chance.choice(self._questions))
                    self.outcomes.append("searches")
            except ConnectionError as error:
                self.outcomes.append(str(error))
                time.sleep(0.1)

    def _write(self, here, there, text):
        code = f"parcel{next(_numbers)}"
        reply = here("memory_store", entity=code, attribute="note", value=text)
        self.written[code] = reply["memory_id"]
        self.outcomes.append("writes")
        found = [row["id"] for row in there("memory_search", query=code)["memories"]]
        self.outcomes.append("searches" if reply["memory_id"] in found else "not found at once")


def latency(m, server, token, questions):
    call = Client(server, token)
    sides = {"in process": m.search, "HTTP": lambda query: call("memory_search", query=query)}
    interleaved(sides, questions[:20])
    own, served = map(median, interleaved(sides, questions).values())
    print(f"One search, p50: {own:.1f} ms in process, {served:.1f} ms over HTTP", end=" ")
    print(f"({served / own:.2f} times)")
    return served <= max(own + 3, 2 * own)


def steady(crowd, m, servers, arguments):
    def watch():
        sizes = []
        for _ in range(arguments.seconds):
            time.sleep(1)
            sizes.append(sum(psutil.Process(s.process.pid).memory_info().rss for s in servers))
        return sizes

    sizes = crowd.run(arguments.clients, watch)
    part = len(sizes) // 4
    quarters = [median(sizes[n * part : (n + 1) * part]) / 2**20 for n in range(4)]
    outcomes, lost = Counter(crowd.outcomes), crowd.lost(m)
    print(f"{arguments.clients} clients for {arguments.seconds} s: {dict(outcomes)}, {lost} lost")
    print("Memory in each quarter, MiB:", *(f"{size:.0f}" for size in quarters))
    faultless = outcomes.keys() == {"searches", "writes"} and not lost
    return faultless and quarters[3] <= _FLAT * quarters[1]


def broken(crowd, m, servers, postgres, clients):
    def strike():
        time.sleep(3)
        if postgres:
            postgres.restart()
            time.sleep(3)
            for server in servers:  # each has reconnected by itself, or this fails
                server("memory_store", value=f"Port {server.port} is back")
        servers[0].kill()
        time.sleep(2)

    crowd.run(clients, strike)
    what = "Database crashed, then a server killed" if postgres else "A server killed"
    print(f"{what}: {dict(Counter(crowd.outcomes))}, {(lost := crowd.lost(m))} lost")
    return bool(crowd.written) and not lost


def measure(arguments, stack):
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    os.environ |= {"MINNA_HOME": str(folder / "home"), "MINNA_PROJECT": "bench"}
    location, postgres = str(folder / "minna.db"), None
    if arguments.postgres:
        data = Path(stack.enter_context(tempfile.TemporaryDirectory(dir="/tmp")))
        (postgres := OwnPostgres(arguments.postgres, data)).start()
        stack.callback(postgres.stop)
        location = postgres.url
    elif arguments.db:
        location = stack.enter_context(scratch_schema(arguments.db))
    shared = "://" in location
    m = stack.enter_context(Minna(location, background=False))
    questions = fill(m, arguments.data, arguments.memories)
    turns = [turn["text"] for talk, _ in datasets.locomo(arguments.data) for turn in talk[-1]]
    token = Tokens(m).create("bench")[1] if shared else None
    servers = [stack.enter_context(closing(Server("--db", location))) for _ in range(1 + shared)]
    for server in servers:  # loads its model
        Client(server, token)("memory_search", query=questions[0])
    mix = (servers, token, questions, turns)
    return [
        latency(m, servers[0], token, questions),
        steady(Crowd(*mix), m, servers, arguments),
        broken(Crowd(*mix), m, servers, postgres, arguments.clients),
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--db", help="a postgresql:// URL")
    parser.add_argument("--postgres", type=Path, help="the folder of initdb and pg_ctl")
    parser.add_argument("--memories", type=int, default=2000)
    parser.add_argument("--clients", type=int, default=32)
    parser.add_argument("--seconds", type=int, default=60)
    with ExitStack() as stack:
        held = measure(parser.parse_args(), stack)
    print("All held." if all(held) else f"Not all held: {held}")
    return not all(held)


if __name__ == "__main__":
    sys.exit(main())
