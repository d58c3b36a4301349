// The ways in which a game can fail to reach its end.
import type { Words } from "../pack.ts";
import type { Message } from "../text/languages.ts";

const WORDINGS = {
  invariant: { en: "This invariant is broken: {0}", fr: "Cet invariant est enfreint : {0}" },
  doubled: { en: "{0} is doubled: it also lies in {1}.", fr: "{0} est en double : on l'a aussi dans {1}." },
  lost: {
    en: "{0} is lost: it has gone from {1}, and lies nowhere else.",
    fr: "{0} a disparu : on ne l'a plus dans {1}, ni nulle part ailleurs.",
  },
  buried: {
    en: "{0} is lost: it lies in {1}, whose holder has left the game. Move it before removing what holds it.",
    fr: "{0} a disparu dans {1}, dont le support a quitté la partie. Déplacez la carte avant de retirer ce support.",
  },
  endless: {
    en: "An endless chain was stopped. It runs through {0}.",
    fr: "Une chaîne sans fin a été arrêtée. Elle passe par {0}.",
  },
  endlessRules: {
    en: "An endless chain was stopped. It runs through the game's own rules.",
    fr: "Une chaîne sans fin a été arrêtée. Elle passe par les règles du jeu.",
  },
  crash: {
    en: "Cartouche itself has failed, which is worth reporting: {0}",
    fr: "Cartouche lui-même a échoué, ce qui mérite d'être signalé : {0}",
  },
  idle: {
    en: "The flow goes round with nothing to decide.",
    fr: "Le déroulement tourne en rond sans rien à décider.",
  },
  overlong: {
    en: "The game is not over after {0} decisions. Raise the limit, or give the bots goals.",
    fr: "La partie n'est pas finie après {0} décisions. Relevez la limite, ou donnez des objectifs aux robots.",
  },
} satisfies Record<string, Message>;

export type FaultCode = keyof typeof WORDINGS;

export interface Fault {
  readonly code: FaultCode;
  readonly message: Words;
}

export function fault(code: FaultCode, details: (language: string) => readonly string[] = () => []): Fault {
  const worded = Object.entries(WORDINGS[code]).map(([language, template]) => [
    language,
    template.replace(/\{(\d)\}/g, (_, slot: string) => details(language)[Number(slot)] ?? ""),
  ]);
  return { code, message: Object.fromEntries(worded) };
}

/** A stall is a game that goes on for ever. Every other fault is an error. */
export function isStall(code: FaultCode): boolean {
  return code === "idle" || code === "overlong";
}
