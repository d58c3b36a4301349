// The main loop of `play`: it shows the table, reads answers and commands, runs the bots and autosaves.

import { LANGUAGE_CODES, type LanguageCode } from "../../../grammar/vocabulary.ts";
import { botAnswer } from "../../../runtime/bots/answer.ts";
import type { BotName } from "../../../runtime/bots/index.ts";
import { GameError } from "../../../runtime/errors.ts";
import { inLanguage } from "../../../runtime/pack.ts";
import type { Question } from "../../../runtime/questions/question.ts";
import { Audit } from "../../../runtime/simulation/audit.ts";
import { DEFAULTS } from "../../../runtime/simulation/plan.ts";
import type { CheckedPack } from "../../check/index.ts";
import { quotedList } from "../../diagnostics/diagnostic.ts";
import { printable } from "../../diagnostics/render.ts";
import { folded } from "../../load/data.ts";
import { readAnswer } from "./answers.ts";
import { cardLines } from "./cards.ts";
import { type Command, commandOf } from "./commands.ts";
import type { Console } from "./console.ts";
import { GameSession } from "./game-session.ts";
import { hint, LOG_LINES, reasonsAgainst, recentLog, wholeBoard } from "./info-commands.ts";
import { type MessageId, say } from "./messages.ts";
import { PlayerView } from "./player-view.ts";
import { logLines, questionText, standingLines, tableText, wrapped } from "./table-text.ts";
import { whyNotMore } from "./why-not.ts";

interface DialogueSettings {
  readonly language: LanguageCode;
  /** The path of the autosave. */
  readonly autosave: string;
  /** The bot that gives hints, and takes the seats that a save leaves open. */
  readonly bot: BotName;
  readonly playouts?: number | undefined;
}

/** What to do after a line of input: prompt again, show the next question, or quit. */
type Next = "prompt" | "question" | "quit";

export class Dialogue {
  language: LanguageCode;
  /** Whether the autosave holds the game as it stands. */
  isSaved = false;
  /** How many lines of the log each person has read. */
  private readonly read = new Map<string | undefined, number>();
  private viewer: string | undefined = undefined;
  private warning: string | undefined = undefined;

  constructor(
    private readonly checked: CheckedPack,
    public session: GameSession,
    private readonly console: Console,
    private readonly settings: DialogueSettings,
  ) {
    this.language = settings.language;
  }

  /** Plays until the game is over or the people leave. */
  async run(): Promise<void> {
    this.tell("welcome", this.settings.autosave);
    this.announceGame();
    try {
      await this.play();
    } finally {
      await this.autosave();
    }
  }

  private async play(): Promise<void> {
    let botDecisions = 0;
    for (let asked = this.session.asked; asked; asked = this.session.asked) {
      if (asked.role === "person") {
        botDecisions = 0;
        await this.autosave();
        if ((await this.ask(asked.name)) === "quit") return;
      } else if (await this.console.isInterrupted()) return;
      else if (++botDecisions > DEFAULTS.limit) return this.tell("overlong", DEFAULTS.limit);
      else {
        this.answer(botAnswer(this.session.game, { ...this.settings, bot: asked.role, seed: botDecisions }));
        if (this.session.people.length === 0) this.printNewLog(this.playerView());
      }
    }
    this.printResult();
  }

  private print(...lines: readonly string[]): void {
    const { columns } = this.console;
    for (const line of lines.flatMap((text) => text.split("\n"))) this.console.print(wrapped(line, columns));
  }

  private tell(phrase: MessageId, ...slots: readonly (string | number)[]): void {
    this.print(say(this.language, phrase, ...slots));
  }

  private playerView(): PlayerView {
    const name = this.viewer ?? this.session.people[0];
    return new PlayerView(this.checked, this.session.match, name, this.language);
  }

  private announceGame(): void {
    const { game, match } = this.session;
    const backlog = Math.max(0, match.engine.state.log.length - LOG_LINES);
    this.viewer = this.warning = undefined;
    this.read.clear();
    for (const name of [undefined, ...game.players]) {
      const lines = backlog === 0 ? 0 : new PlayerView(this.checked, match, name, this.language).log().length;
      this.read.set(name, Math.max(0, lines - LOG_LINES));
    }
    if (game.notice) this.print(game.notice);
  }

  private printNewLog(playerView: PlayerView): void {
    const { paint, columns } = this.console;
    const [log, name] = [playerView.log(), playerView.viewpoint.person?.name];
    for (const line of logLines(log.slice(this.read.get(name))))
      this.console.print(paint("dim", wrapped(line, columns)));
    this.read.set(name, log.length);
  }

  /** Checks the game's invariants between moves, as `simulate` does. */
  private audit(): void {
    const found = new Audit(this.session.match.engine).check();
    const warning = found && inLanguage(found.message, this.language);
    if (warning && warning !== this.warning) this.console.print(this.console.paint("red", printable(`✗ ${warning}`)));
    this.warning = warning;
  }

