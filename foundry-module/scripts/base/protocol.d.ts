// Generated from schemas/ by `python -m tools.generate`. Do not edit.

/** What each method takes and gives. */
export type Methods = {
  "hello": { params: HelloParams; result: HelloResult };
  "roll": { params: RollParams; result: Resolved | Awaiting | Refused };
  "offers": { params: OffersParams; result: OffersResult };
  "rules": { params: RulesParams; result: RulesResult };
  "odds": { params: OddsParams; result: Odds | Refused };
  "compare": { params: CompareParams; result: Comparison };
  "prompt-odds": { params: PromptOddsParams; result: PromptOddsResult };
  "cancel": { params: CancelParams; result: CancelResult };
  "try-rule": { params: TryRuleParams; result: RuleTrial };
  "import": { params: ImportParams; result: ImportResult };
  "export": { params: ExportParams; result: ExportResult };
  "install-module": { params: InstallParams; result: InstallResult };
  "module-zip": { params: ZipParams; result: ZipResult };
};

/** Spend an action point on something other than a roll. */
export type ActionPoint = {
  kind: "action-point";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
  /** A higher initiative, more actions this round, or automatic dodges. */
  use: "initiative" | "actions" | "dodges";
};

/** Actions in a melee round. */
export type ActionPool = {
  /** Actions left. Below zero, they are borrowed from the next round. */
  value: number;
  /** Actions per round. */
  max: number;
};

/** A modifier from the GM. */
export type Adjustment = {
  /** Why, as the card should say it. */
  label: string;
  /** What it adds. */
  value: number;
};

/** A condition to put on someone. */
export type Affliction = {
  /** The condition's id. */
  condition: string;
  /** Dice or a number. Absent: it lasts until it is lifted or the fight ends. */
  rounds?: string | number | null;
  /** The bonus with which the victim saves. A pass avoids the condition. */
  save?: "magic" | "psionics" | "poison" | "disease" | "insanity" | "horror" | "initiative" | "strike" | "shoot" | "damage" | "parry" | "dodge" | "auto_dodge" | "roll" | "pull" | "perception" | null;
  /** The total that saves. */
  needs?: number | null;
};

/** It has laid an ambush, and has not sprung it yet. */
export type Ambushing = {
  kind?: "ambush";
  /** Melee rounds left. Absent: it has no timer. */
  rounds?: number | null;
  /** The id of whoever caused it. */
  source?: string | null;
};

/** The outcome of `damage`, `heal` and `roll`. */
export type AmountOutcome = {
  /** What the dice came to. */
  total: number;
  /** The unit that the text named. */
  unit: "sdc" | "md" | "hp" | null;
};

/** What one answer leads to, if later prompts take their defaults. */
export type AnswerOdds = {
  /** The chance that the strike in question does not hit whoever is asked. */
  avoid: number;
  /** The mean damage that it takes from that strike, before armor. */
  mean_damage: number | null;
  /** The chance that it is then dead, destroyed, in a coma or unconscious. */
  down: number | null;
};

/** Worn or natural armor. */
export type Armor = {
  /** Shown on cards. */
  name?: string;
  /** Points left. */
  value?: number;
  /** Points when whole. */
  max?: number;
  /** Whether its points are S.D.C. or M.D.C. */
  unit?: "sdc" | "md";
  /** A strike total above this gets past. Absent: worn armor takes every hit. */
  rating?: number | null;
  /** Natural armor stops a hit at or under its rating, and loses no points. */
  natural?: boolean;
  /** The percent of damage that it takes, by tag. `other` is for a hit with no tag listed. */
  resistances?: Record<string, number>;
  /** It covers the whole body, which steadies morale. ASC and CVR-3 armor do by their names. */
  full_body?: boolean;
  /** The backpack mounted on it. */
  pack?: string | null;
};

/** The chance to hit the first target from one distance. */
export type AtDistance = {
  /** The distance. */
  distance_ft: number;
  /** Under `rules` and under `other_rules`. Null where the attack is refused. */
  hit: [number | null, number | null];
  /** False if either is an estimate. */
  exact: boolean;
};

/** A modifier from the GM to one part of an attack. */
export type AttackAdjustment = {
  /** Why, as the card should say it. */
  label: string;
  /** What it adds. */
  value: number;
  /** The total that it changes. */
  applies_to?: "strike" | "defense" | "damage";
};

/** The outcome of `strike`, `shoot`, `launch`, `cast`, `together` and `intervene`. */
export type AttackOutcome = {
  /** An entry per shot and target. */
  attacks: AttackRow[];
  /** The blast radius, if there is one. */
  blast_ft: number | null;
  /** The ids of those whose attacks were stopped before they were made. */
  voided: string[];
};

/** One shot against one target. */
export type AttackRow = {
  /** The attacker's id. It need not be the actor's. */
  attacker: string;
  /** The target's id. */
  target: string;
  /** How it ended. */
  result: "miss" | "defended" | "hit";
  /** The strike's total. */
  strike: number;
  /** The total needed to hit. */
  needed: number;
  /** Whether a strike was rolled. If not, `strike` is what a defense had to reach, or 0. */
  rolled: boolean;
  /** The defense's total, if one was rolled. */
  defense: number | null;
  /** The defense chosen, such as `dodge`, or `save` where a save took its place. */
  defense_kind: string | null;
  /** Why the strike hit or missed, where its total says otherwise. */
  decided_by: string | null;
  /** Whether it was a critical hit. */
  critical: boolean;
  /** Damage in the weapon's unit, before armor. */
  damage: number;
  /** The weapon's unit. */
  unit: "sdc" | "md" | "hp";
  /** The hit was never meant to do damage. */
  harmless: boolean;
  /** The place called. */
  location: string | null;
  /** The target was caught in the blast and not struck. */
  blast: boolean;
  /** Missiles destroyed on the way. */
  shot_down: number;
  /** Missiles sent at this target. */
  missiles: number | null;
  /** For smart missiles: how often they have come round. */
  retry: number;
  /** It answers another attack, in place of a defense. */
  counter: boolean;
  /** The id of whoever defended the target. */
  guard: string | null;
};

/** The eight attributes. Sheet bonuses already include what they give. */
export type Attributes = {
  /** I.Q. */
  iq?: number | null;
  /** M.E. */
  me?: number | null;
  /** M.A. */
  ma?: number | null;
  /** P.S. */
  ps?: number | null;
  /** P.P. */
  pp?: number | null;
  /** P.E. Death comes below minus this in hp. */
  pe?: number | null;
  /** P.B. */
  pb?: number | null;
  /** Spd. */
  spd?: number | null;
};

/** A choice is missing. Send the same key again with the answers; the dice so far are kept. */
export type Awaiting = {
  status: "awaiting";
  /** What to ask. */
  prompts: Prompt[];
  /** The dice that have fallen, for the next request's `fallen`. */
  fallen: string | null;
};

/** Award action points. */
export type Award = {
  kind: "award";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The combatants that it is done to. */
  targets: Subject[];
  /** How many each gets. */
  points?: number;
};

/** Climb into a machine and become its pilot. */
export type Board = {
  kind: "board";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
  /** The machine's id. */
  machine: string;
};

/** Finished totals from the sheet. */
export type Bonuses = {
  /** To initiative. */
  initiative?: number;
  /** To strike in melee. */
  strike?: number;
  /** To strike with guns and thrown weapons. */
  shoot?: number;
  /** To S.D.C. damage in melee. */
  damage?: number;
  /** To parry. */
  parry?: number;
  /** To dodge. */
  dodge?: number;
  /** To an automatic dodge. */
  auto_dodge?: number;
  /** To roll with an impact. */
  roll?: number;
  /** To pull a punch. */
  pull?: number;
  /** To save against magic. */
  magic?: number;
  /** To save against psionics. */
  psionics?: number;
  /** To save against poison. */
  poison?: number;
  /** To save against disease. */
  disease?: number;
  /** To save against insanity. */
  insanity?: number;
  /** To save against horror. */
  horror?: number;
  /** To perception, apart from its level. */
  perception?: number;
  /** Feet added to each jump. */
  leap?: number;
  /** To strike with a body flip, in place of `strike`. */
  flip?: number;
  /** Added to a strike that disarms. */
  disarm?: number;
  /** To entangle an attacker. */
  entangle?: number;
  /** To dodge gunfire, in place of `dodge`. Absent: half of P.P. above 14. */
  dodge_ranged?: number | null;
};

/** A free dodge in each of some rounds. At 0 rounds it is in its last. */
export type BoughtDodges = {
  kind?: "dodges";
  /** Melee rounds left. Absent: it has no timer. */
  rounds?: number | null;
  /** The id of whoever caused it. */
  source?: string | null;
  /** The dodges that are left. */
  count?: number | null;
  /** This round's is spent. */
  used?: boolean | null;
};

/** A bonus on the next roll of initiative. */
export type BoughtInitiative = {
  kind?: "initiative";
  /** Melee rounds left. Absent: it has no timer. */
  rounds?: number | null;
  /** The id of whoever caused it. */
  source?: string | null;
  /** The bonus. */
  count?: number | null;
  /** It has counted in this round's roll. */
  used?: boolean | null;
};

/** A held breath. At 0 rounds the air is gone. */
export type Breath = {
  kind?: "breath";
  /** Melee rounds left. Absent: it has no timer. */
  rounds?: number | null;
  /** The id of whoever caused it. */
  source?: string | null;
};

/** A number that is looked up by a fact. */
export type By = {
  /** A fact that is a number. */
  by: string;
  /** Rows of a limit and a number. The first limit that is not exceeded counts; null is none. */
  table: ([number | null, number])[];
};

/** Stops every `background` request of this connection. Each then gets error -32800. */
export type CancelParams = {
};

/** It has no fields. */
export type CancelResult = {
};

/** A result for people to read. */
export type Card = {
  /** For a chat log. Users' text is escaped, and safe from Foundry's enrichment. */
  html: string;
  /** The same as plain text. */
  text: string;
};

/** A line to add to an action's card. */
export type CardNote = {
  /** For the table. It respects `conceal`. */
  text: string;
  /** The same with nothing concealed. */
  gm_text: string;
};

/** Use a power. */
export type Cast = {
  kind: "cast";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
  /** The target, or everyone in its area. With none and no point, it is cast on the caster. */
  targets?: Target[];
  /** The attacker's circumstances. */
  situation?: Situation;
  /** The GM's modifiers. */
  modifiers?: AttackAdjustment[];
  /** Aims a blast or pinning fire at a point. The targets are those near it. */
  point?: Point | null;
  /** Go before an attack that was just resolved: its result's `interruption.ticket`. */
  interrupts?: string | null;
  /** The power's id. */
  power: string;
  /** Spend an action point on the roll. In `choices`: on the defense, or with no defense on rolling with the impact, or else on a save. */
  action_point?: boolean;
};

