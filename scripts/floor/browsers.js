/** The oldest browsers in which the page must work. web/index.html turns older ones away. */
export const FLOOR = { chrome: 100, firefox: 115, safari: 15.4 };

/** The same for the bundler, which rewrites newer syntax, but supplies nothing that is missing. */
export const TARGET = Object.entries({ ...FLOOR, ios: FLOOR.safari }).map((pair) => pair.join(""));
