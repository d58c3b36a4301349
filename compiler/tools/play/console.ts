// The interface through which `play` uses the terminal and files.
import type { Screen } from "./table-text.ts";

export interface Console extends Screen {
  print(text: string): void;
  /** Clears the screen before the next player takes the keyboard. */
  clear(): void;
  /** Gives nothing once the input has ended or Ctrl-C is pressed. */
  read(prompt: string): Promise<string | undefined>;
  /** Yields so that Ctrl-C can be handled while bots play, and tells whether it was pressed. */
  isInterrupted(): Promise<boolean>;
  /** Writes a save to `path` or a new file, and gives its path. It refuses to replace a file that is not a save. */
  write(text: string, path?: string): Promise<string>;
  open(path: string): Promise<string>;
}
