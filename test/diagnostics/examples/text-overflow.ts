import { printExample } from "../../print/examples.ts";

export default printExample(`cards:
  - name: Imp
    kind: creature
    rules: Thorns 1. Thorns 2. Thorns 3. Warded.
style:
  size: mini
  smallest text: 11
`);
