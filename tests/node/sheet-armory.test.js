import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";

import { openArmory } from "../../foundry-module/scripts/actor-sheets/armory.js";
import { removeEntry } from "../../foundry-module/scripts/actor-sheets/stock.js";
import { createActor } from "../../foundry-module/scripts/foundry/sheets.js";
import { newWorld, read, select } from "./sheet-support/foundry.js";
import { Editor, fillIn } from "./sheet-support/window.js";
import { Screen } from "./support/screen.js";
import { full, person, PISTOL } from "./support/sheets.js";
import { connect } from "./support/sidecar.js";

/** Opens the armory, with these packs on. With no link, there is no sidecar. */
async function open({ link, packs = ["campaign", "powers"] } = {}) {
  const screen = new Screen();
  const rules = { packs, on: [], off: [], options: {} };
  const send = async ({ method = "rules", params = { rules } }) =>
    link ? { status: "resolved", data: await link.call(method, params) } : { status: "error" };
  const seat = { window: screen.openDialog, send, isGM: () => true, switches: () => rules };
  const result = openArmory(seat);
  await Promise.race([screen.dialog(), result]);
  const armory = new Editor(screen);
  return Object.assign(armory, {
    edit: async (button) => new Editor((await armory.submit(button)).screen),
    async give(...names) {
      for (const name of names) armory.fill(name, true);
      await armory.submit("Give");
      assert.equal(armory.complaint, "");
      return (await result).message;
    },
  });
}

test("a weapon is saved once, and each taker gets a copy of its own", async () => {
  newWorld();
  const [vera, raider] = [await createActor(person("Vera")), await createActor(person("Raider"))];
  const [first, second] = [raider.copy(), raider.copy()];
  let armory = await open();
  const editor = await armory.edit("New weapon");
  assert.equal((await editor.submit()).complaint, "Fill in Name.");
  fillIn(editor, {
    Name: "Zip gun",
    Class: "pistol",
    Damage: "varies",
    "Ammunition, maximum": "6 shots",
  });
  assert.equal((await editor.submit()).refusedBox, "Damage");
  await editor.fill("Damage", "4D6").save();
  assert.match(armory.text, /Zip gun pistol, 4D6/);
  assert.match((await armory.submit("Give")).complaint, /Tick something to give/);

  select(first);
  armory = await open();
  assert.equal(
    await armory.give("Zip gun", "Padded vest", "Vera"),
    "Gave Padded vest, Zip gun to Raider, Vera.",
  );
  const kit = (actor) => [read(actor).weapons?.["zip-gun"].ammo, read(actor).armor?.value];
  assert.deepEqual([first, vera, second].map(kit), [
    [full(6), 35],
    [full(6), 35],
    [undefined, undefined],
  ]);
  await (await open()).give("Zip gun");
  assert.deepEqual(Object.keys(read(first).weapons), ["zip-gun", "zip-gun-2"]);
});

test("everything that it starts with passes the sidecar's check", async (context) => {
  const link = await connect(context);
  newWorld();
  const raider = await createActor(person("Raider"));
  select(raider);
  const armory = await open({ link });
  for (const tick of armory.element.querySelectorAll("li [aria-label][type=checkbox]")) {
    armory.fill(tick.getAttribute("aria-label"), true);
  }
  assert.match((await armory.submit("Give")).complaint, /Tick only one armor/);
  assert.deepEqual(read(raider), person("Raider"));
  await fillIn(armory, { "Padded vest": false, "A mecha is": "What they turn into" }).give();

  const sheet = read(raider);
  assert.deepEqual([sheet.mdc.max, sheet.armor.name], [220, "Ceramic hardsuit"]);
  assert.ok(Object.values(sheet.weapons).filter(({ catalog }) => catalog).length >= 16);
  const params = {
    rules: { packs: ["campaign", "powers"] },
    combatants: { sheet },
    actor: "sheet",
  };
  const { warnings } = await link.call("offers", params);
  assert.equal(Object.keys(sheet.powers).length, 6);
  assert.deepEqual(
    warnings.filter((text) => !/proficiency|no such pool/.test(text)),
    [],
  );
});

test("what belongs to packs that are off is hidden, unless a GM saved it or asks", async () => {
  const saved = [{ id: "x", kind: "power", data: { name: "Own hex" } }];
  newWorld("worldbuilding", { settings: { armory: { version: 1, saved, removed: [] } } });
  const armory = await open({ packs: [] });
  const seen = () =>
    ["Own hex", "Cinder dart", "New power"].filter((it) => armory.text.includes(it));
  assert.deepEqual(seen(), ["Own hex"]);
  armory.fill("Also show", true);
  assert.equal(seen().length, 3);
});

