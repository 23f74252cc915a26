/**
 * The self-test's checks on documents, made through the module's own code where it has any. They
 * use a scene that is never shown and a combat that never starts, so no game is disturbed.
 */

import { cardId, newKey } from "../base/ids.js";
import { t } from "../base/text.js";
import { amendCard, postCard } from "../foundry/chat.js";
import { FORMAT, ID } from "../foundry/constants.js";
import { battleMap } from "../foundry/map.js";
import { createActor, readSheet, tokenBars, writeSheet } from "../foundry/sheets.js";
import { changeStatuses } from "../foundry/statuses.js";
import { actorOf, distance, setStance, stanceOf, tokenAt } from "../foundry/tokens.js";
import { expect, expectMethods, Skipped } from "./bench.js";
import { freeSlot } from "./macro-list.js";

/** @import { Checks } from "./bench.js" */

const SHEET = {
  hp: { value: 20, max: 20 },
  sdc: { value: 30, max: 30 },
  actions: { value: 3, max: 3 },
  weapons: { w: { name: "Pistol", class: "pistol", damage: "2D6", ammo: { value: 8, max: 8 } } },
};
const GRID = { type: 1, size: 100, distance: 5, units: "ft" };
// 30 ft across and 40 ft up make 50 ft.
const PLACES = [
  { x: 0, y: 0, elevation: 0, actorLink: true },
  { x: 600, y: 0, elevation: 40, actorLink: false },
];
const CARD_PARTS = ["details > summary", "meter", "button[data-check]", "[aria-label]", "[style]"];

/** @returns {any} Foundry's document classes. The community types want more fields than it does. */
const documents = () => foundry.documents;

/** @param {any} actor */
const sheetOf = (actor) => readSheet(actor, actor.uuid);

/** @param {string} name */
const sampleCard = (name) =>
  `<div><details><summary>${name}</summary></details><meter></meter>` +
  `<button data-check="1" aria-label="1" style="display: none"></button></div>`;

