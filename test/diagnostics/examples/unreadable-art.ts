import { printExample } from "../../print/examples.ts";

export default printExample(
  `cards:
  - name: Imp
    kind: creature
    art: imp.svg
`,
  { file: '<svg><image href="photo.png"/></svg>' },
);
