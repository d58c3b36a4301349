// The words for numbers, choices and negations that `drift.ts` looks for. They are in lower case, with no accent.
import type { InEach } from "../../../grammar/vocabulary.ts";

/** A `sure` word on one side needs a `sure` or a `loose` one on the other. An entry of two words has "_" between them. */
interface Markers {
  readonly sure: ReadonlySet<string>;
  readonly loose: ReadonlySet<string>;
}

interface DriftWords {
  /** Words that may stand for a number. */
  readonly numbers: ReadonlyMap<string, number>;
  readonly choice: Markers;
  readonly negation: Markers;
}

const setOf = (words: string): Set<string> => new Set(words.split(" ").map((word) => word.replace("_", " ")));
const markers = (sure: string, loose: string): Markers => ({ sure: setOf(sure), loose: setOf(loose) });

/** The words for 2 come first, then those for 3. */
const numbers = (...lists: string[]): Map<string, number> =>
  new Map(lists.flatMap((words, index) => words.split(" ").map((word) => [word, index + 2] as const)));

export const DRIFT_WORDS: InEach<DriftWords> = {
  en: {
    numbers: numbers(
      "twice double doubles doubled half halve halves halved both pair second",
      "thrice triple triples tripled third",
      "fourth quarter",
      "fifth",
      "sixth",
    ),
    choice: markers(
      "may optional optionally you_wish you_want you_like",
      "can cannot up_to any unless either or choose choice chooses option free lets allows",
    ),
    negation: markers(
      "not no never cannot none neither nor nothing nobody can_t don_t doesn_t isn_t aren_t won_t didn_t hasn_t haven_t wasn_t",
      "only unless except but without otherwise else instead other others prevent prevents prevented ignore ignores " +
        "ignored immune safe protected cancel cancels cancelled stop stops skip skips miss misses fail fails empty free " +
        "non must until still out alone 0 zero lack lacks spare spares unless whatever regardless once",
    ),
  },
  fr: {
    numbers: numbers(
      "double doubles doublez doublee doublees moitie paire second seconde deuxieme",
      "triple triples triplez triplee triplees tiers troisieme",
      "quatrieme quart",
      "cinquieme",
      "sixieme",
    ),
    choice: markers(
      "vous_pouvez tu_peux facultatif facultative vous_voulez le_souhaitez tu_veux",
      "peut peuvent pouvez peux jusqu quelconque importe autant moins soit ou choisissez choisis choisit choix " +
        "libre permet",
    ),
    negation: markers(
      "ne n pas jamais aucun aucune ni rien nul nulle",
      "seul seule seuls seules seulement uniquement sauf hors mais sans sinon place lieu moins autre autres prevenez " +
        "empeche empechez ignore ignorez ignores insensible immunise immunisee protege protegee abri annule annulez " +
        "annulee passe passez rate echoue vide libre non doit devez jusqu encore 0 zero impossible interdit defaut " +
        "personne epargne quel quelle fois",
    ),
  },
};
