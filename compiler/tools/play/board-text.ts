// Draws the board in the terminal: a map if places have coordinates, or else a list of places and their neighbours.
import type { ThingView, View } from "../../../runtime/views/view.ts";
import type { PlayerView } from "./player-view.ts";

type Place = View["places"][number];

const CELL = { narrowest: 6, widest: 18 } as const;

function standingOn({ things }: PlayerView, place: Place): ThingView[] {
  return [...things.values()].filter((thing) => thing.place === place.id);
}

/** A name too long for its cell loses its middle, since names often differ only at one end. */
function fitted(text: string, width: number): string {
  const head = Math.floor((width - 1) / 3);
  const short = text.length > width ? `${text.slice(0, head)}…${text.slice(head + 1 - width)}` : text;
  return short.padStart((width + short.length) >> 1).padEnd(width);
}

function occupants(names: readonly string[], width: number): string {
  if (names.length === 0) return fitted("·", width);
  const share = Math.floor((width + 1) / names.length) - 1;
  if (share >= 3) return fitted(names.map((name) => name.slice(0, share).trim()).join(" "), width);
  const more = `+${names.length - 1}`;
  return fitted(`${names[0]?.slice(0, width - more.length)}${more}`, width);
}

function mapLines(playerView: PlayerView, columns: number): string[] {
  const { places } = playerView.view;
  const slant = playerView.pack.board?.shape === "hex" ? 0.5 : 0;
  const across = ({ at = [0, 0] }: Place): number => at[0] + at[1] * slant;
  const left = Math.min(...places.map(across));
  const longest = Math.max(CELL.narrowest + 4, ...places.map(({ name }) => name.length + 2));
  const room = Math.floor((columns - 2) / (Math.max(...places.map(across)) - left + 1));
  const width = Math.max(CELL.narrowest, Math.min(CELL.widest, longest, room));
  const rows = [...new Set(places.map(({ at }) => at?.[1] ?? 0))].sort((a, b) => a - b);
  return rows.flatMap((row) => {
    const cells = places.filter(({ at }) => at?.[1] === row).sort((a, b) => across(a) - across(b));
    const line = (text: (place: Place) => string): string =>
      cells.reduce((sofar, place) => sofar.padEnd(Math.floor((across(place) - left) * width)) + text(place), "");
    const names = (place: Place): string[] => standingOn(playerView, place).map(({ name }) => name);
    return [
      line((place) => `⎡${fitted(place.name, width - 2)}⎤`),
      line((place) => `⎣${occupants(names(place), width - 2)}⎦`),
    ];
  });
}

function placeLine(playerView: PlayerView, place: Place): string {
  const there = standingOn(playerView, place).map((thing) =>
    playerView.view.players.some(({ id }) => id === thing.id) ? thing.name : playerView.described(thing),
  );
  const ways = place.at ? "" : ` → ${place.neighbours.map((id) => playerView.things.get(id)?.name).join(", ")}`;
  const name = playerView.described(place);
  return (there.length > 0 ? playerView.say("entry", name, there.join(", ")) : name) + ways;
}

/** Empty places are listed only with `whole`, and on a map only if they have values to show. */
export function boardLines(playerView: PlayerView, columns: number, whole: boolean): string[] {
  const { places, players } = playerView.view;
  const isMap = places.length > 0 && places.every(({ at }) => at);
  const isWorthALine = (place: Place): boolean => {
    if (whole && (!isMap || playerView.values(place) !== "")) return true;
    if (whole || isMap) return standingOn(playerView, place).length > 0;
    return players.some((player) => player.place === place.id);
  };
  const lines = places.filter(isWorthALine).map((place) => placeLine(playerView, place));
  return [...(isMap ? mapLines(playerView, columns) : []), ...lines];
}
