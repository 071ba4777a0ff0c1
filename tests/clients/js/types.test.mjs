import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const ROOT = new URL("../../../", import.meta.url);

test("types.d.ts is what `make generate` makes of openapi.yaml", () => {
  const flags = ["--default-non-nullable=false", "--root-types", "--root-types-no-schema-prefix"];
  const command = ["node_modules/openapi-typescript/bin/cli.js", "openapi.yaml", ...flags];
  const generated = execFileSync(process.execPath, command, { cwd: ROOT, encoding: "utf8" });
  assert.equal(readFileSync(new URL("clients/js/types.d.ts", ROOT), "utf8"), generated);
});
