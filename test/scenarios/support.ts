import { testPack } from "../../compiler/index.ts";
import { compileMod, packOf } from "../support/packs.ts";

/** Why a scenario on the starter fails, without its log. It is empty if the scenario passes. */
export async function failureOf(scenario: object, language = "en", words = {}) {
  const pack = packOf(await compileMod({ ...words, scenarios: [{ name: "Sample", ...scenario }] }));
  const [{ message }] = await testPack(pack, { language });
  return message.replace(/\n(Log:|Journal :)\n.*/s, "");
}
