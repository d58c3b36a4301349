// Compares a pack's version with the range that a mod asks for.
import coerce from "semver/functions/coerce.js";
import satisfies from "semver/functions/satisfies.js";
import validRange from "semver/ranges/valid.js";

/** "my-game@^1.2" is a name and a range, as npm writes them. An "@" that no range follows is a part of the name. */
export function splitReference(reference: string): [name: string, range: string | undefined] {
  const [, name, range] = /^(.+?)\s*@\s*([^@/\\]+)$/.exec(reference) ?? [];
  return name !== undefined && validRange(range) !== null ? [name, range] : [reference, undefined];
}

/** A version may leave out its last numbers: 1.2 is 1.2.0. */
export function isWithin(version: string | undefined, range: string): boolean {
  const whole = version !== undefined && /^v?\d/.test(version) ? coerce(version, { includePrerelease: true }) : null;
  return whole !== null && satisfies(whole, range, { includePrerelease: true });
}
