// `npm start`: builds every shipped pack into out/.
import { join } from "node:path";
import { build } from "../build.ts";
import { Call, counted, Exit } from "./call.ts";
import { PACKAGE_ROOT, shippedPacks, shown, writeFiles } from "./disk.ts";

const call = new Call({});
try {
  for (const name of shippedPacks()) {
    const pack = await call.pack(join(PACKAGE_ROOT, "cards", name));
    const folder = join(PACKAGE_ROOT, "out", name);
    await writeFiles(folder, await build(pack));
    console.log(`${shown(folder)}: ${counted(pack.definitions.cards.size, "card(s)", "carte(s)")[call.language]}`);
  }
} catch (error) {
  if (!(error instanceof Exit)) throw error;
  process.exitCode = error.status;
}
