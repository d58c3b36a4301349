// The messages and number formats that the terminal and HTML reports of a simulation share.
import type { InEach, LanguageCode } from "../../../grammar/vocabulary.ts";
import type { Report } from "../../../runtime/simulation/report.ts";
import type { Estimate } from "../../../runtime/simulation/statistics.ts";

const WORDS = {
  summary: {
    en: "Games: {0}. Finished: {1}. Stalled: {2}. Errors: {3}.",
    fr: "Parties : {0}. Terminées : {1}. Bloquées : {2}. Erreurs : {3}.",
  },
  percent: { en: "{0}%", fr: "{0}\u00a0%" },
  interval: { en: "[{0}, {1}]", fr: "[{0} ; {1}]" },
  speed: { en: "{0} decisions in {1} s.", fr: "{0} décisions en {1} s." },
  setting: { en: "Seed: {0} · Players: {1} · Bots: {2}", fr: "Graine : {0} · Joueurs : {1} · Robots : {2}" },
  winsBySeat: { en: "Wins by seat", fr: "Victoires par place" },
  winsByBot: { en: "Wins by bot", fr: "Victoires par robot" },
  seat: { en: "Seat {0}", fr: "Place {0}" },
  nobody: { en: "Nobody", fr: "Personne" },
  length: { en: "Game length", fr: "Durée d'une partie" },
  decisions: { en: "decisions", fr: "décisions" },
  lengthLine: {
    en: "{0} on average; shortest {1}, median {2}, longest {3}.",
    fr: "{0} en moyenne ; la plus courte {1}, la médiane {2}, la plus longue {3}.",
  },
  lengthChart: { en: "Games, by their number of decisions.", fr: "Les parties, selon leur nombre de décisions." },
  seatNote: {
    en: "Whiskers and brackets are 95% confidence intervals. The dotted line is the mean of the seats.",
    fr: "Moustaches et crochets sont des intervalles de confiance à 95 %. Le pointillé est la moyenne des places.",
  },
  liftMeaning: {
    en: "When a seat uses a copy of a card, how often does it go on to win, and how far is that above the same figure for all other cards?",
    fr: "Quand une place utilise un exemplaire d'une carte, combien de fois finit-elle par gagner, et quel est l'écart, en points, avec l'ensemble des autres cartes ?",
  },
  seedsAndSaves: { en: "Seeds and saves: {0}", fr: "Graines et sauvegardes : {0}" },
  finished: { en: "Finished", fr: "Terminées" },
  stalled: { en: "Stalled", fr: "Bloquées" },
  errors: { en: "Errors", fr: "Erreurs" },
  games: { en: "Games", fr: "Parties" },
  cards: { en: "Cards", fr: "Cartes" },
  card: { en: "Card", fr: "Carte" },
  usedIn: { en: "Used in", fr: "Jouée dans" },
  usesAGame: { en: "Uses a game", fr: "Par partie" },
  winRate: { en: "Its user wins", fr: "Victoires avec" },
  lift: { en: "Points above other cards", fr: "Écart aux autres cartes" },
  liftNote: {
    en: "Brackets hold 95% confidence intervals. ▲ and ▼ mark a gap that chance does not explain, allowing for the number of cards.",
    fr: "Entre crochets, les intervalles de confiance à 95 %. ▲ et ▼ marquent un écart que le hasard n'explique pas, compte tenu du nombre de cartes.",
  },
  unused: { en: "Never used", fr: "Jamais utilisées" },
  onlyHeld: { en: "Held at the end of a game, and no more", fr: "Seulement détenues en fin de partie" },
  allUsed: { en: "Every card was used.", fr: "Toutes les cartes ont servi." },
  more: {
    en: "… and {0} more, in the JSON and HTML reports.",
    fr: "… et {0} de plus, dans les rapports JSON et HTML.",
  },
  failures: { en: "Errors and stalls", fr: "Erreurs et blocages" },
  failed: { en: "Games: {0}. Seeds: {1}", fr: "Parties : {0}. Graines : {1}" },
  replay: { en: "To see it: {0}", fr: "Pour le voir : {0}" },
  events: { en: "Verbs and phases", fr: "Verbes et phases" },
  event: { en: "Verb or phase", fr: "Verbe ou phase" },
  happensIn: { en: "Happens in", fr: "Survient dans" },
  timesAGame: { en: "Times a game", fr: "Fois par partie" },
  comparison: { en: "Against {0}", fr: "Comparaison avec {0}" },
  noDifference: {
    en: "No significant difference, in {0} comparisons.",
    fr: "Aucun écart significatif, sur {0} comparaisons.",
  },
  differences: {
    en: "Significant differences: {0}, in {1} comparisons.",
    fr: "Écarts significatifs : {0}, sur {1} comparaisons.",
  },
  measure: { en: "Measure", fr: "Mesure" },
  thisPack: { en: "This pack", fr: "Ce pack" },
  otherPack: { en: "The other", fr: "L'autre" },
  gap: { en: "Difference", fr: "Écart" },
  seatMeasure: { en: "{0} wins", fr: "{0} : victoires" },
  lengthMeasure: { en: "Decisions in a game", fr: "Décisions par partie" },
  useMeasure: { en: "{0}: games that use it", fr: "{0} : parties où elle sert" },
  liftMeasure: { en: "{0}: points above other cards", fr: "{0} : écart aux autres cartes" },
  otherChanges: { en: "The other comparisons", fr: "Les autres comparaisons" },
  playtest: { en: "Playtest report", fr: "Rapport de test" },
} as const satisfies Record<string, InEach<string>>;

export class ReportWording {
  constructor(readonly language: LanguageCode) {}

  say(key: keyof typeof WORDS, ...slots: readonly (string | number)[]): string {
    return WORDS[key][this.language].replace(/\{(\d)\}/g, (_, slot: string) => {
      const value = slots[Number(slot)] ?? "";
      return typeof value === "number" ? this.number(value) : value;
    });
  }

  summary({ games, finished, stalled, errors }: Report): string {
    return this.say("summary", games, finished, stalled, errors);
  }

  verdict(found: number, comparisons: number): string {
    return found > 0 ? this.say("differences", found, comparisons) : this.say("noDifference", comparisons);
  }

  seat(seat: number | string): string {
    return typeof seat === "number" ? this.say("seat", seat) : seat;
  }

  number(value: number, decimals = 0): string {
    return value.toLocaleString(this.language, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
  }

  percent(share: number): string {
    return this.say("percent", this.number(share * 100, 1));
  }

  signed(value: number): string {
    const size = this.number(Math.abs(value), 1);
    return /[1-9]/.test(size) ? `${value < 0 ? "−" : "+"}${size}` : size;
  }

  /** "[48.2, 51.3]", after scaling. */
  bounds({ low, high }: Estimate, scale: number, signed = false): string {
    const bounds = [low, high].map((bound) => (signed ? this.signed(bound * scale) : this.number(bound * scale, 1)));
    return this.say("interval", ...bounds);
  }
}

export function markOf(significant: boolean, gap: number): string {
  if (!significant) return "";
  return gap > 0 ? "▲" : "▼";
}