/** A power that has been begun. */
export type Casting = {
  kind?: "casting";
  /** Melee rounds left. Absent: it has no timer. */
  rounds?: number | null;
  /** The id of whoever caused it. */
  source?: string | null;
  /** The power's id. */
  power?: string | null;
  /** The actions that have gone into it. */
  actions?: number;
};

/** Stop keeping up pinning fire. */
export type CeaseFire = {
  kind: "cease-fire";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
};

/** Speed a machine up, or slow it down. */
export type ChangeSpeed = {
  kind: "change-speed";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
  /** Its new speed. */
  speed: "stationary" | "cruising" | "flank" | "full";
};

/** The outcome of a roll against a number, such as `skill`, `save` or `morale`. */
export type CheckOutcome = {
  /** How it ended. `rolled` means that there was no number to reach. */
  result: "success" | "failure" | "critical" | "rolled" | "steady" | "cautious" | "afraid" | "fleeing" | "broken";
  /** The total of each roll. Empty where none was needed. */
  totals: number[];
  /** The first of them. */
  total: number | null;
  /** The percentage to roll at or under. */
  chance: number | null;
  /** The number to roll at or over. */
  needed: number | null;
};

/** A combatant's standing answers. It is asked nothing, and declines what is left out. */
export type Choices = {
  /** `none`, `parry`, `dodge`, `auto-dodge`, `simultaneous` or `shoot-down`. */
  defense?: string;
  /** The weapon to attack back or shoot down with. Absent: the first that is ready. */
  weapon?: string | null;
  /** Roll with a blunt or explosive hit whenever it can. */
  roll_with_impact?: boolean;
  /** Decoys to spend on dodging a volley. */
  decoys?: number;
  /** Spend an action point on the roll. In `choices`: on the defense, or with no defense on rolling with the impact, or else on a save. */
  action_point?: boolean;
};

/** A save against coma and death. */
export type ComaSave = {
  kind: "coma-save";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
  /** The GM's modifiers. */
  modifiers?: Adjustment[];
  /** The percent chance of each roll, as the GM judges the care given. */
  chance: number;
  /** Spend an action point on the roll. In `choices`: on the defense, or with no defense on rolling with the impact, or else on a save. */
  action_point?: boolean;
};

/** A character, creature or machine. It needs only a name and what the action uses. */
export type Combatant = {
  /** Shown on cards. */
  name: string;
  /** Experience level. */
  level?: number;
  /** Its attributes. */
  attributes?: Attributes;
  /** Hit points. */
  hp?: Pool | null;
  /** Structural damage capacity. */
  sdc?: Pool | null;
  /** Mega-damage capacity of the main body. Where present, it takes damage in place of both. */
  mdc?: Pool | null;
  /** Its actions. Absent: they are not counted. */
  actions?: ActionPool | null;
  /** Absent: a machine is medium, and a Cyclone or anyone on foot small. */
  size?: "small" | "medium" | "large" | "very-large" | null;
  /** This round's initiative total. */
  initiative?: number | null;
  /** Its bonuses. */
  bonuses?: Bonuses;
  /** The lowest natural roll that is a critical in melee. */
  melee_critical?: number | null;
  /** Its hand to hand style. */
  hand_to_hand?: "basic" | "expert" | "martial-arts" | "assassin" | "commando" | null;
  /** The weapon classes that it is trained in. */
  proficiencies?: string[];
  /** Special abilities and maneuvers, such as `auto-parry` and `double-tap`. */
  abilities?: string[];
  /** Percent chances, by the skill's name. */
  skills?: Record<string, number>;
  /** Such as `dead`, `immobile` or `afraid`. Those that no rule heeds are kept. */
  statuses?: string[];
  /** What lasts, by id. One that has ended is null. */
  effects?: Record<string, Inflicted | Committed | Casting | Breath | Drowning | Pinning | Knockout | Holding | Held | Ambushing | Spotted | Spotting | Steadied | LastCheck | BoughtInitiative | BoughtDodges | Staggered | InFlight | Plasma | Napalm | null>;
  /** Its armor. */
  armor?: Armor | null;
  /** Its weapons, by id. */
  weapons?: Record<string, Weapon>;
  /** The id of the combatant inside this machine, who must be in the same request. */
  pilot?: string | null;
  /** What only a machine has. */
  mecha?: Mecha | null;
  /** A machine's parts other than the main body, by id. */
  sections?: Record<string, Section>;
  /** The GM's free text. No rule reads it. */
  notes?: string | null;
  /** What to keep from the players. */
  conceal?: Conceal;
  /** Its layers, by id. One that has ended is null. */
  layers?: Record<string, Layer | null>;
  /** The percent of damage that it takes, by tag. `other` is for a hit with no tag listed. */
  resistances?: Record<string, number>;
  /** 1 M.D. costs its body 1 point, and not 100. */
  point_for_point?: boolean;
  /** Its regeneration. */
  regeneration?: Regeneration | null;
  /** The total that saves against the sight of it. */
  horror_factor?: number | null;
  /** The lowest natural roll with which a declared knockout stuns. */
  knockout?: number | null;
  /** The lowest natural roll with which a declared death blow lands as one. */
  death_blow?: number | null;
  /** By the class of weapon, such as `sword` or `rifle`. */
  weapon_bonuses?: Record<string, WeaponBonus>;
  /** Its pools, by id, such as `ppe` and `isp`. */
  pools?: Record<string, PowerPool>;
  /** Its powers, by id. */
  powers?: Record<string, Power>;
  /** The total that saves against its magic. */
  spell_strength?: number | null;
  /** How strong a psychic it is, which sets the total that it needs against psionics. */
  psychic?: "minor" | "major" | "master" | null;
  /** The total that its called strike needs. */
  called_strike?: number | null;
  /** The natural roll that its head shot needs. */
  head_shot?: number | null;
  /** Limits the `weapon-kata` ability to these weapons, by id or name. */
  kata_weapons?: string[];
  /** The natural roll at which its coldcock knocks out. */
  coldcock?: number | null;
  /** Its ranged combat training. Absent: the one that comes with its hand to hand style. */
  training?: "rogue" | "infantry" | "special-forces" | "sniper" | null;
  /** It had the Sniper skill when it was created. */
  sniper_from_creation?: boolean;
  /** Its side, which sets the seeker of missiles that name none. */
  faction?: "ef" | "df" | "asc" | "zentraedi" | "meltrandi" | "masters" | "invid" | null;
  /** The percent that its Combat Flying takes off a stunt's penalty. Absent: half of it. */
  combat_flying?: number | null;
  /** Its action points. Absent: one per level, which no prompt offers to spend. */
  action_points?: Stock | null;
  /** Whether napalm can set it alight. Absent: yes, unless it or its armor has M.D.C. */
  flammable?: boolean | null;
  /** Its superior and custom items. */
  gear?: Gear[];
  /** The gains of the Parkour skill have been added to this sheet. */
  parkour?: boolean | null;
  /** Its movement rate, which wounds lower. */
  movement?: Stock | null;
};

/** It has struck with both weapons, and has neither free to parry with. */
export type Committed = {
  kind?: "committed";
  /** Melee rounds left. Absent: it has no timer. */
  rounds?: number | null;
  /** The id of whoever caused it. */
  source?: string | null;
};

/** Asks how an action may turn out under two sets of rules. */
export type CompareParams = {
  /** Let the replies to later requests overtake this one's, and let `cancel` stop it. */
  background?: boolean;
  /** The table's rules. */
  rules?: Switches;
  /** Everyone involved, by id. */
  combatants?: Record<string, Combatant>;
  /** An attack, attacks made together, a check, or anything else with `targets`. */
  action: NewRound | Spend | Strike | Together | Board | Eject | EndFight | Rest | Repair | Rearm | Shoot | Reload | Launch | Skill | Save | ComaSave | Perception | GiveCondition | LiftCondition | Escape | Saves | Terrify | PickUp | RollDice | Damage | Heal | Undo | Correct | Redo | Cast | Meditate | Jump | HoldBreath | Surface | Rescue | CeaseFire | Hold | Intervene | Spot | Tactics | Morale | ChangeSpeed | Transform | Dock | Undock | ActionPoint | Award | GearWork | CriticalDamage | Refit | Mount | Parkour;
  /** Standing answers, by combatant id. Anyone else takes each prompt's default. */
  choices?: Record<string, Choices>;
  /** Answers to use in place of the defaults, by prompt id. */
  answers?: Record<string, string>;
  /** By combatant id: answers that it gives in place of the default if it can, best first. */
  preferences?: Record<string, string[]>;
  /** How much work to do before settling for an estimate. `quick` suits a form. */
  effort?: "full" | "quick";
  /** The rules to set beside `rules`. */
  other_rules: Switches;
};

/** One action under two sets of rules. */
export type Comparison = {
  /** Its odds under `rules` and under `other_rules`. If the request makes sense under just one, the other is refused, with an empty `rule`. */
  sides: [Odds | Refused, Odds | Refused];
  /** Nearest first. Empty unless the weapon has a range. */
  distances: AtDistance[];
  /** Each rule whose removal changes its side's odds, here or at one of the distances. */
  differences: Difference[];
  /** False if some distances or rules were not tried, because that would have taken too long. */
  complete: boolean;
};

/** What players must not learn from cards, prompts and refusals. */
export type Conceal = {
  /** Hide its name and the names of its equipment. */
  name?: boolean;
  /** Hide its remaining points, actions and ammunition, and its armor rating. */
  numbers?: boolean;
};

/** A condition that a rule can inflict. */
export type ConditionInfo = {
  /** The status that it shows as. */
  id: string;
  /** Its name. */
  title: string;
  /** What it does. */
  summary: string;
  /** The table wrote it. */
  own: boolean;
};

/** Change the damage that the history's first action dealt. The rest is played again. */
export type Correct = {
  kind: "correct";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The combatants that it is done to. */
  targets: Subject[];
  /** Actions in the order in which they were applied. Only the request's combatants change. */
  history: HistoryEntry[];
  /** A share of what was rolled, or each target's new damage in the same unit. */
  to: "none" | "half" | "rolled" | "double" | number;
};

