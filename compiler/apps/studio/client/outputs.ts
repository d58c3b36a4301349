// The reference, the cards to cut out, and a simulation.
import type { Language, Notice, Output } from "../protocol.ts";
import { blockedView } from "./blocked.ts";
import { button, type Child, checkbox, h, input, labelled, redraw, select } from "./dom.ts";
import { LANGUAGE_NAMES, language, t } from "./language.ts";
import { problemView, waiting } from "./notices.ts";
import type { Screen } from "./screen.ts";
import { afterEdits, ask, news, pack } from "./server.ts";
import { botChoices, playerCounts } from "./table/position.ts";

const PAPERS = [
  { id: "a4", label: "A4" },
  { id: "letter", label: "Letter" },
];

function outputView({ url, name, pages, problems }: Output): Child {
  const links = [
    h("a", { href: url, target: "_blank", class: "button" }, t("open")),
    h("a", { href: url, download: name, class: "button" }, t("download")),
  ];
  const summary = h("summary", {}, t("warnings", problems.length));
  return [
    h(
      "div",
      { class: "output" },
      h("span", { class: "grow" }, h("strong", {}, name), pages !== undefined && h("small", {}, t("pages", pages))),
      links,
    ),
    problems.length > 0 &&
      h(
        "details",
        { open: problems.some(({ severity }) => severity === "error") },
        summary,
        problems.map((problem) => problemView(problem)),
      ),
  ];
}

interface Job {
  readonly title: string;
  readonly about: string;
  readonly verb: string;
  readonly controls: Child;
  readonly progress?: HTMLElement;
  run(signal: AbortSignal): Promise<Output>;
}

function jobView({ title, about, verb, controls, progress, run }: Job, leaving: AbortSignal): HTMLElement {
  const result = h("div", { class: "stack", role: "status" });
  let running: AbortController | undefined;
  const onsubmit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (running) return;
    const own = new AbortController();
    running = own;
    redraw(
      result,
      progress
        ? h(
            "div",
            { class: "output" },
            progress,
            button(t("stop"), () => own.abort()),
          )
        : waiting(),
    );
    try {
      await afterEdits(async () => undefined);
      redraw(result, outputView(await run(AbortSignal.any([leaving, own.signal]))));
    } catch (error) {
      redraw(result, !own.signal.aborted && !leaving.aborted && blockedView(error));
    }
    running = undefined;
  };
  return h(
    "form",
    { class: "panel job", onsubmit },
    h("h2", {}, title),
    h("p", { class: "muted" }, about),
    controls,
    h("button", { class: "primary" }, verb),
    result,
  );
}

function printJob(as: "reference" | "cards"): Job {
  const isAmerican = navigator.language.endsWith("-CA") || (navigator.language === "en-US" && language() === "en");
  const job = {
    as,
    language: language(),
    paper: (isAmerican ? "letter" : "a4") as "a4" | "letter",
    own: false,
    duplex: false,
  };
  const languages = Object.entries(LANGUAGE_NAMES).map(([id, label]) => ({ id, label }));
  const controls = [
    h(
      "div",
      { class: "row" },
      labelled(
        t("language"),
        select(languages, job.language, (code) => (job.language = code as Language)),
      ),
      labelled(
        t("paper"),
        select(PAPERS, job.paper, (paper) => (job.paper = paper as typeof job.paper)),
      ),
    ),
    pack().cards.some(({ from }) => from) && checkbox(t("ownOnly"), false, (own) => (job.own = own)),
    as === "cards" && checkbox(t("duplex"), false, (duplex) => (job.duplex = duplex)),
  ];
  const words =
    as === "cards"
      ? { title: t("sheets"), about: t("sheetsAbout"), verb: t("makeSheets") }
      : { title: t("reference"), about: t("referenceAbout"), verb: t("makeReference") };
  return { ...words, controls, run: (signal) => ask("print", job, signal) };
}

function simulationJob(report: HTMLElement, leaving: AbortSignal): Job {
  const job = { games: 200, players: pack().players.min, bot: "random" };
  const progress = h("progress", { "aria-label": t("simulation") });
  const advance = (event: Event): void => {
    const { done, total } = (event as CustomEvent<Notice & { type: "progress" }>).detail;
    Object.assign(progress, { max: total, value: done });
  };
  news.addEventListener("progress", advance, { signal: leaving });
  const controls = h(
    "div",
    { class: "row" },
    labelled(
      t("games"),
      input(`${job.games}`, (games) => (job.games = Number(games)), {
        type: "number",
        min: 1,
        max: 100_000,
        required: true,
      }),
    ),
    labelled(
      t("players"),
      select(playerCounts(), `${job.players}`, (players) => (job.players = Number(players))),
    ),
    labelled(
      t("bots"),
      select(botChoices(), job.bot, (bot) => (job.bot = bot)),
    ),
  );
  const run = async (signal: AbortSignal): Promise<Output> => {
    progress.removeAttribute("value");
    const output = await ask("simulate", job, signal);
    redraw(report, h("iframe", { src: output.url, title: t("simulation"), sandbox: "" }));
    return output;
  };
  return { title: t("simulation"), about: t("simulationAbout"), verb: t("simulate"), controls, progress, run };
}

export const outputs: Screen = (main, _, signal) => {
  const report = h("div", { class: "report" });
  const jobs = [printJob("reference"), printJob("cards"), simulationJob(report, signal)];
  main.className = "page";
  main.append(
    h("h1", {}, t("outputs")),
    h(
      "div",
      { class: "jobs" },
      jobs.map((job) => jobView(job, signal)),
    ),
    report,
  );
};
