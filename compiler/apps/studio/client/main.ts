// The studio's page: its bar, and the screen that the address asks for.
import { bannersView, barView, save } from "./bar.ts";
import { editor } from "./cards/editor.ts";
import { gallery } from "./cards/gallery.ts";
import { button, h, redraw } from "./dom.ts";
import { language, t } from "./language.ts";
import { showFailure, toast, toasts } from "./notices.ts";
import { outputs } from "./outputs.ts";
import { scenarios } from "./scenarios.ts";
import { type Screen, type ScreenName, whereAmI } from "./screen.ts";
import { listen, news, pack, refresh } from "./server.ts";
import { table } from "./table/screen.ts";
import { vocabulary } from "./vocabulary.ts";

const SCREENS: Readonly<Record<ScreenName, Screen>> = {
  cards: gallery,
  card: editor,
  table,
  scenarios,
  words: vocabulary,
  print: outputs,
};

const bar = h("header", { class: "bar" });
const banners = h("div", { class: "banners" });
let main = h("main");
let leaving = new AbortController();

function drawBar(): void {
  document.documentElement.lang = language();
  document.title = `${pack().title} · Cartouche`;
  redraw(
    bar,
    button(t("skip"), () => main.focus(), { class: "skip" }),
    barView(),
  );
  redraw(banners, bannersView());
}

async function open(): Promise<void> {
  const [name, argument] = whereAmI();
  const screen = Object.hasOwn(SCREENS, name) ? SCREENS[name as ScreenName] : gallery;
  const [old, hadFocus] = [main, main.contains(document.activeElement)];
  leaving.abort();
  leaving = new AbortController();
  main = h("main", { tabindex: -1 });
  old.replaceWith(main);
  if (hadFocus) main.focus();
  drawBar();
  await screen(main, argument, leaving.signal);
}

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  showFailure(event.reason);
});

addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  void save();
});

news.addEventListener("state", drawBar);
news.addEventListener("disk", async () => {
  await refresh();
  toast(t("reloaded"));
  news.dispatchEvent(new Event("reloaded"));
});

document.body.append(bar, banners, main, toasts);
await refresh();
addEventListener("hashchange", open);
listen();
await open();
