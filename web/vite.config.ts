import { defineConfig, type HtmlTagDescriptor, type Plugin, type Rolldown } from "vite";
import { TARGET } from "../scripts/floor/browsers.js";

/** A game's view, or a language's messages: one of each stands between a link and its board. */
const BEFORE_THE_BOARD = /web\/(?:games\/(\w+)\/view\.tsx|locales\/(\w+)\.ts)$/;

/** Their files are named alike, for the service worker to leave out. */
const OF_ROOMS = /web\/(?:room|locales\/room)\/|web\/pages\/(?:new-)?room/;

/** Leaves an inert template of links for each, of which the Worker unwraps those that a match needs. */
const preloadTemplates: Plugin = {
  name: "preload-templates",
  apply: "build",
  transformIndexHtml: {
    order: "post",
    handler(page, { bundle = {} }) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const filesOf = (chunk: Rolldown.OutputChunk): string[] => [
        chunk.fileName,
        ...(chunk.viteMetadata?.importedCss ?? []),
        ...chunks.filter(({ fileName }) => chunk.imports.includes(fileName)).flatMap(filesOf),
      ];
      return chunks.flatMap((chunk): HtmlTagDescriptor[] => {
        const [, game, part = game] = chunk.facadeModuleId?.match(BEFORE_THE_BOARD) ?? [];
        if (!part) return [];
        const children = [...new Set(filesOf(chunk))]
          .filter((file) => !page.includes(file))
          .map(linkTo);
        return [{ tag: "template", attrs: { "data-preload": part }, children, injectTo: "head" }];
      });
    },
  },
};

const linkTo = (file: string): HtmlTagDescriptor => ({
  tag: "link",
  attrs: {
    rel: file.endsWith(".css") ? "stylesheet" : "modulepreload",
    crossorigin: true,
    href: `/${file}`,
  },
});

export default defineConfig({
  plugins: [preloadTemplates],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    target: TARGET,
    outDir: "../dist",
    emptyOutDir: true,
    // As files, pictures are cached apart from the styles that use them.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // All that the first script imports is one file, whatever else shares it.
    rolldownOptions: {
      output: {
        codeSplitting: { groups: [{ name: "app", tags: ["$initial"] }] },
        chunkFileNames: ({ moduleIds }) =>
          `assets/${moduleIds.some((id) => OF_ROOMS.test(id)) ? "room" : "[name]"}-[hash].js`,
      },
    },
    license: { fileName: "licenses.txt" },
  },
});
