/** A real sidecar process, started with `$PYTHON` or `python`. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { WebSocket } from "ws";

import { newKey } from "../../../foundry-module/scripts/base/ids.js";
import { Connection } from "../../../foundry-module/scripts/link/connection.js";
import "./texts.js";
import { eventually } from "./waiting.js";

export const SECRET = "a secret & for tests #1";
const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

// What `Connection` expects of a browser, where a socket's error is followed by its close.
globalThis.location ??= new URL("http://127.0.0.1/");
globalThis.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.on("error", () => {});
  }
};

export class Sidecar {
  dataDir = mkdtempSync(join(tmpdir(), "melee-bridge-"));
  port = 0;
  #process;

  constructor() {
    process.once("exit", () => {
      this.#process?.kill("SIGKILL");
      rmSync(this.dataDir, { recursive: true, force: true, maxRetries: 3 });
    });
  }

  get url() {
    return `ws://127.0.0.1:${this.port}/ws`;
  }

  /** After a stop, it comes back on the same port. It never keeps the tests from ending. */
  async start() {
    const flags = ["--no-open", "--port", String(this.port), "--data-dir", this.dataDir];
    const child = spawn(process.env.PYTHON ?? "python", ["-m", "bridge", ...flags], {
      cwd: ROOT,
      env: { ...process.env, MELEE_BRIDGE_SECRET: SECRET },
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.#process = child;
    let welcome = "";
    await new Promise((resolve, reject) => {
      child.once("error", reject);
      child.once("exit", () => reject(new Error(`The sidecar did not start. ${welcome}`)));
      child.stdout.on("data", (text) => (welcome += text).includes("Ctrl+C") && resolve());
    });
    this.port = Number(/ws:\/\/127\.0\.0\.1:(\d+)\/ws/.exec(welcome)[1]);
    child.unref();
    child.stdout.unref();
    return this;
  }

  async kill() {
    this.#process.ref();
    this.#process.kill("SIGKILL");
    await once(this.#process, "exit");
  }
}

let shared;

/** The one that the tests share. It starts when it is first wanted. */
export function sharedSidecar() {
  return (shared ??= new Sidecar().start());
}

/** A paired `Connection` of its own world, closed when the test ends. */
export async function connect(test) {
  const link = new Connection(() => {});
  test.after(() => link.close());
  link.open({ url: (await sharedSidecar()).url, secret: SECRET, world: newKey() });
  await eventually(() => link.paired);
  return link;
}
