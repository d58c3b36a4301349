import { printExample } from "../../print/examples.ts";

export default printExample(`style:
  text size: large
`);