  private printResult(): void {
    const playerView = this.playerView();
    const { winners = [], halted } = this.session.game.result ?? {};
    this.printNewLog(playerView);
    this.console.print(tableText(playerView, this.console));
    this.audit();
    if (halted) this.print(halted);
    else this.tell(winners.length > 0 ? "winners" : "noWinner", winners.join(", "));
    this.print(...standingLines(playerView));
  }

  private async autosave(): Promise<void> {
    if (!this.isSaved) this.isSaved = (await this.save(this.settings.autosave)) !== undefined;
  }

  private async save(path: string | undefined): Promise<string | undefined> {
    try {
      return await this.console.write(this.session.saveText(), path);
    } catch (error) {
      return void this.tell("notSaved", this.messageOf(error));
    }
  }

  private messageOf(error: unknown): string {
    const { words, message } = error as Partial<GameError>;
    return words?.[this.language] ?? message ?? String(error);
  }

  private answer(ids: readonly string[]): void {
    this.isSaved = false;
    try {
      this.session.answer(ids);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.print(this.messageOf(error));
    }
  }

  private async ask(name: string): Promise<Next> {
    const isNewViewer = this.viewer !== name;
    if (isNewViewer && this.session.people.length > 1) {
      if (this.viewer !== undefined) this.console.clear();
      if ((await this.console.read(`${printable(say(this.language, "handOver", name))} `)) === undefined) return "quit";
    }
    this.viewer = name;
    const playerView = this.playerView();
    const question = playerView.question() as Question;
    this.printNewLog(playerView);
    if (isNewViewer || question.kind === "move") this.console.print(tableText(playerView, this.console));
    if (this.session.match.ask?.sort === "move") this.audit();
    this.console.print(questionText(playerView, question, this.console));
    for (;;) {
      const line = await this.console.read(`${printable(name)}> `);
      const next = line === undefined ? "quit" : await this.handleInput(question, line.trim());
      if (next !== "prompt") return next;
    }
  }

  /** Handles a line of input. An option's full label is an answer, even if its first word is a command. */
  private async handleInput(question: Question, line: string): Promise<Next> {
    const playerView = this.playerView();
    const [, word = "", rest = ""] = /^(\S*)\s*(.*)$/s.exec(line) ?? [];
    const isLabel = question.options.some(({ label }) => folded(label) === folded(line));
    const command = isLabel ? undefined : commandOf(word);
    if (command) return (await this.command(playerView, question, command, rest)) ?? "prompt";
    if (line === "") {
      this.console.print(questionText(playerView, question, this.console));
      return "prompt";
    }
    const parsed = readAnswer(playerView, question, line);
    if (parsed.type === "mistake") this.print(parsed.message);
    else if (parsed.type === "unknown") this.print(...reasonsAgainst(playerView, question, parsed.name));
    else this.answer(parsed.ids);
    return parsed.type === "answer" ? "question" : "prompt";
  }

  private async command(
    playerView: PlayerView,
    question: Question,
    command: Command,
    rest: string,
  ): Promise<Next | void> {
    switch (command) {
      case "help":
        return this.tell("help", LANGUAGE_CODES.join("|"));
      case "table":
        return this.console.print(tableText(playerView, this.console, true));
      case "board":
        return this.print(...wholeBoard(playerView, this.console.columns));
      case "card":
        return this.print(...cardLines(playerView, rest));
      case "why":
        return this.print(...(rest ? reasonsAgainst(playerView, question, rest) : whyNotMore(playerView)));
      case "log":
        return this.print(...recentLog(playerView, rest));
      case "hint":
        return this.print(hint(playerView, question, botAnswer(this.session.game, this.settings)));
      case "undo":
        return this.undo();
      case "save": {
        const path = await this.save(rest || undefined);
        return path === undefined ? undefined : this.tell("saved", path);
      }
      case "load":
        return rest ? this.load(rest) : this.tell("whichFile");
      case "lang": {
        const language = LANGUAGE_CODES.find((code) => code === rest.toLowerCase());
        this.language = language ?? this.language;
        return language ? "question" : this.tell("whichLanguage", quotedList(LANGUAGE_CODES)?.[this.language] ?? "");
      }
      case "quit":
        return "quit";
    }
  }

  private undo(): Next {
    const outcome = this.session.undo();
    this.tell(outcome);
    if (outcome !== "undone") return "prompt";
    this.isSaved = false;
    for (const [name, lines] of this.read) {
      const left = new PlayerView(this.checked, this.session.match, name, this.language).log().length;
      this.read.set(name, Math.min(lines, left));
    }
    return "question";
  }

  /** The current game is first saved to its own file, since the autosave will now follow the loaded one. */
  private async load(path: string): Promise<Next> {
    let loaded: GameSession;
    try {
      const text = await this.console.open(path);
      loaded = GameSession.load(this.session.match.engine.pack, text, this.language, this.settings.bot);
    } catch (error) {
      this.print(this.messageOf(error));
      return "prompt";
    }
    const aside = await this.save(undefined);
    if (aside === undefined) return "prompt";
    this.tell("setAside", aside);
    [this.session, this.isSaved] = [loaded, false];
    this.announceGame();
    return "question";
  }
}
