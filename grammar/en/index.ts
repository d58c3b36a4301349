import type { Language } from "../language.ts";
import { CONDITIONS, EVENTS, TIME } from "./clauses.ts";
import { adjective, conjugate, expand, noun, printVerb, readVerb, realise } from "./morphology.ts";
import { EFFECTS, RULES } from "./sentences.ts";
import { AMOUNTS, THINGS } from "./things.ts";

const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";

export const ENGLISH: Language = {
  code: "en",
  phrases: { ...THINGS, ...AMOUNTS, ...TIME, ...EVENTS, ...CONDITIONS, ...EFFECTS, ...RULES },
  coreVerbs: {
    put: ["put <0> (^into|in|onto|on|to) <1>", "put <0> on (top|the top) of <1>", "return <0> (to|into) <1>"],
    putUnder: ["put <0> (on the bottom of|at the bottom of|under) <1>"],
    shuffleInto: ["shuffle <0> into <1>"],
    remove: ["remove <0> from the game"],
    fill: ["fill <0> with <1>"],
    copy: ["create a copy of <0> (^in|on) <1>"],
    create: ["create <0> (^in|on) <1>"],
    transform: ["transform <0> into <1>"],
    set: ["set <0> to <1>"],
    increase: ["increase <0> by <1>"],
    decrease: ["decrease <0> by <1>", "reduce <0> by <1>"],
    make: ["make <0> <1>", "<0> become <1>"],
    takeControl: ["take control of <0>", "gain control of <0>"],
    shuffle: ["shuffle <0>"],
    shufflePlaces: ["shuffle the positions of <0>"],
    exchange: ["exchange <0> with <1>"],
    reveal: ["reveal <0>"],
    look: ["look at <0>"],
    reorder: ["reorder <0>"],
    roll: ["roll <0> die/dice"],
    move: ["move <0> (to|into|onto) <1>", "<0> move (to|into|onto) <1>"],
    resolve: ["resolve <0> [as though it came from <1>]"],
    win: ["win the game"],
    lose: ["lose the game"],
    end: ["end <0>"],
    endRows: ["break every row"],
    choose: ["choose <0>"],
    enter: ["<0> enter <1>"],
    leave: ["<0> leave <1>"],
  },
  coreNouns: {
    thing: "thing", game: "game", player: "player", card: "card", place: "place", period: "period", die: "die",
    value: "value", owner: "owner", controller: "controller", "copy number": "copy number",
  },
  numberWords: new Map(NUMBERS.split(" ").map((word, value) => [word, value])),
  ordinals: "first second third fourth fifth sixth seventh eighth ninth tenth".split(" "),
  prepositions: new Set("to from in into on onto under over with by up at of for against through toward towards off among".split(" ")),
  determiners: new Map(),
  counted: { unnumbered: "@", unnumberedNegative: "(|any) @", equal: ["(|a number of) @", "equal to"] },
  unit: ({ singular, alwaysPlural }) => [alwaysPlural ? singular.replace(/s$/, "") : singular, singular],
  expand,
  noun,
  adjective,
  splitVerb: (wording) => [wording.split(" ", 1)[0] ?? "", wording.replace(/^\S+\s*/, "")],
  conjugate,
  readVerb,
  printVerb,
  pronounFeatures: ({ plural, person }) => ({ plural: plural || person }),
  isPlural: (count) => count !== 1,
  quote: (name) => `“${name}”`,
  realise,
};
