import assert from "node:assert/strict";
import { test } from "node:test";
import { serviceRoot } from "../../../clients/js/api/service-root.js";

test("an address gives its service's root, however it is typed or pasted", () => {
  const local = [
    "127.0.0.1:8000",
    "HTTP://127.0.0.1:8000/",
    "http:/127.0.0.1:8000",
    "http//127.0.0.1:8000",
    "http;//127.0.0.1:8000",
    "http://127.0.0.1:8000/join#code",
    "http://127.0.0.1:8000/v1",
    "http://127.0.0.1:8000/v1/rounds",
    "http://127.0.0.1:8000/clients/foundry/module.json",
  ];
  for (const typed of local) assert.equal(serviceRoot(typed), "http://127.0.0.1:8000/", typed);
  assert.equal(serviceRoot("example.org/initiative/docs"), "https://example.org/initiative/");
  assert.equal(serviceRoot("games-pc"), "http://games-pc/");
  assert.equal(serviceRoot("[::1]:8000"), "http://[::1]:8000/");
  assert.equal(serviceRoot("example.org:443"), "https://example.org/");
  assert.equal(serviceRoot("https.example.org"), "https://https.example.org/");
});

test("what is no web address gives none", () => {
  for (const typed of ["", "my laptop", "http://", "htp://127.0.0.1:8000", "127.0.0.1:8000x"])
    assert.equal(serviceRoot(typed), undefined, typed);
});
