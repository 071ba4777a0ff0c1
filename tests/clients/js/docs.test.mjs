import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { actionLabel } from "../../../clients/js/front-end.js";
import { playScriptedFight, SCRIPT } from "../../support/scripted-fight.mjs";
import { startService } from "../../support/service.mjs";

const ROOT = new URL("../../../", import.meta.url);
const page = ["clients", "front-ends"]
  .map((name) => readFileSync(new URL(`docs/api/${name}.md`, ROOT), "utf8"))
  .join("");
const examples = [...page.matchAll(/```js\n(.*?)```(?:\s+```text\n(.*?)```)?/gs)];
const terminal = readFileSync(new URL("docs/api/examples/terminal.mjs", ROOT), "utf8");

const service = await startService();
// What `npm install ./clients/js` leaves in a project.
const project = mkdtempSync(join(tmpdir(), "roundcall-"));
mkdirSync(join(project, "node_modules"));
symlinkSync(new URL("clients/js", ROOT), join(project, "node_modules/roundcall"));
after(() => {
  rmSync(project, { recursive: true });
  return service.stop();
});

const aimed = (code) => code.replace(/new Client\(.*?\)/g, `new Client({ url: "${service.url}" })`);

test("each example in the manual prints what the manual shows", async () => {
  assert.ok(examples.length > 0);
  for (const [, code, printed] of examples) {
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ["--input-type=module", "-e", aimed(code)],
      {
        cwd: project,
        env: {},
      },
    );
    assert.equal(stdout, printed);
  }
});

test("the manual's front end plays the scripted fight", async (t) => {
  const sheets = {
    Lia: { weapons: ["Longbow", "Dagger", "Greatsword"] },
    Oren: { weapons: ["Dagger"], spells: ["Sleep", "Fire Bolt"] },
  };
  const combatants = SCRIPT.combatants.map((each) => ({ ...each, ...sheets[each.name], id: each.name }));
  writeFileSync(join(project, "terminal.mjs"), aimed(terminal));
  writeFileSync(join(project, "fight.json"), JSON.stringify({ ruleset: SCRIPT.ruleset, combatants }));
  const child = spawn(process.execPath, ["terminal.mjs", "fight.json"], {
    cwd: project,
    env: {},
    stdio: ["pipe", "pipe", "inherit"],
  });
  t.after(() => child.kill());
  const output = child.stdout.setEncoding("utf8")[Symbol.asyncIterator]();
  let shown = "";
  async function nextQuestion() {
    for (shown = ""; !shown.endsWith("> "); ) {
      const { value, done } = await output.next();
      assert.ok(!done, shown);
      shown += value;
    }
    assert.doesNotMatch(shown, /^Not done/m);
  }
  async function type(...lines) {
    for (const line of lines) {
      child.stdin.write(`${line}\n`);
      await nextQuestion();
    }
  }
  const named = (actions) => actions.map(actionLabel).join(" + ");
  await nextQuestion();
  await playScriptedFight({
    declare: (name, actions) => type(name, "Declare", named(actions)),
    call: () => type("Call"),
    steps: () =>
      [...shown.matchAll(/^[> ] \d+\. (.+?): (.+) \[(\w+)\]$/gm)].map(([, name, label, status]) => ({
        name,
        label,
        status,
      })),
    pass: () => type(/\| Only /.test(shown) ? "Only" : "Next step"),
    damage: (name, amount) => type(name, "Damage", amount),
    heal: (name, amount) => type(name, "Heal", amount),
    save: (_, total) => type("Record", total),
    condition: (name, [added]) => type(name, added),
    change: (name, actions) => type(name, "Change action", named(actions)),
    join: (combatant, actions) => type(`add ${JSON.stringify({ ...combatant, actions })}`),
    hp: (name) => Number(new RegExp(`^  ${name}, (\\d+) hp`, "m").exec(shown)[1]),
    nextRound: () => type(/End round/.test(shown) ? "End round" : "Next round"),
  });
});
