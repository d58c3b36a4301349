import { refusedFile } from "../files.ts";

export default refusedFile("`cards.yaml` is a link to a file that is gone.", "unreadable");
