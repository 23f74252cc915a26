/** Draws a `compare` result. */

import { PACKS } from "../foundry-module/scripts/base/manifest.js";
import { t } from "../foundry-module/scripts/base/text.js";
import { barChart, lineChart, percent } from "./charts.js";
import { el } from "./windows.js";

/** @import { Comparison, Difference, TargetOdds } from "../foundry-module/scripts/base/protocol.js" */
/** @import { Json, Switches } from "../foundry-module/scripts/base/types.js" */

export const SIDES = ["A", "B"];
const MOST_BARS = 24;
/** @type {Record<string, string>} */
const ONLY_IN = { rules: "A", other_rules: "B" };

/** @type {typeof t} */
export const words = (key, values) => t(`Practice.Compare.${key}`, values);

/** @param {Switches} switches */
export function nameOfRules({ packs, on = [], off = [], options = {}, scopes = {}, custom = [] }) {
  const changes = [...on, ...off, ...custom, ...Object.keys({ ...options, ...scopes })].length;
  const [base] = Object.keys(PACKS);
  const name = [...new Set([base, ...packs])].map((id) => PACKS[id] ?? id).join(" + ");
  return changes
    ? t(`Practice.RulesChanged${changes > 1 ? "Many" : ""}`, { packs: name, count: changes })
    : name;
}

/**
 * @param {Comparison} result
 * @param {Record<string, Json>} combatants
 * @param {Json} action
 */
export function drawComparison({ sides, distances, differences, complete }, combatants, action) {
  const targets = sides.map((side) => ("targets" in side ? side.targets[0] : undefined));
  const [attacker, target] = [action.actor, action.targets[0].id].map((id) => combatants[id].name);
  return [
    panel(
      words("Heading", { attacker, target }),
      headlines(sides),
      ...notes(sides),
      complete === false ? el("p", {}, words("Incomplete")) : undefined,
    ),
    panel(words("Differences"), listOf(differences)),
    panel(words("Damage"), ...damage(targets)),
    panel(words("ByDistance"), ...byDistance(distances, action.targets[0].distance_ft)),
  ];
}

/**
 * @param {string} title
 * @param {(Node | undefined)[]} children
 */
function panel(title, ...children) {
  return el("section", { ariaLabel: title }, el("h2", {}, title), ...children);
}

/** @param {string} side */
function badge(side) {
  return el("b", { className: `side ${side}` }, side);
}

/**
 * @param {string} heading
 * @param {string[][]} rows Each is a label, then a figure for each side.
 */
function table(heading, rows) {
  const head = SIDES.map((side) => el("th", { scope: "col" }, badge(side)));
  return el(
    "table",
    {},
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, heading), ...head)),
    el(
      "tbody",
      {},
      ...rows.map(([label, ...cells]) =>
        el("tr", {}, el("th", { scope: "row" }, label), ...cells.map((each) => el("td", {}, each))),
      ),
    ),
  );
}

