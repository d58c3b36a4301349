// The structure of a pack's files, with the French spelling of each key.

import { type InEach, inEach } from "../../grammar/vocabulary.ts";
import { listed, quoted } from "../diagnostics/diagnostic.ts";
import { ANYTHING, FLAG, listOf, mapOf, NAMES, oneOf, record, type Schema, spelt, TEXT, TEXTS } from "./schema.ts";
import { STYLE_SCHEMA } from "./style-schema.ts";

export const PACK_FORMAT = 1;

const PHASES: Schema = listOf({ $ref: "#/$defs/phase" });

const PHASE = record(
  {
    "name/nom": TEXT,
    "for/pour": TEXT,
    "skip if/sauter si": TEXT,
    "start/début": TEXT,
    "offers/offres": TEXTS,
    "until/jusqu'à ce que": TEXT,
    "end/fin": TEXT,
    phases: PHASES,
    "after/après": TEXT,
    "before/avant": TEXT,
  },
  { required: ["name"] },
);

const KIND = record({
  "is/est": NAMES,
  "has/a": mapOf(TEXT),
  "starts with/commence avec": mapOf(ANYTHING),
  "found in/se trouve dans": NAMES,
  "rules/règles": TEXTS,
  "offers/offres": TEXTS,
  "remembers/se souvient": FLAG,
  "numbered/numéroté": FLAG,
  "always present/toujours présent": FLAG,
  faces: NAMES,
});

const ZONE = record({
  "per/par": TEXT,
  "seen by/vue par/vu par": oneOf("nobody/personne", "owner/propriétaire", "everyone/tous/tout le monde"),
  "refill from/reconstituée depuis": TEXT,
});

const BOARD = record(
  {
    zone: TEXT,
    "places/lieux": TEXT,
    "grid/grille": TEXT,
    "hex/hexagones": listOf(NAMES),
    "graph/graphe": listOf(NAMES),
  },
  { required: ["zone"] },
);

const VERB = record(
  {
    "also/aussi": TEXTS,
    "does/fait": TEXT,
    "requires/exige": TEXT,
    "gives/donne": TEXT,
    "one at a time/un par un": FLAG,
    "logged/au journal": FLAG,
    "forms/formes": NAMES,
    "default/par défaut": mapOf(TEXT),
    "noun/nom": TEXT,
    "offers/offres": TEXTS,
    "invented/inventé": FLAG,
  },
  { shorthand: "does" },
);

const TERM = record({ "if/si": TEXT, "is/vaut": TEXT });

const WORD = record(
  {
    "word/noun/adjective/wording/mot/nom/adjectif/formulation": TEXT,
    "plural/pluriel": TEXT,
    "gender/genre": oneOf("m/masculine/masculin", "f/feminine/féminin"),
    "unit/unité": TEXT,
    "preposition/préposition": TEXT,
    "heading/titre": TEXT,
    "aspirated/h aspiré": FLAG,
    article: FLAG,
    "forms/formes": NAMES,
  },
  { shorthand: "word" },
);

const ANSWERS = {
  "choose/choisir": listOf(TEXTS),
  "roll/dés": { ...listOf({ type: "integer", minimum: 1 }), commas: true },
};

const INVALID = record({ "card/carte": ANYTHING, code: TEXT }, { required: ["card", "code"] });

const STEP = record({
  "do/faire": TEXT,
  "refuse/refuser": TEXT,
  "force/forcer": TEXT,
  "expect/vérifier": TEXT,
  "invalid/invalide": INVALID,
  ...ANSWERS,
});

const SCENARIO = record(
  {
    "name/nom": TEXT,
    "tags/étiquettes": NAMES,
    "players/joueurs": NAMES,
    options: mapOf(TEXT),
    "seed/graine": TEXT,
    "setup/mise en place": FLAG,
    phase: TEXT,
    "cards/cartes": listOf(ANYTHING),
    "given/soit": TEXTS,
    "steps/étapes": listOf(STEP),
    "invalid/invalide": INVALID,
    ...ANSWERS,
  },
  { required: ["name"] },
);

export const PACK_SCHEMA: Schema = record(
  {
    pack: TEXT,
    "title/titre": TEXT,
    format: { type: "integer", minimum: 1 },
    version: TEXT,
    "language/langue": oneOf("en/english/anglais", "fr/french/français"),
    "players/joueurs": TEXT,
    "player kind/sorte des joueurs": TEXT,
    "extends/étend": NAMES,
    "kinds/sortes": mapOf(KIND),
    options: mapOf(record({ type: TEXT, "default/par défaut": ANYTHING }, { shorthand: "type", required: ["type"] })),
    zones: mapOf(ZONE),
    "board/plateau": BOARD,
    "terms/termes": mapOf(TERM),
    "verbs/verbes": mapOf(VERB),
    "keywords/mots-clés": mapOf(record({ "means/signifie": TEXT }, { shorthand: "means" })),
    "rules/règles": TEXTS,
    tables: mapOf(
      record(
        { "has/a": mapOf(TEXT), "rows/lignes": listOf(ANYTHING), "invented/inventé": FLAG },
        { required: ["rows"] },
      ),
    ),
    invariants: TEXTS,
    "goals/objectifs": TEXTS,
    "flow/déroulement": record({ "setup/mise en place": TEXT, phases: PHASES }),
    "cards/cartes": listOf(ANYTHING),
    "scenarios/scénarios": listOf(SCENARIO),
    "words/mots": mapOf(WORD),
    "synonyms/synonymes": mapOf(TEXTS),
    "slash/barre oblique": TEXT,
    "patches/retouches": listOf(ANYTHING),
    style: STYLE_SCHEMA,
  },
  { $defs: { phase: PHASE } },
);

/** The keys of a part of a pack, as each language spells them, for a message. */
export function keysNamed(
  part: "board" | "step" | "term" | "scenario" | "verb",
  keys: readonly string[],
): InEach<string>[] {
  const schema = { board: BOARD, step: STEP, term: TERM, scenario: SCENARIO, verb: VERB }[part];
  return keys.map((key) => inEach((language) => spelt(schema, key, language) ?? key));
}

export function quotedKeys(...named: Parameters<typeof keysNamed>): InEach<string> | undefined {
  return listed(
    keysNamed(...named).map((key) => inEach((language) => quoted(key[language])[language])),
    "and",
  );
}
