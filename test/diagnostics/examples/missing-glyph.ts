import { printExample } from "../../print/examples.ts";

export default printExample(`cards:
  - name: Abúhukü 龍
    kind: creature
`);
