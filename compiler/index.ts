// The compiler as functions.
export type { LanguageCode } from "../grammar/vocabulary.ts";
export { build, emit, instantiate, type Playable, type TestOptions, testPack } from "./build.ts";
export type { CheckedPack } from "./check/index.ts";
export { compileFolder, diskHost } from "./cli/disk.ts";
export { type CardPicture, cardSvg, type Printed, type PrintJob, printPack } from "./cli/printing.ts";
export { simulatePack } from "./cli/simulation/run.ts";
export { type Compilation, type CompileOptions, compile } from "./compile.ts";
export type { Diagnostic } from "./diagnostics/diagnostic.ts";
export { renderDiagnostic, type WordedDiagnostic, wordDiagnostic } from "./diagnostics/render.ts";
export { diffPacks, type PackDiff } from "./diff/index.ts";
export type { RawFile } from "./load/documents.ts";
export type { PackHost } from "./load/layers.ts";
export { reportHtml } from "./playtest/html.ts";
export { type CardRecord, cardRecords } from "./print/card-text.ts";
export { explainCard } from "./print/explain.ts";