/** @type {Checks} */
export const DOCUMENT_CHECKS = {
  async "Folder.create"(bench) {
    const folder = await Folder.create({ name: bench.name, type: "Macro" });
    const { id } = bench.keep("folder", folder, (made) => made.delete());
    expect(game.folders.get(id)?.type, "Macro");
  },
  async "Macro.createDocuments, Macro#toDragData"(bench) {
    const [macro] = await Macro.createDocuments([
      {
        name: bench.name,
        type: "script",
        command: "// Nothing.",
        folder: bench.need("folder").id,
        ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
        flags: { [ID]: { version: FORMAT } },
      },
    ]);
    bench.keep("macro", macro, (made) => made.delete());
    expect([macro.visible, macro.getFlag(ID, "version")], [true, FORMAT]);
    expect(macro.toDragData(), { type: "Macro", uuid: `Macro.${macro.id}` });
  },
  async "User#assignHotbarMacro"(bench) {
    const [macro, slot] = [bench.need("macro"), freeSlot()];
    if (!slot) throw new Skipped(t("SelfTest.NoSlot"));
    await game.user.assignHotbarMacro(macro, slot);
    bench.keep("slot", slot, () => game.user.assignHotbarMacro(null, slot));
    expect(game.user.hotbar[slot], macro.id);
  },

  async "Actor.create, and this game system's fields"(bench) {
    const actor = await createActor({ name: bench.name, ...SHEET });
    bench.keep("actor", actor, (made) => made.delete());
    const { hp, sdc, weapons } = sheetOf(actor);
    expect({ hp, sdc, weapons }, { hp: SHEET.hp, sdc: SHEET.sdc, weapons: SHEET.weapons });
  },
  async "Actor#update, hook updateActor"(bench) {
    const actor = bench.need("actor");
    const heard = bench.hear("updateActor", ({ uuid }) => uuid === actor.uuid);
    await writeSheet(actor, Object.entries({ "sdc.value": 25, "weapons.w.ammo.value": 7 }));
    const { sdc, weapons } = sheetOf(await actorOf(actor.uuid));
    expect([sdc.value, weapons.w.ammo.value], [25, 7]);
    await heard;
  },
  async "Actor#items, Actor#updateEmbeddedDocuments"(bench) {
    const parent = bench.need("actor");
    const type = game.documentTypes.Item.find((each) => each !== "base");
    if (!type) throw new Skipped(t("SelfTest.NoItems"));
    const [{ id }] = await documents().Item.createDocuments([{ name: bench.name, type }], {
      parent,
    });
    await parent.updateEmbeddedDocuments("Item", [{ _id: id, [`flags.${ID}.version`]: FORMAT }]);
    expect(parent.items.get(id).getFlag(ID, "version"), FORMAT);
  },
  "Actor#testUserPermission, Actor#hasPlayerOwner"(bench) {
    const actor = bench.need("actor");
    const owners = game.users.filter((user) => actor.testUserPermission(user, "OWNER"));
    expect(owners.length, game.users.filter((user) => user.isGM).length);
    expect([actor.isOwner, actor.hasPlayerOwner], [true, false]);
  },
  async "Actor#toggleStatusEffect, hooks createActiveEffect and deleteActiveEffect"(bench) {
    const actor = bench.need("actor");
    const heard = ["createActiveEffect", "deleteActiveEffect"].map((hook) =>
      bench.hear(hook, ({ parent }) => parent?.uuid === actor.uuid),
    );
    await changeStatuses(actor, [], ["coma"]);
    expect(actor.statuses.has("coma"), true);
    await changeStatuses(actor, ["coma"], []);
    expect(actor.statuses.has("coma"), false);
    await Promise.all(heard);
  },

  async "Scene.create"(bench) {
    const { Scene } = documents();
    const data = { name: bench.name, active: false, navigation: false, grid: GRID };
    bench.keep("scene", await Scene.create(data), ({ id }) => Scene.deleteDocuments([id]));
  },
  async "TokenDocument.createDocuments, fromUuid, hook createToken"(bench) {
    const [actor, parent] = [bench.need("actor"), bench.need("scene")];
    const heard = bench.hear("createToken", ({ name }) => name === bench.name);
    const tokens = [];
    for (const place of PLACES) {
      const data = { name: bench.name, actorId: actor.id, ...place };
      const [token] = await documents().TokenDocument.createDocuments([data], { parent });
      tokens.push(await tokenAt(token.uuid));
    }
    bench.keep("tokens", tokens);
    expect(tokens[0].actor.uuid, actor.uuid);
    await heard;
  },
  async "An unlinked token's own actor"(bench) {
    const [linked, unlinked] = bench.need("tokens");
    await writeSheet(unlinked.actor, Object.entries({ "hp.value": 11, "weapons.w.ammo.value": 5 }));
    await writeSheet(linked.actor, [["weapons.w", null]]);
    expect(sheetOf(unlinked.actor).weapons.w, { ...SHEET.weapons.w, ammo: { value: 5, max: 8 } });
    expect([sheetOf(linked.actor).hp.value, sheetOf(unlinked.actor).hp.value], [20, 11]);
  },
  "TokenDocument#_source"(bench) {
    const { actorId, delta } = bench.need("tokens")[1]._source;
    expect([actorId, Boolean(delta.flags[ID])], [bench.need("actor").id, true]);
  },
  async "TokenDocument#update, TokenDocument#setFlag"(bench) {
    const [token] = bench.need("tokens");
    await token.update(tokenBars(token.actor));
    await setStance(token.uuid, {});
    expect([await stanceOf(token.uuid), token.getFlag(ID, "stance")], [{}, { version: FORMAT }]);
  },
  async "TokenDocument#getCenterPoint, Grid#measurePath"(bench) {
    const [from, to] = bench.need("tokens");
    expect(await distance(from.uuid, to.uuid), 50);
  },
  async "An area: MeasuredTemplate in 13, Region in 14"(bench) {
    const [[token], scene] = [bench.need("tokens"), bench.need("scene")];
    const [id, centre] = [cardId(newKey()), await battleMap.spot(token.uuid)];
    const isDrawn = () => scene[game.release.generation >= 14 ? "regions" : "templates"].has(id);
    await battleMap.draw({ id, centre, radius_ft: 10, secret: true });
    expect(isDrawn(), true);
    await battleMap.erase(scene.id, id);
    expect(isDrawn(), false);
  },

  async "Combat.create, Combatant.createDocuments, hook createCombatant"(bench) {
    const [{ Combat, Combatant }, scene] = [documents(), bench.need("scene").id];
    const entries = bench
      .need("tokens")
      .map((/** @type {any} */ { id }) => ({ tokenId: id, sceneId: scene }));
    const parent = await Combat.create({ scene, active: false });
    bench.keep("combat", parent, ({ id }) =>
      Promise.all([
        bench.hear("deleteCombat", (combat) => combat.id === id),
        Combat.deleteDocuments([id]),
      ]),
    );
    const heard = bench.hear("createCombatant", () => true);
    await Combatant.createDocuments(entries, { parent });
    expect([parent.started, game.combats.get(parent.id)?.turns.length], [false, 2]);
    expectMethods(parent, ["nextTurn", "nextRound", "getTimeDelta"]);
    await heard;
  },
  async "Combat#updateEmbeddedDocuments, Combat#turns, hook updateCombatant"(bench) {
    const combat = bench.need("combat");
    const [first, second] = combat.turns.map((/** @type {any} */ { id }) => id);
    const heard = bench.hear("updateCombatant", ({ id }) => id === second);
    const flags = { [ID]: { version: FORMAT } };
    await combat.updateEmbeddedDocuments("Combatant", [
      { _id: first, initiative: 3, flags },
      { _id: second, initiative: 12.5, flags },
    ]);
    const [top] = combat.turns;
    expect([top.id, top.initiative, top.getFlag(ID, "version")], [second, 12.5, FORMAT]);
    expect([top.actor.documentName, top.isDefeated], ["Actor", false]);
    await heard;
  },
  async "Combat#update, hook updateCombat"(bench) {
    const combat = bench.need("combat");
    const heard = bench.hear("updateCombat", ({ id }) => id === combat.id);
    await combat.update({ [`flags.${ID}.version`]: FORMAT });
    expect(combat.getFlag(ID, "version"), FORMAT);
    await heard;
  },

  async "ChatMessage.create, Roll.fromData, hook createChatMessage"(bench) {
    const id = cardId(newKey());
    const heard = bench.hear("createChatMessage", (message) => message.id === id);
    const drawn = bench.hear("renderChatMessageHTML", (message) => message.id === id);
    const rolls = [{ purpose: "strike", dice: [{ sides: 20, faces: [17] }] }];
    const html = sampleCard(bench.name);
    await postCard({ id, html, rolls, sender: game.user.id, visibility: "gm" });
    // Without its id, nothing could find the message again.
    bench.keep("message", game.messages.get(id), () => ChatMessage.deleteDocuments([id]));
    bench.keep("drawing", drawn);
    const [{ whisper, isRoll }] = await heard;
    const gms = game.users.filter((user) => user.isGM).map((user) => user.id);
    expect([[...whisper].sort(), isRoll], [gms.toSorted(), true]);
  },
  async "Hook renderChatMessageHTML, and what the sanitiser keeps"(bench) {
    const [message, element] = await bench.need("drawing");
    expect([message.isContentVisible, message.isAuthor], [true, true]);
    const content = element.querySelector("details")?.parentElement;
    expect(
      CARD_PARTS.filter((part) => content?.querySelector(part)),
      CARD_PARTS,
    );
  },
  async "ChatMessage#update, ChatMessage#setFlag, hook updateChatMessage"(bench) {
    const { id } = bench.need("message");
    const heard = bench.hear("updateChatMessage", (message) => message.id === id);
    await amendCard(id, { html: sampleCard(bench.name), undone: true });
    expect(game.messages.get(id)?.getFlag(ID, "undone"), true);
    await heard;
  },
  "ChatMessage#_stats"(bench) {
    const stats = game.messages.get(bench.need("message").id)?._stats;
    expect([stats?.lastModifiedBy, typeof stats?.createdTime], [game.user.id, "number"]);
  },
};
