import { createRequire } from "node:module";
import svgpath from "svgpath";
import type { Plugin } from "vite";

const PACKAGE = "@fortawesome/free-solid-svg-icons";
const IMPORT = new RegExp(`import \\{([^}]+)\\} from "${PACKAGE}";`);
const ICON_FILE = /free-solid-svg-icons\/fa\w+\.js$/;

/**
 * Makes each icon a module of its own, with only its drawing. As the package has them they are
 * one module, which puts every icon that is used anywhere into the first download.
 */
export const separateIcons: Plugin = {
  name: "separate-icons",
  enforce: "pre",

  transform: (code) =>
    code.replace(IMPORT, (_, names: string) =>
      (names.match(/\bfa\w+/g) ?? [])
        .map((name) => `import ${name} from "${PACKAGE}/${name}";`)
        .join(""),
    ),

  load(id) {
    if (!ICON_FILE.test(id)) return null;
    const { width, height, svgPathData } = createRequire(import.meta.url)(id);
    // Icons are 512 units high, so fractions of a unit are never seen.
    const path = svgpath(svgPathData).round(0).toString();
    return `export default { icon: [${width}, ${height}, , , "${path}"] };`;
  },
};