test("giving says what the rules warn of", async (context) => {
  const link = await connect(context);
  newWorld();
  select(await createActor(person("Vera")));
  const message = await (await open({ link })).give("Cinder dart");
  assert.match(
    message,
    /^Gave Cinder dart to Vera\. Cinder dart costs P\.P\.E\., and the sheet has no/,
  );
});

test("a mecha is a new actor, with its pilot's owners", async () => {
  newWorld();
  const vera = Object.assign(await createActor(person("Vera")), { ownership: { ann: 3 } });
  select(vera);
  await (await open()).give("Heron walker");
  const heron = globalThis.game.actors.contents[1];
  const { name, mdc, weapons } = read(heron);
  assert.deepEqual([name, mdc, weapons.cannon.section], ["Heron walker (Vera)", full(220), "arm"]);
  assert.deepEqual([heron.data.ownership, read(vera).mdc], [{ ann: 3 }, undefined]);
});

test("entries are copied from a token, edited, removed and brought back", async () => {
  newWorld();
  const pistol = { name: "<b>.45</b>", class: "pistol", ammo: { value: 1, max: 8 }, dropped: true };
  const vera = await createActor(person("Vera", { weapons: { pistol } }));
  select(vera);
  const armory = await open();
  assert.match(armory.text, /listed once the sidecar is connected/);
  await armory.submit("Save from Vera");
  const editor = await armory.edit("Edit Heron walker");
  await fillIn(editor, { Name: "Crane", "M.D.C., maximum": "300" }).save();
  assert.match(armory.text, /Crane 300 M\.D\.C\./);
  assert.doesNotMatch((await armory.submit("Remove Crane")).text, /Crane|Heron/);
  assert.match((await armory.submit("Bring back what was removed (1)")).text, /Crane/);
  assert.doesNotMatch(armory.fill("Find in the armory", ".45").text, /Crane/);
  await armory.give("<b>.45</b>");
  assert.deepEqual(read(vera).weapons["b-45-b"], {
    name: "<b>.45</b>",
    class: "pistol",
    ammo: full(8),
  });
});

test("two GMs' changes to one entry are both kept, and a clash names the other GM", async () => {
  newWorld();
  const armories = [await open(), await open()];
  const [first, second] = await Promise.all(armories.map((it) => it.edit("Edit Boot knife")));
  fillIn(second, { "Strike bonus": "1", Damage: "1D8" });
  await fillIn(first, { Name: "Dirk", Damage: "2D4" }).save();
  assert.match(armories[1].text, /Dirk melee, 2D4/);
  assert.match((await second.submit()).text, /Damage: you made it 1D8, and Gail made it 2D4\./);
  await second.save("Save, and keep mine");
  const [{ data }] = globalThis.game.settings.get("melee-bridge", "armory").saved;
  assert.deepEqual(data, { name: "Dirk", class: "melee", damage: "1D8", bonus: 1 });
});

test("changes that are on their way at the same moment are all kept", async () => {
  const { settings } = newWorld();
  const { set } = globalThis.game.settings;
  const fromAnotherGM = [{ version: 1, saved: [], removed: ["theirs"] }];
  globalThis.game.settings.set = async (scope, key, value) => {
    await setImmediate();
    for (const each of [...fromAnotherGM.splice(0), value]) await set(scope, key, each);
  };
  await Promise.all([removeEntry("first"), removeEntry("second")]);
  assert.deepEqual(settings.armory.removed, ["theirs", "first", "second"]);
});

test("an entry that was saved unusable is given to nobody", async () => {
  const saved = [{ id: "x", kind: "weapon", data: { ...PISTOL, damage: "varies" } }];
  newWorld("worldbuilding", { settings: { armory: { version: 1, saved, removed: [] } } });
  const vera = await createActor(person("Vera"));
  select(vera);
  const armory = fillIn(await open(), { ".45": true, "Boot knife": true });
  assert.match((await armory.submit("Give")).complaint, /Damage is "varies"/);
  assert.deepEqual(read(vera), person("Vera"));
});

test("it is the GM's alone, and an armory from a newer release is refused", async () => {
  newWorld("rifts", { settings: { armory: { version: 99 } } });
  await assert.rejects(open(), /newer Melee Bridge/);
  globalThis.game.user.isGM = false;
  await assert.rejects(open(), /Only the GM/);
});