/** The GM picks what a badly damaged machine, the actor, has lost. */
export type CriticalDamage = {
  kind: "critical-damage";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
  /** What fails. */
  result: "targeting_out" | "reactor_damaged" | "gear";
  /** For `gear`: the name of the item that is destroyed. */
  item?: string | null;
};

/** The GM deals damage. One roll serves all targets. */
export type Damage = {
  kind: "damage";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The combatants that it is done to. */
  targets: Subject[];
  /** Dice or a number, with a unit if it is not S.D.C. */
  amount: string;
  /** Go straight to the body. */
  ignore_armor?: boolean;
  /** What kind of damage it is, such as `fire`. */
  tags?: string[];
};

/** One amount of damage. */
export type DamageChance = {
  /** The sum of all hits on the target, in the weapon's unit and before armor. */
  damage: number;
  /** Its probability. */
  chance: number;
  /** The probability times `denominator`, in digits because it can pass 64 bits. */
  weight: string;
};

/** The damage that an action dealt to one combatant, which `correct` can change. */
export type DamageDealt = {
  /** Its id. */
  combatant: string;
  /** As it was rolled, before armor. */
  amount: number;
};

/** The outcome of an action with no roll. The updates tell the rest. */
export type DeedOutcome = {
  /** The ids of the combatants that changed. */
  changed: string[];
  /** The saves that it forced, in order. */
  saves: SaveRow[];
  /** For `jump`: the length of a running jump. */
  running_ft: number | null;
  /** For `jump`: the length of a standing jump. */
  standing_ft: number | null;
  /** For `jump`: the height of a leap. */
  upward_ft: number | null;
  /** For `hold-breath`: the melee rounds that it lasts. */
  rounds: number | null;
};

/** Dice of one size, thrown together. */
export type Dice = {
  /** The size of the die. */
  sides: number;
  /** What each showed. */
  faces: number[];
};

/** A rule that the two sets treat differently, and that changes these odds. */
export type Difference = {
  /** Its id. */
  rule: string;
  /** Its name. */
  title: string;
  /** What it does. */
  summary: string;
  /** The set that has it. Null if both have it, with different options or shooters. */
  only_in: "rules" | "other_rules" | null;
};

/** Join an Alpha and a Beta. */
export type Dock = {
  kind: "dock";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
  /** The other machine's id. */
  partner: string;
};

/** Passed out for want of air. */
export type Drowning = {
  kind?: "drowning";
  /** Melee rounds left. Absent: it has no timer. */
  rounds?: number | null;
  /** The id of whoever caused it. */
  source?: string | null;
};

/** Leave a machine. The actor is the machine or its pilot. */
export type Eject = {
  kind: "eject";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
};

/** End the fight for every combatant in the request. */
export type EndFight = {
  kind: "end-fight";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
};

/** One line of working. */
export type Entry = {
  /** The id of the rule behind it. */
  rule: string;
  /** What it is, in the players' words. */
  label: string;
  /** What it does to the running total. `dice` adds, `note` does nothing, and all round down. */
  op: "start" | "dice" | "add" | "times" | "divide" | "percent" | "at-least" | "at-most" | "note";
  /** The number that `op` uses. */
  value: number;
  /** Why it does not count, if it does not. */
  dropped: string | null;
  /** For `dice`: the index in `rolls`. */
  roll: number | null;
  /** It tells a number that the step's combatant may be concealing. */
  private: boolean;
};

/** What went wrong. */
export type ErrorBody = {
  /** A JSON-RPC code, or one of ours. Ours are -32001 (not paired), -32002 (wrong secret), -32003 (wrong protocol) and -32800 (cancelled). */
  code: number;
  /** A sentence that a GM can act on. It conceals nothing. */
  message: string;
  data: ErrorData;
};

/** Where the fault is. */
export type ErrorData = {
  /** A JSON Pointer into the request's `params`. Empty where the fault has no one place. */
  pointer: string;
};

/** Break out of being entangled. */
export type Escape = {
  kind: "escape";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
  /** The GM's modifiers. */
  modifiers?: Adjustment[];
  /** Spend an action point on the roll. In `choices`: on the defense, or with no defense on rolling with the impact, or else on a save. */
  action_point?: boolean;
};

/** Combatants to write as a roster. */
export type ExportParams = {
  /** By id. Absent: the template, with its invented rows. */
  combatants?: Record<string, Combatant> | null;
  /** Whether to write the ids, by which a later import knows each row. */
  ids?: boolean;
};

/** A roster that `import` reads back as the same combatants. */
export type ExportResult = {
  /** Save it as UTF-8. It starts with a byte-order mark, which Excel needs. */
  csv: string;
};

/** One line of a preview. */
export type Fact = {
  /** Such as `Hit Points`. */
  label: string;
  /** Such as `18 of 22`. */
  text: string;
};

/** Something that a table's own rule can test, or count by. */
export type FactInfo = {
  /** Its name in a rule, such as `attack.distance_ft`. */
  id: string;
  /** Its plain name, which fits after "when". */
  label: string;
  /** What kind of value it has. */
  type: "number" | "text" | "flag" | "list";
  /** The tests that suit it, such as `at_most`. */
  comparisons: string[];
  /** What follows one of its numbers. */
  unit: string;
  /** What to call each value, where it can have no others. */
  choices: Record<string, string>;
  /** Some of its values, where it can have any. */
  examples: string[];
};

/** What must be true of one fact. An absent fact passes only `is_not` and `lacks`. */
export type FactTest = {
  /** A fact that the `rules` method lists, such as `attack.distance_ft`. */
  fact: string;
  /** A value, or a list of which any will do. Text matches in any case. */
  is?: boolean | number | string | (number | string)[] | null;
  /** A value, or a list of which none may match. */
  is_not?: boolean | number | string | (number | string)[] | null;
  /** The lowest number that passes. */
  at_least?: number | null;
  /** The highest number that passes. */
  at_most?: number | null;
  /** For a fact that is a list: an entry, or several of which any will do. */
  has?: boolean | number | string | (number | string)[] | null;
  /** For a fact that is a list: an entry, or several, that must not be in it. */
  lacks?: boolean | number | string | (number | string)[] | null;
};

/** One number, without the rule and with it. */
export type Figure = {
  /** What it is. */
  label: string;
  /** A chance is from 0 to 1. */
  kind: "chance" | "mean" | "number";
  /** Without the rule, and with it. Null where the action is refused. */
  values: [number | null, number | null];
};

/** An action that the card asks the GM to take. */
export type FollowUp = {
  /** What to call it. */
  label: string;
  /** The action's `kind`. */
  kind: string;
  /** The action's `actor`. */
  actor: string;
};

/** Something that a rule in force would take into account, for a form to ask. */
export type FormQuestion = {
  /** The kind of action that it bears on. */
  kind: string;
  /** Its place in the action. `target.` stands for each entry of `targets`. */
  path: string;
  /** What to call it. */
  label: string;
  /** How to ask. `many` is a list of choices, and `token` and `tokens` name combatants. */
  type: "checkbox" | "number" | "text" | "select" | "many" | "token" | "tokens";
  /** Whether the action needs it. */
  required: boolean;
  /** For `select` and `many`: what to show for each value. */
  choices: Record<string, string>;
  /** The maneuver that it belongs to, if any. Empty: it is for a plain attack alone. */
  maneuver: string | null;
};

/** A house rule from a real table, to start from. */
export type GalleryEntry = {
  /** Its name. */
  title: string;
  /** It as an entry of `rules.custom`. Null if it is an option of a built-in rule. */
  rule: Record<string, JsonValue> | null;
  /** What it sets in `rules.options`. */
  options: Record<string, Record<string, JsonValue>>;
};

/** An item that is better made than most, or tuned to one user. */
export type Gear = {
  /** Shown on cards. */
  name: string;
  /** A skill, or `strike`, `parry`, `dodge`, `roll`, `initiative`, `perception` or a save. */
  applies_to: string;
  /** For `strike`: the id of the only weapon that it helps. */
  weapon?: string | null;
  /** The name of whoever it was tuned for. */
  custom_for?: string | null;
  /** Botched and destroyed items give nothing, and jury-rigged ones half. */
  condition?: "sound" | "botched" | "jury-rigged" | "destroyed";
  /** Failed attempts at the work that is under way on it. */
  failures?: number;
  /** It is of superior make. */
  superior?: boolean;
  /** It works together with the other chained items. */
  chained?: boolean;
};

/** Work on a superior or custom item. */
export type GearWork = {
  kind: "gear-work";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
  /** The GM's modifiers. */
  modifiers?: Adjustment[];
  /** Its name in `gear`. */
  item: string;
  /** `superior` and `custom` make it so. */
  job: "superior" | "custom" | "repair" | "salvage" | "jury-rig";
  /** The skill to roll. A repair needs none. */
  skill?: string | null;
  /** The id of whoever has the item. Absent: the actor. */
  owner?: string | null;
  /** What the job would take on an ordinary item. */
  hours?: number | null;
  /** What an ordinary repair would cost, or what the botched materials did. */
  cost?: number | null;
  /** Spend an action point on the roll. In `choices`: on the defense, or with no defense on rolling with the impact, or else on a save. */
  action_point?: boolean;
};

/** The GM gives a condition. */
export type GiveCondition = {
  kind: "inflict";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The combatants that it is done to. */
  targets: Subject[];
  /** The condition's id. */
  condition: string;
  /** Dice or a number, rolled once for all. Absent: until it is lifted or the fight ends. */
  rounds?: string | number | null;
};

/** Protection that a power puts on its targets. */
export type GivenLayer = {
  /** The percent of damage that it takes, by tag. `other` is for a hit with no tag listed. */
  resistances?: Record<string, number>;
  /** Its points. */
  points: number;
  /** Whether they are S.D.C. or M.D.C. */
  unit?: "sdc" | "md";
  /** How long it lasts. */
  rounds?: number | null;
  /** Worn armor is at 0. A higher order is further out. */
  order?: number;
};

/** The GM heals. One roll serves all targets. */
export type Heal = {
  kind: "heal";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The combatants that it is done to. */
  targets: Subject[];
  /** Dice or a number. A unit picks the pool; with none, hit points fill first, then S.D.C. */
  amount: string;
};

/** It held in the last round. */
export type Held = {
  kind?: "held";
  /** Melee rounds left. */
  rounds?: number | null;
  /** The id of whoever caused it. */
  source?: string | null;
  /** The opponent's id. */
  target?: string | null;
  /** The actions that it left unused. */
  actions?: number | null;
  /** The opponent's initiative, for as long as that keeps it from those actions. */
  to_beat?: number | null;
};

