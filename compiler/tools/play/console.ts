// All of `play` that touches the terminal or a file.
import type { Screen } from "./table-text.ts";

export interface Console extends Screen {
  print(text: string): void;
  /** Wipes what one person has seen, before another sits down. */
  clear(): void;
  /** Gives nothing once the input has ended or Ctrl-C is pressed. */
  read(prompt: string): Promise<string | undefined>;
  /** Lets Ctrl-C be heard while bots play, and tells whether it was. */
  isInterrupted(): Promise<boolean>;
  /** Gives the path written: `path`, or a new one. It throws rather than replace a file that is no save. */
  write(text: string, path?: string): Promise<string>;
  open(path: string): Promise<string>;
}
