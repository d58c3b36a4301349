import { printExample } from "../../print/examples.ts";

export default printExample(`style:
  size: 63 by 88
`);
