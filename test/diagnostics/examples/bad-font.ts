import { printExample } from "../../print/examples.ts";

export default printExample(`style:
  fonts:
    title: Papyrus
`);
