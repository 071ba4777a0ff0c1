import pytest


@pytest.mark.parametrize("path", ["/", "/docs", "/clients/roll20/", "/healthz", "/nowhere", "/v1/rulesets"])
def test_pages_answers_and_refusals_all_carry_the_security_headers(hosted, path):
    response = hosted(API_KEYS="key").get(path, buffered=True)
    policy = response.content_security_policy
    assert (policy.default_src, policy.script_src, policy.frame_ancestors) == ("'self'", None, "'self'")
    assert response.headers["X-Content-Type-Options"] == "nosniff"
    assert response.headers["Referrer-Policy"] == "no-referrer"
