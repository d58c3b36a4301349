import { compileFolders } from "../../support/packs.ts";

const folders = {
  chess: { "pack.yaml": "pack: chess\n" },
  wolves: { "pack.yaml": "pack: wolves\nextends: starter\n" },
};

export default {
  about: "`cartouche check chess --with wolves`, where `wolves` extends `starter`.",
  run: async () => (await compileFolders(folders, { mods: ["wolves"] })).diagnostics,
};
