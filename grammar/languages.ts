import { ENGLISH } from "./en/index.ts";
import { FRENCH } from "./fr/index.ts";
import type { Language } from "./language.ts";
import type { InEach } from "./vocabulary.ts";

export const LANGUAGES: InEach<Language> = { en: ENGLISH, fr: FRENCH };
