import { faultyWorkbook } from "../files.ts";

export default faultyWorkbook("A name was typed as `1/3` in a workbook.", "Cards", "2024");
