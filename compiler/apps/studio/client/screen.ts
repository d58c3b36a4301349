// What the page shows under its bar. The address says which screen, so that Back and reloading work.

/** `signal` is aborted when another screen takes its place. */
export type Screen = (main: HTMLElement, argument: string | undefined, signal: AbortSignal) => unknown;

export type ScreenName = "cards" | "card" | "table" | "scenarios" | "words" | "print";

export function addressOf(screen: ScreenName, argument?: string): string {
  return `#/${screen}${argument === undefined ? "" : `/${encodeURIComponent(argument)}`}`;
}

export function go(screen: ScreenName, argument?: string): void {
  location.hash = addressOf(screen, argument);
}

export function whereAmI(): [screen: string, argument: string | undefined] {
  const [, screen = "cards", argument] = location.hash.split("/");
  return [screen, argument && decodeURIComponent(argument)];
}

/** Draws the present screen again. */
export function reopen(): void {
  dispatchEvent(new HashChangeEvent("hashchange"));
}
