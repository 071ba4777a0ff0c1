import pytest

ORIGINS = "https://vtt.example.com, https://*.tables.test, http://[::1]:30000"


@pytest.mark.parametrize("path", ["/healthz", "/nowhere", "/v1/rounds"])
def test_by_default_any_page_may_read_answers_and_errors(hosted, path):
    response = hosted().get(path, headers={"Origin": "https://vtt.test"})
    assert response.access_control_allow_origin == "*"
    assert "X-Request-Id" in response.access_control_expose_headers


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [
        ("https://vtt.example.com", True),
        ("https://friday.tables.test", True),
        ("http://[::1]:30000", True),
        ("http://vtt.example.com", False),
        ("https://vtt.example.com:8443", False),
        ("https://vtt.example.com.other.test", False),
        ("https://vtt-example.com", False),
        ("https://tables.test", False),
        ("https://othertables.test", False),
        ("null", False),
    ],
)
def test_only_listed_origins_may_read(hosted, origin, allowed):
    response = hosted(ALLOWED_ORIGINS=ORIGINS).get("/healthz", headers={"Origin": origin})
    assert response.access_control_allow_origin == (origin if allowed else None)
    assert "Origin" in response.vary
