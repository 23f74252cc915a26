/** The types of `manifest.js`, which is generated from what the rules declare. */

/**
 * Who declares something.
 * @typedef {object} Owners
 * @property {string[]} [rules] It is in play while any of these is.
 * @property {string[]} [packs] The packs that have those rules. Absent for the base game's.
 */

/** @typedef {{value: any, title: string} & Owners} Choice */

/**
 * A field of the sheet, or of an action's form.
 * @typedef {object} EntryParts
 * @property {"number" | "text" | "dice" | "prose" | "range" | "pool" | "tick" | "choice" | "names"
 *   | "row" | "pilot" | "condition" | "group" | "part" | "list"} type
 *   A `row` names a row of one of the sheet's lists. A `part` is a record that may be absent.
 * @property {string} path From the record that it is in. Empty for the record itself.
 * @property {string} title
 * @property {string} [help]
 * @property {boolean} [required]
 * @property {number[]} [span] The least and the most. `dice` that have one may also be a number.
 * @property {number[]} [maxSpan] For a pool's maximum.
 * @property {number} [most] Rows, names or characters.
 * @property {boolean} [payload] The pool's maximum may be written as a payload is.
 * @property {Choice[]} [choices] For `text` and `names`, only suggestions.
 * @property {boolean} [closed] Its `names` can only be its choices.
 * @property {string[]} [unlisted] Values that a `choice` allows without offering them.
 * @property {string | number} [usual] What it is when left empty.
 * @property {string} [of] For a `row`: the list's path.
 * @property {{path: string, is: any[]}} [when] It is shown only while that sibling is one of these.
 * @property {{path: string, except?: any[]}[]} [requiredWith] While it is shown, it is required if
 *   one of these siblings is filled in, with anything but its exceptions.
 * @property {Entry[]} [entries]
 * @property {boolean} [folded]
 * @property {string} [add] The text of the button that adds a row, or the part.
 * @property {string} [remove]
 * @property {"ids" | "named" | "keyed" | "array" | "chances"} [shape] How a list is stored: under
 *   ids made from its rows' names, under such ids alone, under the names as typed, in order, or as
 *   one number for each name.
 * @property {Record<string, string>} [ids] The ids that the rules know some names by.
 * @typedef {EntryParts & Owners} Entry
 */

/**
 * @typedef {object} ActionParts
 * @property {string} kind
 * @property {string} title
 * @property {string | null} macro Its name in the macro API.
 * @property {string | null} menu A key of `MENUS`.
 * @property {string} icon The name of one of Foundry's own.
 * @property {boolean} common It is on a token's own short list.
 * @property {boolean} players Whether a player may send it.
 * @property {"attack" | "check" | "other"} is
 * @property {"actor" | "targets" | "both" | "fight" | "nobody"} names Whom it names.
 * @property {Record<string, {several: boolean, mustOwn: boolean, mayBeActor: boolean}>} references
 *   The fields that name combatants, besides `targets`.
 * @property {Record<string, {among: string, of: "actor" | "target"}>} parts
 *   The fields that name something on a sheet, such as a weapon.
 * @property {string[]} skills The fields that name a skill.
 * @property {string[]} gmOnly The fields that a player may not fill in.
 * @property {string[]} ownDice The purposes of the dice that its sender rolls.
 * @property {Entry[]} fields What its form always asks.
 * @property {string[]} others Its other fields. `offers` says which of them to ask.
 * @property {string[]} required Those of both that it needs.
 * @typedef {ActionParts & Owners} ActionKind
 */

/**
 * @typedef {object} StatusParts
 * @property {string} id
 * @property {string} title
 * @property {string} icon The name of one of Foundry's own.
 * @property {boolean} inflictable It is a condition, with effects of its own.
 * @property {string} summary
 * @property {boolean} actsLast
 * @property {boolean} [cannotAct]
 * @typedef {StatusParts & Owners} Status
 */

/**
 * @typedef {object} Manifest
 * @property {ActionKind[]} ACTIONS The commonest first.
 * @property {Record<string, string>} MENUS Titles, in order.
 * @property {{id: string, title: string, entries: Entry[]}[]} SHEET
 * @property {Status[]} CONDITIONS Every status that a rule gives.
 * @property {({id: string, title: string, options: string[]} & Owners)[]} STANDING_ANSWERS
 * @property {string[]} PURPOSES Of dice.
 * @property {Record<string, string>} PACKS Their titles, by id. The base game is the first.
 */

export {};
