import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { printPack } from "../../compiler/host/printing.ts";
import { hasBrowser, launchBrowser } from "../support/browser.ts";
import { compileMod, packOf } from "../support/packs.ts";
import { bytesOf, spell } from "./support.ts";

const HOSTILE = `</script><img src=x onerror="document.title=1">`;

describe.runIf(hasBrowser)("the web page", () => {
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  let page: Awaited<ReturnType<typeof browser.newPage>>;
  const trouble: string[] = [];
  const shown = () =>
    page
      .locator(".edition:not([hidden]) article:not([hidden]) h3")
      .evaluateAll((all) => all.map((each) => each.firstChild?.textContent?.trim()));

  beforeAll(async () => {
    const pack = packOf(await compileMod({ cards: [spell("Spell & Trap <3 #1", { note: HOSTILE })] }));
    browser = await launchBrowser();
    page = await browser.newPage();
    page.on("request", (request) => request.url().startsWith("data:") || trouble.push(request.url()));
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("console", (message) => trouble.push(message.text()));
    await page.setContent(String(await bytesOf(await printPack(pack, { as: "html", language: "fr" }))));
  });
  afterAll(() => browser?.close());

  it("shows a designer's words as text, in its own fonts, and fetches nothing", async () => {
    expect(await shown()).toContain("Spell & Trap <3 #1");
    expect(await page.locator(".entry i", { hasText: "onerror" }).first().textContent()).toBe(HOSTILE);
    expect(await page.locator("img").count()).toBe(0);
    expect(
      await page.evaluate(
        async () => [...(await document.fonts.ready)].filter(({ status }) => status === "loaded").length,
      ),
    ).toBeGreaterThan(2);
    expect(trouble).toEqual([]);
  });

  it("searches names and text, whatever their accents", async () => {
    await page.getByRole("searchbox").fill("etincelle");
    expect(await shown()).toEqual(["Étincelle"]);
    await page.getByRole("searchbox").fill("PIOCHEZ dégâts");
    expect(await shown()).toEqual(["Feu de forêt", "Pacte de sang"]);
    await page.getByRole("searchbox").fill("zzz");
    expect(await page.getByText("Rien ne correspond.").isVisible()).toBe(true);
    await page.getByRole("searchbox").fill("");
  });

  it("filters by kind, and keeps the filter in the other language", async () => {
    await page.getByRole("combobox", { name: "Sorte" }).selectOption("Créature");
    expect(await shown()).toEqual(["Loup", "Ronce", "Capitaine", "Corbeau", "Garde du corps"]);
    await page.getByRole("button", { name: "English" }).click();
    expect(await shown()).toEqual(["Wolf", "Bramble", "Captain", "Crow", "Bodyguard"]);
    expect(await page.locator("html").getAttribute("lang")).toBe("en");
  });

  it("prints as a list, without its controls", async () => {
    const visible = () =>
      Promise.all(
        ["form", ".sides", ".entry"].map(async (part) => (await page.locator(`${part}:visible`).count()) > 0),
      );
    expect(await visible()).toEqual([true, true, false]);
    await page.emulateMedia({ media: "print" });
    expect(await visible()).toEqual([false, false, true]);
  });
});
