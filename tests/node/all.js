/** Every test file in one process, so that they share a sidecar and load happy-dom once. */

import { readdirSync } from "node:fs";

import "./support/browser-gaps.js";

for (const name of readdirSync(new URL(".", import.meta.url))) {
  if (name.endsWith(".test.js")) await import(`./${name}`);
}
