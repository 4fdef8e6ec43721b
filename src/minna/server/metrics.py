"""Prometheus metrics. Labels come from a fixed list, so none names a project or a person."""

from collections.abc import Callable, Collection

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

_BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30)


class Metrics:
    def __init__(self, routes: Collection[str], open_projects: Callable[[], int]) -> None:
        self._routes = routes
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._requests = Counter(
            "minna_requests", "Requests answered.", ["route", "status"], registry=registry
        )
        self._seconds = Histogram(
            "minna_request_seconds",
            "Time until the reply began.",
            ["route"],
            buckets=_BUCKETS,
            registry=registry,
        )
        projects = Gauge("minna_open_projects", "Projects open for tokens.", registry=registry)
        projects.set_function(open_projects)

    def request(self, route: str, status: int, seconds: float) -> None:
        route = route if route in self._routes else "other"
        self._requests.labels(route, status).inc()
        self._seconds.labels(route).observe(seconds)

    def text(self) -> bytes:
        return generate_latest(self._registry)
