// Loads look-up tables. A table is a kind whose things are its rows, so that any description can find one.
import { valuesSchema } from "./card-schema.ts";
import { checkLinks, valuesIn } from "./cards.ts";
import { entriesOf, field, isSet, itemsOf } from "./data.ts";
import { kindNamed } from "./kinds.ts";
import { allEntries, type Loading } from "./loading.ts";
import { validate } from "./validate.ts";

export function loadTables(loading: Loading): void {
  const { definitions, reporter } = loading;
  for (const { key, value } of allEntries(loading, "tables")) {
    const kind = kindNamed(loading, key);
    const schema = valuesSchema(definitions, kind.id);
    const invented = isSet(value, "invented");
    // A later layer's rows replace those before them.
    const rows = itemsOf(field(value, "rows")).map((row, index) => {
      const values = new Map(valuesIn(definitions, entriesOf(validate(row, schema, reporter))));
      return {
        id: `${kind.id} ${index + 1}`,
        written: key,
        kind: kind.id,
        copies: 1,
        values,
        rules: [],
        offers: [],
        faces: [],
        note: undefined,
        art: undefined,
        invented,
        draft: false,
      };
    });
    checkLinks(loading, rows);
    kind.alwaysPresent = true;
    kind.table = { rows, invented };
  }
}
