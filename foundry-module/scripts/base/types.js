/**
 * The types that both tabletops share. The protocol's own are defined in `schemas/`; only the parts
 * that this code reads are repeated here.
 *
 * A *token* is a tabletop's reference to a piece on the table. A *combatant id* is what the sidecar
 * sees: tokens that share a sheet have the same one.
 */

/** @typedef {Record<string, any>} Json */
/** @typedef {Record<string, string>} Cast The token that stands for each combatant id. */
/** @typedef {"public" | "gm" | "blind" | "self"} Visibility */
/** @typedef {{combatant: string, path: string, before: any, after: any}} Update */
/** @typedef {{purpose: string, dice: {sides: number, faces: number[]}[]}} RollRecord */
/** @typedef {{order: string[], initiative: Record<string, number>, round: number, card: string}} RoundOutcome */

/**
 * @typedef {{
 *   packs: string[], scopes?: Json, on: string[], off: string[], options: Json,
 *   custom?: Json[], conditions?: Json[],
 * }} Switches
 */

/**
 * @typedef {object} Prompt
 * @property {string} id
 * @property {string} combatant
 * @property {string} text
 * @property {string[]} options
 * @property {Record<string, string>} labels
 * @property {string} default
 * @property {string[]} [rolled] The options for which a d20 is rolled.
 * @property {Record<string, string>} [hints] A line under an option, such as its chance.
 */

/**
 * A prompt that waits for a person.
 * @typedef {object} Asking
 * @property {string} ticket The same whenever this question is put again, as after a reload.
 * @property {string} name Of the one who decides.
 * @property {{id: string, name: string}} [player] Who is asked, unless it is the GM.
 * @property {number} seconds Until the default is taken. 0 is no limit.
 * @property {boolean} die Whether a real d20 may be entered with the answer.
 * @property {boolean} canKeep Whether the answer can become a standing one.
 * @typedef {Prompt & Asking} Question
 * @typedef {{ticket: string, option: string, face?: number, keep?: boolean}} Answer
 */

/**
 * What stays on a token. Null is the same as absent.
 * @typedef {object} Stance
 * @property {string | null} [cover]
 * @property {string | null} [concealment]
 * @property {number | null} [mph]
 * @property {string | null} [galloping]
 * @property {string | null} [answer] Its standing answer. Without one, somebody is asked.
 * @property {boolean | null} [roll_with_impact]
 */

/** @typedef {{x: number, y: number}} Point In a map's own coordinates. */
/** @typedef {Point & {scene: string, height_ft: number}} Spot */

/**
 * @typedef {object} Neighbour
 * @property {string} token
 * @property {string} name
 * @property {number} feet
 * @property {boolean} hidden Players are not told who it is.
 * @property {boolean} dead
 * @property {() => boolean} [isBehindWall] As seen from the centre.
 */

/**
 * Who is in an area, for the GM to edit.
 * @typedef {object} AreaList
 * @property {string} attacker
 * @property {string} weapon
 * @property {number} radius_ft
 * @property {string} [aimedAt] The name of the token at its centre.
 * @property {(Neighbour & {sheltered?: boolean, named?: boolean})[]} listed Whoever is
 *   `sheltered` by a wall is left out, unless the attacker has `named` them.
 * @property {Neighbour[]} outside The nearest of the rest.
 */

/**
 * The GM's side of a table that has a map.
 * @typedef {object} BattleMap
 * @property {(token: string, point?: Point) => Promise<Spot>} spot A token's, or one on its map.
 * @property {(from: Spot, to: Spot) => Promise<number>} between In feet.
 * @property {(centre: Spot, to: Spot) => Promise<number>} [fromCentre] The same within an area, if
 *   that is measured otherwise.
 * @property {(centre: Spot) => Promise<Neighbour[]>} around Everyone on its map, nearest first.
 * @property {(area: {id: string, centre: Spot, radius_ft: number, secret: boolean}) => Promise<void>} draw
 *   Does nothing if it is there already.
 * @property {(scene: string, id: string) => Promise<void>} erase Does nothing if it is gone.
 * @property {(list: AreaList, signal?: AbortSignal) => Promise<string[] | null>} review
 *   Null calls the attack off. The signal says that the answer is wanted no longer.
 */