/** @param {Json[]} sides */
function headlines(sides) {
  /** @type {(figure: string, write: (n: number, of: Json) => string) => string[]} */
  const row = (figure, write) => [
    words(figure),
    ...sides.map((side) => {
      const target = side.targets?.[0];
      if (!target) return words("Refused");
      /** @type {number[] | undefined} */
      const ends = target.intervals?.[figure];
      const text = write(target[figure], target);
      return ends
        ? `${text} (${words("Range", { low: write(ends[0], {}), high: write(ends[1], {}) })})`
        : text;
    }),
  ];
  /** @type {(mean: number, of: Json) => string} */
  const points = (mean, { unit }) =>
    [
      mean.toLocaleString("en", { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
      unit && t(`Odds.${unit}`),
    ]
      .filter(Boolean)
      .join(" ");
  return table("", [
    row("hit", percent),
    row("critical", percent),
    row("down", percent),
    row("mean_damage", points),
  ]);
}

/** @param {Json[]} sides */
function notes(sides) {
  return sides.map(({ status, gm_message, rule, exact, samples }, index) => {
    if (exact) return undefined;
    const text =
      status === "refused"
        ? gm_message
        : words("Estimated", { samples: samples.toLocaleString("en") });
    return el("p", { title: rule ?? "" }, badge(SIDES[index]), ` ${text}`);
  });
}

/** @param {Difference[]} differences */
function listOf(differences) {
  if (!differences.length) return el("p", {}, words("NoDifference"));
  const items = differences.map(({ rule, title, summary, only_in }) => {
    const heading = el(
      "summary",
      {},
      ...(only_in ? [ONLY_IN[only_in]] : SIDES).map(badge),
      el("strong", { title: rule }, ` ${title} `),
      only_in ? undefined : words("SetDifferently"),
    );
    const open = differences.length < 3;
    return el("li", {}, el("details", { open }, heading, el("p", {}, summary)));
  });
  return el("ul", {}, ...items);
}

/**
 * @param {string} heading
 * @param {string[][]} rows
 */
function figures(heading, rows) {
  return el("details", {}, el("summary", {}, words("AsTable")), table(heading, rows));
}

/** @param {(TargetOdds | undefined)[]} targets */
function damage(targets) {
  const spreads = targets.map((target) => target?.distribution ?? []);
  const bands = bandsFor(spreads.flat().flatMap((each) => each.damage || []));
  if (!bands.length) return [el("p", {}, words("NoDamage"))];
  /** @type {(low: number, high: number) => number[]} */
  const chances = (low, high) =>
    spreads.map((spread) =>
      spread.reduce((sum, e) => (e.damage >= low && e.damage <= high ? sum + e.chance : sum), 0),
    );
  const bars = bands.map(([low, high]) => ({
    tick: high.toLocaleString("en"),
    label:
      low === high
        ? low.toLocaleString("en")
        : words("Range", { low: low.toLocaleString("en"), high: high.toLocaleString("en") }),
    chances: chances(low, high),
  }));
  /** @param {number[]} each */
  const cells = (each) =>
    each.map((chance, index) => (targets[index] ? percent(chance) : words("Refused")));
  const [a, b] = cells(chances(0, 0));
  const unit = t(`Odds.${targets.find(Boolean)?.unit}`);
  return [
    barChart(bars, words("DamageIn", { unit })),
    el("p", {}, `${words("NotDrawn")} `, badge("A"), ` ${a} `, badge("B"), ` ${b}`),
    figures(
      unit,
      bars.map((bar) => [bar.label, ...cells(bar.chances)]),
    ),
  ];
}

/**
 * Bands of one width. It is a multiple of the step between amounts, so that each band can hold as
 * many amounts as the next.
 * @param {number[]} amounts
 */
function bandsFor(amounts) {
  if (!amounts.length) return [];
  /** @type {(a: number, b: number) => number} */
  const gcd = (a, b) => (b ? gcd(b, a % b) : a);
  const [least, most] = [Math.min(...amounts), Math.max(...amounts)];
  const step = amounts.reduce((common, each) => gcd(each - least, common), 0) || 1;
  const width = step * Math.ceil((most - least + step) / step / MOST_BARS);
  const length = Math.floor((most - least) / width) + 1;
  return Array.from({ length }, (_, index) => least + index * width).map((low) => [
    low,
    low + width - step,
  ]);
}

/**
 * @param {Comparison["distances"]} distances
 * @param {number | undefined} here
 */
function byDistance(distances, here) {
  if (!distances.length) return [el("p", {}, words("NoRange"))];
  const points = distances.map(({ distance_ft, hit }) => ({ x: distance_ft, chances: hit }));
  const rows = distances.map(({ distance_ft, hit }) => [
    distance_ft.toLocaleString("en"),
    ...hit.map((chance) => (chance === null ? words("Refused") : percent(chance))),
  ]);
  const rough = distances.some(({ exact }) => !exact) ? ` ${words("Rough")}` : "";
  return [
    lineChart(points, words("Feet"), here),
    el("p", {}, words("LineEnds") + rough),
    figures(words("Feet"), rows),
  ];
}
