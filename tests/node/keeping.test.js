/** Of all the tabs that see the tracker or the chat change, exactly one acts on it. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { Sidecar } from "./support/sidecar.js";
import { openTable } from "./support/table.js";
import { eventually } from "./support/waiting.js";

const keeping = (...tabs) => Promise.all(tabs.map(({ station }) => station.keeps()));

test("the tab that serves keeps, and no other, paired or not", async (t) => {
  const table = await openTable(t);
  const standby = await table.join("gm").connect(undefined, { insist: false });
  const others = [standby, table.join("gm"), table.join("gm2"), table.join("ann")];
  assert.deepEqual(await keeping(table.gm, ...others), [true, false, false, false, false]);
});

test("a tab keeps from the moment that the world names it, and acts once it serves", async (t) => {
  const table = await openTable(t);
  const next = await table.join("gm").connect(undefined, { insist: false });
  const named = new Promise((resolve) => {
    const review = table.review.bind(table);
    table.review = () => {
      review();
      if (table.world.claim.endsWith(next.station.relay.tab))
        resolve([next.link.state, next.station.keeps()]);
    };
  });
  table.gm.leave();
  const [state, keeps] = await named;
  assert.deepEqual([state, await keeps, next.link.state], ["standby", true, "serving"]);
});

test("when the named tab has closed without a word, one that has a sidecar takes over", async (t) => {
  const table = await openTable(t);
  const laptop = await table.join("gm").connect(await new Sidecar().start(), { insist: false });
  laptop.leave();
  assert.deepEqual([await table.gm.station.keeps(), table.gm.link.state], [true, "serving"]);
});

test("with no sidecar, a GM's tab keeps in spite of the claim that the last one left", async (t) => {
  const table = await openTable(t);
  table.gm.leave();
  const [gm, ann] = [table.join("gm"), table.join("ann")];
  assert.deepEqual(await keeping(gm, ann), [true, false]);
  assert.equal(table.world.claim, "gm");
});

test("a tab that loses its sidecar while its claim is on the way makes way again", async (t) => {
  const table = await openTable(t);
  const sidecar = await new Sidecar().start();
  const gm2 = table.join("gm2");
  const lost = new Promise((resolve) => {
    table.beforeClaim = () => {
      table.beforeClaim = () => {};
      const gone = sidecar.kill().then(() => eventually(() => gm2.link.state === "unreachable"));
      resolve(gone);
      return gone;
    };
  });
  gm2.connect(sidecar);
  await lost;
  const named = () => table.claims.some((claim) => claim.endsWith(gm2.station.relay.tab));
  await eventually(() => named() && table.gm.link.state === "serving");
  assert.deepEqual(await keeping(table.gm, gm2), [true, false]);
});
