/** Generated from the rules by `python -m tools.generate`. Do not edit it. */

/** @import { Manifest } from "./manifest-types.js" */

/** @type {Manifest["PACKS"]} */
export const PACKS = {
 "core": "Base game",
 "ultimate": "Later edition (Rifts Ultimate)",
 "powers": "Magic, psionics and super powers",
 "field": "Field rules",
 "guns": "Modern gunfights",
 "training": "Ranged combat training",
 "campaign": "Mecha campaign",
 "wounds": "Wounds that slow"
};

/** @type {Manifest["ACTIONS"]} */
export const ACTIONS = [
 {
  "kind": "new-round",
  "title": "New round",
  "macro": "newRound",
  "menu": "gm",
  "icon": "windmill",
  "common": true,
  "players": false,
  "is": "other",
  "names": "fight",
  "references": {
   "ambushers": {
    "several": true,
    "mustOwn": false,
    "mayBeActor": false
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [],
  "others": [
   "round",
   "ambushers",
   "groups",
   "initiative"
  ],
  "rules": [
   "core.initiative",
   "core.actions"
  ]
 },
 {
  "kind": "spend",
  "title": "Move or talk",
  "macro": "spend",
  "menu": "fight",
  "icon": "wingfoot",
  "common": true,
  "players": true,
  "is": "other",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [
   {
    "path": "actions",
    "title": "Actions",
    "type": "number",
    "span": [
     1,
     100
    ],
    "usual": 1
   },
   {
    "path": "label",
    "title": "What for",
    "type": "text",
    "most": 200
   }
  ],
  "required": [],
  "others": [],
  "rules": [
   "core.actions"
  ]
 },
 {
  "kind": "strike",
  "title": "Strike",
  "macro": "strike",
  "menu": "attack",
  "icon": "sword",
  "common": true,
  "players": true,
  "is": "attack",
  "names": "both",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {
   "weapon": {
    "among": "weapons",
    "of": "actor"
   },
   "disarm": {
    "among": "weapons",
    "of": "target"
   },
   "second_weapon": {
    "among": "weapons",
    "of": "actor"
   }
  },
  "skills": [],
  "gmOnly": [],
  "ownDice": [
   "strike",
   "damage"
  ],
  "fields": [],
  "required": [],
  "others": [
   "situation",
   "point",
   "interrupts",
   "weapon",
   "maneuver",
   "pull_to",
   "disarm",
   "second_weapon",
   "action_point"
  ],
  "rules": [
   "core.strike"
  ]
 },
 {
  "kind": "end-fight",
  "title": "End the fight",
  "macro": "endFight",
  "menu": "after",
  "icon": "tankard",
  "common": true,
  "players": false,
  "is": "other",
  "names": "fight",
  "references": {},
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [],
  "others": [],
  "rules": [
   "core.recovery"
  ]
 },
 {
  "kind": "shoot",
  "title": "Shoot",
  "macro": "shoot",
  "menu": "attack",
  "icon": "target",
  "common": true,
  "players": true,
  "is": "attack",
  "names": "both",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {
   "weapon": {
    "among": "weapons",
    "of": "actor"
   },
   "disarm": {
    "among": "weapons",
    "of": "target"
   }
  },
  "skills": [],
  "gmOnly": [],
  "ownDice": [
   "strike",
   "damage"
  ],
  "fields": [],
  "required": [
   "weapon"
  ],
  "others": [
   "situation",
   "point",
   "interrupts",
   "weapon",
   "maneuver",
   "pull_to",
   "disarm",
   "mode",
   "sustain",
   "action_point"
  ],
  "rules": [
   "core.shooting"
  ]
 },
 {
  "kind": "reload",
  "title": "Reload",
  "macro": "reload",
  "menu": "attack",
  "icon": "regen",
  "common": true,
  "players": true,
  "is": "other",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {
   "weapon": {
    "among": "weapons",
    "of": "actor"
   }
  },
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [
   "weapon"
  ],
  "others": [
   "weapon"
  ],
  "rules": [
   "core.reload"
  ]
 },
 {
  "kind": "skill",
  "title": "Skill",
  "macro": "skill",
  "menu": "check",
  "icon": "book",
  "common": true,
  "players": true,
  "is": "check",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   },
   "opponent": {
    "several": false,
    "mustOwn": false,
    "mayBeActor": false
   },
   "helpers": {
    "several": true,
    "mustOwn": false,
    "mayBeActor": false
   }
  },
  "parts": {},
  "skills": [
   "skill"
  ],
  "gmOnly": [
   "relevant"
  ],
  "ownDice": [
   "skill"
  ],
  "fields": [
   {
    "path": "modifier",
    "title": "Bonus or penalty",
    "type": "number",
    "span": [
     -1000,
     1000
    ]
   }
  ],
  "required": [
   "skill"
  ],
  "others": [
   "skill",
   "stress",
   "stunt",
   "opponent",
   "helpers",
   "relevant",
   "action_point",
   "pressure"
  ],
  "rules": [
   "core.skills"
  ]
 },
 {
  "kind": "save",
  "title": "Saving throw",
  "macro": "save",
  "menu": "check",
  "icon": "holy-shield",
  "common": true,
  "players": true,
  "is": "check",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [
   "save"
  ],
  "fields": [
   {
    "path": "needed",
    "title": "Target number",
    "required": true,
    "type": "number",
    "span": [
     1,
     100
    ]
   },
   {
    "path": "against",
    "title": "Against",
    "type": "choice",
    "choices": [
     {
      "value": "magic",
      "title": "Magic"
     },
     {
      "value": "psionics",
      "title": "Psionics"
     },
     {
      "value": "poison",
      "title": "Poison"
     },
     {
      "value": "disease",
      "title": "Disease"
     },
     {
      "value": "insanity",
      "title": "Insanity"
     },
     {
      "value": "horror",
      "title": "Horror"
     }
    ]
   },
   {
    "path": "modifier",
    "title": "Bonus or penalty",
    "type": "number",
    "span": [
     -1000,
     1000
    ]
   }
  ],
  "required": [
   "needed"
  ],
  "others": [
   "action_point"
  ],
  "rules": [
   "core.saves"
  ]
 },
 {
  "kind": "inflict",
  "title": "Give a condition",
  "macro": "inflict",
  "menu": "gm",
  "icon": "daze",
  "common": true,
  "players": false,
  "is": "other",
  "names": "targets",
  "references": {},
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [
   "duration"
  ],
  "fields": [
   {
    "path": "condition",
    "title": "Condition",
    "required": true,
    "type": "condition",
    "most": 200
   },
   {
    "path": "rounds",
    "title": "Rounds",
    "help": "Such as 2 or 1D4. Empty: until it is lifted or the fight ends",
    "type": "dice",
    "most": 200,
    "span": [
     1,
     10000
    ]
   }
  ],
  "required": [
   "condition"
  ],
  "others": [],
  "rules": [
   "core.conditions"
  ]
 },
 {
  "kind": "lift",
  "title": "Lift a condition",
  "macro": "lift",
  "menu": "gm",
  "icon": "sun",
  "common": true,
  "players": false,
  "is": "other",
  "names": "targets",
  "references": {},
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [
   {
    "path": "condition",
    "title": "Condition",
    "required": true,
    "type": "condition",
    "most": 200
   }
  ],
  "required": [
   "condition"
  ],
  "others": [],
  "rules": [
   "core.conditions"
  ]
 },
 {
  "kind": "damage",
  "title": "Deal damage",
  "macro": "damage",
  "menu": "gm",
  "icon": "blood",
  "common": true,
  "players": false,
  "is": "other",
  "names": "targets",
  "references": {},
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [
   "damage"
  ],
  "fields": [
   {
    "path": "amount",
    "title": "Dice or number",
    "help": "Such as 2D6+3 or 1D4x10 M.D.",
    "required": true,
    "type": "dice",
    "most": 200
   },
   {
    "path": "ignore_armor",
    "title": "Ignore armor",
    "type": "tick"
   },
   {
    "path": "tags",
    "title": "Kind of damage",
    "help": "Such as fire, for resistances",
    "type": "names",
    "most": 20
   }
  ],
  "required": [
   "amount"
  ],
  "others": [],
  "rules": [
   "core.gm-adjustments"
  ]
 },
 {
  "kind": "heal",
  "title": "Heal",
  "macro": "heal",
  "menu": "gm",
  "icon": "angel",
  "common": true,
  "players": false,
  "is": "other",
  "names": "targets",
  "references": {},
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [
   "heal"
  ],
  "fields": [
   {
    "path": "amount",
    "title": "Dice or number",
    "help": "Such as 2D6+3 or 1D4x10 M.D.",
    "required": true,
    "type": "dice",
    "most": 200
   }
  ],
  "required": [
   "amount"
  ],
  "others": [],
  "rules": [
   "core.gm-adjustments"
  ]
 },
 {
  "kind": "together",
  "title": "Attack together",
  "macro": null,
  "menu": null,
  "icon": "dice-target",
  "common": false,
  "players": false,
  "is": "other",
  "names": "nobody",
  "references": {},
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [
   "attacks"
  ],
  "others": [
   "attacks"
  ],
  "rules": [
   "core.strike"
  ]
 },
 {
  "kind": "board",
  "title": "Board",
  "macro": "board",
  "menu": "machine",
  "icon": "door-closed-outline",
  "common": false,
  "players": true,
  "is": "other",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   },
   "machine": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": false
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [
   "machine"
  ],
  "others": [
   "machine"
  ],
  "rules": [
   "core.pilots"
  ]
 },
 {
  "kind": "eject",
  "title": "Eject",
  "macro": "eject",
  "menu": "machine",
  "icon": "door-open-outline",
  "common": false,
  "players": true,
  "is": "other",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [],
  "others": [],
  "rules": [
   "core.pilots"
  ]
 },
 {
  "kind": "rest",
  "title": "Rest",
  "macro": "rest",
  "menu": "after",
  "icon": "sleep",
  "common": false,
  "players": false,
  "is": "other",
  "names": "targets",
  "references": {},
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [
   {
    "path": "days",
    "title": "Days",
    "required": true,
    "type": "number",
    "span": [
     1,
     10000
    ],
    "usual": 1
   }
  ],
  "required": [],
  "others": [],
  "rules": [
   "core.recovery"
  ]
 },
 {
  "kind": "repair",
  "title": "Repair",
  "macro": "repair",
  "menu": "after",
  "icon": "upgrade",
  "common": false,
  "players": false,
  "is": "other",
  "names": "targets",
  "references": {},
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [
   {
    "path": "points",
    "title": "Points for each part",
    "help": "Leave empty to repair in full",
    "type": "number",
    "span": [
     1,
     1000000000
    ]
   }
  ],
  "required": [],
  "others": [],
  "rules": [
   "core.recovery"
  ]
 },
 {
  "kind": "rearm",
  "title": "Rearm",
  "macro": "rearm",
  "menu": "after",
  "icon": "barrel",
  "common": false,
  "players": false,
  "is": "other",
  "names": "targets",
  "references": {},
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [],
  "others": [],
  "rules": [
   "core.recovery"
  ]
 },
 {
  "kind": "launch",
  "title": "Launch missiles",
  "macro": "launch",
  "menu": "attack",
  "icon": "explosion",
  "common": false,
  "players": true,
  "is": "attack",
  "names": "both",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {
   "weapon": {
    "among": "weapons",
    "of": "actor"
   }
  },
  "skills": [],
  "gmOnly": [],
  "ownDice": [
   "strike",
   "damage"
  ],
  "fields": [
   {
    "path": "count",
    "title": "Missiles",
    "required": true,
    "type": "number",
    "span": [
     1,
     200
    ],
    "usual": 1
   }
  ],
  "required": [
   "weapon"
  ],
  "others": [
   "situation",
   "point",
   "interrupts",
   "weapon",
   "action_point",
   "cluster"
  ],
  "rules": [
   "core.missiles"
  ]
 },
 {
  "kind": "coma-save",
  "title": "Save against coma",
  "macro": "comaSave",
  "menu": "after",
  "icon": "unconscious",
  "common": false,
  "players": false,
  "is": "check",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [
   "save"
  ],
  "fields": [
   {
    "path": "chance",
    "title": "Chance (%)",
    "required": true,
    "type": "number",
    "span": [
     0,
     100
    ]
   }
  ],
  "required": [
   "chance"
  ],
  "others": [
   "action_point"
  ],
  "rules": [
   "core.saves"
  ]
 },
 {
  "kind": "perception",
  "title": "Perception",
  "macro": "perception",
  "menu": "check",
  "icon": "eye",
  "common": false,
  "players": true,
  "is": "check",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [
   "perception"
  ],
  "fields": [
   {
    "path": "needed",
    "title": "Target number, if there is one",
    "type": "number",
    "span": [
     1,
     100
    ]
   }
  ],
  "required": [],
  "others": [
   "action_point"
  ],
  "rules": [
   "core.perception"
  ]
 },
 {
  "kind": "escape",
  "title": "Escape",
  "macro": "escape",
  "menu": "fight",
  "icon": "net",
  "common": false,
  "players": true,
  "is": "check",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [
   "escape"
  ],
  "fields": [],
  "required": [],
  "others": [
   "action_point"
  ],
  "rules": [
   "core.conditions"
  ]
 },
 {
  "kind": "saves",
  "title": "Saves for a group",
  "macro": "saves",
  "menu": "gm",
  "icon": "poison",
  "common": false,
  "players": false,
  "is": "other",
  "names": "targets",
  "references": {},
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [
   "save",
   "damage"
  ],
  "fields": [
   {
    "path": "against",
    "title": "Against",
    "type": "choice",
    "choices": [
     {
      "value": "magic",
      "title": "Magic"
     },
     {
      "value": "psionics",
      "title": "Psionics"
     },
     {
      "value": "poison",
      "title": "Poison"
     },
     {
      "value": "disease",
      "title": "Disease"
     },
     {
      "value": "insanity",
      "title": "Insanity"
     },
     {
      "value": "horror",
      "title": "Horror"
     },
     {
      "value": "dodge",
      "title": "Dodge"
     },
     {
      "value": "roll",
      "title": "Roll"
     }
    ],
    "unlisted": [
     "initiative",
     "strike",
     "shoot",
     "damage",
     "parry",
     "auto_dodge",
     "pull",
     "perception"
    ]
   },
   {
    "path": "needed",
    "title": "Target number",
    "required": true,
    "type": "number",
    "span": [
     1,
     100
    ]
   },
   {
    "path": "amount",
    "title": "Damage",
    "help": "Such as 2D6 or 1D4x10 M.D.",
    "type": "dice",
    "most": 200
   },
   {
    "path": "on_save",
    "title": "Whoever saves takes",
    "type": "choice",
    "usual": "none",
    "choices": [
     {
      "value": "none",
      "title": "No damage"
     },
     {
      "value": "half",
      "title": "Half the damage"
     }
    ]
   },
   {
    "path": "tags",
    "title": "Kind of damage",
    "help": "Such as fire",
    "type": "names",
    "most": 20,
    "choices": [
     {
      "value": "fire",
      "title": "fire"
     },
     {
      "value": "cold",
      "title": "cold"
     },
     {
      "value": "electricity",
      "title": "electricity"
     },
     {
      "value": "energy",
      "title": "energy"
     },
     {
      "value": "bullet",
      "title": "bullet"
     },
     {
      "value": "explosive",
      "title": "explosive"
     },
     {
      "value": "magic",
      "title": "magic"
     },
     {
      "value": "silver",
      "title": "silver"
     }
    ]
   },
   {
    "path": "ignore_armor",
    "title": "Ignore armor",
    "type": "tick"
   },
   {
    "path": "inflicts",
    "title": "A condition for those who fail",
    "type": "part",
    "add": "Add a condition for those who fail",
    "remove": "Remove the a condition for those who fail",
    "entries": [
     {
      "path": "condition",
      "title": "Condition",
      "required": true,
      "type": "condition",
      "most": 200
     },
     {
      "path": "rounds",
      "title": "Rounds",
      "help": "Such as 2 or 1D4. Empty: until it is lifted or the fight ends",
      "type": "dice",
      "most": 200,
      "span": [
       1,
       10000
      ]
     }
    ]
   }
  ],
  "required": [
   "needed"
  ],
  "others": [],
  "rules": [
   "core.group-saves"
  ]
 },
 {
  "kind": "terrify",
  "title": "Terrify",
  "macro": "terrify",
  "menu": "fight",
  "icon": "terror",
  "common": false,
  "players": true,
  "is": "other",
  "names": "both",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [],
  "others": [],
  "rules": [
   "core.horror"
  ]
 },
 {
  "kind": "pick-up",
  "title": "Pick up weapon",
  "macro": "pickUp",
  "menu": "fight",
  "icon": "item-bag",
  "common": false,
  "players": true,
  "is": "other",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [],
  "others": [],
  "rules": [
   "core.disarm",
   "guns.disarm-shot"
  ]
 },
 {
  "kind": "roll",
  "title": "Roll dice",
  "macro": "roll",
  "menu": "check",
  "icon": "d20-grey",
  "common": false,
  "players": true,
  "is": "other",
  "names": "nobody",
  "references": {},
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [
   "roll"
  ],
  "fields": [
   {
    "path": "amount",
    "title": "Dice or number",
    "help": "Such as 2D6+3 or 1D4x10 M.D.",
    "required": true,
    "type": "dice",
    "most": 200
   },
   {
    "path": "label",
    "title": "What for",
    "type": "text",
    "most": 200
   }
  ],
  "required": [
   "amount"
  ],
  "others": [],
  "rules": [
   "core.gm-adjustments"
  ]
 },
 {
  "kind": "undo",
  "title": "Undo",
  "macro": null,
  "menu": null,
  "icon": "dice-target",
  "common": false,
  "players": false,
  "is": "other",
  "names": "nobody",
  "references": {},
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [
   "history",
   "take_back"
  ],
  "others": [
   "history",
   "take_back"
  ],
  "rules": [
   "core.gm-adjustments"
  ]
 },
 {
  "kind": "correct",
  "title": "Change the damage",
  "macro": null,
  "menu": null,
  "icon": "dice-target",
  "common": false,
  "players": false,
  "is": "other",
  "names": "targets",
  "references": {},
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [
   "history",
   "to"
  ],
  "others": [
   "history",
   "to"
  ],
  "rules": [
   "core.gm-adjustments"
  ]
 },
 {
  "kind": "redo",
  "title": "Apply a result late",
  "macro": null,
  "menu": null,
  "icon": "dice-target",
  "common": false,
  "players": false,
  "is": "other",
  "names": "nobody",
  "references": {},
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [
   "history"
  ],
  "others": [
   "history"
  ],
  "rules": [
   "core.gm-adjustments"
  ]
 },
 {
  "kind": "cast",
  "title": "Use a power",
  "macro": "cast",
  "menu": "attack",
  "icon": "lightning",
  "common": false,
  "players": true,
  "is": "attack",
  "names": "both",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {
   "power": {
    "among": "powers",
    "of": "actor"
   }
  },
  "skills": [],
  "gmOnly": [],
  "ownDice": [
   "strike",
   "damage",
   "heal",
   "duration"
  ],
  "fields": [],
  "required": [
   "power"
  ],
  "others": [
   "situation",
   "point",
   "interrupts",
   "power",
   "action_point"
  ],
  "rules": [
   "powers.casting"
  ],
  "packs": [
   "powers"
  ]
 },
 {
  "kind": "meditate",
  "title": "Meditate",
  "macro": "meditate",
  "menu": "after",
  "icon": "sun",
  "common": false,
  "players": false,
  "is": "other",
  "names": "targets",
  "references": {},
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [
   {
    "path": "hours",
    "title": "Hours",
    "required": true,
    "type": "number",
    "span": [
     1,
     10000
    ],
    "usual": 1
   }
  ],
  "required": [],
  "others": [],
  "rules": [
   "powers.recovery"
  ],
  "packs": [
   "powers"
  ]
 },
 {
  "kind": "jump",
  "title": "Jump",
  "macro": "jump",
  "menu": "fight",
  "icon": "up",
  "common": false,
  "players": true,
  "is": "other",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [],
  "others": [],
  "rules": [
   "field.jumping"
  ],
  "packs": [
   "field"
  ]
 },
 {
  "kind": "hold-breath",
  "title": "Hold breath",
  "macro": "holdBreath",
  "menu": "fight",
  "icon": "waterfall",
  "common": false,
  "players": true,
  "is": "other",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [],
  "others": [],
  "rules": [
   "field.breath"
  ],
  "packs": [
   "field"
  ]
 },
 {
  "kind": "surface",
  "title": "Breathe again",
  "macro": "surface",
  "menu": "fight",
  "icon": "sun",
  "common": false,
  "players": true,
  "is": "other",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [],
  "others": [],
  "rules": [
   "field.breath"
  ],
  "packs": [
   "field"
  ]
 },
 {
  "kind": "rescue",
  "title": "Rescue from drowning",
  "macro": "rescue",
  "menu": "gm",
  "icon": "anchor",
  "common": false,
  "players": false,
  "is": "check",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [
   "save"
  ],
  "fields": [
   {
    "path": "chance",
    "title": "Chance (%)",
    "required": true,
    "type": "number",
    "span": [
     0,
     100
    ]
   }
  ],
  "required": [
   "chance"
  ],
  "others": [
   "action_point"
  ],
  "rules": [
   "field.breath"
  ],
  "packs": [
   "field"
  ]
 },
 {
  "kind": "cease-fire",
  "title": "Cease fire",
  "macro": "ceaseFire",
  "menu": "fight",
  "icon": "sound-off",
  "common": false,
  "players": true,
  "is": "other",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [],
  "others": [],
  "rules": [
   "guns.pinning-fire",
   "training.pinning-fire"
  ],
  "packs": [
   "guns",
   "training"
  ]
 },
 {
  "kind": "hold",
  "title": "Hold action",
  "macro": "hold",
  "menu": "fight",
  "icon": "clockwork",
  "common": false,
  "players": true,
  "is": "other",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   },
   "opponent": {
    "several": false,
    "mustOwn": false,
    "mayBeActor": false
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [
   "opponent"
  ],
  "others": [
   "opponent"
  ],
  "rules": [
   "campaign.hold-action"
  ],
  "packs": [
   "campaign"
  ]
 },
 {
  "kind": "intervene",
  "title": "Defend someone",
  "macro": null,
  "menu": null,
  "icon": "dice-target",
  "common": false,
  "players": true,
  "is": "other",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   },
   "ally": {
    "several": false,
    "mustOwn": false,
    "mayBeActor": false
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [
   "defense"
  ],
  "fields": [],
  "required": [
   "interrupts"
  ],
  "others": [
   "interrupts",
   "defense",
   "ally",
   "action_point"
  ],
  "rules": [
   "campaign.reverse-initiative"
  ],
  "packs": [
   "campaign"
  ]
 },
 {
  "kind": "spot",
  "title": "Spot",
  "macro": "spot",
  "menu": "fight",
  "icon": "eye",
  "common": false,
  "players": true,
  "is": "other",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   },
   "ally": {
    "several": false,
    "mustOwn": false,
    "mayBeActor": false
   },
   "opponent": {
    "several": false,
    "mustOwn": false,
    "mayBeActor": false
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [
   "ally",
   "opponent"
  ],
  "others": [
   "ally",
   "opponent",
   "weapon",
   "unseen"
  ],
  "rules": [
   "campaign.spotting"
  ],
  "packs": [
   "campaign"
  ]
 },
 {
  "kind": "tactics",
  "title": "Tactics",
  "macro": "tactics",
  "menu": "check",
  "icon": "tower-flag",
  "common": false,
  "players": true,
  "is": "check",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   },
   "allies": {
    "several": true,
    "mustOwn": false,
    "mayBeActor": true
   }
  },
  "parts": {},
  "skills": [
   "skill"
  ],
  "gmOnly": [],
  "ownDice": [
   "skill"
  ],
  "fields": [],
  "required": [
   "allies"
  ],
  "others": [
   "allies",
   "skill",
   "action_point"
  ],
  "rules": [
   "campaign.tactics"
  ],
  "packs": [
   "campaign"
  ]
 },
 {
  "kind": "morale",
  "title": "Morale",
  "macro": "morale",
  "menu": "check",
  "icon": "terror",
  "common": false,
  "players": true,
  "is": "check",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [
   "morale"
  ],
  "fields": [],
  "required": [],
  "others": [
   "factors",
   "leader",
   "action_point"
  ],
  "rules": [
   "campaign.morale"
  ],
  "packs": [
   "campaign"
  ]
 },
 {
  "kind": "change-speed",
  "title": "Change speed",
  "macro": "changeSpeed",
  "menu": "machine",
  "icon": "wing",
  "common": false,
  "players": true,
  "is": "other",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [
   "speed"
  ],
  "others": [
   "speed"
  ],
  "rules": [
   "campaign.speed"
  ],
  "packs": [
   "campaign"
  ]
 },
 {
  "kind": "transform",
  "title": "Transform",
  "macro": "transform",
  "menu": "machine",
  "icon": "regen",
  "common": false,
  "players": true,
  "is": "other",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [
   "mode"
  ],
  "others": [
   "mode"
  ],
  "rules": [
   "campaign.transform"
  ],
  "packs": [
   "campaign"
  ]
 },
 {
  "kind": "dock",
  "title": "Dock",
  "macro": "dock",
  "menu": "machine",
  "icon": "anchor",
  "common": false,
  "players": true,
  "is": "other",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   },
   "partner": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": false
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [
   "partner"
  ],
  "others": [
   "partner"
  ],
  "rules": [
   "campaign.fighter-auto-dodge"
  ],
  "packs": [
   "campaign"
  ]
 },
 {
  "kind": "undock",
  "title": "Undock",
  "macro": "undock",
  "menu": "machine",
  "icon": "door-exit",
  "common": false,
  "players": true,
  "is": "other",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   },
   "partner": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": false
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [
   "partner"
  ],
  "others": [
   "partner"
  ],
  "rules": [
   "campaign.fighter-auto-dodge"
  ],
  "packs": [
   "campaign"
  ]
 },
 {
  "kind": "action-point",
  "title": "Action point",
  "macro": "actionPoint",
  "menu": "fight",
  "icon": "light",
  "common": false,
  "players": true,
  "is": "other",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [
   "use"
  ],
  "others": [
   "use"
  ],
  "rules": [
   "campaign.action-points"
  ],
  "packs": [
   "campaign"
  ]
 },
 {
  "kind": "award",
  "title": "Award action points",
  "macro": "award",
  "menu": "after",
  "icon": "coins",
  "common": false,
  "players": false,
  "is": "other",
  "names": "targets",
  "references": {},
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [
   {
    "path": "points",
    "title": "Action points for each",
    "required": true,
    "type": "number",
    "span": [
     1,
     100
    ],
    "usual": 1
   }
  ],
  "required": [],
  "others": [],
  "rules": [
   "campaign.action-points"
  ],
  "packs": [
   "campaign"
  ]
 },
 {
  "kind": "gear-work",
  "title": "Work on gear",
  "macro": "gearWork",
  "menu": "machine",
  "icon": "clockwork",
  "common": false,
  "players": true,
  "is": "check",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   },
   "owner": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {},
  "skills": [
   "skill"
  ],
  "gmOnly": [],
  "ownDice": [
   "skill"
  ],
  "fields": [],
  "required": [
   "item",
   "job"
  ],
  "others": [
   "item",
   "job",
   "skill",
   "owner",
   "hours",
   "cost",
   "action_point"
  ],
  "rules": [
   "campaign.gear-work"
  ],
  "packs": [
   "campaign"
  ]
 },
 {
  "kind": "critical-damage",
  "title": "Critical damage",
  "macro": "criticalDamage",
  "menu": "gm",
  "icon": "hazard",
  "common": false,
  "players": false,
  "is": "other",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [
   "result"
  ],
  "others": [
   "result",
   "item"
  ],
  "rules": [
   "campaign.gear-work"
  ],
  "packs": [
   "campaign"
  ]
 },
 {
  "kind": "refit",
  "title": "Refit",
  "macro": "refit",
  "menu": "machine",
  "icon": "upgrade",
  "common": false,
  "players": false,
  "is": "other",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [],
  "others": [],
  "rules": [
   "campaign.equipment"
  ],
  "packs": [
   "campaign"
  ]
 },
 {
  "kind": "mount",
  "title": "Mount a pack",
  "macro": "mount",
  "menu": "machine",
  "icon": "item-bag",
  "common": false,
  "players": true,
  "is": "other",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [],
  "others": [
   "item"
  ],
  "rules": [
   "campaign.equipment"
  ],
  "packs": [
   "campaign"
  ]
 },
 {
  "kind": "parkour",
  "title": "Learn Parkour",
  "macro": "parkour",
  "menu": "after",
  "icon": "up",
  "common": false,
  "players": true,
  "is": "other",
  "names": "actor",
  "references": {
   "actor": {
    "several": false,
    "mustOwn": true,
    "mayBeActor": true
   }
  },
  "parts": {},
  "skills": [],
  "gmOnly": [],
  "ownDice": [],
  "fields": [],
  "required": [],
  "others": [],
  "rules": [
   "campaign.parkour"
  ],
  "packs": [
   "campaign"
  ]
 }
];

