import { printExample } from "../../print/examples.ts";

export default printExample(`style:
  icons:
    helth: hearts
`);
