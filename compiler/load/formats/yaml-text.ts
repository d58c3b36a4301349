// Quotes a text for YAML so that it reads back unchanged.

export function inQuotes(text: string): string {
  return /["\\]/.test(text) && !text.includes("\n") ? `'${text.replaceAll("'", "''")}'` : JSON.stringify(text);
}

/** Quoted only where YAML would read it otherwise. `inBrackets` is for a text between [ ] or { }. */
export function asYamlText(text: string, inBrackets = false): string {
  const isMisread = /^$|^[\s,[\]{}#&*!|>'"%@`]|^[-?:](\s|$)|:(\s|$)|\s#|\s$|[\n\t]/.test(text);
  return isMisread || (inBrackets && /[,[\]{}]/.test(text)) ? inQuotes(text) : text;
}
