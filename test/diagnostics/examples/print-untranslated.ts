import { printExample } from "../../print/examples.ts";

export default printExample(
  `cards:
  - name: Imp
    kind: creature
`,
  { language: "fr" },
);