/** @type {Manifest["MENUS"]} */
export const MENUS = {
 "attack": "Attack",
 "fight": "In a fight",
 "check": "Rolls",
 "machine": "Machines and gear",
 "gm": "The GM's hand",
 "after": "After the fight"
};

/** @type {Manifest["SHEET"]} */
export const SHEET = [
 {
  "id": "body",
  "title": "Body",
  "entries": [
   {
    "path": "name",
    "title": "Name",
    "required": true,
    "type": "text",
    "most": 200
   },
   {
    "type": "group",
    "path": "",
    "title": "Damage it can take",
    "help": "Leave empty what it does not have. M.D.C. takes damage in place of the other two.",
    "entries": [
     {
      "path": "hp",
      "title": "Hit points",
      "type": "pool",
      "span": [
       -1000000000,
       1000000000
      ],
      "maxSpan": [
       0,
       1000000000
      ]
     },
     {
      "path": "sdc",
      "title": "S.D.C.",
      "type": "pool",
      "span": [
       -1000000000,
       1000000000
      ],
      "maxSpan": [
       0,
       1000000000
      ]
     },
     {
      "path": "mdc",
      "title": "M.D.C.",
      "type": "pool",
      "span": [
       -1000000000,
       1000000000
      ],
      "maxSpan": [
       0,
       1000000000
      ]
     }
    ]
   },
   {
    "type": "group",
    "path": "",
    "title": "In a fight",
    "entries": [
     {
      "path": "level",
      "title": "Level",
      "type": "number",
      "span": [
       1,
       100
      ],
      "usual": 1
     },
     {
      "path": "actions",
      "title": "Actions",
      "type": "pool",
      "span": [
       -1000,
       1000
      ],
      "maxSpan": [
       0,
       100
      ]
     },
     {
      "path": "horror_factor",
      "title": "Horror Factor",
      "type": "number",
      "span": [
       1,
       100
      ],
      "rules": [
       "core.horror"
      ]
     },
     {
      "path": "action_points",
      "title": "Action points",
      "type": "pool",
      "span": [
       0,
       1000000000
      ],
      "maxSpan": [
       0,
       1000000000
      ],
      "rules": [
       "campaign.action-points"
      ],
      "packs": [
       "campaign"
      ]
     },
     {
      "path": "movement",
      "title": "Movement",
      "type": "pool",
      "span": [
       0,
       1000000000
      ],
      "maxSpan": [
       0,
       1000000000
      ],
      "rules": [
       "wounds.movement"
      ],
      "packs": [
       "wounds"
      ]
     }
    ]
   },
   {
    "type": "group",
    "path": "",
    "title": "Attributes",
    "entries": [
     {
      "path": "attributes.iq",
      "title": "I.Q.",
      "type": "number",
      "span": [
       0,
       1000
      ]
     },
     {
      "path": "attributes.me",
      "title": "M.E.",
      "type": "number",
      "span": [
       0,
       1000
      ]
     },
     {
      "path": "attributes.ma",
      "title": "M.A.",
      "type": "number",
      "span": [
       0,
       1000
      ]
     },
     {
      "path": "attributes.ps",
      "title": "P.S.",
      "type": "number",
      "span": [
       0,
       1000
      ]
     },
     {
      "path": "attributes.pp",
      "title": "P.P.",
      "type": "number",
      "span": [
       0,
       1000
      ]
     },
     {
      "path": "attributes.pe",
      "title": "P.E.",
      "type": "number",
      "span": [
       0,
       1000
      ]
     },
     {
      "path": "attributes.pb",
      "title": "P.B.",
      "type": "number",
      "span": [
       0,
       1000
      ]
     },
     {
      "path": "attributes.spd",
      "title": "Spd",
      "type": "number",
      "span": [
       0,
       1000
      ]
     }
    ]
   },
   {
    "type": "group",
    "path": "",
    "title": "Size, side and secrets",
    "folded": true,
    "entries": [
     {
      "path": "size",
      "title": "Size",
      "type": "choice",
      "choices": [
       {
        "value": "small",
        "title": "Small"
       },
       {
        "value": "medium",
        "title": "Medium"
       },
       {
        "value": "large",
        "title": "Large"
       },
       {
        "value": "very-large",
        "title": "Very large"
       }
      ]
     },
     {
      "path": "initiative",
      "title": "Initiative roll",
      "type": "number",
      "span": [
       -1000000000,
       1000000000
      ]
     },
     {
      "path": "statuses",
      "title": "Statuses",
      "type": "names",
      "most": 200,
      "choices": [
       {
        "value": "afraid",
        "title": "Afraid",
        "rules": [
         "campaign.morale"
        ],
        "packs": [
         "campaign"
        ]
       },
       {
        "value": "awed",
        "title": "Awed",
        "rules": [
         "core.conditions"
        ]
       },
       {
        "value": "blinded",
        "title": "Blinded",
        "rules": [
         "core.conditions"
        ]
       },
       {
        "value": "broken",
        "title": "Broken",
        "rules": [
         "campaign.morale"
        ],
        "packs": [
         "campaign"
        ]
       },
       {
        "value": "burning",
        "title": "Burning",
        "rules": [
         "campaign.plasma",
         "campaign.napalm"
        ],
        "packs": [
         "campaign"
        ]
       },
       {
        "value": "cautious",
        "title": "Cautious",
        "rules": [
         "campaign.morale"
        ],
        "packs": [
         "campaign"
        ]
       },
       {
        "value": "coma",
        "title": "Coma",
        "rules": [
         "core.injury"
        ]
       },
       {
        "value": "dead",
        "title": "Dead",
        "rules": [
         "core.injury"
        ]
       },
       {
        "value": "deafened",
        "title": "Deafened",
        "rules": [
         "core.conditions"
        ]
       },
       {
        "value": "destroyed",
        "title": "Destroyed",
        "rules": [
         "core.injury"
        ]
       },
       {
        "value": "disarmed",
        "title": "Disarmed",
        "rules": [
         "core.disarm",
         "guns.disarm-shot"
        ]
       },
       {
        "value": "drowned",
        "title": "Drowned",
        "rules": [
         "field.breath"
        ],
        "packs": [
         "field"
        ]
       },
       {
        "value": "entangled",
        "title": "Entangled",
        "rules": [
         "core.conditions"
        ]
       },
       {
        "value": "fleeing",
        "title": "Fleeing",
        "rules": [
         "campaign.morale"
        ],
        "packs": [
         "campaign"
        ]
       },
       {
        "value": "immobile",
        "title": "Immobile",
        "rules": [
         "core.ties"
        ]
       },
       {
        "value": "in-pain",
        "title": "In pain",
        "rules": [
         "core.conditions"
        ]
       },
       {
        "value": "irradiated",
        "title": "Irradiated",
        "rules": [
         "campaign.reflex-warheads"
        ],
        "packs": [
         "campaign"
        ]
       },
       {
        "value": "knocked-down",
        "title": "Knocked down",
        "rules": [
         "core.conditions"
        ]
       },
       {
        "value": "restrained",
        "title": "Restrained",
        "rules": [
         "core.conditions"
        ]
       },
       {
        "value": "stunned",
        "title": "Stunned",
        "rules": [
         "core.conditions"
        ]
       },
       {
        "value": "unconscious",
        "title": "Unconscious",
        "rules": [
         "core.injury"
        ]
       }
      ]
     },
     {
      "path": "conceal.name",
      "title": "Hide its name",
      "type": "choice",
      "choices": [
       {
        "value": true,
        "title": "Yes"
       },
       {
        "value": false,
        "title": "No"
       }
      ]
     },
     {
      "path": "conceal.numbers",
      "title": "Hide its numbers",
      "type": "choice",
      "choices": [
       {
        "value": true,
        "title": "Yes"
       },
       {
        "value": false,
        "title": "No"
       }
      ]
     },
     {
      "path": "faction",
      "title": "Faction",
      "type": "choice",
      "choices": [
       {
        "value": "ef",
        "title": "EF"
       },
       {
        "value": "df",
        "title": "DF"
       },
       {
        "value": "asc",
        "title": "ASC"
       },
       {
        "value": "zentraedi",
        "title": "Zentraedi"
       },
       {
        "value": "meltrandi",
        "title": "Meltrandi"
       },
       {
        "value": "masters",
        "title": "Masters"
       },
       {
        "value": "invid",
        "title": "Invid"
       }
      ],
      "rules": [
       "campaign.fighter-auto-dodge",
       "campaign.seekers"
      ],
      "packs": [
       "campaign"
      ]
     },
     {
      "path": "flammable",
      "title": "Can catch fire",
      "type": "choice",
      "choices": [
       {
        "value": true,
        "title": "Yes"
       },
       {
        "value": false,
        "title": "No"
       }
      ],
      "rules": [
       "campaign.napalm"
      ],
      "packs": [
       "campaign"
      ]
     }
    ]
   }
  ]
 },
 {
  "id": "bonuses",
  "title": "Bonuses",
  "entries": [
   {
    "type": "group",
    "path": "",
    "title": "Fighting",
    "help": "Finished totals, with attributes and hand to hand included.",
    "entries": [
     {
      "path": "bonuses.initiative",
      "title": "Initiative",
      "type": "number",
      "span": [
       -1000,
       1000
      ]
     },
     {
      "path": "bonuses.strike",
      "title": "Strike",
      "type": "number",
      "span": [
       -1000,
       1000
      ]
     },
     {
      "path": "bonuses.shoot",
      "title": "Shoot",
      "type": "number",
      "span": [
       -1000,
       1000
      ]
     },
     {
      "path": "bonuses.damage",
      "title": "Damage",
      "type": "number",
      "span": [
       -1000,
       1000
      ]
     },
     {
      "path": "bonuses.parry",
      "title": "Parry",
      "type": "number",
      "span": [
       -1000,
       1000
      ]
     },
     {
      "path": "bonuses.dodge",
      "title": "Dodge",
      "type": "number",
      "span": [
       -1000,
       1000
      ]
     },
     {
      "path": "bonuses.auto_dodge",
      "title": "Auto-dodge",
      "type": "number",
      "span": [
       -1000,
       1000
      ]
     },
     {
      "path": "bonuses.roll",
      "title": "Roll with it",
      "type": "number",
      "span": [
       -1000,
       1000
      ]
     },
     {
      "path": "bonuses.pull",
      "title": "Pull punch",
      "type": "number",
      "span": [
       -1000,
       1000
      ]
     },
     {
      "path": "bonuses.perception",
      "title": "Perception",
      "type": "number",
      "span": [
       -1000,
       1000
      ]
     },
     {
      "path": "bonuses.leap",
      "title": "Leap (ft)",
      "type": "number",
      "span": [
       -1000,
       1000
      ]
     },
     {
      "path": "bonuses.flip",
      "title": "Body flip",
      "type": "number",
      "span": [
       -1000,
       1000
      ],
      "rules": [
       "core.body-flip"
      ]
     },
     {
      "path": "bonuses.disarm",
      "title": "Disarm",
      "type": "number",
      "span": [
       -1000,
       1000
      ],
      "rules": [
       "core.disarm"
      ]
     },
     {
      "path": "bonuses.entangle",
      "title": "Entangle",
      "type": "number",
      "span": [
       -1000,
       1000
      ],
      "rules": [
       "core.entangle"
      ]
     },
     {
      "path": "bonuses.dodge_ranged",
      "title": "Dodge gunfire",
      "help": "Empty: half of P.P. above 14",
      "type": "number",
      "span": [
       -1000,
       1000
      ],
      "rules": [
       "ultimate.dodging-fire"
      ],
      "packs": [
       "ultimate"
      ]
     }
    ]
   },
   {
    "type": "group",
    "path": "",
    "title": "Saves",
    "entries": [
     {
      "path": "bonuses.magic",
      "title": "Magic",
      "type": "number",
      "span": [
       -1000,
       1000
      ]
     },
     {
      "path": "bonuses.psionics",
      "title": "Psionics",
      "type": "number",
      "span": [
       -1000,
       1000
      ]
     },
     {
      "path": "bonuses.poison",
      "title": "Poison",
      "type": "number",
      "span": [
       -1000,
       1000
      ]
     },
     {
      "path": "bonuses.disease",
      "title": "Disease",
      "type": "number",
      "span": [
       -1000,
       1000
      ]
     },
     {
      "path": "bonuses.insanity",
      "title": "Insanity",
      "type": "number",
      "span": [
       -1000,
       1000
      ]
     },
     {
      "path": "bonuses.horror",
      "title": "Horror",
      "type": "number",
      "span": [
       -1000,
       1000
      ]
     }
    ]
   },
   {
    "type": "group",
    "path": "",
    "title": "Rolls needed",
    "help": "The lowest roll at which each succeeds.",
    "entries": [
     {
      "path": "melee_critical",
      "title": "Melee critical",
      "type": "number",
      "span": [
       2,
       20
      ]
     },
     {
      "path": "knockout",
      "title": "Knockout",
      "type": "number",
      "span": [
       2,
       20
      ],
      "rules": [
       "core.knockout"
      ]
     },
     {
      "path": "death_blow",
      "title": "Death blow",
      "type": "number",
      "span": [
       2,
       20
      ],
      "rules": [
       "core.death-blow"
      ]
     },
     {
      "path": "called_strike",
      "title": "Called strike",
      "type": "number",
      "span": [
       1,
       100
      ],
      "rules": [
       "guns.called-strike"
      ],
      "packs": [
       "guns"
      ]
     },
     {
      "path": "head_shot",
      "title": "Head shot",
      "type": "number",
      "span": [
       2,
       20
      ],
      "rules": [
       "guns.head-shot"
      ],
      "packs": [
       "guns"
      ]
     },
     {
      "path": "coldcock",
      "title": "Coldcock",
      "type": "number",
      "span": [
       2,
       20
      ],
      "rules": [
       "guns.coldcock"
      ],
      "packs": [
       "guns"
      ]
     }
    ]
   }
  ]
 },
 {
  "id": "weapons",
  "title": "Weapons",
  "entries": [
   {
    "path": "weapons",
    "title": "Weapon",
    "shape": "ids",
    "entries": [
     {
      "path": "name",
      "title": "Name",
      "required": true,
      "type": "text",
      "most": 200
     },
     {
      "path": "class",
      "title": "Class",
      "help": "melee, missile, or a proficiency",
      "required": true,
      "type": "text",
      "most": 200,
      "choices": [
       {
        "value": "melee",
        "title": "Melee"
       },
       {
        "value": "missile",
        "title": "Missile"
       },
       {
        "value": "pistol",
        "title": "Pistol"
       },
       {
        "value": "rifle",
        "title": "Rifle"
       },
       {
        "value": "shotgun",
        "title": "Shotgun"
       },
       {
        "value": "submachine-gun",
        "title": "Submachine gun"
       },
       {
        "value": "machine-gun",
        "title": "Machine gun"
       },
       {
        "value": "heavy",
        "title": "Heavy"
       },
       {
        "value": "bow",
        "title": "Bow"
       },
       {
        "value": "thrown",
        "title": "Thrown"
       }
      ]
     },
     {
      "path": "damage",
      "title": "Damage",
      "help": "Such as 4D6 or 1D4x10 M.D.",
      "type": "dice",
      "most": 200
     },
     {
      "path": "range_ft",
      "title": "Range (ft)",
      "type": "range"
     },
     {
      "path": "ammo",
      "title": "Ammunition",
      "type": "pool",
      "span": [
       0,
       1000000000
      ],
      "maxSpan": [
       0,
       1000000000
      ],
      "payload": true
     },
     {
      "path": "spares",
      "title": "Spare magazines",
      "type": "pool",
      "span": [
       0,
       1000000000
      ],
      "maxSpan": [
       0,
       1000000000
      ]
     },
     {
      "path": "firing",
      "title": "Fires",
      "help": "Unset: semi-automatic, or single shots for bows, black powder and what is thrown",
      "type": "choice",
      "choices": [
       {
        "value": "single",
        "title": "Single shots"
       },
       {
        "value": "semi",
        "title": "Semi-automatic"
       },
       {
        "value": "auto",
        "title": "Automatic"
       },
       {
        "value": "auto-only",
        "title": "Bursts only"
       }
      ]
     },
     {
      "path": "bonus",
      "title": "Strike bonus",
      "type": "number",
      "span": [
       -1000,
       1000
      ]
     },
     {
      "type": "group",
      "path": "",
      "title": "Listed fire modes",
      "folded": true,
      "entries": [
       {
        "path": "modes",
        "title": "Fire mode",
        "shape": "ids",
        "entries": [
         {
          "path": "name",
          "title": "Name",
          "type": "text",
          "most": 200,
          "choices": [
           {
            "value": "Short burst",
            "title": "Short burst"
           },
           {
            "value": "Medium burst",
            "title": "Medium burst"
           },
           {
            "value": "Long burst",
            "title": "Long burst"
           },
           {
            "value": "Whole magazine",
            "title": "Whole magazine"
           }
          ]
         },
         {
          "path": "rounds",
          "title": "Shots",
          "type": "number",
          "span": [
           1,
           1000000000
          ],
          "usual": 1
         },
         {
          "path": "damage",
          "title": "Damage",
          "type": "dice",
          "most": 200
         },
         {
          "path": "actions",
          "title": "Actions",
          "type": "number",
          "span": [
           0,
           100
          ],
          "usual": 1
         },
         {
          "path": "strike",
          "title": "Strike",
          "type": "number",
          "span": [
           -1000,
           1000
          ]
         },
         {
          "path": "blast_ft",
          "title": "Blast radius (ft)",
          "type": "range"
         }
        ],
        "type": "list",
        "add": "Add a fire mode",
        "most": 50,
        "ids": {
         "short-burst": "short",
         "medium-burst": "medium",
         "long-burst": "long",
         "whole-magazine": "magazine",
         "aimed-shot": "aimed",
         "wild-shot": "wild"
        }
       }
      ]
     },
     {
      "type": "group",
      "path": "",
      "title": "Explosives and missiles",
      "folded": true,
      "entries": [
       {
        "path": "blast_ft",
        "title": "Blast radius (ft)",
        "type": "range"
       },
       {
        "path": "explosive",
        "title": "Explosive",
        "type": "choice",
        "choices": [
         {
          "value": "anti-personnel",
          "title": "Anti personnel"
         },
         {
          "value": "anti-vehicle",
          "title": "Anti vehicle"
         },
         {
          "value": "anti-aircraft",
          "title": "Anti aircraft"
         },
         {
          "value": "bullet",
          "title": "Bullet"
         },
         {
          "value": "arrowhead",
          "title": "Arrowhead"
         }
        ]
       },
       {
        "path": "seeker",
        "title": "Guidance",
        "type": "choice",
        "choices": [
         {
          "value": "unguided",
          "title": "Unguided"
         },
         {
          "value": "radar",
          "title": "Radar"
         },
         {
          "value": "heat",
          "title": "Heat"
         },
         {
          "value": "image",
          "title": "Image"
         },
         {
          "value": "protoculture",
          "title": "Protoculture"
         },
         {
          "value": "smart",
          "title": "Smart"
         },
         {
          "value": "remote",
          "title": "Remote"
         },
         {
          "value": "radiation",
          "title": "Radiation"
         }
        ]
       },
       {
        "path": "called_shots",
        "title": "Can make called shots",
        "type": "tick",
        "rules": [
         "field.blast-armor-first"
        ],
        "packs": [
         "field"
        ]
       },
       {
        "path": "missile_range",
        "title": "Missile class",
        "type": "choice",
        "choices": [
         {
          "value": "mini",
          "title": "Mini"
         },
         {
          "value": "short",
          "title": "Short"
         },
         {
          "value": "medium",
          "title": "Medium"
         },
         {
          "value": "long",
          "title": "Long"
         }
        ],
        "rules": [
         "campaign.seekers",
         "campaign.smart-missiles",
         "campaign.gravity-bombs"
        ],
        "packs": [
         "campaign"
        ]
       },
       {
        "path": "bomb",
        "title": "Bomb",
        "type": "choice",
        "choices": [
         {
          "value": "gravity",
          "title": "Gravity"
         },
         {
          "value": "precision",
          "title": "Precision"
         }
        ],
        "rules": [
         "campaign.seekers",
         "campaign.smart-missiles",
         "campaign.gravity-bombs"
        ],
        "packs": [
         "campaign"
        ]
       },
       {
        "path": "high_maneuverability",
        "title": "Turns hard",
        "type": "tick",
        "rules": [
         "campaign.seekers",
         "campaign.smart-missiles",
         "campaign.gravity-bombs"
        ],
        "packs": [
         "campaign"
        ]
       },
       {
        "path": "warhead",
        "title": "Warhead",
        "type": "choice",
        "choices": [
         {
          "value": "high-explosive",
          "title": "High explosive"
         },
         {
          "value": "heap",
          "title": "HEAP"
         },
         {
          "value": "plasma",
          "title": "Plasma"
         },
         {
          "value": "napalm",
          "title": "Napalm"
         },
         {
          "value": "multi",
          "title": "Multi-warhead"
         },
         {
          "value": "cluster",
          "title": "Cluster"
         },
         {
          "value": "reflex",
          "title": "Reflex"
         }
        ],
        "rules": [
         "campaign.plasma",
         "campaign.napalm",
         "campaign.multi-warhead",
         "campaign.cluster-bombs",
         "campaign.reflex-warheads",
         "campaign.armor-piercing"
        ],
        "packs": [
         "campaign"
        ]
       },
       {
        "path": "burn",
        "title": "Napalm damage a round",
        "type": "dice",
        "most": 200,
        "rules": [
         "campaign.napalm"
        ],
        "packs": [
         "campaign"
        ]
       }
      ]
     },
     {
      "type": "group",
      "path": "",
      "title": "More",
      "folded": true,
      "entries": [
       {
        "path": "projectile",
        "title": "Projectile",
        "type": "choice",
        "usual": "bullet",
        "choices": [
         {
          "value": "bullet",
          "title": "Bullet"
         },
         {
          "value": "arrow",
          "title": "Arrow"
         },
         {
          "value": "energy",
          "title": "Energy"
         },
         {
          "value": "rail-gun",
          "title": "Rail gun"
         },
         {
          "value": "black-powder",
          "title": "Black powder"
         },
         {
          "value": "arquebus",
          "title": "Arquebus"
         },
         {
          "value": "matchlock",
          "title": "Matchlock"
         },
         {
          "value": "wheel-lock",
          "title": "Wheel lock"
         }
        ]
       },
       {
        "path": "section",
        "title": "Mounted on",
        "type": "row",
        "most": 64,
        "of": "sections"
       },
       {
        "path": "built_in",
        "title": "Built in, so it cannot be dropped",
        "help": "Unset: yes, if it is mounted on a section or is a machine's heavy weapon",
        "type": "choice",
        "choices": [
         {
          "value": true,
          "title": "Yes"
         },
         {
          "value": false,
          "title": "No"
         }
        ]
       },
       {
        "path": "blunt",
        "title": "Blunt: targets can roll with it",
        "type": "tick"
       },
       {
        "path": "dropped",
        "title": "Dropped",
        "type": "tick"
       },
       {
        "path": "actions",
        "title": "Actions for each blow",
        "help": "Only for a melee weapon",
        "type": "number",
        "span": [
         1,
         100
        ],
        "usual": 1,
        "rules": [
         "core.strike"
        ]
       },
       {
        "path": "inflicts",
        "title": "A hit also gives a condition",
        "type": "part",
        "add": "Have a hit give a condition",
        "remove": "Give no condition",
        "entries": [
         {
          "path": "condition",
          "title": "Condition",
          "required": true,
          "type": "condition",
          "most": 200
         },
         {
          "path": "rounds",
          "title": "Rounds",
          "help": "Such as 2 or 1D4. Empty: until it is lifted or the fight ends",
          "type": "dice",
          "most": 200,
          "span": [
           1,
           10000
          ]
         },
         {
          "path": "save",
          "title": "Avoided by a save against",
          "type": "choice",
          "choices": [
           {
            "value": "magic",
            "title": "Magic"
           },
           {
            "value": "psionics",
            "title": "Psionics"
           },
           {
            "value": "poison",
            "title": "Poison"
           },
           {
            "value": "disease",
            "title": "Disease"
           },
           {
            "value": "insanity",
            "title": "Insanity"
           },
           {
            "value": "horror",
            "title": "Horror"
           },
           {
            "value": "dodge",
            "title": "Dodge"
           },
           {
            "value": "roll",
            "title": "Roll"
           }
          ],
          "unlisted": [
           "initiative",
           "strike",
           "shoot",
           "damage",
           "parry",
           "auto_dodge",
           "pull",
           "perception"
          ]
         },
         {
          "path": "needs",
          "title": "The save needs",
          "type": "number",
          "span": [
           1,
           100
          ],
          "requiredWith": [
           {
            "path": "save",
            "except": [
             "magic",
             "psionics"
            ]
           }
          ]
         }
        ],
        "rules": [
         "core.conditions"
        ]
       },
       {
        "path": "tags",
        "title": "Kind of damage",
        "help": "Such as fire or silver",
        "type": "names",
        "most": 20,
        "choices": [
         {
          "value": "fire",
          "title": "fire"
         },
         {
          "value": "cold",
          "title": "cold"
         },
         {
          "value": "electricity",
          "title": "electricity"
         },
         {
          "value": "energy",
          "title": "energy"
         },
         {
          "value": "bullet",
          "title": "bullet"
         },
         {
          "value": "explosive",
          "title": "explosive"
         },
         {
          "value": "magic",
          "title": "magic"
         },
         {
          "value": "silver",
          "title": "silver"
         }
        ],
        "rules": [
         "core.resistance"
        ]
       },
       {
        "path": "proficiency",
        "title": "Proficiency",
        "help": "For a melee weapon, such as sword",
        "type": "text",
        "most": 200,
        "choices": [
         {
          "value": "sword",
          "title": "sword"
         },
         {
          "value": "knife",
          "title": "knife"
         },
         {
          "value": "blunt",
          "title": "blunt"
         },
         {
          "value": "axe",
          "title": "axe"
         },
         {
          "value": "spear",
          "title": "spear"
         },
         {
          "value": "staff",
          "title": "staff"
         },
         {
          "value": "chain",
          "title": "chain"
         },
         {
          "value": "shield",
          "title": "shield"
         }
        ],
        "rules": [
         "core.weapon-bonuses"
        ]
       },
       {
        "path": "high_cyclic",
        "title": "Very high rate of fire",
        "type": "tick",
        "rules": [
         "training.pinning-fire"
        ],
        "packs": [
         "training"
        ]
       },
       {
        "path": "catalog",
        "title": "Campaign designation",
        "help": "Such as EU-13",
        "type": "text",
        "most": 200,
        "rules": [
         "campaign.weapons"
        ],
        "packs": [
         "campaign"
        ]
       }
      ]
     }
    ],
    "type": "list",
    "add": "Add a weapon",
    "most": 100
   }
  ]
 },
 {
  "id": "armor",
  "title": "Armor and gear",
  "entries": [
   {
    "path": "armor",
    "title": "Armor",
    "type": "part",
    "add": "Add armor",
    "remove": "Remove the armor",
    "entries": [
     {
      "path": "name",
      "title": "Name",
      "type": "text",
      "most": 200,
      "usual": "Armor"
     },
     {
      "path": "",
      "title": "Points",
      "type": "pool",
      "span": [
       0,
       1000000000
      ],
      "maxSpan": [
       0,
       1000000000
      ]
     },
     {
      "path": "unit",
      "title": "Points are",
      "type": "choice",
      "usual": "sdc",
      "choices": [
       {
        "value": "sdc",
        "title": "S.D.C."
       },
       {
        "value": "md",
        "title": "M.D.C."
       }
      ]
     },
     {
      "path": "rating",
      "title": "Armor rating",
      "help": "Empty: it takes every hit",
      "type": "number",
      "span": [
       0,
       100
      ]
     },
     {
      "path": "natural",
      "title": "Natural armor",
      "type": "tick"
     },
     {
      "path": "full_body",
      "title": "Covers the whole body",
      "type": "tick",
      "rules": [
       "campaign.morale"
      ],
      "packs": [
       "campaign"
      ]
     },
     {
      "path": "pack",
      "title": "Backpack",
      "type": "text",
      "most": 200,
      "rules": [
       "campaign.equipment"
      ],
      "packs": [
       "campaign"
      ]
     },
     {
      "type": "group",
      "path": "",
      "title": "Resistances",
      "folded": true,
      "entries": [
       {
        "path": "resistances",
        "title": "Resistance",
        "shape": "chances",
        "entries": [
         {
          "type": "text",
          "path": "name",
          "title": "Name",
          "required": true,
          "most": 200,
          "choices": [
           {
            "value": "fire",
            "title": "fire"
           },
           {
            "value": "cold",
            "title": "cold"
           },
           {
            "value": "electricity",
            "title": "electricity"
           },
           {
            "value": "energy",
            "title": "energy"
           },
           {
            "value": "bullet",
            "title": "bullet"
           },
           {
            "value": "explosive",
            "title": "explosive"
           },
           {
            "value": "magic",
            "title": "magic"
           },
           {
            "value": "silver",
            "title": "silver"
           },
           {
            "value": "other",
            "title": "other (everything else)"
           }
          ]
         },
         {
          "type": "number",
          "path": "chance",
          "title": "Percent taken",
          "required": true,
          "span": [
           0,
           1000
          ]
         }
        ],
        "type": "list",
        "add": "Add a resistance",
        "most": 50,
        "rules": [
         "core.resistance"
        ]
       }
      ]
     }
    ]
   },
   {
    "type": "group",
    "path": "",
    "title": "Fields, wards and other layers",
    "entries": [
     {
      "path": "layers",
      "title": "Layer",
      "shape": "ids",
      "entries": [
       {
        "path": "name",
        "title": "Name",
        "type": "text",
        "most": 200,
        "usual": "Layer"
       },
       {
        "path": "",
        "title": "Points",
        "type": "pool",
        "span": [
         0,
         1000000000
        ],
        "maxSpan": [
         0,
         1000000000
        ]
       },
       {
        "path": "unit",
        "title": "Points are",
        "type": "choice",
        "usual": "sdc",
        "choices": [
         {
          "value": "sdc",
          "title": "S.D.C."
         },
         {
          "value": "md",
          "title": "M.D.C."
         }
        ]
       },
       {
        "path": "rating",
        "title": "Armor rating",
        "help": "Empty: it takes every hit",
        "type": "number",
        "span": [
         0,
         100
        ]
       },
       {
        "path": "order",
        "title": "Place",
        "help": "Worn armor is at 0. Higher is further out, and below 0 is beneath it",
        "type": "number",
        "span": [
         -100,
         100
        ],
        "usual": 1
       },
       {
        "path": "rounds",
        "title": "Rounds left",
        "help": "Empty: it lasts",
        "type": "number",
        "span": [
         0,
         1000000000
        ]
       },
       {
        "type": "group",
        "path": "",
        "title": "Resistances",
        "folded": true,
        "entries": [
         {
          "path": "resistances",
          "title": "Resistance",
          "shape": "chances",
          "entries": [
           {
            "type": "text",
            "path": "name",
            "title": "Name",
            "required": true,
            "most": 200,
            "choices": [
             {
              "value": "fire",
              "title": "fire"
             },
             {
              "value": "cold",
              "title": "cold"
             },
             {
              "value": "electricity",
              "title": "electricity"
             },
             {
              "value": "energy",
              "title": "energy"
             },
             {
              "value": "bullet",
              "title": "bullet"
             },
             {
              "value": "explosive",
              "title": "explosive"
             },
             {
              "value": "magic",
              "title": "magic"
             },
             {
              "value": "silver",
              "title": "silver"
             },
             {
              "value": "other",
              "title": "other (everything else)"
             }
            ]
           },
           {
            "type": "number",
            "path": "chance",
            "title": "Percent taken",
            "required": true,
            "span": [
             0,
             1000
            ]
           }
          ],
          "type": "list",
          "add": "Add a resistance",
          "most": 50,
          "rules": [
           "core.resistance"
          ]
         }
        ]
       }
      ],
      "type": "list",
      "add": "Add a layer",
      "most": 100,
      "rules": [
       "core.layers"
      ]
     }
    ]
   },
   {
    "type": "group",
    "path": "",
    "title": "Resistances",
    "help": "0 is immune, 50 takes half and 200 takes double. Name one \"other\" for all the rest.",
    "entries": [
     {
      "path": "resistances",
      "title": "Resistance",
      "shape": "chances",
      "entries": [
       {
        "type": "text",
        "path": "name",
        "title": "Name",
        "required": true,
        "most": 200,
        "choices": [
         {
          "value": "fire",
          "title": "fire"
         },
         {
          "value": "cold",
          "title": "cold"
         },
         {
          "value": "electricity",
          "title": "electricity"
         },
         {
          "value": "energy",
          "title": "energy"
         },
         {
          "value": "bullet",
          "title": "bullet"
         },
         {
          "value": "explosive",
          "title": "explosive"
         },
         {
          "value": "magic",
          "title": "magic"
         },
         {
          "value": "silver",
          "title": "silver"
         },
         {
          "value": "other",
          "title": "other (everything else)"
         }
        ]
       },
       {
        "type": "number",
        "path": "chance",
        "title": "Percent taken",
        "required": true,
        "span": [
         0,
         1000
        ]
       }
      ],
      "type": "list",
      "add": "Add a resistance",
      "most": 50,
      "rules": [
       "core.resistance"
      ]
     },
     {
      "path": "point_for_point",
      "title": "1 M.D. costs it only 1 point",
      "type": "tick",
      "rules": [
       "core.resistance"
      ]
     }
    ]
   },
   {
    "path": "regeneration",
    "title": "Regeneration",
    "type": "part",
    "add": "Have it regenerate",
    "remove": "Remove the regeneration",
    "entries": [
     {
      "path": "amount",
      "title": "Heals",
      "help": "Such as 2D6 or 1D4x10",
      "required": true,
      "type": "dice",
      "most": 200
     },
     {
      "path": "every",
      "title": "Every so many rounds",
      "type": "number",
      "span": [
       1,
       10000
      ],
      "usual": 1
     }
    ],
    "rules": [
     "core.regeneration"
    ]
   },
   {
    "type": "group",
    "path": "",
    "title": "Superior and custom gear",
    "entries": [
     {
      "path": "gear",
      "title": "Gear",
      "shape": "array",
      "entries": [
       {
        "path": "name",
        "title": "Name",
        "required": true,
        "type": "text",
        "most": 200
       },
       {
        "path": "applies_to",
        "title": "Helps with",
        "help": "A skill's name, or a roll",
        "required": true,
        "type": "text",
        "most": 200,
        "choices": [
         {
          "value": "strike",
          "title": "Strike"
         },
         {
          "value": "parry",
          "title": "Parry"
         },
         {
          "value": "dodge",
          "title": "Dodge"
         },
         {
          "value": "roll",
          "title": "Roll"
         },
         {
          "value": "initiative",
          "title": "Initiative"
         },
         {
          "value": "perception",
          "title": "Perception"
         },
         {
          "value": "magic",
          "title": "Magic"
         },
         {
          "value": "psionics",
          "title": "Psionics"
         },
         {
          "value": "poison",
          "title": "Poison"
         },
         {
          "value": "disease",
          "title": "Disease"
         },
         {
          "value": "insanity",
          "title": "Insanity"
         },
         {
          "value": "horror",
          "title": "Horror"
         }
        ]
       },
       {
        "path": "weapon",
        "title": "Only with",
        "type": "row",
        "most": 64,
        "of": "weapons"
       },
       {
        "path": "custom_for",
        "title": "Tuned for",
        "type": "text",
        "most": 200
       },
       {
        "path": "condition",
        "title": "Condition",
        "type": "choice",
        "usual": "sound",
        "choices": [
         {
          "value": "sound",
          "title": "Sound"
         },
         {
          "value": "botched",
          "title": "Botched"
         },
         {
          "value": "jury-rigged",
          "title": "Jury-rigged"
         },
         {
          "value": "destroyed",
          "title": "Destroyed"
         }
        ]
       },
       {
        "path": "failures",
        "title": "Failed work",
        "type": "number",
        "span": [
         0,
         1000000000
        ]
       },
       {
        "path": "superior",
        "title": "Superior make",
        "type": "tick"
       },
       {
        "path": "chained",
        "title": "Chained with other gear",
        "type": "tick"
       }
      ],
      "type": "list",
      "add": "Add superior or custom gear",
      "most": 100,
      "rules": [
       "campaign.gear",
       "campaign.gear-work"
      ],
      "packs": [
       "campaign"
      ]
     }
    ]
   }
  ]
 },
 {
  "id": "training",
  "title": "Training",
  "entries": [
   {
    "path": "hand_to_hand",
    "title": "Hand to hand",
    "type": "choice",
    "choices": [
     {
      "value": "basic",
      "title": "Basic"
     },
     {
      "value": "expert",
      "title": "Expert"
     },
     {
      "value": "martial-arts",
      "title": "Martial arts"
     },
     {
      "value": "assassin",
      "title": "Assassin"
     },
     {
      "value": "commando",
      "title": "Commando"
     }
    ]
   },
   {
    "path": "proficiencies",
    "title": "Weapon proficiencies",
    "type": "names",
    "most": 200,
    "choices": [
     {
      "value": "pistol",
      "title": "Pistol"
     },
     {
      "value": "rifle",
      "title": "Rifle"
     },
     {
      "value": "shotgun",
      "title": "Shotgun"
     },
     {
      "value": "submachine-gun",
      "title": "Submachine gun"
     },
     {
      "value": "machine-gun",
      "title": "Machine gun"
     },
     {
      "value": "heavy",
      "title": "Heavy"
     },
     {
      "value": "bow",
      "title": "Bow"
     },
     {
      "value": "thrown",
      "title": "Thrown"
     }
    ]
   },
   {
    "path": "abilities",
    "title": "Abilities",
    "type": "names",
    "most": 200,
    "choices": [
     {
      "value": "aimed-short-burst",
      "title": "Aimed short burst",
      "rules": [
       "guns.aimed-short-burst"
      ],
      "packs": [
       "guns",
       "training"
      ]
     },
     {
      "value": "ambidextrous",
      "title": "Ambidextrous",
      "rules": [
       "guns.ambidextrous"
      ],
      "packs": [
       "guns"
      ]
     },
     {
      "value": "augmented",
      "title": "Augmented strength",
      "rules": [
       "ultimate.strength"
      ],
      "packs": [
       "ultimate"
      ]
     },
     {
      "value": "auto-dodge",
      "title": "Auto-dodge",
      "rules": [
       "core.auto-dodge"
      ]
     },
     {
      "value": "auto-parry",
      "title": "Auto-parry",
      "rules": [
       "core.parry"
      ]
     },
     {
      "value": "body-flip",
      "title": "Body flip",
      "rules": [
       "core.body-flip"
      ]
     },
     {
      "value": "butt-stroke",
      "title": "Butt stroke",
      "rules": [
       "guns.butt-stroke"
      ],
      "packs": [
       "guns"
      ]
     },
     {
      "value": "called-strike",
      "title": "Called strike",
      "rules": [
       "guns.called-strike"
      ],
      "packs": [
       "guns"
      ]
     },
     {
      "value": "coldcock",
      "title": "Coldcock",
      "rules": [
       "guns.coldcock",
       "training.coldcock"
      ],
      "packs": [
       "guns",
       "training"
      ]
     },
     {
      "value": "combat-flying",
      "title": "Combat Flying",
      "rules": [
       "campaign.combat-flying"
      ],
      "packs": [
       "campaign"
      ]
     },
     {
      "value": "death-blow",
      "title": "Death blow",
      "rules": [
       "core.death-blow"
      ]
     },
     {
      "value": "disarm-shot",
      "title": "Disarming shot",
      "rules": [
       "guns.disarm-shot"
      ],
      "packs": [
       "guns",
       "campaign"
      ]
     },
     {
      "value": "double-tap",
      "title": "Double tap",
      "rules": [
       "guns.double-tap",
       "training.double-tap"
      ],
      "packs": [
       "guns",
       "training"
      ]
     },
     {
      "value": "drive-by",
      "title": "Drive-by",
      "rules": [
       "guns.drive-by"
      ],
      "packs": [
       "guns"
      ]
     },
     {
      "value": "entangle",
      "title": "Entangle",
      "rules": [
       "core.entangle"
      ]
     },
     {
      "value": "head-shot",
      "title": "Head shot",
      "rules": [
       "guns.head-shot",
       "training.head-shot"
      ],
      "packs": [
       "guns",
       "training"
      ]
     },
     {
      "value": "karate-kick",
      "title": "Karate kick",
      "rules": [
       "core.unarmed"
      ]
     },
     {
      "value": "karate-punch",
      "title": "Karate punch",
      "rules": [
       "core.unarmed"
      ]
     },
     {
      "value": "knockout",
      "title": "Knockout",
      "rules": [
       "core.knockout"
      ]
     },
     {
      "value": "leading",
      "title": "Leading",
      "rules": [
       "guns.leading"
      ],
      "packs": [
       "guns"
      ]
     },
     {
      "value": "leap-kick",
      "title": "Leap kick",
      "rules": [
       "core.unarmed"
      ]
     },
     {
      "value": "paired-weapons",
      "title": "Paired weapons",
      "rules": [
       "core.paired"
      ]
     },
     {
      "value": "pinning-fire",
      "title": "Pinning fire",
      "rules": [
       "guns.pinning-fire",
       "training.pinning-fire"
      ],
      "packs": [
       "guns",
       "training"
      ]
     },
     {
      "value": "pistol-whip",
      "title": "Pistol whip",
      "rules": [
       "guns.pistol-whip"
      ],
      "packs": [
       "guns"
      ]
     },
     {
      "value": "pulled-shot",
      "title": "Pulled shot",
      "rules": [
       "guns.pulled-shot"
      ],
      "packs": [
       "guns"
      ]
     },
     {
      "value": "rapid-reload",
      "title": "Rapid reload",
      "rules": [
       "guns.rapid-reload"
      ],
      "packs": [
       "guns",
       "training"
      ]
     },
     {
      "value": "robotic",
      "title": "Robotic strength",
      "rules": [
       "ultimate.strength"
      ],
      "packs": [
       "ultimate"
      ]
     },
     {
      "value": "shooting-blind",
      "title": "Shooting blind",
      "rules": [
       "guns.shooting-blind"
      ],
      "packs": [
       "guns"
      ]
     },
     {
      "value": "snap-shot",
      "title": "Snap shot",
      "rules": [
       "guns.snap-shot"
      ],
      "packs": [
       "guns",
       "training"
      ]
     },
     {
      "value": "speed-load",
      "title": "Speed load",
      "rules": [
       "guns.speed-load"
      ],
      "packs": [
       "guns",
       "training"
      ]
     },
     {
      "value": "superhuman",
      "title": "Superhuman",
      "rules": [
       "field.jumping"
      ],
      "packs": [
       "field"
      ]
     },
     {
      "value": "supernatural",
      "title": "Supernatural",
      "rules": [
       "ultimate.strength",
       "field.jumping"
      ],
      "packs": [
       "ultimate",
       "field"
      ]
     },
     {
      "value": "sweep",
      "title": "Sweep",
      "rules": [
       "core.sweep"
      ]
     },
     {
      "value": "walking-aim",
      "title": "Walking aim",
      "rules": [
       "guns.walking-aim"
      ],
      "packs": [
       "guns",
       "training"
      ]
     },
     {
      "value": "weapon-kata",
      "title": "Weapon kata",
      "rules": [
       "guns.double-tap"
      ],
      "packs": [
       "guns"
      ]
     }
    ]
   },
   {
    "path": "kata_weapons",
    "title": "Weapon kata is limited to",
    "type": "names",
    "most": 200,
    "rules": [
     "guns.double-tap"
    ],
    "packs": [
     "guns"
    ]
   },
   {
    "path": "training",
    "title": "Ranged training",
    "help": "Unset: it comes with hand to hand",
    "type": "choice",
    "choices": [
     {
      "value": "rogue",
      "title": "Rogue"
     },
     {
      "value": "infantry",
      "title": "Infantry"
     },
     {
      "value": "special-forces",
      "title": "Special forces"
     },
     {
      "value": "sniper",
      "title": "Sniper"
     }
    ],
    "rules": [
     "training.progression",
     "training.eligibility"
    ],
    "packs": [
     "training"
    ]
   },
   {
    "path": "sniper_from_creation",
    "title": "Sniper since creation",
    "type": "tick",
    "rules": [
     "training.progression",
     "training.eligibility"
    ],
    "packs": [
     "training"
    ]
   },
   {
    "type": "group",
    "path": "",
    "title": "Bonuses by weapon proficiency",
    "entries": [
     {
      "path": "weapon_bonuses",
      "title": "Weapon bonus",
      "shape": "keyed",
      "entries": [
       {
        "type": "text",
        "path": "name",
        "title": "Name",
        "required": true,
        "most": 200,
        "choices": [
         {
          "value": "sword",
          "title": "sword"
         },
         {
          "value": "knife",
          "title": "knife"
         },
         {
          "value": "blunt",
          "title": "blunt"
         },
         {
          "value": "axe",
          "title": "axe"
         },
         {
          "value": "spear",
          "title": "spear"
         },
         {
          "value": "staff",
          "title": "staff"
         },
         {
          "value": "chain",
          "title": "chain"
         },
         {
          "value": "shield",
          "title": "shield"
         },
         {
          "value": "pistol",
          "title": "Pistol"
         },
         {
          "value": "rifle",
          "title": "Rifle"
         },
         {
          "value": "shotgun",
          "title": "Shotgun"
         },
         {
          "value": "submachine-gun",
          "title": "Submachine gun"
         },
         {
          "value": "machine-gun",
          "title": "Machine gun"
         },
         {
          "value": "heavy",
          "title": "Heavy"
         },
         {
          "value": "bow",
          "title": "Bow"
         },
         {
          "value": "thrown",
          "title": "Thrown"
         }
        ]
       },
       {
        "path": "strike",
        "title": "Strike",
        "type": "number",
        "span": [
         -1000,
         1000
        ]
       },
       {
        "path": "parry",
        "title": "Parry",
        "type": "number",
        "span": [
         -1000,
         1000
        ]
       }
      ],
      "type": "list",
      "add": "Add a weapon bonus",
      "most": 100,
      "rules": [
       "core.weapon-bonuses"
      ]
     }
    ]
   }
  ]
 },
 {
  "id": "powers",
  "title": "Powers",
  "entries": [
   {
    "type": "group",
    "path": "",
    "title": "P.P.E., I.S.P. and other pools",
    "entries": [
     {
      "path": "pools",
      "title": "Pool",
      "shape": "ids",
      "entries": [
       {
        "path": "name",
        "title": "Name",
        "type": "text",
        "most": 200,
        "choices": [
         {
          "value": "P.P.E.",
          "title": "P.P.E."
         },
         {
          "value": "I.S.P.",
          "title": "I.S.P."
         }
        ]
       },
       {
        "path": "",
        "title": "Points",
        "required": true,
        "type": "pool",
        "span": [
         0,
         1000000000
        ],
        "maxSpan": [
         0,
         1000000000
        ]
       },
       {
        "path": "per_hour",
        "title": "Regained per hour",
        "type": "number",
        "span": [
         0,
         1000000000
        ]
       }
      ],
      "type": "list",
      "add": "Add a pool",
      "most": 20,
      "ids": {
       "p-p-e": "ppe",
       "i-s-p": "isp"
      },
      "rules": [
       "powers.casting",
       "powers.recovery"
      ],
      "packs": [
       "powers"
      ]
     }
    ]
   },
   {
    "path": "spell_strength",
    "title": "Spell strength",
    "help": "Empty: 12",
    "type": "number",
    "span": [
     1,
     100
    ],
    "rules": [
     "powers.saves"
    ],
    "packs": [
     "powers"
    ]
   },
   {
    "path": "psychic",
    "title": "Psychic",
    "type": "choice",
    "choices": [
     {
      "value": "minor",
      "title": "Minor"
     },
     {
      "value": "major",
      "title": "Major"
     },
     {
      "value": "master",
      "title": "Master"
     }
    ],
    "rules": [
     "powers.saves"
    ],
    "packs": [
     "powers"
    ]
   },
   {
    "path": "powers",
    "title": "Power",
    "shape": "ids",
    "entries": [
     {
      "path": "name",
      "title": "Name",
      "required": true,
      "type": "text",
      "most": 200
     },
     {
      "path": "cost",
      "title": "Cost",
      "type": "number",
      "span": [
       0,
       1000000000
      ]
     },
     {
      "path": "pool",
      "title": "Paid from",
      "type": "row",
      "most": 64,
      "of": "pools",
      "requiredWith": [
       {
        "path": "cost"
       }
      ],
      "choices": [
       {
        "value": "ppe",
        "title": "P.P.E."
       },
       {
        "value": "isp",
        "title": "I.S.P."
       }
      ]
     },
     {
      "path": "actions",
      "title": "Actions",
      "type": "number",
      "span": [
       0,
       100
      ],
      "usual": 1
     },
     {
      "path": "range_ft",
      "title": "Range (ft)",
      "type": "range"
     },
     {
      "path": "radius_ft",
      "title": "Radius (ft)",
      "help": "Empty: one target",
      "type": "range"
     },
     {
      "path": "hits",
      "title": "Works",
      "type": "choice",
      "usual": "always",
      "choices": [
       {
        "value": "always",
        "title": "Always works"
       },
       {
        "value": "strike",
        "title": "With a strike roll"
       },
       {
        "value": "dodge",
        "title": "Unless dodged"
       },
       {
        "value": "save",
        "title": "Unless the target saves"
       }
      ]
     },
     {
      "path": "bonus",
      "title": "Strike bonus",
      "type": "number",
      "span": [
       -1000,
       1000
      ],
      "when": {
       "path": "hits",
       "is": [
        "strike"
       ]
      }
     },
     {
      "path": "save",
      "title": "Save against",
      "type": "choice",
      "choices": [
       {
        "value": "magic",
        "title": "Magic"
       },
       {
        "value": "psionics",
        "title": "Psionics"
       },
       {
        "value": "poison",
        "title": "Poison"
       },
       {
        "value": "disease",
        "title": "Disease"
       },
       {
        "value": "insanity",
        "title": "Insanity"
       },
       {
        "value": "horror",
        "title": "Horror"
       },
       {
        "value": "dodge",
        "title": "Dodge"
       },
       {
        "value": "roll",
        "title": "Roll"
       }
      ],
      "when": {
       "path": "hits",
       "is": [
        "save"
       ]
      },
      "requiredWith": [
       {
        "path": "hits"
       }
      ],
      "unlisted": [
       "initiative",
       "strike",
       "shoot",
       "damage",
       "parry",
       "auto_dodge",
       "pull",
       "perception"
      ]
     },
     {
      "path": "needs",
      "title": "The target needs",
      "help": "Empty: the usual number against magic or psionics",
      "type": "number",
      "span": [
       1,
       100
      ],
      "when": {
       "path": "hits",
       "is": [
        "dodge",
        "save"
       ]
      },
      "requiredWith": [
       {
        "path": "hits",
        "except": [
         "save"
        ]
       },
       {
        "path": "save",
        "except": [
         "magic",
         "psionics"
        ]
       }
      ]
     },
     {
      "path": "on_save",
      "title": "Whoever saves takes",
      "type": "choice",
      "usual": "none",
      "when": {
       "path": "hits",
       "is": [
        "save"
       ]
      },
      "choices": [
       {
        "value": "none",
        "title": "No damage"
       },
       {
        "value": "half",
        "title": "Half the damage"
       }
      ]
     },
     {
      "path": "damage",
      "title": "Damage",
      "help": "Such as 3D6 M.D.",
      "type": "dice",
      "most": 200
     },
     {
      "path": "heal",
      "title": "Healing",
      "help": "Such as 2D6",
      "type": "dice",
      "most": 200
     },
     {
      "path": "inflicts",
      "title": "Condition",
      "type": "part",
      "add": "Have it give a condition",
      "remove": "Give no condition",
      "entries": [
       {
        "path": "condition",
        "title": "Condition",
        "required": true,
        "type": "condition",
        "most": 200
       },
       {
        "path": "rounds",
        "title": "Rounds",
        "help": "Such as 2 or 1D4. Empty: until it is lifted or the fight ends",
        "type": "dice",
        "most": 200,
        "span": [
         1,
         10000
        ]
       },
       {
        "path": "save",
        "title": "Avoided by a save against",
        "type": "choice",
        "choices": [
         {
          "value": "magic",
          "title": "Magic"
         },
         {
          "value": "psionics",
          "title": "Psionics"
         },
         {
          "value": "poison",
          "title": "Poison"
         },
         {
          "value": "disease",
          "title": "Disease"
         },
         {
          "value": "insanity",
          "title": "Insanity"
         },
         {
          "value": "horror",
          "title": "Horror"
         },
         {
          "value": "dodge",
          "title": "Dodge"
         },
         {
          "value": "roll",
          "title": "Roll"
         }
        ],
        "unlisted": [
         "initiative",
         "strike",
         "shoot",
         "damage",
         "parry",
         "auto_dodge",
         "pull",
         "perception"
        ]
       },
       {
        "path": "needs",
        "title": "The save needs",
        "type": "number",
        "span": [
         1,
         100
        ],
        "requiredWith": [
         {
          "path": "save",
          "except": [
           "magic",
           "psionics"
          ]
         }
        ]
       }
      ]
     },
     {
      "path": "layer",
      "title": "Protection",
      "type": "part",
      "add": "Have it protect",
      "remove": "Give no protection",
      "entries": [
       {
        "path": "points",
        "title": "Points",
        "required": true,
        "type": "number",
        "span": [
         0,
         1000000000
        ]
       },
       {
        "path": "unit",
        "title": "Points are",
        "type": "choice",
        "usual": "sdc",
        "choices": [
         {
          "value": "sdc",
          "title": "S.D.C."
         },
         {
          "value": "md",
          "title": "M.D.C."
         }
        ]
       },
       {
        "path": "rounds",
        "title": "Rounds",
        "help": "Empty: it lasts",
        "type": "number",
        "span": [
         1,
         1000000000
        ]
       },
       {
        "path": "order",
        "title": "Place",
        "help": "Worn armor is at 0. Higher is further out, and below 0 is beneath it",
        "type": "number",
        "span": [
         -100,
         100
        ],
        "usual": 1
       },
       {
        "type": "group",
        "path": "",
        "title": "Resistances",
        "folded": true,
        "entries": [
         {
          "path": "resistances",
          "title": "Resistance",
          "shape": "chances",
          "entries": [
           {
            "type": "text",
            "path": "name",
            "title": "Name",
            "required": true,
            "most": 200,
            "choices": [
             {
              "value": "fire",
              "title": "fire"
             },
             {
              "value": "cold",
              "title": "cold"
             },
             {
              "value": "electricity",
              "title": "electricity"
             },
             {
              "value": "energy",
              "title": "energy"
             },
             {
              "value": "bullet",
              "title": "bullet"
             },
             {
              "value": "explosive",
              "title": "explosive"
             },
             {
              "value": "magic",
              "title": "magic"
             },
             {
              "value": "silver",
              "title": "silver"
             },
             {
              "value": "other",
              "title": "other (everything else)"
             }
            ]
           },
           {
            "type": "number",
            "path": "chance",
            "title": "Percent taken",
            "required": true,
            "span": [
             0,
             1000
            ]
           }
          ],
          "type": "list",
          "add": "Add a resistance",
          "most": 50,
          "rules": [
           "core.resistance"
          ]
         }
        ]
       }
      ]
     },
     {
      "type": "group",
      "path": "",
      "title": "More",
      "folded": true,
      "entries": [
       {
        "path": "tags",
        "title": "Kind of damage",
        "help": "Such as fire or magic",
        "type": "names",
        "most": 20,
        "choices": [
         {
          "value": "fire",
          "title": "fire"
         },
         {
          "value": "cold",
          "title": "cold"
         },
         {
          "value": "electricity",
          "title": "electricity"
         },
         {
          "value": "energy",
          "title": "energy"
         },
         {
          "value": "bullet",
          "title": "bullet"
         },
         {
          "value": "explosive",
          "title": "explosive"
         },
         {
          "value": "magic",
          "title": "magic"
         },
         {
          "value": "silver",
          "title": "silver"
         }
        ]
       },
       {
        "path": "per_level",
        "title": "Multiplied by the caster's level",
        "type": "names",
        "most": 20,
        "closed": true,
        "choices": [
         {
          "value": "damage",
          "title": "Damage"
         },
         {
          "value": "heal",
          "title": "Healing"
         },
         {
          "value": "range_ft",
          "title": "Range"
         },
         {
          "value": "inflicts.rounds",
          "title": "The condition's rounds"
         },
         {
          "value": "layer.points",
          "title": "The protection's points"
         },
         {
          "value": "layer.rounds",
          "title": "The protection's rounds"
         }
        ]
       },
       {
        "path": "ignore_armor",
        "title": "Ignores armor",
        "type": "tick"
       }
      ]
     }
    ],
    "type": "list",
    "add": "Add a power",
    "most": 300,
    "rules": [
     "powers.casting"
    ],
    "packs": [
     "powers"
    ]
   }
  ]
 },
 {
  "id": "skills",
  "title": "Skills",
  "entries": [
   {
    "path": "skills",
    "title": "Skill",
    "shape": "chances",
    "entries": [
     {
      "type": "text",
      "path": "name",
      "title": "Name",
      "required": true,
      "most": 200
     },
     {
      "type": "number",
      "path": "chance",
      "title": "Chance (%)",
      "required": true,
      "span": [
       0,
       1000
      ]
     }
    ],
    "type": "list",
    "add": "Add a skill",
    "most": 500
   },
   {
    "path": "combat_flying",
    "title": "Combat Flying (%)",
    "help": "Taken off a stunt's penalty",
    "type": "number",
    "span": [
     0,
     1000
    ],
    "rules": [
     "campaign.combat-flying"
    ],
    "packs": [
     "campaign"
    ]
   },
   {
    "path": "parkour",
    "title": "Parkour's gains are added",
    "type": "tick",
    "rules": [
     "campaign.parkour"
    ],
    "packs": [
     "campaign"
    ]
   }
  ]
 },
 {
  "id": "machine",
  "title": "Machine",
  "entries": [
   {
    "path": "pilot",
    "title": "Pilot",
    "type": "pilot",
    "most": 300
   },
   {
    "path": "mecha",
    "title": "Machine",
    "type": "part",
    "add": "Make it a machine",
    "remove": "Remove the machine's details",
    "entries": [
     {
      "path": "model",
      "title": "Model",
      "help": "Such as Alpha",
      "type": "text",
      "most": 200
     },
     {
      "path": "mode",
      "title": "Now in mode",
      "type": "row",
      "most": 64,
      "of": "mecha.modes"
     },
     {
      "path": "cyclone",
      "title": "Worn as a Cyclone",
      "type": "tick"
     },
     {
      "path": "targeting_out",
      "title": "Targeting is out",
      "type": "tick",
      "rules": [
       "training.mecha-bursts",
       "campaign.gear-work"
      ],
      "packs": [
       "training",
       "campaign"
      ]
     },
     {
      "path": "speed",
      "title": "Speed",
      "type": "choice",
      "choices": [
       {
        "value": "stationary",
        "title": "Stationary"
       },
       {
        "value": "cruising",
        "title": "Cruising"
       },
       {
        "value": "flank",
        "title": "Flank"
       },
       {
        "value": "full",
        "title": "Full"
       }
      ],
      "rules": [
       "campaign.speed"
      ],
      "packs": [
       "campaign"
      ]
     },
     {
      "path": "top_mph",
      "title": "Top mph",
      "type": "number",
      "span": [
       0,
       1000000000
      ],
      "rules": [
       "campaign.speed"
      ],
      "packs": [
       "campaign"
      ]
     },
     {
      "path": "docked",
      "title": "Docked",
      "type": "tick",
      "rules": [
       "campaign.fighter-auto-dodge"
      ],
      "packs": [
       "campaign"
      ]
     },
     {
      "path": "sensor_bonus",
      "title": "Sensor bonus",
      "type": "number",
      "span": [
       -1000,
       1000
      ],
      "rules": [
       "campaign.seekers"
      ],
      "packs": [
       "campaign"
      ]
     },
     {
      "path": "reactor_damaged",
      "title": "Reactor leaks",
      "type": "tick",
      "rules": [
       "campaign.seekers",
       "campaign.gear-work"
      ],
      "packs": [
       "campaign"
      ]
     },
     {
      "path": "decoys",
      "title": "Decoys",
      "type": "pool",
      "span": [
       0,
       1000000000
      ],
      "maxSpan": [
       0,
       1000000000
      ],
      "rules": [
       "campaign.decoys"
      ],
      "packs": [
       "campaign"
      ]
     },
     {
      "type": "group",
      "path": "",
      "title": "Modes",
      "entries": [
       {
        "path": "modes",
        "title": "Mode",
        "shape": "named",
        "entries": [
         {
          "type": "text",
          "path": "name",
          "title": "Name",
          "required": true,
          "most": 200,
          "choices": [
           {
            "value": "Battloid",
            "title": "Battloid"
           },
           {
            "value": "Guardian",
            "title": "Guardian"
           },
           {
            "value": "Fighter",
            "title": "Fighter"
           }
          ]
         },
         {
          "path": "actions",
          "title": "Extra actions",
          "type": "number",
          "span": [
           0,
           100
          ]
         },
         {
          "type": "group",
          "path": "",
          "title": "Fighting",
          "folded": true,
          "entries": [
           {
            "path": "bonuses.initiative",
            "title": "Initiative",
            "type": "number",
            "span": [
             -1000,
             1000
            ]
           },
           {
            "path": "bonuses.strike",
            "title": "Strike",
            "type": "number",
            "span": [
             -1000,
             1000
            ]
           },
           {
            "path": "bonuses.shoot",
            "title": "Shoot",
            "type": "number",
            "span": [
             -1000,
             1000
            ]
           },
           {
            "path": "bonuses.damage",
            "title": "Damage",
            "type": "number",
            "span": [
             -1000,
             1000
            ]
           },
           {
            "path": "bonuses.parry",
            "title": "Parry",
            "type": "number",
            "span": [
             -1000,
             1000
            ]
           },
           {
            "path": "bonuses.dodge",
            "title": "Dodge",
            "type": "number",
            "span": [
             -1000,
             1000
            ]
           },
           {
            "path": "bonuses.auto_dodge",
            "title": "Auto-dodge",
            "type": "number",
            "span": [
             -1000,
             1000
            ]
           },
           {
            "path": "bonuses.roll",
            "title": "Roll with it",
            "type": "number",
            "span": [
             -1000,
             1000
            ]
           },
           {
            "path": "bonuses.pull",
            "title": "Pull punch",
            "type": "number",
            "span": [
             -1000,
             1000
            ]
           },
           {
            "path": "bonuses.perception",
            "title": "Perception",
            "type": "number",
            "span": [
             -1000,
             1000
            ]
           },
           {
            "path": "bonuses.leap",
            "title": "Leap (ft)",
            "type": "number",
            "span": [
             -1000,
             1000
            ]
           },
           {
            "path": "bonuses.flip",
            "title": "Body flip",
            "type": "number",
            "span": [
             -1000,
             1000
            ],
            "rules": [
             "core.body-flip"
            ]
           },
           {
            "path": "bonuses.disarm",
            "title": "Disarm",
            "type": "number",
            "span": [
             -1000,
             1000
            ],
            "rules": [
             "core.disarm"
            ]
           },
           {
            "path": "bonuses.entangle",
            "title": "Entangle",
            "type": "number",
            "span": [
             -1000,
             1000
            ],
            "rules": [
             "core.entangle"
            ]
           },
           {
            "path": "bonuses.dodge_ranged",
            "title": "Dodge gunfire",
            "help": "Empty: half of P.P. above 14",
            "type": "number",
            "span": [
             -1000,
             1000
            ],
            "rules": [
             "ultimate.dodging-fire"
            ],
            "packs": [
             "ultimate"
            ]
           }
          ]
         },
         {
          "type": "group",
          "path": "",
          "title": "Saves",
          "folded": true,
          "entries": [
           {
            "path": "bonuses.magic",
            "title": "Magic",
            "type": "number",
            "span": [
             -1000,
             1000
            ]
           },
           {
            "path": "bonuses.psionics",
            "title": "Psionics",
            "type": "number",
            "span": [
             -1000,
             1000
            ]
           },
           {
            "path": "bonuses.poison",
            "title": "Poison",
            "type": "number",
            "span": [
             -1000,
             1000
            ]
           },
           {
            "path": "bonuses.disease",
            "title": "Disease",
            "type": "number",
            "span": [
             -1000,
             1000
            ]
           },
           {
            "path": "bonuses.insanity",
            "title": "Insanity",
            "type": "number",
            "span": [
             -1000,
             1000
            ]
           },
           {
            "path": "bonuses.horror",
            "title": "Horror",
            "type": "number",
            "span": [
             -1000,
             1000
            ]
           }
          ]
         }
        ],
        "type": "list",
        "add": "Add a mode",
        "most": 20
       }
      ]
     }
    ]
   },
   {
    "type": "group",
    "path": "",
    "title": "Sections that a called shot can hit",
    "entries": [
     {
      "path": "sections",
      "title": "Section",
      "shape": "ids",
      "entries": [
       {
        "path": "name",
        "title": "Name",
        "type": "text",
        "most": 200
       },
       {
        "path": "",
        "title": "Points",
        "required": true,
        "type": "pool",
        "span": [
         0,
         1000000000
        ],
        "maxSpan": [
         0,
         1000000000
        ]
       }
      ],
      "type": "list",
      "add": "Add a section",
      "most": 100
     }
    ]
   }
  ]
 },
 {
  "id": "notes",
  "title": "Notes",
  "entries": [
   {
    "path": "notes",
    "title": "Notes",
    "type": "prose",
    "most": 20000
   }
  ]
 }
];