/**
 * What a form needs to know of one combatant. `magazines` are the weapons that count ammunition.
 * @typedef {import("./protocol.js").OffersResult & {magazines: {id: string, name: string}[]}} Kit
 */

/**
 * A click, on its way to the referee. It names tokens, and holds no number from any sheet.
 * @typedef {object} ActOrder
 * @property {"act"} type
 * @property {string} key
 * @property {Json} action
 * @property {Visibility} visibility
 * @property {string[]} [tokens] Everyone in the fight, for an action that names nobody.
 * @property {string} [combat] The tracked fight that a new round belongs to.
 * @property {Json} [choices]
 * @property {Json} [dice]
 * @property {boolean} [gather] False keeps an area to the targets that are named.
 */

/** @typedef {{type: "repeat", card: string, key: string, visibility: Visibility}} RepeatOrder */
/** @typedef {{type: "undo", card: string, also?: string[]}} UndoOrder */
/** @typedef {{type: "correct", card: string, targets: string[], to: string | number}} CorrectOrder */
/** @typedef {{type: "preview", action: Json}} PreviewOrder */

/** @typedef {{type: "odds", action: Json, ways: Json[]}} OddsOrder */

/**
 * One way of attacking, against the first target. Empty if nothing can be said.
 * @typedef {object} WayOdds
 * @property {string} [refusal]
 * @property {AttackOdds} [odds]
 * @property {boolean} [standing] `odds` goes by the target's standing answer.
 * @property {AttackOdds} [ifDodged] If the target pays to dodge, where it can and that matters.
 * @property {(AttackOdds & {token: string})[]} [targets] Each target of attacks made together.
 * @property {{exact: boolean, success: number}} [check] For a check, in place of `odds`.
 */

/**
 * @typedef {{
 *   exact: boolean, hit: number, mean_damage: number, unit: string, down: number | null, concealed: boolean,
 * }} AttackOdds
 */

/**
 * How an attack would stand.
 * @typedef {object} Preview
 * @property {{token: string, distance_ft: number, rise_ft: number, elevation?: string, facts: Json}[]} targets
 * @property {number} [point_ft]
 * @property {{radius_ft: number, inside: string[]}} [area]
 */

/**
 * @typedef {ActOrder | RepeatOrder | PreviewOrder | OddsOrder | UndoOrder | CorrectOrder
 *   | {type: "kit" | "held", token: string}
 *   | {type: "rules", switches?: Switches}
 *   | {type: "try-rule", switches: Switches, rule: string, attacker?: string, target?: string}
 *   | {type: "consult", method: string, params: Json}
 *   | {type: "around", token: string, point?: Point, radius_ft: number}
 *   | {type: "opening", card?: string}
 *   | {type: "answer", answers: Answer[]}
 *   | {type: "finish", job: string}
 *   | {type: "call-off", job: string}
 *   | {type: "apply", card?: string}
 *   | {type: "clear", card: string}} Order
 */

/**
 * @typedef {object} Reply
 * @property {"resolved" | "refused" | "pending" | "cancelled" | "error"} status
 * @property {string} [message]
 * @property {string} [rule]
 * @property {string} [pointer] For a GM: the place in the request that the sidecar complains of.
 * @property {string} [card] The id of the chat card.
 * @property {any} [data] The answer to an order that only asks, or the `later` cards of an undo.
 */

/** @typedef {{id: string, isGM: boolean}} Sender */

/**
 * What a card carries besides its content.
 * @typedef {object} CardMarks
 * @property {boolean} [undone]
 * @property {boolean} [replaced] It was undone by an interrupt.
 * @property {boolean} [held] Its updates wait for the GM's click.
 * @property {boolean} [repeatable]
 * @property {number | null} [above] The initiative that can interrupt it.
 * @property {string[]} [notes] What it has come to since it was posted.
 * @property {number} [serial] Its place in the order in which results were applied.
 * @property {string} [record] See `card-record.js`. Empty once it has been trimmed.
 * @typedef {CardMarks & {id: string, html: string}} PostedCard
 * @typedef {CardMarks & {html?: string}} CardChanges
 */

