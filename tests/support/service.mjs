import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const COMMAND = fileURLToPath(new URL("../../.venv/bin/roundcall", import.meta.url));
const PATIENCE = 60_000;

/** A loopback port that nothing is listening on. */
export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/**
 * Runs the real `roundcall serve`, with no ROUNDCALL_ settings but those in `env`.
 * Returns `{url, port, rulesets(), log(), freeze(), thaw(), stop()}`. A frozen service accepts connections
 * and answers none. To restart one, stop it and start another on its `port`.
 */
export async function startService({ env = {}, port } = {}) {
  port ??= await freePort();
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("ROUNDCALL_"));
  // Its own process group, so that a signal reaches the workers too.
  const child = spawn(COMMAND, ["serve", "--port", String(port)], {
    env: { ...Object.fromEntries(inherited), ...env },
    stdio: ["ignore", "pipe", "pipe"],
    detached: true,
  });
  await once(child, "spawn");
  let log = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      log += text;
    });
  }

  let running = true;
  const signal = (name) => running && process.kill(-child.pid, name);
  const kill = () => signal("SIGKILL");
  const interrupted = () => process.exit(1);
  process.on("exit", kill).on("SIGINT", interrupted).on("SIGTERM", interrupted);
  child.on("exit", () => {
    running = false;
  });
  const closed = once(child, "close");

  async function stop() {
    kill();
    await closed;
    process.off("exit", kill).off("SIGINT", interrupted).off("SIGTERM", interrupted);
  }

  const url = `http://127.0.0.1:${port}`;
  const deadline = Date.now() + PATIENCE;
  while (!(await isHealthy(url))) {
    if (!running || Date.now() > deadline) {
      await stop();
      throw new Error(`The service did not start:\n${log}`);
    }
    await sleep(100);
  }
  const rulesets = async () => (await (await fetch(`${url}/v1/rulesets`)).json()).rulesets;
  return {
    url,
    port,
    rulesets,
    stop,
    log: () => log,
    freeze: () => signal("SIGSTOP"),
    thaw: () => signal("SIGCONT"),
  };
}

function isHealthy(url) {
  return fetch(`${url}/healthz`, { signal: AbortSignal.timeout(PATIENCE) }).then(
    (response) => response.ok,
    () => false,
  );
}
