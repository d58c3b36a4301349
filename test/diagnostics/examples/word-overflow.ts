import { printExample } from "../../print/examples.ts";

export default printExample(`cards:
  - name: Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch
    kind: creature
`);
