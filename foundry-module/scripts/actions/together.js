/** Several tokens making the attack that one form describes. */

import { implementOf } from "../base/action-kinds.js";
import { same } from "../base/paths.js";
import { t, UserError } from "../base/text.js";
import { nameOf } from "./participants.js";
import { optionsOfOffer, unarmedFor } from "./picking.js";

/** @import { Offer } from "../base/protocol.js" */
/** @import { Json, Kit, Seat } from "../base/types.js" */

/** @typedef {{token: string, kit: Kit}} Member */

/**
 * Those who have a weapon for this kind of attack. The first is fit to lead the form.
 * @param {Seat} seat
 * @param {string} kind
 * @param {unknown} tokens
 * @param {(token: string) => Promise<Kit>} fetchKit
 * @returns {Promise<Member[]>}
 */
export async function muster(seat, kind, tokens, fetchKit) {
  if (!Array.isArray(tokens) || !tokens.length) throw new UserError(t("Error.BadOrder"));
  /** @type {Member[]} */
  const members = [];
  const unarmed = [];
  for (const token of tokens) {
    const kit = await fetchKit(token);
    const offers = kit.offers.filter((offer) => offer.kind === kind);
    if (offers.length) members.push({ token, kit: { ...kit, offers } });
    else unarmed.push(nameOf(seat, token) ?? token);
  }
  if (!members.length) throw unarmedFor(kind);
  if (unarmed.length) seat.notify("warn", t("Notice.LeftOut", { names: unarmed.join(", ") }));
  const lead = members.find(({ kit }) => kit.offers.some((offer) => !offer.unavailable));
  return lead ? [lead, ...members.filter((member) => member !== lead)] : members;
}

/**
 * The attack for each member. Several targets are dealt out in turn, passing over the downed.
 * @param {Seat} seat
 * @param {Member[]} members
 * @param {Json} lead The first member's attack.
 * @returns {Json}
 */
export function together(seat, members, lead) {
  const implement = implementOf(lead.kind);
  const { [implement]: weapon, mode, maneuver, second_weapon, ...attack } = lead;
  const down = new Set(seat.tokens().flatMap(({ id, down }) => (down ? [id] : [])));
  /** @type {Json[]} */
  const all = attack.targets ?? [];
  const standing = all.filter(({ id }) => !down.has(id));
  const targets = standing.length ? standing : all;

  let turn = 0;
  const attacks = members.map(({ token, kit }, index) => {
    const way = index
      ? nearest(kit.offers, { weapon, mode, maneuver })
      : { [implement]: weapon, mode, maneuver, second_weapon };
    const target = targets[turn % targets.length];
    if (!down.has(token)) turn += 1;
    return { ...attack, ...way, actor: token, ...(target && { targets: [target] }) };
  });
  return JSON.parse(JSON.stringify({ kind: "together", attacks }));
}

/**
 * The same attack if this token has it; else the same mode with its own weapon; else what it can.
 * @param {Offer[]} offers
 * @param {Json} wanted
 */
function nearest(offers, { weapon, mode, maneuver = [] }) {
  const alike = offers.filter(
    (offer) => [undefined, offer.mode].includes(mode) && same(offer.maneuver, [maneuver].flat()),
  );
  /** @param {Offer} offer */
  const ready = (offer) => !offer.unavailable;
  const plain = offers.filter((offer) => !offer.maneuver.length);
  return optionsOfOffer(
    alike.find((offer) => offer.weapon === weapon) ??
      alike.find(ready) ??
      plain.find(ready) ??
      offers[0],
  );
}
