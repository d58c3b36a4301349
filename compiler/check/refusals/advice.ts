// Puts together the advice for one refused sentence.
import type { InEach, LanguageCode } from "../../../grammar/vocabulary.ts";
import type { Advice, Lesson, NearbyEdit } from "../../diagnostics/advice.ts";
import type { Code } from "../../diagnostics/catalogue.ts";
import { type Diagnostic, quotedList } from "../../diagnostics/diagnostic.ts";
import { type Data, field, placeIn } from "../../load/data.ts";
import { formatOf } from "../../load/documents.ts";
import { examplesFor } from "./examples.ts";
import type { Finding } from "./findings.ts";
import { meansLineFor } from "./means.ts";
import { lessonLine, meansLines, messageFor } from "./notes.ts";
import type { RefusedText } from "./rewriting.ts";

/** A document of the text's own pack, in its language: one that has the section, or else one of the text's own file. */
function homeOf({ prose, surroundings }: RefusedText, section: string, language: LanguageCode): Lesson["home"] {
  const { origin, file } = prose.written;
  const layer = surroundings.definitions.layers.find(({ id }) => id === origin.pack);
  const documents = layer?.documents.filter((each) => formatOf(each.file.path) === "yaml") ?? [];
  const own = documents.filter((each) => each.origin.language === language);
  const isBeside = (each: Data): boolean => each.file.path === file.path;
  const found = own.find((each) => field(each, section)) ?? own.find(isBeside) ?? own[0];
  const home = found ?? documents.find(isBeside) ?? layer?.manifest;
  return (
    home && { file: home.file, document: found && (home.file.text.slice(0, home.start).match(/^---/gm)?.length ?? 0) }
  );
}

function lessonsOf({ choices = [], span, lexicon }: Finding, refused: RefusedText): Lesson[] {
  const word = refused.prose.written.text.slice(span.start, span.end);
  const language = lexicon.language.code;
  return choices.flatMap(({ entry, substitution }) =>
    entry ? { ...entry, word, meant: substitution.text, language, home: homeOf(refused, entry.section, language) } : [],
  );
}

/** In place of the catalogue's, which knows less. */
function hintFor(
  code: Code,
  { clauses }: Finding,
  nouns: InEach<string> | undefined,
  { prose }: RefusedText,
): Advice["hint"] {
  if (nouns)
    return {
      en: `Write what it stands for, such as ${nouns.en}.`,
      fr: `Écrivez ce qu'il désigne, par exemple ${nouns.fr}.`,
    };
  if (clauses && prose.sort === "event")
    return {
      en: "This field holds one event, and no instruction: say who does what.",
      fr: "Ce champ contient un seul événement, et aucune instruction : dites qui fait quoi.",
    };
  if (clauses?.isJoint && prose.sort === "effect")
    return {
      en: "Write each part as a whole sentence, with its verb.",
      fr: "Faites de chaque partie une phrase entière, avec son verbe.",
    };
  return clauses && code === "not-mentioned" ? { en: "Word it another way.", fr: "Tournez-le autrement." } : undefined;
}

/** `findings` are all those of its text, which share one `means` line. The last of them shows it. */
export function adviceFor(
  { code, place }: Diagnostic,
  finding: Finding,
  findings: readonly Finding[],
  refused: RefusedText,
): Advice {
  const { written } = refused.prose;
  const nearby = ({ start, end }: Finding["span"], text: string): NearbyEdit => ({
    from: start - place.start,
    to: end - place.start,
    text,
  });
  const substitutions = (finding.substitutions ?? []).map((each) => nearby(placeIn(written, each), each.text));
  if (finding.isSure) return { notes: [], substitutions, lessons: [] };
  const open = findings.filter(({ isSure }) => !isSure);
  const means = meansLineFor(
    refused,
    findings.flatMap(({ gaps }) => gaps),
  );
  const isReference = code === "ambiguous-reference" || code === "not-mentioned";
  const nouns = isReference ? quotedList((finding.substitutions ?? []).map(({ text }) => text.trim())) : undefined;
  // The message for a pronoun or a doubt already spells out what to write.
  const examples = nouns || code === "ambiguous-sentence" ? undefined : examplesFor(finding, refused);
  const lessons = examples?.isMissing ? [] : lessonsOf(finding, refused);
  const hint = examples?.isMissing ? examples.wayOut : hintFor(code, finding, nouns, refused);
  return {
    message: messageFor(finding, refused),
    hint,
    notes: [
      ...lessons.slice(0, 1).map(lessonLine),
      ...(examples?.lines ?? []),
      ...(means && open.at(-1) === finding ? meansLines(means, refused) : []),
      ...(examples?.wayOut && !examples.isMissing ? [examples.wayOut] : []),
    ],
    substitutions: examples?.isMissing ? [] : substitutions,
    lessons,
    means: means?.edits.length
      ? { key: means.key, edits: means.edits.map((edit) => nearby(edit, edit.text)) }
      : undefined,
  };
}
