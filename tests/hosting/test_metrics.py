from prometheus_client.parser import text_string_to_metric_families

from tests.support.server import serve, wait_until
from tests.support.traffic import ROUND


def samples(text, name):
    """A metric's values, by their labels' values."""
    return {
        tuple(value for _, value in sorted(sample.labels.items())): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
        if sample.name == name
    }


def test_metrics_are_off_by_default(hosted):
    assert hosted().get("/metrics").status_code == 404


def test_requests_are_counted_by_route_and_status_refusals_included(hosted):
    client, key = hosted(METRICS="true", API_KEYS="key"), {"Authorization": "Bearer key"}
    for path in ["/v1/monsters/goblin", "/v1/monsters/orc", "/one", "/two", "/three"]:
        client.get(path, headers=key)
    client.post("/v1/rounds", json=ROUND)
    text = client.get("/metrics", headers=key).text
    counts = samples(text, "roundcall_requests_total")
    assert counts.pop(("unmatched", "404")) == 3
    assert counts.pop(("/v1/rounds", "401")) == 1
    assert list(counts.values()) == [2]  # Both monsters, under their route's pattern.
    assert sum(samples(text, "roundcall_request_duration_seconds_count").values()) == 6


def test_a_scrape_adds_up_every_worker_past_and_present():
    with serve(env={"ROUNDCALL_METRICS": "true"}) as server:
        wait_until(lambda: len(server.workers()) == 2, "both workers")
        for resting in server.workers():  # With one paused, the other must answer.
            resting.suspend()
            for _ in range(3):
                server.request("POST", "/v1/rounds", json=ROUND)
            resting.resume()
        server.reload()
        server.request("POST", "/v1/rounds", json=ROUND)
        text = server.request("GET", "/metrics").text
        assert samples(text, "roundcall_requests_total")["/v1/rounds", "200"] == 7
        assert samples(text, "roundcall_request_duration_seconds_count")["/v1/rounds",] == 7


def test_the_workers_shared_folder_goes_when_the_service_stops(tmp_path):
    with serve(env={"ROUNDCALL_METRICS": "true", "TMPDIR": str(tmp_path)}) as server:
        assert list(tmp_path.glob("roundcall-metrics-*/*"))
        server.process.terminate()
        server.process.wait()
    assert list(tmp_path.iterdir()) == []
