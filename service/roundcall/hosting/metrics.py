"""Prometheus metrics at /metrics."""

import os
from time import perf_counter

from flask import Flask, Response, g, request
from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4
from prometheus_client.multiprocess import MultiProcessCollector

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)


def install(app: Flask) -> None:
    own = CollectorRegistry()
    answered = Counter("roundcall_requests", "Requests answered.", ["route", "status"], registry=own)
    durations = Histogram(
        "roundcall_request_duration_seconds", "Time to answer.", ["route"], registry=own, buckets=_BUCKETS
    )
    published = _across_workers() if "PROMETHEUS_MULTIPROC_DIR" in os.environ else own

    @app.before_request
    def start_clock() -> None:
        g.began = perf_counter()

    @app.after_request
    def count(response: Response) -> Response:
        # The route's pattern, never the path: clients must not be able to mint labels.
        route = request.url_rule.rule if request.url_rule else "unmatched"
        answered.labels(route, response.status_code).inc()
        durations.labels(route).observe(perf_counter() - g.began)
        return response

    @app.get("/metrics")
    def metrics() -> Response:
        return Response(generate_latest(published), content_type=CONTENT_TYPE_PLAIN_0_0_4)


def _across_workers() -> CollectorRegistry:
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return registry
