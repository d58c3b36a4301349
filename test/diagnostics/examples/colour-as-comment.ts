import { printExample } from "../../print/examples.ts";

export default printExample(`style:
  colour: #b3302a
`);
