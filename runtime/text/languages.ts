// The languages that the runtime speaks. Add one here, and the type checker lists each message that lacks it.
export const LANGUAGES = ["en", "fr"] as const;

export type Language = (typeof LANGUAGES)[number];

/** Words of the runtime's own, in each language. */
export type Message = Readonly<Record<Language, string>>;

export function inEach(word: (language: Language) => string): Message {
  return Object.fromEntries(LANGUAGES.map((language) => [language, word(language)])) as Message;
}
