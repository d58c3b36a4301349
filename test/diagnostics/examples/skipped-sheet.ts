import { faultyWorkbook } from "../files.ts";

export default faultyWorkbook("A workbook has a sheet of notes beside its cards.", "Notes", "To do");
