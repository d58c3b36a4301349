// Decodes and encodes text, in the encodings that editors and spreadsheets save.
import iconv from "iconv-lite";

type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252" | "macintosh" | "ibm850";

interface Decoded {
  /** With its byte order mark and its line ends, as it was saved. */
  readonly text: string;
  readonly encoding: Encoding;
}

/** The last is that of Excel's "CSV (MS-DOS)". */
const ONE_BYTE_ENCODINGS = ["windows-1252", "macintosh", "ibm850"] as const;

/** How much a text looks like French or English prose. */
function plausibility(text: string): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const expected = count(/[àâçéèêëîïôùûüœ«»\u00a0]|(?<!\p{L})[ÀÇÉÈÊÎŒ“]|(?<=\p{L})’|[”…–—•€×](?!\p{L})/gu);
  return expected - count(/[\u0080-\u009f]|(?<=\p{Ll})[À-ÖØ-Þ]/gu);
}

/** Bytes of an old encoding do not say which it is, so the reading that looks most like prose wins. */
function decodeOneByte(bytes: Uint8Array): Decoded {
  const readings = ONE_BYTE_ENCODINGS.map((encoding) => {
    const text = iconv.decode(bytes, encoding);
    return { text, encoding, score: plausibility(text) };
  });
  return readings.reduce((best, next) => (next.score > best.score ? next : best));
}

function utf16Of(bytes: Uint8Array): Encoding | undefined {
  const [first, second, third, fourth] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth)) return "utf-16be";
  return undefined;
}

/** A file that mixes UTF-8 with another encoding is read as UTF-8, with U+FFFD where the other stands. */
export function decode(content: string | Uint8Array): Decoded {
  if (typeof content === "string") return { text: content, encoding: "utf-8" };
  const encoding = utf16Of(content) ?? "utf-8";
  const text = new TextDecoder(encoding, { ignoreBOM: true }).decode(content);
  if (encoding !== "utf-8" || !text.includes("\ufffd")) return { text, encoding };
  const hasUtf8 = /[\u00a0-\u00ff\u0152\u0153\u2010-\u20ac\ufeff]/.test(text);
  return hasUtf8 ? { text, encoding } : decodeOneByte(content);
}

/** Falls back on UTF-8, marked as such, when the encoding lacks one of the text's characters. */
export function encode({ text, encoding }: Decoded): Uint8Array {
  if (encoding === "utf-8") return new TextEncoder().encode(text);
  const bytes = iconv.encode(text, encoding);
  const isWhole = iconv.decode(bytes, encoding, { stripBOM: false }) === text;
  return isWhole ? bytes : new TextEncoder().encode(`\ufeff${text}`);
}

/** Takes out what editors vary, so that a text and its columns are the same however the file was saved. */
export function normalised(text: string): string {
  return text
    .replace(/[\ufeff\u200b\u2060]|\cZ$/g, "")
    .replace(/\r\n?/g, "\n")
    .normalize("NFC");
}

/** An accent of UTF-8 that some program once read as Windows-1252, and what it was. */
export function garbledAccent(text: string): { index: number; found: string; meant: string } | undefined {
  const match = /Ã[\u00a0-\u00bf‰€‡]|â€[™œ“”¦]|Å“/.exec(text);
  if (!match) return undefined;
  const [found] = match;
  const meant = new TextDecoder().decode(encode({ text: found, encoding: "windows-1252" }));
  return { index: match.index, found, meant };
}
