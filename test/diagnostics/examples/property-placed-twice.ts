import { printExample } from "../../print/examples.ts";

export default printExample(`style:
  corner: cost
  badges: cost, attack
`);