/** Pairs a connection. Nothing else is served before it succeeds. */
export type HelloParams = {
  /** The protocol that the client speaks: 1. */
  protocol: number;
  /** The pairing secret. */
  secret: string;
  /** The game that the client serves. Keys and roles are per world. */
  world: string;
};

/** The connection is paired. */
export type HelloResult = {
  /** The sidecar's version. */
  version: string;
  /** The methods that it serves. */
  methods: string[];
  /** The most that a request may hold, by name. */
  limits: Record<string, number>;
  /** One connection per world is `serving`. The rest should leave clicks to it. */
  role: "serving" | "standby";
};

/** An action whose result was applied. */
export type HistoryEntry = {
  /** Any name that no other entry has. */
  id: string;
  /** The `text` of its result's `receipt`, or what that was last revised to. */
  receipt?: string | null;
  /** Its updates, if it has no receipt. Its damage is then inferred from them. */
  updates?: PastUpdate[];
  /** The ids of those whose updates were never written. */
  skipped?: string[];
};

/** Drop behind an opponent in this round's order. */
export type Hold = {
  kind: "hold";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
  /** The opponent's id. */
  opponent: string;
};

/** Go without air, until the actor surfaces or is rescued. */
export type HoldBreath = {
  kind: "hold-breath";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
};

/** It has dropped behind an opponent in this round. */
export type Holding = {
  kind?: "holding";
  /** Melee rounds left. */
  rounds?: number | null;
  /** The id of whoever caused it. */
  source?: string | null;
  /** The opponent's id. */
  target?: string | null;
};

/** A roster, stat blocks, or combatants as JSON. Give either `text` or `base64`. */
export type ImportParams = {
  /** What to do with figures such as `P.S. 3D6`. Absent: they are left out. */
  dice?: "average" | "roll" | null;
  /** How many to make of each combatant that has such figures. */
  individuals?: number;
  /** By id, new text for some of a combatant's `figures`, by their labels. */
  corrections?: Record<string, Record<string, string>>;
  /** Read even what is refused, at this field, as too much at once. It can take many seconds. */
  at_length?: boolean;
  /** What was pasted. */
  text?: string | null;
  /** A file's bytes: text, or an `.xlsx` workbook. */
  base64?: string | null;
  /** The code page of a file that is not Unicode, such as `cp1251`. Absent: `cp1252`. */
  encoding?: string | null;
};

/** What was read, and what was not. */
export type ImportResult = {
  /** What the text was taken for. */
  form: "roster" | "stat-block" | "json";
  /** By id, each valid in a `roll`. Empty if there are `faults`. */
  combatants: Record<string, Record<string, any>>;
  /** Each combatant in words, by id. */
  previews: Record<string, Fact[]>;
  /** A roster's bad cells, which must be corrected before any of it is imported. */
  faults: Remark[];
  /** Every part that is in no field. A combatant's are in its `notes` too. */
  unread: Remark[];
  /** How a part was read, wherever the text leaves room for doubt. */
  notes: Remark[];
  /** The code page that the file was read in. Null for Unicode. */
  encoding: string | null;
  /** By id, a sentence for each thing that it lacks for a fight. None: it is ready. */
  missing: Record<string, string[]>;
  /** By id, the figures that were given as dice. */
  dice: Record<string, Fact[]>;
  /** For each id in `corrections`, its figures as the cells of a roster. */
  figures: Record<string, Fact[]>;
  /** The ids that the text gave. The others were made from the names. */
  given_ids: string[];
  /** The paths of the fields that a roster has columns for, such as `weapons.*.damage`. Of these an empty cell says that there is none, and of the others the roster says nothing. */
  columns: string[];
};

/** Smart missiles that will come round again. */
export type InFlight = {
  kind?: "missiles";
  /** Melee rounds left. Absent: it has no timer. */
  rounds?: number | null;
  /** The id of whoever caused it. */
  source?: string | null;
  /** The id of the weapon that launched them. */
  weapon?: string | null;
  /** The target's id. */
  target?: string | null;
  /** How many there are. */
  count?: number | null;
  /** How often they have come round. */
  tries?: number | null;
  /** How far off the target was at launch. */
  distance_ft?: number | null;
};

/** A condition that a rule or the GM put on a combatant. */
export type Inflicted = {
  kind?: "condition";
  /** Melee rounds left. Absent: it has no timer. */
  rounds?: number | null;
  /** The id of whoever caused it. */
  source?: string | null;
  /** The condition's id. */
  condition: string;
  /** The total that breaks out of it. */
  strength?: number | null;
  /** What it does only once is done. */
  used?: boolean | null;
};

/** Where the module goes. */
export type InstallParams = {
  /** The User Data Path of a Foundry on the sidecar's computer. Absent: the usual one. */
  foundry_data?: string | null;
  /** Report what is there, and write nothing. */
  check_only?: boolean;
  /** Install the game system too. One that is there already is updated in any case. */
  with_system?: boolean;
};

/** What a Foundry data folder holds. */
export type InstallResult = {
  /** The folder. Null if a check found none in the usual place. */
  foundry_data: string | null;
  /** How the module there compares with the sidecar's own, file by file. */
  state: "absent" | "different" | "current";
  /** The same for the game system. */
  system_state: "absent" | "different" | "current";
};

/** An attack can be interrupted until the next action. */
export type Interruption = {
  /** The initiative that an interrupter must be above. */
  above: number;
  /** Opaque. It goes in the interrupt's `interrupts`, and conceals nothing. */
  ticket: string;
};

/** The 95% confidence interval of each estimate, as its two ends. */
export type Intervals = {
  /** For `hit`. */
  hit: [number, number];
  /** For `critical`. */
  critical: [number, number];
  /** For `down`. */
  down: [number, number] | null;
  /** For `mean_damage`. */
  mean_damage: [number, number];
};

/** Interrupt an attack that was just resolved, to defend its target. */
export type Intervene = {
  kind: "intervene";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
  /** The `interruption.ticket` of the attack's result. */
  interrupts: string;
  /** `block` takes the hit in the target's place. */
  defense?: "dodge" | "parry" | "block";
  /** The id of the one to defend. Absent: the first who is hit. */
  ally?: string | null;
  /** Spend an action point on the roll. In `choices`: on the defense, or with no defense on rolling with the impact, or else on a save. */
  action_point?: boolean;
};

export type JsonValue = any;

/** Find how far the actor can jump. */
export type Jump = {
  kind: "jump";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
};

/** Out cold for some rounds. */
export type Knockout = {
  kind?: "knockout";
  /** Melee rounds left. Absent: it has no timer. */
  rounds?: number | null;
  /** The id of whoever caused it. */
  source?: string | null;
};

/** How its last morale check went. */
export type LastCheck = {
  kind?: "morale";
  /** Melee rounds left. Absent: it has no timer. */
  rounds?: number | null;
  /** The id of whoever caused it. */
  source?: string | null;
  /** It passed. */
  passed?: boolean | null;
};

/** A volley of missiles. */
export type Launch = {
  kind: "launch";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
  /** The target, followed by anyone else in a blast or a spray. Only a point needs none. */
  targets: Target[];
  /** The attacker's circumstances. */
  situation?: Situation;
  /** The GM's modifiers. */
  modifiers?: AttackAdjustment[];
  /** Aims a blast or pinning fire at a point. The targets are those near it. */
  point?: Point | null;
  /** Go before an attack that was just resolved: its result's `interruption.ticket`. */
  interrupts?: string | null;
  /** The id of a weapon whose class is `missile`. */
  weapon: string;
  /** Missiles in the volley. */
  count?: number;
  /** Spend an action point on the roll. In `choices`: on the defense, or with no defense on rolling with the impact, or else on a save. */
  action_point?: boolean;
  /** Split the volley among the targets, four to a cluster. */
  cluster?: boolean;
};

/** Protection besides worn armor, such as a force field. */
export type Layer = {
  /** The percent of damage that it takes, by tag. `other` is for a hit with no tag listed. */
  resistances?: Record<string, number>;
  /** Shown on cards. */
  name?: string;
  /** Points left. */
  value?: number;
  /** Points when whole. */
  max?: number;
  /** Whether its points are S.D.C. or M.D.C. */
  unit?: "sdc" | "md";
  /** A strike total above this passes it by. */
  rating?: number | null;
  /** Worn armor is at 0. A higher order is further out, and a negative one beneath it. */
  order?: number;
  /** It ends as this many new rounds have begun, or with the fight. */
  rounds?: number | null;
};

/** The GM lifts a condition. */
export type LiftCondition = {
  kind: "lift";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The combatants that it is done to. */
  targets: Subject[];
  /** The condition's id. */
  condition: string;
};

/** A fire mode with figures of its own. */
export type ListedMode = {
  /** Shown on cards in place of the mode's id. */
  name?: string | null;
  /** Rounds fired. More than one makes it a burst. */
  rounds?: number;
  /** Damage of the whole burst, by default the weapon's. With no unit it takes the weapon's. */
  damage?: string | null;
  /** Actions that it costs. */
  actions?: number;
  /** Added to the strike roll, on top of the bonus for an aimed shot or a burst. */
  strike?: number;
  /** Its blast radius in feet, in place of the weapon's. */
  blast_ft?: number | null;
};

/** Marks a combatant as a machine. */
export type Mecha = {
  /** What it is, such as `Alpha` or `Invid Scout`, for the rules that go by that. */
  model?: string | null;
  /** The id of the mode that it is in. */
  mode?: string | null;
  /** It is worn as a Cyclone is, so its rider shoots as if on foot. Its `model` may say so too. */
  cyclone?: boolean;
  /** Its modes, by id. */
  modes?: Record<string, MechaMode>;
  /** Its targeting computer has failed. */
  targeting_out?: boolean;
  /** How fast it is going. */
  speed?: "stationary" | "cruising" | "flank" | "full" | null;
  /** Its top speed. */
  top_mph?: number | null;
  /** It is joined to another machine. */
  docked?: boolean | null;
  /** What its sensors add to protoculture seekers. */
  sensor_bonus?: number;
  /** Its reactor leaks, which draws radiation seekers. */
  reactor_damaged?: boolean;
  /** Loads of chaff and flares. Absent: the campaign pack's standard load. */
  decoys?: Stock | null;
};

/** What one of a machine's modes adds to its pilot's numbers. */
export type MechaMode = {
  /** Extra actions per round. */
  actions?: number;
  /** Extra bonuses. */
  bonuses?: Bonuses;
};

