// A designer's picture to one that every back end draws alike. An SVG becomes pixels, so none of its markup goes on.
import type { InEach } from "../../../grammar/vocabulary.ts";
import { dataUrl, rasterise } from "../draw/raster.ts";
import type { Picture } from "../draw/shapes.ts";

const FAULTS = {
  broken: { en: "is not a whole PNG, JPEG or SVG picture", fr: "n'est pas une image PNG, JPEG ou SVG entière" },
  huge: { en: "is too large", fr: "est trop grande" },
  linked: {
    en: "links to another file, which is never followed",
    fr: "renvoie à un autre fichier, qui n'est jamais lu",
  },
  lettered: {
    en: "has text that was not turned into paths",
    fr: "contient du texte qui n'a pas été converti en tracés",
  },
} satisfies Record<string, InEach<string>>;

const MOST_PIXELS = 50e6;

/** Enough for a tarot card's back at 300 dpi. */
const SVG_PIXELS = 1500;

/** resvg would open any file that an `href` names, and an entity could hide one. */
const LINK =
  /href\s*=\s*(?!\s|["'](#|data:image\/(png|jpe?g|gif);base64,(iVBOR|\/9j\/|R0lGOD)))|<!ENTITY\s+(?!\w+\s+"[^"<&%]*"\s*>)/i;

/** What pdfkit finds in a picture's header. */
interface Opened {
  readonly width: number;
  readonly height: number;
  readonly orientation?: number;
  readonly image?: { decodePixelsSync(): unknown };
}

/** A camera stores a picture as its sensor saw it, with a number that says how to turn it. resvg ignores that number. */
function upright({ width: w, height: h, bytes }: Picture, orientation: number): Promise<Picture> {
  const turns = [
    `-1 0 0 1 ${w} 0`,
    `-1 0 0 -1 ${w} ${h}`,
    `1 0 0 -1 0 ${h}`,
    "0 1 1 0 0 0",
    `0 1 -1 0 ${h} 0`,
    `0 -1 -1 0 ${h} ${w}`,
    `0 -1 1 0 0 ${w}`,
  ];
  const [width, height] = orientation > 4 ? [h, w] : [w, h];
  const image = `<image width="${w}" height="${h}" transform="matrix(${turns[orientation - 2]})" href="${dataUrl("image/jpeg", bytes)}"/>`;
  return rasterise(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${image}</svg>`,
    Math.min(SVG_PIXELS, Math.max(w, h)),
  );
}

async function openPixels(bytes: Buffer, format: Picture["format"]): Promise<Picture | InEach<string>> {
  const { default: Document } = await import("pdfkit");
  const isWhole =
    format === "png"
      ? bytes.includes("IEND")
      : bytes.lastIndexOf("ffd9", -1, "hex") > bytes.lastIndexOf("ffda", -1, "hex");
  if (!isWhole) return FAULTS.broken;
  const reader = new Document({ autoFirstPage: false, font: "" }) as unknown as { openImage(bytes: Buffer): Opened };
  const { width, height, orientation = 1, image } = reader.openImage(bytes);
  if (!(width * height > 0)) return FAULTS.broken;
  if (width * height > MOST_PIXELS) return FAULTS.huge;
  // A fault in the pixels must show now, while the card is known.
  image?.decodePixelsSync();
  const picture: Picture = { sort: "picture", format, bytes, width, height };
  return orientation > 1 && orientation <= 8 ? upright(picture, orientation) : picture;
}

/** The picture in a file, whatever the file is called; or else what is wrong with it. */
export async function openPicture(content: Uint8Array): Promise<Picture | InEach<string>> {
  const bytes = Buffer.from(content);
  const start = bytes.toString("hex", 0, 4);
  try {
    if (start === "89504e47") return await openPixels(bytes, "png");
    if (start.startsWith("ffd8")) return await openPixels(bytes, "jpeg");
    const svg = new TextDecoder().decode(bytes);
    if (!svg.trimStart().startsWith("<")) return FAULTS.broken;
    if (LINK.test(svg)) return FAULTS.linked;
    return /<(\w+:)?text[\s>]/.test(svg) ? FAULTS.lettered : await rasterise(svg, SVG_PIXELS);
  } catch {
    return FAULTS.broken;
  }
}