/**
 * A card to post. `speaker` is the token that acts, if it may be named.
 * @typedef {PostedCard & {
 *   rolls: RollRecord[], sender: string, visibility: Visibility, speaker?: string,
 * }} Card
 */

/**
 * The GM's side of a table: the only code that reads sheets or changes them.
 * @typedef {object} Tabletop
 * @property {(token: string) => Promise<string>} identify A token's combatant id.
 * @property {(user: string, combatant: string) => Promise<boolean>} owns
 * @property {(combatant: string) => Promise<{id: string, name: string, active: boolean}[]>} [playersOf]
 *   Those who own it, the one to ask first.
 * @property {(from: string, to: string) => Promise<number>} distance Feet between two tokens.
 * @property {(cast: Cast, standIns?: Record<string, Json>) => Promise<Record<string, Json>>} read
 *   With their pilots and machines. A sheet that has a stand-in is not read.
 * @property {(combatant: string, token?: string) => Promise<Json | undefined>} outline
 *   What is known even of an unusable sheet: its name, statuses and concealment.
 * @property {(combatant: string) => Promise<Json | undefined>} peek One sheet, unless it is gone.
 * @property {(combatant: string, key: string) => Promise<boolean>} isMarked
 * @property {(combatant: string, updates: Update[], key: string) => Promise<void>} write
 *   Applies the updates and marks the combatant with the key, in one write.
 * @property {(combat: string, outcome: RoundOutcome) => Promise<void>} showOrder
 * @property {(combat: string, round: number) => string | undefined} roundCard As `showOrder` had it.
 * @property {(id: string) => PostedCard | undefined} card
 * @property {() => PostedCard[]} cards All of them, oldest first. No ordinary click needs this.
 * @property {(card: Card) => Promise<void>} postCard
 * @property {(id: string, changes: CardChanges) => Promise<void>} amendCard Unless it is gone.
 * @property {() => Switches} switches
 * @property {() => Partial<import("../referee/ledger.js").LedgerData> | undefined} load
 * @property {(data: import("../referee/ledger.js").LedgerData) => Promise<void>} save
 * @property {{
 *   load: () => import("../referee/migration.js").BrowserLedger | undefined,
 *   clear: () => Promise<void>,
 * }} [browserLedger]
 * @property {(user: string, text: string) => void} [tell] Shows a notice on a user's screen.
 * @property {() => import("./table-options.js").TableOptions} [options]
 * @property {(token: string) => Promise<Stance>} [stance]
 * @property {(token: string, changes: Stance) => Promise<void>} [setStance]
 * @property {BattleMap} [map]
 */

/** @typedef {import("./windows.js").OpenDialog} OpenDialog */
/** @typedef {import("./windows.js").OpenWindow} OpenWindow */

/**
 * One user's side of a table.
 * @typedef {object} Seat
 * @property {() => boolean} isGM
 * @property {() => {selected: string[], targeted: string[]}} selection
 * @property {(wanted?: string[]) => {id: string, name: string, owned: boolean, down?: boolean, initiative?: number | null}[]} tokens
 *   Those the user can see. With `wanted`, a seat may leave the others out, so that a click does not
 *   read a whole scene.
 * @property {() => {tokens: string[], combat?: string, round?: number, options?: Json}} fight
 * @property {() => Visibility} visibility
 * @property {(order: Order) => Promise<Reply>} send
 * @property {OpenDialog} dialog
 * @property {OpenWindow} window
 * @property {(level: "info" | "warn" | "error", text: string, hover?: string) => void} notify
 * @property {() => Switches} switches
 * @property {(switches: Switches) => Promise<void>} setSwitches
 * @property {() => import("./table-options.js").TableOptions} [options]
 * @property {{
 *   get: (token: string) => Promise<Stance>,
 *   set: (token: string, changes: Stance) => Promise<void>,
 * }} [stances]
 * @property {{
 *   get: (token: string) => Promise<Json>,
 *   set: (token: string, choices: Json) => Promise<void>,
 * }} [memory] This user's last choices for a token, by kind of action.
 * @property {(near: string, radius_ft: number) => Promise<Point | null>} [pickPoint]
 *   Lets the user pick a point on the map, starting from a token.
 */

export {};