/** Each pool of each target gets its hourly points. */
export type Meditate = {
  kind: "meditate";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The combatants that it is done to. */
  targets: Subject[];
  /** Hours of meditation. */
  hours?: number;
};

/** A morale check. */
export type Morale = {
  kind: "morale";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
  /** The GM's modifiers. */
  modifiers?: Adjustment[];
  /** What the sheet cannot tell. `mega-damage` means facing such weapons. */
  factors?: ("assisting-teammate" | "assisting-loved-one" | "desperate" | "mega-damage")[];
  /** How much a leader inspires or demoralizes. */
  leader?: -3 | -2 | -1 | 0 | 2 | 3 | 4;
  /** Spend an action point on the roll. In `choices`: on the defense, or with no defense on rolling with the impact, or else on a save. */
  action_point?: boolean;
};

/** Mount a backpack on the actor's armor. */
export type Mount = {
  kind: "mount";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
  /** The pack's name. Absent: take it off. */
  item?: string | null;
};

/** Napalm that burns for some rounds. */
export type Napalm = {
  kind?: "napalm";
  /** Melee rounds left. Absent: it has no timer. */
  rounds?: number | null;
  /** The id of whoever caused it. */
  source?: string | null;
  /** The unit of its damage. */
  unit?: "sdc" | "md" | "hp" | null;
  /** The section that it is on. */
  section?: string | null;
  /** It is inside the armor. */
  past_armor?: boolean | null;
  /** Its damage in each round. */
  dice?: string | null;
};

/** Start a melee round for every combatant in the request. */
export type NewRound = {
  kind: "new-round";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** Which round of the fight this is. */
  round?: number;
  /** The ids of those who go first in round 1. */
  ambushers?: string[];
  /** Lists of ids. All in a list take the initiative that its first rolls. */
  groups?: string[][];
  /** Totals that are given and not rolled, by id. */
  initiative?: Record<string, number>;
};

/** How an action may turn out. */
export type Odds = {
  status: "ready";
  /** False if the figures are estimates from `samples` trial rolls. */
  exact: boolean;
  /** How many trials an estimate is from. */
  samples: number | null;
  /** Each target, and then anyone else that may be attacked in return. */
  targets: TargetOdds[];
  /** For a check: the chance of each `result` that its outcome can have. */
  results: Record<string, number>;
  /** For a check: the chance of passing it. */
  success: number | null;
  /** The 95% confidence interval of `success`, if that is an estimate. */
  success_interval: [number, number] | null;
};

/** Asks how an action may turn out. Nothing is rolled, spent or journalled. */
export type OddsParams = {
  /** Let the replies to later requests overtake this one's, and let `cancel` stop it. */
  background?: boolean;
  /** The table's rules. */
  rules?: Switches;
  /** Everyone involved, by id. */
  combatants?: Record<string, Combatant>;
  /** An attack, attacks made together, a check, or anything else with `targets`. */
  action: NewRound | Spend | Strike | Together | Board | Eject | EndFight | Rest | Repair | Rearm | Shoot | Reload | Launch | Skill | Save | ComaSave | Perception | GiveCondition | LiftCondition | Escape | Saves | Terrify | PickUp | RollDice | Damage | Heal | Undo | Correct | Redo | Cast | Meditate | Jump | HoldBreath | Surface | Rescue | CeaseFire | Hold | Intervene | Spot | Tactics | Morale | ChangeSpeed | Transform | Dock | Undock | ActionPoint | Award | GearWork | CriticalDamage | Refit | Mount | Parkour;
  /** Standing answers, by combatant id. Anyone else takes each prompt's default. */
  choices?: Record<string, Choices>;
  /** Answers to use in place of the defaults, by prompt id. */
  answers?: Record<string, string>;
  /** By combatant id: answers that it gives in place of the default if it can, best first. */
  preferences?: Record<string, string[]>;
  /** How much work to do before settling for an estimate. `quick` suits a form. */
  effort?: "full" | "quick";
  /** For `player`, whoever conceals its numbers is a blank sheet, unless it is the actor. */
  audience?: "gm" | "player";
};

/** One way to attack. */
export type Offer = {
  /** The action's `kind`. */
  kind: "strike" | "shoot" | "launch" | "cast";
  /** The weapon's id, or for `cast` the power's. Null is bare hands. */
  weapon: string | null;
  /** The weapon's name. */
  weapon_name: string;
  /** For `shoot`: the action's `mode`. */
  mode: string;
  /** The action's `maneuver`. Empty for a plain attack. */
  maneuver: string[];
  /** The maneuvers' names. */
  maneuver_name: string;
  /** The mode's name and cost. */
  label: string;
  /** The actions that it costs. */
  actions: number;
  /** The ammunition that it spends. */
  rounds: number;
  /** The id of the rule that offers it, or that refuses it if it is unavailable. */
  rule: string;
  /** The radius that its blast or its fire covers. */
  area_ft: number | null;
  /** It harms nobody, so with nobody targeted it can be used on the actor without asking. */
  on_self: boolean;
  /** The distance beyond which a form should point out that the target is far for a blow. */
  reach_ft: number | null;
  /** Why it would be refused just now. It conceals nothing. */
  unavailable: string | null;
};

/** Asks which attacks a combatant has. Nothing is rolled, spent or journalled. */
export type OffersParams = {
  /** The table's rules. */
  rules?: Switches;
  /** The actor, and its pilot if it has one. */
  combatants: Record<string, Combatant>;
  /** The actor's id. */
  actor: string;
  /** Missiles in the volley that is being weighed. */
  count?: number;
};

/** A combatant's attacks. */
export type OffersResult = {
  /** Each weapon in each mode, plain and with each maneuver. */
  offers: Offer[];
  /** What else to ask. */
  facts: FormQuestion[];
  /** The skills that it can roll. */
  skills: string[];
  /** The kinds of action to keep at hand for it: the common ones, and those it has a use for. */
  shortlist: string[];
  /** What the rules derive from the sheet, or find wrong with it. */
  notes: string[];
  /** Those of `notes` that tell of something wrong. */
  warnings: string[];
};

/** Something that a table's own rule can do. */
export type OperationInfo = {
  /** Its field in the rule's `then`. */
  id: string;
  /** It in words, with `{value}` where the value goes. */
  wording: string;
  /** What kind of value that is. */
  takes: "number" | "number-or-dice" | "flag" | "sentence" | "inflicts";
};

/** A number or switch that a table can change. */
export type OptionInfo = {
  /** Its key in `options`. */
  name: string;
  /** What it sets. */
  description: string;
  /** Its value unless the table changes it. A pack that is in play may have set it. */
  default: JsonValue;
  /** Its value at this table. */
  value: JsonValue;
  /** What to call each value, if it has only a few. */
  choices: Record<string, string>;
};

/** A set of rules. */
export type PackInfo = {
  /** Its public id. */
  id: string;
  /** Its name. */
  title: string;
  /** What it covers. */
  summary: string;
  /** It is one table's house rules, and not a part or an edition of the game. */
  from_a_table: boolean;
};

/** Add the gains of the Parkour skill to the sheet. */
export type Parkour = {
  kind: "parkour";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
};

/** One of a result's `updates`. */
export type PastUpdate = {
  /** The combatant's id. */
  combatant: string;
  /** A dotted path. */
  path: string;
  /** The value that it found. */
  before: JsonValue;
  /** The value that it wrote. */
  after: JsonValue;
};

/** A number that grows with a fact. */
export type Per = {
  /** A fact that is a number. */
  per: string;
  /** How much of the fact earns `gives`. What is left over earns nothing. */
  every?: number;
  /** What each `every` earns. */
  gives?: number;
};

/** A perception check. */
export type Perception = {
  kind: "perception";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
  /** The GM's modifiers. */
  modifiers?: Adjustment[];
  /** The total to reach. Absent: the GM judges the total. */
  needed?: number | null;
  /** Spend an action point on the roll. In `choices`: on the defense, or with no defense on rolling with the impact, or else on a save. */
  action_point?: boolean;
};

/** Recover what was knocked out of the actor's hands. */
export type PickUp = {
  kind: "pick-up";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
};

/** Pinning fire that is kept up from round to round. */
export type Pinning = {
  kind?: "pinning";
  /** Melee rounds left. Absent: it has no timer. */
  rounds?: number | null;
  /** The id of whoever caused it. */
  source?: string | null;
  /** The weapon's id. */
  weapon?: string | null;
  /** The fire mode. */
  mode?: string | null;
  /** The ammunition that each round takes. */
  ammo?: number | null;
  /** The actions that each round takes. */
  actions?: number | null;
  /** This round's burst is paid for and has not been resolved yet. */
  paid?: boolean | null;
};

/** Plasma that burns once more. */
export type Plasma = {
  kind?: "plasma";
  /** Melee rounds left. */
  rounds?: number | null;
  /** The id of whoever caused it. */
  source?: string | null;
  /** The unit of its damage. */
  unit?: "sdc" | "md" | "hp" | null;
  /** The section that it is on. */
  section?: string | null;
  /** It is inside the armor. */
  past_armor?: boolean | null;
  /** Its damage. */
  count?: number | null;
};

/** A spot on the map that an area attack is aimed at. */
export type Point = {
  /** Feet from the attacker. Absent: range is not checked. */
  distance_ft?: number | null;
};

/** Points that damage takes away. */
export type Pool = {
  /** What is left. Hit points can fall below zero. */
  value: number;
  /** The figure when unhurt. */
  max: number;
};

/** A spell, a psionic or super power, or a breath weapon. */
export type Power = {
  /** Shown on cards. */
  name: string;
  /** The points that casting it spends. */
  cost?: number;
  /** The id of the pool that pays. */
  pool?: string | null;
  /** The actions that casting it takes. */
  actions?: number;
  /** Its range in feet. Absent: range is not checked. */
  range_ft?: number | null;
  /** Makes it an area, where everyone inside gets its full effect. */
  radius_ft?: number | null;
  /** How it reaches its targets. */
  hits?: "always" | "strike" | "dodge" | "save";
  /** For `strike`: the only bonus to the roll. */
  bonus?: number;
  /** For `save`: the bonus that the target rolls with. */
  save?: "magic" | "psionics" | "poison" | "disease" | "insanity" | "horror" | "initiative" | "strike" | "shoot" | "damage" | "parry" | "dodge" | "auto_dodge" | "roll" | "pull" | "perception" | null;
  /** The total that dodges it or saves against it. */
  needs?: number | null;
  /** How much of the damage is taken by whoever saves. */
  on_save?: "none" | "half";
  /** Its damage. No unit means S.D.C. */
  damage?: string | null;
  /** What it heals, as the GM's healing does. */
  heal?: string | null;
  /** A condition that it gives. */
  inflicts?: Affliction | null;
  /** A layer that it puts on each target. */
  layer?: GivenLayer | null;
  /** What kind of damage it does. */
  tags?: string[];
  /** The figures that are per level of the caster. */
  per_level?: ("damage" | "heal" | "range_ft" | "inflicts.rounds" | "layer.points" | "layer.rounds")[];
  /** Its damage passes armor and layers by. */
  ignore_armor?: boolean;
};

