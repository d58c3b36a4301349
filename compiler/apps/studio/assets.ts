// Serves the studio's page, script, styles and fonts. They are all in the installed package, so it works offline.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { LanguageCode } from "../../../grammar/vocabulary.ts";
import { PACKAGE_ROOT } from "../../host/disk.ts";
import { diskPrintHost } from "../../host/print-host.ts";

export interface Asset {
  readonly type: string;
  readonly content: string | Uint8Array;
}

const BUILT: ReadonlyMap<string, string> = new Map([
  ["/app.js", "text/javascript"],
  ["/style.css", "text/css"],
]);

const FONTS: ReadonlyMap<string, string> = new Map([
  ["/fonts/text.woff2", "source-sans/WOFF2/VF/SourceSans3VF-Upright.ttf.woff2"],
  ["/fonts/italic.woff2", "source-sans/WOFF2/VF/SourceSans3VF-Italic.ttf.woff2"],
  ["/fonts/title.woff2", "@fontsource/alegreya/files/alegreya-latin-700-normal.woff2"],
]);

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect x="6" y="2" width="20" height="28" rx="4" fill="#9c2f2a"/><rect x="10" y="8" width="12" height="6" rx="3" fill="none" stroke="#fbf6ea" stroke-width="2"/><path d="M10 20h12M10 24h8" stroke="#fbf6ea" stroke-width="2" stroke-linecap="round"/></svg>`;

function page(language: LanguageCode | undefined): string {
  return `<!doctype html>
<html${language ? ` lang="${language}"` : ""}>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Cartouche</title>
<link rel="icon" href="/icon.svg">
<link rel="stylesheet" href="/style.css">
<script type="module" src="/app.js"></script>
</html>
`;
}

/** With no `language`, the page takes the browser's. */
export async function assetAt(path: string, language: LanguageCode | undefined): Promise<Asset | undefined> {
  if (path === "/") return { type: "text/html; charset=utf-8", content: page(language) };
  if (path === "/icon.svg") return { type: "image/svg+xml", content: ICON };
  const [type, font] = [BUILT.get(path), FONTS.get(path)];
  if (type)
    return { type: `${type}; charset=utf-8`, content: await readFile(join(PACKAGE_ROOT, "dist", "studio", path)) };
  return font === undefined ? undefined : { type: "font/woff2", content: await diskPrintHost.packageFile(font) };
}
