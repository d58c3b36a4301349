// The compiler as functions.
export type { LanguageCode } from "../grammar/vocabulary.ts";
export { build, emit, instantiate, type Playable, type TestOptions, testPack } from "./build/index.ts";
export type { CheckedPack } from "./check/index.ts";
export { type Compilation, type CompileOptions, compile } from "./compile.ts";
export type { Diagnostic } from "./diagnostics/diagnostic.ts";
export { renderDiagnostic, type WordedDiagnostic, wordDiagnostic } from "./diagnostics/render.ts";
export { compileFolder, diskHost } from "./host/disk.ts";
export { type CardPicture, cardSvg, type Printed, type PrintJob, printPack } from "./host/printing.ts";
export { simulatePack } from "./host/simulation/run.ts";
export type { RawFile } from "./load/documents.ts";
export type { PackHost } from "./load/layers.ts";
export { type CardRecord, cardRecords } from "./print/card-records.ts";
export { explainCard } from "./print/explain.ts";
export { diffPacks, type PackDiff } from "./tools/diff/index.ts";
export { reportHtml } from "./tools/playtest/html.ts";