/** Points that powers spend, such as P.P.E. */
export type PowerPool = {
  /** Shown on cards in place of its id. */
  name?: string | null;
  /** What is left. */
  value: number;
  /** What it holds when full. */
  max: number;
  /** What an hour of meditation restores. */
  per_hour?: number;
};

/** A ready choice of house rules. */
export type Preset = {
  /** Its public id. */
  id: string;
  /** Its name. */
  title: string;
  /** What it covers. */
  summary: string;
  /** The switches, as a request's `rules` takes them. */
  rules: Record<string, JsonValue>;
  /** Its switches in an earlier release, if they differ. A table may still have those. */
  formerly: Record<string, JsonValue> | null;
};

/** A question for whoever plays a combatant. */
export type Prompt = {
  /** The key for its answer in `answers`. */
  id: string;
  /** The id of the combatant who decides. */
  combatant: string;
  /** The question. */
  text: string;
  /** The legal answers. */
  options: string[];
  /** What to show for each answer. */
  labels: Record<string, string>;
  /** The answers for which the combatant then rolls a d20. */
  rolled: string[];
  /** The answer to send if nobody replies. */
  default: string;
};

/** The odds of one prompt's answers. */
export type PromptOdds = {
  /** The prompt's id. */
  id: string;
  /** False if any figure is an estimate. */
  exact: boolean;
  /** By answer. */
  options: Record<string, AnswerOdds>;
};

/** Asks what each answer to a waiting roll's prompts would lead to. */
export type PromptOddsParams = {
  /** Let the replies to later requests overtake this one's, and let `cancel` stop it. */
  background?: boolean;
  /** The key of a roll whose result is `awaiting`. */
  key: string;
  /** For `player`, `mean_damage` and `down` are null if anyone else conceals its numbers. */
  audience?: "gm" | "player";
};

/** The odds of a waiting roll's answers. */
export type PromptOddsResult = {
  /** An entry for each of the first 10 prompts, if it is about a strike already rolled. */
  prompts: PromptOdds[];
};

/** Refill every magazine, rack and stock of spares. */
export type Rearm = {
  kind: "rearm";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The combatants that it is done to. */
  targets: Subject[];
};

/** What it takes to undo or correct an action. */
export type Receipt = {
  /** Opaque. It goes in a `history`, and conceals nothing. */
  text: string;
  /** The ids of those whom it concerns. An undo needs their sheets. */
  combatants: string[];
  /** Whom it dealt damage to. */
  hits: DamageDealt[];
};

/** Apply results to sheets that have changed since they were worked out. */
export type Redo = {
  kind: "redo";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** Actions in the order in which they were applied. Only the request's combatants change. */
  history: HistoryEntry[];
};

/** Give a machine's sheet the campaign's figures for its model. */
export type Refit = {
  kind: "refit";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
};

/** A rule forbids the action. Nothing is spent. */
export type Refused = {
  status: "refused";
  /** The rule's id. */
  rule: string;
  /** Why, and what to do. It respects `conceal`. */
  message: string;
  /** The same with nothing concealed. */
  gm_message: string;
  /** For `undo` and `correct`: the ids of the later actions that would have to be undone too. */
  later: string[];
};

/** How fast a body heals in a fight. */
export type Regeneration = {
  /** Dice or a number. */
  amount: string;
  /** It heals as each round begins whose number divides by this. */
  every?: number;
};

/** Refill a weapon's magazine. */
export type Reload = {
  kind: "reload";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
  /** The weapon's id. */
  weapon: string;
};

/** Something to tell the GM about a part of the text. */
export type Remark = {
  /** Such as `Line 4` or `Row 3, column Hit Points`. Empty for the text as a whole. */
  place: string;
  /** The part as it was written. It may be empty. */
  text: string;
  /** A sentence about it. */
  message: string;
  /** The id of the combatant that it is about, if it is about one. */
  combatant: string | null;
  /** False for what cannot change a fight, such as an alignment. */
  matters: boolean;
};

/** Restore machines, their sections and armor. */
export type Repair = {
  kind: "repair";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The combatants that it is done to. */
  targets: Subject[];
  /** Points for each damaged part. Absent: repair in full. */
  points?: number | null;
};

/** The actor, who is drowning, is brought to air and saves against coma. */
export type Rescue = {
  kind: "rescue";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
  /** The GM's modifiers. */
  modifiers?: Adjustment[];
  /** The percent chance of each roll, as the GM judges the care given. */
  chance: number;
  /** Spend an action point on the roll. In `choices`: on the defense, or with no defense on rolling with the impact, or else on a save. */
  action_point?: boolean;
};

/** The action took place. */
export type Resolved = {
  status: "resolved";
  /** What happened. */
  outcome: AttackOutcome | RoundOutcome | CheckOutcome | AmountOutcome | DeedOutcome | RevisionOutcome;
  /** Every roll, in order. */
  rolls: RollRecord[];
  /** The working behind every total. It conceals nothing. */
  trace: Step[];
  /** The card for the table. It respects `conceal`. */
  card: Card;
  /** The complete card. Show it to the GM alone. */
  gm_card: Card;
  /** What to write to the combatants. */
  updates: Update[];
  /** Where a rule lets others interrupt this attack. */
  interruption: Interruption | null;
  /** What the GM should decide next. */
  follow_ups: FollowUp[];
  /** Null if it concerns no sheet, or itself revises other actions. */
  receipt: Receipt | null;
  /** The dice that have fallen, for a rerun's `fallen`. */
  fallen: string | null;
};

/** Recover hit points and S.D.C. over days. */
export type Rest = {
  kind: "rest";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The combatants that it is done to. */
  targets: Subject[];
  /** Days of rest. */
  days?: number;
};

/** An action as it has been worked out again. */
export type RevisedReceipt = {
  /** It replaces the action's receipt. */
  text: string;
  /** Where it now comes to something else than its card says. They replace any earlier notes. */
  notes: CardNote[];
};

/** The outcome of `undo`, `correct` and `redo`. */
export type RevisionOutcome = {
  /** The actions of the history that came out differently, by id. */
  revised: Record<string, RevisedReceipt>;
};

/** A connection's new role. */
export type RoleParams = {
  /** The role from now on. */
  role: "serving" | "standby";
};

/** Roll any dice, changing nothing. */
export type RollDice = {
  kind: "roll";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The dice. */
  amount: string;
  /** What for, as the card should say it. */
  label?: string | null;
};

/** Resolves one action. */
export type RollParams = {
  /** One per intended action. Sending it again never rolls again. */
  key: string;
  /** Raise it to rerun a resolved key on the same dice, with fresh combatants. */
  revision?: number;
  /** The table's rules. */
  rules?: Switches;
  /** Everyone involved, by id. */
  combatants?: Record<string, Combatant>;
  /** What is done. */
  action: NewRound | Spend | Strike | Together | Board | Eject | EndFight | Rest | Repair | Rearm | Shoot | Reload | Launch | Skill | Save | ComaSave | Perception | GiveCondition | LiftCondition | Escape | Saves | Terrify | PickUp | RollDice | Damage | Heal | Undo | Correct | Redo | Cast | Meditate | Jump | HoldBreath | Surface | Rescue | CeaseFire | Hold | Intervene | Spot | Tactics | Morale | ChangeSpeed | Transform | Dock | Undock | ActionPoint | Award | GearWork | CriticalDamage | Refit | Mount | Parkour;
  /** Standing answers, by combatant id. Anyone else is asked. */
  choices?: Record<string, Choices>;
  /** Every answer so far, by prompt id. */
  answers?: Record<string, string>;
  /** Faces to use in order, by purpose. Missing ones are rolled and spare ones ignored. */
  dice?: Record<string, number[]>;
  /** The `fallen` of this key's last result. A sidecar that never saw the key goes on from it. */
  fallen?: string | null;
  /** The ids of those who roll their own dice. Each is asked before a save is forced on it. */
  real_dice?: string[];
};

/** One expression as it was rolled. */
export type RollRecord = {
  /** The purpose, as in a request's `dice`. */
  purpose: string;
  /** The expression as it was read. */
  notation: string;
  /** The faces. */
  dice: Dice[];
  /** The expression's value. */
  total: number;
  /** Whether any face came from the request. */
  entered: boolean;
};

/** The outcome of `new-round`. */
export type RoundOutcome = {
  /** Ids, first to act first. A machine stands for its pilot. */
  order: string[];
  /** Initiative totals, by id. */
  initiative: Record<string, number>;
  /** Who acts on each circuit of the order, if every turn spends one action. */
  passes: string[][];
  /** Missiles from the last round that came round again. */
  attacks: AttackRow[];
};

/** One rule. */
export type RuleInfo = {
  /** Its public id. */
  id: string;
  /** The pack that it belongs to, or `table` for one of the table's own. */
  pack: string;
  /** Its name. */
  title: string;
  /** What it does, with this table's options. */
  summary: string;
  /** What Melee Bridge decided where the game leaves a gap. */
  ruling: string | null;
  /** What a table can change. */
  options: OptionInfo[];
  /** The ids of the rules that cannot apply together with it. */
  rivals: string[];
  /** The kinds of action that it adds. */
  actions: string[];
  /** What a tabletop does for it, so that no client needs to know its id. */
  provides: string[];
  /** Whether it applies at this table. */
  active: boolean;
  /** The id of the rival that beats it. */
  overridden_by: string | null;
  /** The only shooters for whom it is in force. */
  scope: "on-foot" | "mecha" | null;
};

/** What a rule changes in one scene. It conceals nothing. */
export type RuleTrial = {
  /** The rule as a sentence. */
  summary: string;
  /** What was tried, in words. */
  scene: string;
  /** The numbers that the rule could change. */
  figures: Figure[];
  /** Why the rule does not apply there, or why the action is refused. */
  remarks: string[];
  /** False if any figure is an estimate. */
  exact: boolean;
};

