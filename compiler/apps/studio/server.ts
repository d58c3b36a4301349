// The studio's web server. It listens on loopback only.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { type InEach, LANGUAGE_CODES, type LanguageCode } from "../../../grammar/vocabulary.ts";
import { type Asset, assetAt } from "./assets.ts";
import { CARD_HANDLERS, pictureOf } from "./handlers/cards.ts";
import { OUTPUT_HANDLERS } from "./handlers/outputs.ts";
import { TABLE_HANDLERS } from "./handlers/table.ts";
import { WORD_HANDLERS } from "./handlers/words.ts";
import { PackWorkspace, type WorkspaceSettings } from "./pack-workspace.ts";
import type { Api } from "./protocol.ts";
import { refusalOf, SAFETY_HEADERS } from "./request-guard.ts";
import type { Handlers, Request, Studio } from "./studio.ts";

const HANDLERS: Handlers<keyof Api> = { ...CARD_HANDLERS, ...WORD_HANDLERS, ...TABLE_HANDLERS, ...OUTPUT_HANDLERS };
/** These requests change nothing and may be slow, so they skip the queue. */
const UNQUEUED: readonly string[] = ["complete", "print", "simulate"] satisfies (keyof Api)[];
const LARGEST_REQUEST = 1 << 20;
const WATCH_MS = 1000;

export interface ServerSettings extends WorkspaceSettings {
  /** 0 takes any free one. */
  readonly port: number;
  readonly language?: LanguageCode | undefined;
}

export interface RunningStudio {
  readonly url: string;
  readonly hasChanges: boolean;
  close(): Promise<void>;
}

function send(response: ServerResponse, status: number, { type, content }: Asset, more: object = {}): void {
  response
    .writeHead(status, { ...SAFETY_HEADERS, "Content-Type": type, "Cache-Control": "no-store", ...more })
    .end(content);
}

const json = (value: unknown): Asset => ({ type: "application/json", content: JSON.stringify(value) });

async function argumentsOf(request: IncomingMessage): Promise<object | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= LARGEST_REQUEST) chunks.push(chunk);
  }
  try {
    const value: unknown = size > LARGEST_REQUEST ? undefined : JSON.parse(Buffer.concat(chunks).toString());
    return typeof value === "object" && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}

/** A refusal has its own words. Anything else is a fault of the disk or of Cartouche. */
function failureOf(error: unknown, language: LanguageCode): [status: number, message: string] {
  if (error instanceof Error && "words" in error) return [409, (error.words as InEach<string>)[language]];
  if (process.env.CARTOUCHE_DEBUG) console.error(error);
  const lead =
    error instanceof Error && "syscall" in error
      ? {
          en: "A file could not be read or written. Your changes are kept:",
          fr: "Un fichier n'a pas pu être lu ou écrit. Vos modifications sont conservées :",
        }
      : {
          en: "Cartouche itself has failed, which is worth reporting:",
          fr: "Cartouche lui-même a échoué, ce qui mérite d'être signalé :",
        };
  return [500, `${lead[language]} ${error instanceof Error ? error.message : error}`];
}

async function call(
  name: string,
  request: IncomingMessage,
  response: ServerResponse,
  context: Omit<Request, "signal">,
): Promise<void> {
  const args = await argumentsOf(request);
  if (!Object.hasOwn(HANDLERS, name) || !args)
    return send(response, args ? 404 : 400, json({ error: "Not a request of the studio." }));
  const waiting = new AbortController();
  response.on("close", () => waiting.abort());
  const handler = HANDLERS[name as keyof Api] as (args: object, request: Request) => Promise<unknown>;
  const run = (): Promise<unknown> => handler(args, { ...context, signal: waiting.signal });
  try {
    send(response, 200, json(await (UNQUEUED.includes(name) ? run() : context.studio.enqueue(run))));
  } catch (error) {
    if (!waiting.signal.aborted) throw error;
  }
}

export async function startStudio({ port, language: fixed, ...settings }: ServerSettings): Promise<RunningStudio> {
  const pages = new Set<ServerResponse>();
  let turn: Promise<unknown> = Promise.resolve();
  const studio: Studio = {
    workspace: new PackWorkspace(settings),
    session: undefined,
    outputs: new Map(),
    notify(notice) {
      for (const page of pages) page.write(`data: ${JSON.stringify(notice)}\n\n`);
    },
    enqueue(work) {
      const result = turn.then(work);
      turn = result.catch(() => undefined);
      return result;
    },
  };
  await studio.workspace.load();

  const route = async (
    request: IncomingMessage,
    response: ServerResponse,
    { pathname, searchParams }: URL,
    language: LanguageCode,
  ): Promise<void> => {
    const [, folder, name = ""] = pathname.split("/");
    if (request.method === "POST") return call(folder === "api" ? name : "", request, response, { studio, language });
    if (pathname === "/notices") {
      response.writeHead(200, { ...SAFETY_HEADERS, "Content-Type": "text/event-stream" }).flushHeaders();
      pages.add(response.on("close", () => pages.delete(response)));
      return;
    }
    const output = folder === "outputs" ? studio.outputs.get(name) : undefined;
    if (output)
      return send(response, 200, {
        type: output.name.endsWith(".pdf") ? "application/pdf" : "text/html; charset=utf-8",
        content: output.content,
      });
    const svg =
      pathname === "/card.svg" ? await pictureOf(studio.workspace, searchParams.get("key") ?? "", language) : undefined;
    // Its address holds a stamp, which changes with the card.
    const cache = { "Cache-Control": "private, max-age=86400" };
    if (svg) return send(response, 200, { type: "image/svg+xml", content: svg }, cache);
    const asset = await assetAt(pathname, fixed);
    send(response, asset ? 200 : 404, asset ?? { type: "text/plain", content: "Not found." });
  };

  const server = createServer((request, response) => {
    const refusal = refusalOf(request, (server.address() as AddressInfo).port);
    if (refusal || !request.url?.startsWith("/"))
      return send(response, refusal ?? 400, { type: "text/plain", content: "The studio answers only its own page." });
    const url = new URL(`http://localhost${request.url}`);
    const language = LANGUAGE_CODES.find((code) => code === url.searchParams.get("lang")) ?? "en";
    route(request, response, url, language).catch((error) => {
      const [status, message] = failureOf(error, language);
      if (!response.headersSent) send(response, status, json({ error: message }));
    });
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  let watcher: NodeJS.Timeout | undefined;
  const watch = async (): Promise<void> => {
    // A file may vanish while it is being read, and the next look will see it.
    const hasChanged = pages.size > 0 && (await studio.enqueue(() => studio.workspace.refresh()).catch(() => false));
    if (hasChanged) studio.notify({ type: "disk" });
    if (server.listening) watcher = setTimeout(watch, WATCH_MS).unref();
  };
  void watch();

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    get hasChanges() {
      return studio.workspace.hasChanges;
    },
    async close() {
      clearTimeout(watcher);
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await Promise.all([closed, turn]);
    },
  };
}
