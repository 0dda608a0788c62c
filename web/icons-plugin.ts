import { createRequire } from "node:module";
import svgpath from "svgpath";
import type { Plugin } from "vite";

const PACKAGE = "@fortawesome/free-solid-svg-icons";
const IMPORT = new RegExp(`import \\{([^}]+)\\} from "${PACKAGE}";`);
const ICON_FILE = /^(.*free-solid-svg-icons\/fa\w+\.js)(\?piece)?$/;

/** Icons are 512 units high. At the size of a letter, a quarter of that is detail enough. */
const SMALL = 1 / 4;

/**
 * Makes each icon a module of its own, with only its drawing. As the package has them they are
 * one module, which puts every icon that is used anywhere into the first download.
 */
export const separateIcons: Plugin = {
  name: "separate-icons",
  enforce: "pre",

  transform: (code, id) =>
    code.replace(IMPORT, (_, names: string) =>
      (names.match(/\bfa\w+/g) ?? [])
        .map(
          (name) =>
            `import ${name} from "${PACKAGE}/${name}${id.includes("/games/") ? "?piece" : ""}";`,
        )
        .join(""),
    ),

  load(id) {
    const [, file, isPiece] = id.match(ICON_FILE) ?? [];
    if (!file) return null;
    const { width, height, svgPathData } = createRequire(import.meta.url)(file);
    const scale = isPiece ? 1 : SMALL;
    const path = svgpath(svgPathData).scale(scale).rel().round(0).toString();
    return `export default { icon: [${width * scale}, ${height * scale}, , , "${path}"] };`;
  },
};
