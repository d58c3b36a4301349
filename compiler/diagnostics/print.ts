// What would be lost or wrong on a printed page.

export const PRINT_ENTRIES = {};