/** @type {Manifest["CONDITIONS"]} */
export const CONDITIONS = [
 {
  "id": "immobile",
  "title": "Immobile",
  "icon": "paralysis",
  "inflictable": false,
  "summary": "",
  "actsLast": false,
  "cannotAct": false,
  "rules": [
   "core.ties"
  ]
 },
 {
  "id": "dead",
  "title": "Dead",
  "icon": "skull",
  "inflictable": false,
  "summary": "",
  "actsLast": false,
  "cannotAct": false,
  "rules": [
   "core.injury"
  ]
 },
 {
  "id": "coma",
  "title": "Coma",
  "icon": "unconscious",
  "inflictable": false,
  "summary": "",
  "actsLast": false,
  "cannotAct": false,
  "rules": [
   "core.injury"
  ]
 },
 {
  "id": "unconscious",
  "title": "Unconscious",
  "icon": "unconscious",
  "inflictable": false,
  "summary": "",
  "actsLast": false,
  "cannotAct": false,
  "rules": [
   "core.injury"
  ]
 },
 {
  "id": "destroyed",
  "title": "Destroyed",
  "icon": "explosion",
  "inflictable": false,
  "summary": "",
  "actsLast": false,
  "cannotAct": false,
  "rules": [
   "core.injury"
  ]
 },
 {
  "id": "knocked-down",
  "title": "Knocked down",
  "icon": "falling",
  "inflictable": true,
  "summary": "Loses an action, and acts last for the rest of the round.",
  "actsLast": true,
  "cannotAct": false,
  "rules": [
   "core.conditions"
  ]
 },
 {
  "id": "awed",
  "title": "Awed",
  "icon": "terror",
  "inflictable": true,
  "summary": "Loses an action, acts last for the rest of the round, and has no defense against the next attack by whoever caused it.",
  "actsLast": true,
  "cannotAct": false,
  "rules": [
   "core.conditions"
  ]
 },
 {
  "id": "stunned",
  "title": "Stunned",
  "icon": "daze",
  "inflictable": true,
  "summary": "No bonuses, and at most one action in each round.",
  "actsLast": false,
  "cannotAct": false,
  "rules": [
   "core.conditions"
  ]
 },
 {
  "id": "blinded",
  "title": "Blinded",
  "icon": "blind",
  "inflictable": true,
  "summary": "No bonuses, and -10 to strike, parry and dodge.",
  "actsLast": false,
  "cannotAct": false,
  "rules": [
   "core.conditions"
  ]
 },
 {
  "id": "deafened",
  "title": "Deafened",
  "icon": "deaf",
  "inflictable": true,
  "summary": "-3 to strike, parry and dodge, and -8 to initiative.",
  "actsLast": false,
  "cannotAct": false,
  "rules": [
   "core.conditions"
  ]
 },
 {
  "id": "in-pain",
  "title": "In pain",
  "icon": "blood",
  "inflictable": true,
  "summary": "-6 to strike, parry and dodge.",
  "actsLast": false,
  "cannotAct": false,
  "rules": [
   "core.conditions"
  ]
 },
 {
  "id": "restrained",
  "title": "Restrained",
  "icon": "padlock",
  "inflictable": true,
  "summary": "Cannot act or defend. Saves are still rolled.",
  "actsLast": false,
  "cannotAct": true,
  "rules": [
   "core.conditions"
  ]
 },
 {
  "id": "entangled",
  "title": "Entangled",
  "icon": "net",
  "inflictable": true,
  "summary": "Cannot move, or strike in melee, until it escapes or the round ends.",
  "actsLast": false,
  "cannotAct": false,
  "rules": [
   "core.conditions"
  ]
 },
 {
  "id": "disarmed",
  "title": "Disarmed",
  "icon": "sword",
  "inflictable": false,
  "summary": "",
  "actsLast": false,
  "cannotAct": false,
  "rules": [
   "core.disarm",
   "guns.disarm-shot"
  ]
 },
 {
  "id": "drowned",
  "title": "Drowned",
  "icon": "waterfall",
  "inflictable": false,
  "summary": "",
  "actsLast": false,
  "cannotAct": false,
  "rules": [
   "field.breath"
  ],
  "packs": [
   "field"
  ]
 },
 {
  "id": "cautious",
  "title": "Cautious",
  "icon": "eye",
  "inflictable": true,
  "summary": "Takes no risks",
  "actsLast": false,
  "cannotAct": false,
  "rules": [
   "campaign.morale"
  ],
  "packs": [
   "campaign"
  ]
 },
 {
  "id": "afraid",
  "title": "Afraid",
  "icon": "terror",
  "inflictable": true,
  "summary": "Stays down",
  "actsLast": false,
  "cannotAct": false,
  "rules": [
   "campaign.morale"
  ],
  "packs": [
   "campaign"
  ]
 },
 {
  "id": "fleeing",
  "title": "Fleeing",
  "icon": "wingfoot",
  "inflictable": true,
  "summary": "Makes for the exit",
  "actsLast": false,
  "cannotAct": false,
  "rules": [
   "campaign.morale"
  ],
  "packs": [
   "campaign"
  ]
 },
 {
  "id": "broken",
  "title": "Broken",
  "icon": "daze",
  "inflictable": true,
  "summary": "Can do nothing",
  "actsLast": false,
  "cannotAct": true,
  "rules": [
   "campaign.morale"
  ],
  "packs": [
   "campaign"
  ]
 },
 {
  "id": "burning",
  "title": "Burning",
  "icon": "fire",
  "inflictable": false,
  "summary": "",
  "actsLast": false,
  "cannotAct": false,
  "rules": [
   "campaign.plasma",
   "campaign.napalm"
  ],
  "packs": [
   "campaign"
  ]
 },
 {
  "id": "irradiated",
  "title": "Irradiated",
  "icon": "hazard",
  "inflictable": false,
  "summary": "",
  "actsLast": false,
  "cannotAct": false,
  "rules": [
   "campaign.reflex-warheads"
  ],
  "packs": [
   "campaign"
  ]
 }
];

