"""Runs the requests in a page of the manual.

A fenced block's second word says what it is. `request` starts a round; `more` adds to it; `also` changes it
for one call; `next` starts the following round with the last carry; `rounds` and `odds` are posted as they
are. `order` is the answer as lines, and `answer` is part of its JSON.
"""

import json
import re

_BLOCK = re.compile(r"^```(\w+) ?(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)
_CURL = re.compile(r"curl -s http://127\.0\.0\.1:8000/v1/rounds -d '(.*)'", re.DOTALL)


def as_lines(round_):
    lines = []
    for step in round_["order"]:
        status = "" if step["status"] == "pending" else f" ({step['status']})"
        lines.append(f"{step['position']}. {step['name']}: {step['label']}{status}. {step['rationale']}")
    if round_["undeclared"]:
        lines.append(f"Undeclared: {', '.join(round_['undeclared'])}")
    lines += [f"Check {each['id']} ({each['outcome']}): {each['rationale']}" for each in round_["checks"]]
    lines += [
        f"Effect: {e['name']} on {e['combatant']}, through round {e['ends_after_round']}"
        for e in round_["effects"]
    ]
    lines += [f"Spent: {each['combatant']}'s {each['kind']} for {each['name']}" for each in round_["spent"]]
    lines += [f"Warning: {each['detail']}" for each in round_.get("warnings", ())]
    return "".join(f"{line}\n" for line in lines)


def _part_of(whole, shown):
    if isinstance(shown, dict):
        return {name: _part_of(whole[name], inner) for name, inner in shown.items()}
    if isinstance(shown, list):
        return [_part_of(*pair) for pair in zip(whole, shown, strict=True)]
    return whole


def claims(client, page):
    """Yields what the page says, and what the service says, for each answer shown."""
    request = answer = {}
    for language, role, text in _BLOCK.findall(page):
        if language == "sh" and (curl := _CURL.match(text)):
            role, text = "request", curl[1]
        if role == "order":
            yield text, as_lines(answer)
        elif role == "answer":
            yield json.loads(text), _part_of(answer, json.loads(text))
        elif role:
            given = json.loads(text)
            if role == "more":
                given = request | {name: request.get(name, []) + more for name, more in given.items()}
            elif role == "next":
                given["carry"] = answer["carry"]
            body = request | given if role == "also" else (request := given)
            answer = client.post("/v1/odds" if role == "odds" else "/v1/rounds", json=body).json
