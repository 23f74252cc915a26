/** The combat tracker and chat codes. */

import { reported } from "../actions/reporting.js";
import { linkEvents, seat } from "../foundry/client.js";
import { forgetPlaces, systemCounts } from "../foundry/combat/entries.js";
import { followActor, followEntry, followSheets } from "../foundry/combat/order.js";
import { exists, registerStore } from "../foundry/combat/store.js";
import { moveQueue } from "../foundry/combat/system-turns.js";
import { ID } from "../foundry/constants.js";
import { forgetCrews, hasNewCrew } from "../foundry/crews.js";
import { hearCodes, hearInterrupt, hearMissed, skipPassers } from "./codes.js";
import { ambush, shareInitiative } from "./groups.js";
import { asKeeper, isServing, refreshRules, unattended } from "./keeper.js";
import { notePass, stepBetweenPasses } from "./passes.js";
import { catchUp, combatEnded, rollIfDue, roundReached } from "./rounds.js";
import { steerRound, steerTurn } from "./turns.js";
import { dressChatLog, dressTracker, redraw, redrawActor } from "./view.js";

function castChanged() {
  forgetCrews();
  forgetPlaces();
  redraw();
}

/** @param {Actor.Implementation} actor */
function actorChanged(actor) {
  const crewed = hasNewCrew(actor);
  if (crewed) castChanged();
  else redrawActor(actor);
  if (!isServing()) return;
  for (const combat of game.combats.contents) {
    unattended(crewed ? followSheets(combat) : followActor(combat, actor));
  }
}

/**
 * @param {Combat.Implementation} combat
 * @param {import("../base/types.js").Json} changed
 * @param {number | undefined} direction
 */
function followCombat(combat, changed, direction) {
  const turnBegan = "turn" in changed || changed.flags?.[ID]?.rounds?.cards;
  if (!turnBegan && !("round" in changed)) return;
  const step = stepBetweenPasses(combat, direction);
  asKeeper(async () => {
    if (!exists(combat)) return;
    if ("round" in changed) unattended(roundReached(combat));
    else if ("turn" in changed) {
      if (step) unattended(notePass(combat, step));
      unattended(moveQueue(combat, direction === -1 ? "back" : "forward"));
    }
    // A step back may be into a round whose successor was undone. It passes nobody by.
    if (direction === -1) await followSheets(combat);
    else if (turnBegan) await skipPassers(combat);
  });
}

export function init() {
  registerStore(redraw);

  Hooks.on("renderCombatTracker", dressTracker);
  Hooks.on("renderChatLog", (_log, element) => dressChatLog(element));
  Hooks.on("updateChatMessage", redraw);

  Hooks.on("updateActor", actorChanged);
  for (const change of /** @type {const} */ (["create", "delete"])) {
    Hooks.on(`${change}ActiveEffect`, (/** @type {any} */ { parent }) => {
      if (parent?.documentName === "Actor") actorChanged(parent);
    });
    Hooks.on(`${change}Token`, castChanged);
    Hooks.on(`${change}Combatant`, forgetPlaces);
  }
  Hooks.on("updateToken", (_token, changed) => {
    if ("actorId" in changed || "actorLink" in changed) castChanged();
  });

  Hooks.on("combatTurn", steerTurn);
  Hooks.on("combatRound", steerRound);
  Hooks.on("updateCombat", (combat, changed, { direction }) => {
    forgetPlaces();
    redraw();
    followCombat(combat, changed, direction);
  });
  Hooks.on("updateCombatant", ({ parent: combat, id }, changed) => {
    forgetPlaces();
    if (!combat || typeof changed.initiative !== "number" || "flags" in changed) return;
    asKeeper(() => followEntry(combat, id));
    if (isServing() && systemCounts("initiative")) unattended(rollIfDue(combat));
  });
  Hooks.on("deleteCombat", (combat) => asKeeper(() => combatEnded(combat)));

  Hooks.on("chatMessage", (_log, typed) => hearInterrupt(typed));
  Hooks.on("createChatMessage", (message, _options, user) => hearCodes(message, user));

  /** @param {{key: string}} setting */
  const onSetting = ({ key }) => {
    // The module writes other settings of its own with every action.
    if (key === `${ID}.rules` || key.startsWith(`${game.system.id}.`)) redraw();
    if (key === `${ID}.rules`) unattended(refreshRules());
  };
  Hooks.on("createSetting", onSetting);
  Hooks.on("updateSetting", onSetting);
  linkEvents.addEventListener("change", () => {
    if (!isServing()) return;
    unattended(catchUp());
    unattended(hearMissed());
  });
  // The queue needs no sidecar.
  Hooks.once("ready", () => asKeeper(hearMissed));

  return {
    shareInitiative: () => reported(seat, shareInitiative),
    ambush: () => reported(seat, ambush),
  };
}
