import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 30_000;

/** Resolves to the first truthy value that `look` gives. */
export async function eventually(look) {
  const began = Date.now();
  for (;;) {
    const found = await look();
    if (found) return found;
    const waited = Date.now() - began;
    assert.ok(waited < PATIENCE_MS, `It never happened: ${look}`);
    await sleep(2 + waited / 5); // Looking takes the processor from what is being waited for.
  }
}
