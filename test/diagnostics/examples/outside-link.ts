import { refusedFile } from "../files.ts";

export default refusedFile("`cards.yaml` is a link to a file in another folder.", "outside");
