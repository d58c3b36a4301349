// `print --as html`: one self-contained web page with every language, its fonts and its pictures.

import { FONT_ROLES } from "../../../load/style.ts";
import { dataUrl } from "../../draw/raster.ts";
import { escaped, SvgWriter } from "../../draw/svg.ts";
import { textFile } from "../files.ts";
import type { Order, Written } from "../writer.ts";
import { SCRIPT, STYLE_SHEET } from "./assets.ts";
import { Edition } from "./edition.ts";

/** A Content Security Policy that allows only the page's own script, and no network access. */
async function policy(): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(SCRIPT));
  const hash = Buffer.from(digest).toString("base64");
  return `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data:; font-src data:`;
}

/** The first edition is visible when the page opens. */
async function webPage({ runs, host, contentsOf }: Order): Promise<string> {
  const writer = new SvgWriter("fonts");
  const editions = runs.map((run, index) => {
    const next = runs[index + 1] ?? runs[0];
    return new Edition(run.printContext, writer).html(contentsOf(run), index === 0, next.printContext.language);
  });
  const { fonts, language, game } = runs[0].printContext;
  const typefaces = [...new Set([...writer.typefaces, ...FONT_ROLES.map((role) => fonts[role][0])])];
  const faces = await Promise.all(
    typefaces.map(async ({ web, bytes }, index) => {
      const source = dataUrl("application/octet-stream", web ? await host.packageFile(web) : bytes);
      return `@font-face{font-family:f${index};src:url(${source})}.f${index}{font-family:f${index},sans-serif}`;
    }),
  );
  const roles = FONT_ROLES.map((role) => `--${role}:f${typefaces.indexOf(fonts[role][0])}`);
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${await policy()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(game.name)}</title>
<style>${faces.join("\n")}:root{${roles.join(";")}}${STYLE_SHEET}</style>
</head>
<body>
<svg width="0" height="0" style="position:absolute" aria-hidden="true">${writer.definitions}</svg>
${editions.join("\n")}
<script>${SCRIPT}</script>
</body>
</html>
`;
}

export async function write(order: Order): Promise<Written> {
  return { files: [textFile("cards.html", await webPage(order))] };
}
