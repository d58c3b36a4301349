// The shape of JSON data, as facts that additions leave true.

/** Each path with its type, such as `cards[].copies: number`. The keys under one of `maps` are data, and become `*`. */
export function shapeOf(value: unknown, path: string, maps: readonly string[] = []): string[] {
  if (value === undefined) return [];
  if (Array.isArray(value)) return [`${path}: list`, ...value.flatMap((item) => shapeOf(item, `${path}[]`, maps))];
  if (value === null || typeof value !== "object") return [`${path}: ${value === null ? "null" : typeof value}`];
  const isMap = maps.some((name) => path.endsWith(`.${name}`));
  const fields = Object.entries(value).flatMap(([key, item]) => shapeOf(item, `${path}.${isMap ? "*" : key}`, maps));
  return [`${path}: object`, ...fields];
}