/** @type {Manifest["STANDING_ANSWERS"]} */
export const STANDING_ANSWERS = [
 {
  "id": "parry",
  "title": "Parry, or else dodge",
  "options": [
   "parry",
   "auto-dodge",
   "dodge"
  ],
  "rules": [
   "core.parry"
  ]
 },
 {
  "id": "dodge",
  "title": "Dodge",
  "options": [
   "auto-dodge",
   "dodge"
  ],
  "rules": [
   "core.dodge"
  ]
 },
 {
  "id": "simultaneous",
  "title": "Simultaneous attack",
  "options": [
   "simultaneous"
  ],
  "rules": [
   "core.simultaneous"
  ]
 },
 {
  "id": "shoot-down",
  "title": "Shoot missiles down, or else dodge",
  "options": [
   "shoot-down",
   "auto-dodge",
   "dodge"
  ],
  "rules": [
   "core.shoot-down"
  ]
 },
 {
  "id": "entangle",
  "title": "Entangle, or else dodge",
  "options": [
   "entangle",
   "auto-dodge",
   "dodge"
  ],
  "rules": [
   "core.entangle"
  ]
 },
 {
  "id": "decoys",
  "title": "Dodge, with decoys if it takes them",
  "options": [
   "auto-dodge",
   "dodge",
   "dodge+decoys"
  ],
  "rules": [
   "campaign.decoys"
  ],
  "packs": [
   "campaign"
  ]
 }
];

/** @type {Manifest["PURPOSES"]} */
export const PURPOSES = [
 "initiative",
 "strike",
 "damage",
 "defense",
 "pull",
 "impact",
 "shoot-down",
 "skill",
 "save",
 "perception",
 "duration",
 "escape",
 "heal",
 "roll",
 "spray",
 "bystander",
 "knockout",
 "morale",
 "ignite",
 "burn",
 "bomblets"
];
