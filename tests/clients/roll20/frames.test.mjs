import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { bundles } from "../../../clients/roll20/build.mjs";
import { framesIn, Inbox, toFrames } from "../../../clients/roll20/frames.js";

const NONCE = "abcdefgh12345678";
const LONG = { names: Array.from({ length: 400 }, (_, n) => `Гоблин ${n} 🐉 [[1d6]]`) };

function deliveries(frames) {
  const inbox = new Inbox();
  return framesIn(frames.join(" "))
    .map((frame) => inbox.add(frame))
    .filter(Boolean);
}

test("the committed bundles are current (run `node clients/roll20/build.mjs`)", () => {
  for (const [name, text] of Object.entries(bundles())) {
    const committed = readFileSync(new URL(`../../../clients/roll20/dist/${name}`, import.meta.url), "utf8");
    assert.ok(committed === text, `dist/${name} is out of date`);
  }
});

test("any JSON survives, whatever its length's remainder", () => {
  for (const value of ["", "a", "ab", "竜", "\ud83d", "\0\n\u007f", [[1], { "@{x}": "%{y}" }], LONG]) {
    assert.deepEqual(deliveries(toFrames(NONCE, value)), [{ value }]);
  }
});

test("the payload is standard base64url", () => {
  for (const value of ["?>~", "?>~?", "?>~?>"]) {
    const [{ payload }] = framesIn(toFrames(NONCE, value)[0]);
    assert.equal(payload, Buffer.from(JSON.stringify(value)).toString("base64url"));
  }
});

test("an installed relay's frames stay readable", () => {
  // {"a":1}, with the FNV-1a of its base64url.
  assert.deepEqual(deliveries([`ROUNDCALL1:${NONCE}:516acd24:1:1:eyJhIjoxfQ:END`]), [{ value: { a: 1 } }]);
});

test("frames hold nothing that chat alters", () => {
  const frames = toFrames(NONCE, LONG);
  assert.ok(frames.length > 3);
  for (const frame of frames) assert.match(frame, /^[\w:-]{1,4100}$/);
});

test("reordered and repeated frames are delivered once", () => {
  const frames = toFrames(NONCE, LONG);
  assert.deepEqual(deliveries([frames[1], ...frames.toReversed(), ...frames]), [{ value: LONG }]);
});

test("a missing frame delivers nothing, and an altered one is reported", () => {
  const frames = toFrames(NONCE, LONG);
  assert.deepEqual(deliveries(frames.slice(1)), []);
  const altered = [frames[0].replace(/.:END/, ":END"), ...frames.slice(1)];
  assert.deepEqual(deliveries([...altered, ...frames]), ["damaged", { value: LONG }]);
});