/** Asks for every rule, as a table's switches leave it. */
export type RulesParams = {
  /** The table's rules. */
  rules?: Switches;
};

/** Every rule that the sidecar knows. */
export type RulesResult = {
  /** The rules, pack by pack, and then the table's own. */
  rules: RuleInfo[];
  /** The packs. The first is always in play. */
  packs: PackInfo[];
  /** Ready choices of packs. */
  presets: Preset[];
  /** The weapons that `catalog` can name, each ready for a sheet's `weapons`. */
  catalog: Record<string, JsonValue>[];
  /** The built-in conditions, and then the table's own. */
  conditions: ConditionInfo[];
  /** What a table's own rule can test. */
  facts: FactInfo[];
  /** What it can change. */
  steps: StepInfo[];
  /** Starting points for one. */
  gallery: GalleryEntry[];
};

/** A saving throw. */
export type Save = {
  kind: "save";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
  /** The GM's modifiers. */
  modifiers?: Adjustment[];
  /** The total to reach. */
  needed: number;
  /** The bonus from the sheet that applies. */
  against?: "magic" | "psionics" | "poison" | "disease" | "insanity" | "horror" | null;
  /** A further bonus or penalty. */
  modifier?: number;
  /** Spend an action point on the roll. In `choices`: on the defense, or with no defense on rolling with the impact, or else on a save. */
  action_point?: boolean;
};

/** A save that a rule forced on someone. */
export type SaveRow = {
  /** Its id. */
  combatant: string;
  /** Whether it saved. */
  passed: boolean;
  /** The roll's total. Null where none was needed. */
  total: number | null;
  /** The number to reach. */
  needed: number;
};

/** Everyone named saves, in order. Those who fail get the condition and the damage. */
export type Saves = {
  kind: "saves";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The combatants that it is done to. */
  targets: Subject[];
  /** The bonus from each sheet that applies. */
  against?: "magic" | "psionics" | "poison" | "disease" | "insanity" | "horror" | "initiative" | "strike" | "shoot" | "damage" | "parry" | "dodge" | "auto_dodge" | "roll" | "pull" | "perception" | null;
  /** The total to reach. */
  needed: number;
  /** Damage, which is rolled once. */
  amount?: string | null;
  /** How much of the damage those who pass take. */
  on_save?: "none" | "half";
  /** What kind of damage it is. */
  tags?: string[];
  /** The damage goes straight to the body. */
  ignore_armor?: boolean;
  /** A condition for those who fail. It allows no second save. */
  inflicts?: Affliction | null;
};

/** A part of a machine that a called shot can hit. Its points are in the main body's unit. */
export type Section = {
  /** Shown on cards in place of the section's id. */
  name?: string | null;
  /** What is left. */
  value: number;
  /** What it holds when full. */
  max: number;
};

/** An attack with a gun, a launcher or something thrown. */
export type Shoot = {
  kind: "shoot";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
  /** The target, followed by anyone else in a blast or a spray. Only a point needs none. */
  targets: Target[];
  /** The attacker's circumstances. */
  situation?: Situation;
  /** The GM's modifiers. */
  modifiers?: AttackAdjustment[];
  /** Aims a blast or pinning fire at a point. The targets are those near it. */
  point?: Point | null;
  /** Go before an attack that was just resolved: its result's `interruption.ticket`. */
  interrupts?: string | null;
  /** The weapon's id. */
  weapon: string;
  /** A maneuver's id, such as `double-tap`. A list joins one with a way of reloading. */
  maneuver?: string | string[] | null;
  /** The damage to hold a pulled punch or a pulled shot to. */
  pull_to?: number | null;
  /** For disarming: the id or name of the target's weapon. Absent: the one that it is attacking with, if this interrupts that, or else the first that it holds. */
  disarm?: string | null;
  /** `aimed`, `wild`, `short`, `medium`, `long`, `magazine`, or a mode listed on the weapon. */
  mode?: string;
  /** For pinning fire: keep it up from round to round. */
  sustain?: boolean;
  /** Spend an action point on the roll. In `choices`: on the defense, or with no defense on rolling with the impact, or else on a save. */
  action_point?: boolean;
};

/** The attacker's circumstances. */
export type Situation = {
  /** The target is surprised and gets no defense. */
  surprise?: boolean;
  /** The shooter cannot see the target. */
  blind?: boolean;
  /** The shot or burst is fired wild. */
  wild?: boolean;
  /** The shooter runs or jumps while firing. */
  running?: boolean;
  /** The shooter walks while firing. */
  walking?: boolean;
  /** The weapon is in the off hand. */
  off_hand?: boolean;
  /** Pinning fire goes into a confined area. */
  confined?: boolean;
  /** The attacker is chasing the target. */
  pursuit?: boolean;
};

/** A skill roll. */
export type Skill = {
  kind: "skill";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
  /** The GM's modifiers. */
  modifiers?: Adjustment[];
  /** The skill's name, in any case. */
  skill: string;
  /** A bonus or penalty in percent. */
  modifier?: number;
  /** The percent that combat stress takes off. */
  stress?: number;
  /** The percent that a flying stunt takes off. */
  stunt?: number;
  /** The id of someone who rolls the same skill against it. */
  opponent?: string | null;
  /** The ids of those who help. */
  helpers?: string[];
  /** The GM's word that helpers who lack the skill have a relevant one. */
  relevant?: boolean;
  /** Spend an action point on the roll. In `choices`: on the defense, or with no defense on rolling with the impact, or else on a save. */
  action_point?: boolean;
  /** It is done in a hurry, or under fire. */
  pressure?: boolean;
};

/** Spend actions on something with no roll, such as moving or talking. */
export type Spend = {
  kind: "spend";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
  /** How many. */
  actions?: number;
  /** On what, as the card should say it. */
  label?: string | null;
};

/** Spot a target for an ally. */
export type Spot = {
  kind: "spot";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
  /** The id of whoever will attack. */
  ally: string;
  /** The target's id. */
  opponent: string;
  /** The id or name of the ally's weapon. Absent: the first that the spotter is trained in. */
  weapon?: string | null;
  /** The spotter has no line of sight to the target. */
  unseen?: boolean;
};

/** A spotter helps its next attack on one target. */
export type Spotted = {
  kind?: "spotted";
  /** Melee rounds left. Absent: it has no timer. */
  rounds?: number | null;
  /** The id of whoever caused it. */
  source?: string | null;
  /** The id of the weapon that is helped. */
  weapon?: string | null;
  /** The target's id. */
  target?: string | null;
};

/** It has spotted a target in this round. */
export type Spotting = {
  kind?: "spotting";
  /** Melee rounds left. */
  rounds?: number | null;
  /** The id of whoever caused it. */
  source?: string | null;
  /** The target's id. */
  target?: string | null;
};

/** Thrown off by its own cluster launch, for the rest of the round. */
export type Staggered = {
  kind?: "staggered";
  /** Melee rounds left. */
  rounds?: number | null;
  /** The id of whoever caused it. */
  source?: string | null;
};

/** A commander's tactics ease its stress. */
export type Steadied = {
  kind?: "tactics";
  /** Melee rounds left. Absent: it has no timer. */
  rounds?: number | null;
  /** The id of whoever caused it. */
  source?: string | null;
};

/** One total and its working. */
export type Step = {
  /** What the total is, such as `strike`, `needed`, `defense` or `damage`. */
  purpose: string;
  /** Its heading on the card. */
  title: string;
  /** The id of the combatant whose total it is. */
  combatant: string | null;
  /** The id of the combatant that it is against. */
  target: string | null;
  /** The working, in order. */
  entries: Entry[];
  /** The entries applied in order, starting from 0. Null for a step of notes alone. */
  total: number | null;
};

/** A step of play that a table's own rule can change. */
export type StepInfo = {
  /** The rule's `changes`. */
  id: string;
  /** Its plain name. */
  label: string;
  /** The ids of the facts that are known at it. */
  facts: string[];
  /** What a rule can do there. */
  operations: OperationInfo[];
  /** Whether its action has a form, in which a rule's `ask` can be shown. */
  has_form: boolean;
};

/** A supply that cannot fall below zero. */
export type Stock = {
  /** What is left. */
  value: number;
  /** What it holds when full. */
  max: number;
};

/** A melee attack. */
export type Strike = {
  kind: "strike";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
  /** The target, followed by anyone else in a blast or a spray. Only a point needs none. */
  targets: Target[];
  /** The attacker's circumstances. */
  situation?: Situation;
  /** The GM's modifiers. */
  modifiers?: AttackAdjustment[];
  /** Aims a blast or pinning fire at a point. The targets are those near it. */
  point?: Point | null;
  /** Go before an attack that was just resolved: its result's `interruption.ticket`. */
  interrupts?: string | null;
  /** The id of a melee weapon, or of a gun used in a maneuver. Absent: bare hands. */
  weapon?: string | null;
  /** A maneuver's id, such as `double-tap`. A list joins one with a way of reloading. */
  maneuver?: string | string[] | null;
  /** The damage to hold a pulled punch or a pulled shot to. */
  pull_to?: number | null;
  /** For disarming: the id or name of the target's weapon. Absent: the one that it is attacking with, if this interrupts that, or else the first that it holds. */
  disarm?: string | null;
  /** The id of a melee weapon that strikes too: at the one target, or at a second. */
  second_weapon?: string | null;
  /** Spend an action point on the roll. In `choices`: on the defense, or with no defense on rolling with the impact, or else on a save. */
  action_point?: boolean;
};

/** A combatant that an action is done to. */
export type Subject = {
  /** Its id in `combatants`. */
  id: string;
};

/** Breathe again. */
export type Surface = {
  kind: "surface";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
};

/** The rules that a table plays by. */
export type Switches = {
  /** Packs after `core`, which is always there. Of two rival rules, the later pack's wins. */
  packs?: string[];
  /** Confines a pack or a rule, by its id, to one kind of shooter. A rule's own entry counts. */
  scopes?: Record<string, "on-foot" | "mecha">;
  /** Ids of single rules to add. They win over their rivals. */
  on?: string[];
  /** Ids of rules to drop. */
  off?: string[];
  /** Changed numbers, by rule id and then by option. */
  options?: Record<string, Record<string, JsonValue>>;
  /** The table's own rules. They come after every other, and a later one after an earlier. */
  custom?: TableRule[];
  /** The table's own conditions. */
  conditions?: TableCondition[];
};

