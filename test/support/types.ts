// Generated code, as the type checker sees it.
import { join } from "node:path";
import { Project, ts } from "ts-morph";
import { ROOT } from "./packs.ts";

export function strictProgram(paths: string[]) {
  const project = new Project({
    compilerOptions: {
      strict: true,
      noEmit: true,
      target: ts.ScriptTarget.ES2023,
      module: ts.ModuleKind.NodeNext,
      lib: ["lib.es2023.d.ts"],
      types: [],
      allowImportingTsExtensions: true,
      paths: { "cartouche/runtime": [join(ROOT, "runtime/index.ts")] },
    },
  });
  for (const path of paths) project.addSourceFileAtPath(path);
  return project.getProgram().compilerObject;
}
