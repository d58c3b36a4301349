// Requests to the studio's server, and what the page last heard of the pack.
import type { Api, Notice, PackState } from "../protocol.ts";
import { language, t } from "./language.ts";

export async function ask<Name extends keyof Api>(
  name: Name,
  args: Parameters<Api[Name]>[0],
  signal?: AbortSignal,
): Promise<ReturnType<Api[Name]>> {
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(args),
    signal,
  };
  const response = await fetch(`/api/${name}?lang=${language()}`, request).catch((error) => {
    throw signal?.aborted ? error : new Error(t("offline"));
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

export function pictureUrl({ key, stamp }: { key: string; stamp: string }): string {
  return `/card.svg?${new URLSearchParams({ key, stamp, lang: language() })}`;
}

/** It tells of "state", and of each notice of the server under its type. */
export const news = new EventTarget();

let state: PackState;
let asked = 0;
/** The edits that are on their way, which whatever reads the pack must wait for. */
let sending: Promise<unknown> = Promise.resolve();

export function pack(): PackState {
  return state;
}

export function afterEdits<T>(work: () => Promise<T>): Promise<T> {
  const result = sending.then(work);
  sending = result.catch(() => undefined);
  return result;
}

export async function refresh(): Promise<void> {
  const own = ++asked;
  const next = await sending.then(() => ask("state", {}));
  if (own !== asked && state) return;
  state = next;
  news.dispatchEvent(new Event("state"));
}

export function listen(): void {
  new EventSource("/notices").addEventListener("message", ({ data }) => {
    const notice: Notice = JSON.parse(data);
    news.dispatchEvent(new CustomEvent(notice.type, { detail: notice }));
  });
}