/** A condition of the table's own. */
export type TableCondition = {
  /** The status that it shows as. No built-in status may have it. */
  id: string;
  /** Its name. */
  title: string;
  /** The path of its picture on a token. */
  icon?: string | null;
  /** Added to its strikes. */
  strike?: number;
  /** Added to its parries. */
  parry?: number;
  /** Added to its dodges. */
  dodge?: number;
  /** Added to its initiative. */
  initiative?: number;
  /** Added to its saving throws. */
  save?: number;
  /** Added to its skills, in percent. */
  skill?: number;
  /** Added to its actions in each round. */
  actions?: number;
  /** It loses its combat bonuses. */
  no_bonuses?: boolean;
  /** It can take no action. */
  cannot_act?: boolean;
  /** It gets no defense. */
  cannot_defend?: boolean;
};

/** A rule of the table's own. */
export type TableRule = {
  /** `table.` and then letters, digits, - and _. */
  id: string;
  /** Its name, on cards and in the list of rules. */
  title: string;
  /** The step of play that it changes. */
  changes: "strike" | "needed" | "parry" | "dodge" | "critical" | "damage" | "hit" | "cost" | "attack" | "initiative" | "actions" | "save" | "skill";
  /** The label of a checkbox. The rule then applies only if the action's `ticked` lists it. */
  ask?: string | null;
  /** The tests, all of which must pass. */
  when?: FactTest[];
  /** What it does. */
  then: Then;
};

/** A tactics roll that steadies allies. */
export type Tactics = {
  kind: "tactics";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
  /** The GM's modifiers. */
  modifiers?: Adjustment[];
  /** The ids of those who are kept informed. */
  allies: string[];
  /** The skill to roll. Absent: the best in tactics or theater warfare. */
  skill?: string | null;
  /** Spend an action point on the roll. In `choices`: on the defense, or with no defense on rolling with the impact, or else on a save. */
  action_point?: boolean;
};

/** A combatant under attack, and where it stands. */
export type Target = {
  /** Its id in `combatants`. */
  id: string;
  /** Feet from the attacker. Absent: range is not checked. */
  distance_ft?: number | null;
  /** Makes it a called shot. On a machine with sections: a section's id or name. */
  location?: string | null;
  /** For further targets: feet from the first, or from the point. Absent: near enough. */
  from_impact_ft?: number | null;
  /** Its speed. */
  mph?: number | null;
  /** Its cover. */
  cover?: "light" | "half" | "heavy" | "near-total" | "total" | null;
  /** Its concealment. */
  concealment?: "partial" | "dense" | null;
  /** Whether the shot goes up at the air, or down from it. */
  elevation?: "up" | "down" | null;
  /** It is a galloping horse, or rides one. */
  galloping?: "horse" | "rider" | null;
  /** In a drive-by: it is not aimed at, but takes the stray round if there is one. */
  bystander?: boolean;
  /** In a cluster launch: the share to assign to it. Give it for every target, or for none. */
  missiles?: number | null;
};

/** What may happen to one combatant. */
export type TargetOdds = {
  /** Its id. */
  id: string;
  /** The chance that it is hit at least once, after its defense. Where no strike is rolled at it: that it takes damage, fails a save or gains a status. */
  hit: number;
  /** The chance that it takes a critical hit. */
  critical: number;
  /** The chance that it ends up dead, destroyed, in a coma or unconscious. Null if concealed. */
  down: number | null;
  /** The mean of `distribution`, misses included. */
  mean_damage: number;
  /** The unit of the damage. */
  unit: "sdc" | "md" | "hp";
  /** The chance that it has to save, and fails at least once. Null if it never has to. */
  fails_save: number | null;
  /** The chance that it gains each status or condition that it can, by id. */
  statuses: Record<string, number>;
  /** Each amount that it can take, lowest first. A miss is 0. */
  distribution: DamageChance[];
  /** The sum of the weights. */
  denominator: string;
  /** These figures leave out its defense and armor, which players must not learn. */
  concealed: boolean;
  /** Null if the odds are exact. */
  intervals: Intervals | null;
};

/** The targets save against the actor's Horror Factor. */
export type Terrify = {
  kind: "terrify";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The combatants that it is done to. */
  targets: Subject[];
  /** The id of the combatant who acts. */
  actor: string;
};

/** What a rule does. It has exactly one of these fields. */
export type Then = {
  /** Adds a number, or to damage also dice. */
  add?: number | Per | By | string | null;
  /** Replaces the starting number, or says whether a hit is a critical. */
  set?: boolean | number | Per | By | null;
  /** Multiplies damage. */
  times?: number | Per | By | null;
  /** Leaves this percent of the damage. */
  percent?: number | Per | By | null;
  /** Raises damage to this. */
  at_least?: number | Per | By | null;
  /** Holds damage to this. */
  at_most?: number | Per | By | null;
  /** The sentence that refuses an attack. */
  refuse?: string | null;
  /** The condition that a hit leaves. */
  inflicts?: Affliction | null;
};

/** Several attacks on one card. An attacker who is down or refused is skipped. */
export type Together = {
  kind: "together";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The attacks, in order. */
  attacks: (Strike | Shoot | Launch | Cast)[];
};

/** Change a machine's mode. */
export type Transform = {
  kind: "transform";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
  /** The new mode's id. */
  mode: string;
};

/** Asks what one of a table's own rules changes. Nothing is rolled, spent or journalled. */
export type TryRuleParams = {
  /** The table's rules, with the one to try among them. */
  rules: Switches;
  /** The id of an entry of `rules.custom` or `rules.conditions`. */
  rule: string;
  /** The attacker and the defender, with their pilots. */
  combatants?: Record<string, Combatant>;
  /** The id of whoever attacks or rolls. Absent: a sample that suits the rule. */
  attacker?: string | null;
  /** The id of its target. Absent: a sample that suits the rule. */
  defender?: string | null;
  /** Feet between the two. Absent: a distance that suits the rule. */
  distance_ft?: number | null;
};

/** Take actions back. The rest of the history is played again without them. */
export type Undo = {
  kind: "undo";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** Actions in the order in which they were applied. Only the request's combatants change. */
  history: HistoryEntry[];
  /** The ids of those actions in `history`. */
  take_back: string[];
};

/** Part two machines that are docked. */
export type Undock = {
  kind: "undock";
  /** The GM's word: go ahead where a rule refuses. The card says so. */
  force?: boolean;
  /** The ids of the table's own rules whose boxes are ticked. */
  ticked?: string[];
  /** The id of the combatant who acts. */
  actor: string;
  /** The other machine's id. */
  partner: string;
};

/** One change to one combatant. There is at most one per path. */
export type Update = {
  /** The combatant's id. */
  combatant: string;
  /** A dotted path, such as `sdc.value`. Lists are replaced whole. */
  path: string;
  /** The value in the request. Null means absent. */
  before: JsonValue;
  /** The value to write. Null means absent. */
  after: JsonValue;
};

/** Anything that a combatant attacks with. */
export type Weapon = {
  /** Shown on cards. */
  name: string;
  /** `melee`, `missile`, or the proficiency that a gun or thrown weapon needs, such as `rifle`. */
  class: string;
  /** Damage of one blow, round or missile, such as `1D4x10 M.D.`. No unit means S.D.C. */
  damage?: string | null;
  /** Its range in feet. Absent: range is not checked. */
  range_ft?: number | null;
  /** Rounds or missiles loaded. Absent: ammunition is not counted. */
  ammo?: Stock | null;
  /** Spare magazines. Absent: they are not counted. */
  spares?: Stock | null;
  /** `single` cannot fire general bursts, and `auto-only` cannot fire single shots. Bows, black-powder guns and what is thrown are `single` unless this is given. */
  firing?: "single" | "semi" | "auto" | "auto-only";
  /** The weapon's own bonus to strike. */
  bonus?: number;
  /** Fire modes listed for this weapon, by id. */
  modes?: Record<string, ListedMode>;
  /** Its blast radius in feet. */
  blast_ft?: number | null;
  /** The kind of explosive that it is or launches. */
  explosive?: "anti-personnel" | "anti-vehicle" | "anti-aircraft" | "bullet" | "arrowhead" | null;
  /** How a missile is guided. Absent: unguided, or in the campaign pack as its faction does. */
  seeker?: "unguided" | "radar" | "heat" | "image" | "protoculture" | "smart" | "remote" | "radiation" | null;
  /** What it fires, or for an early firearm its lock. It matters at long range. */
  projectile?: "bullet" | "arrow" | "energy" | "rail-gun" | "black-powder" | "arquebus" | "matchlock" | "wheel-lock";
  /** The section of the machine that carries it. */
  section?: string | null;
  /** It is part of its owner, as claws and turrets are. Absent: yes, if it is on a section, or if it is a machine's and of no class that is made for the hand. */
  built_in?: boolean | null;
  /** Whether its target can roll with the impact. */
  blunt?: boolean;
  /** It has been knocked out of its owner's hands. */
  dropped?: boolean | null;
  /** For a melee weapon: the actions that a strike takes. */
  actions?: number;
  /** A condition that a hit gives. */
  inflicts?: Affliction | null;
  /** Such as `fire` or `silver`. A gun adds its `projectile`, and an explosive `explosive`. */
  tags?: string[];
  /** For a melee weapon: its class, such as `sword`. */
  proficiency?: string | null;
  /** For an explosive: whether it can be aimed at one part of a target. */
  called_shots?: boolean;
  /** Whether its rate of fire is very high. */
  high_cyclic?: boolean;
  /** The missile's class. Absent: short. */
  missile_range?: "mini" | "short" | "medium" | "long" | null;
  /** Makes a weapon of class `missile` a bomb. */
  bomb?: "gravity" | "precision" | null;
  /** The missile is built to turn hard. */
  high_maneuverability?: boolean;
  /** What the missile or bomb carries. */
  warhead?: "high-explosive" | "heap" | "plasma" | "napalm" | "multi" | "cluster" | "reflex" | null;
  /** For napalm: its damage in each round that it burns. Absent: the weapon's damage. */
  burn?: string | null;
  /** A designation such as `EU-13`, whose damage and fire modes the campaign pack fills in. */
  catalog?: string | null;
};

/** What a weapon proficiency gives. */
export type WeaponBonus = {
  /** Added to attacks with that class of weapon. */
  strike?: number;
  /** Added to a parry by someone who holds such a weapon. */
  parry?: number;
};

/** What to pack. */
export type ZipParams = {
  /** The Foundry module, or the game system. */
  package?: "module" | "system";
};

/** The module or the game system, for a hosted game. */
export type ZipResult = {
  /** A zip file with `module.json` or `system.json` at its top. */
  base64: string;
};
