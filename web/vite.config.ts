import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import {
  defineConfig,
  type HtmlTagDescriptor,
  type Plugin,
  type Rolldown,
  runnerImport,
} from "vite";
import type { LanguageInfo } from "../locales/grammar.ts";
import { TARGET } from "../scripts/floor/browsers.js";
import { LANGUAGES } from "../worker/core/language.ts";
import { darkRules } from "./ui/dark-rules.ts";
import { expandLayouts } from "./ui/layouts.ts";

/** The modules that a match's first board waits for. The groups capture their game and language. */
const FIRST_BOARD_MODULES = [
  /web\/games\/(\w+)\/view\.tsx$/,
  /locales\/([\w-]+)\/(?:app|match|dialogs)\.ts$/,
  /locales\/([\w-]+)\/games\/(\w+)\.ts$/,
];

const ROOM_MODULE =
  /web\/(?:room|wall)\/|web\/pages\/(?:room|new-room|wall)|locales\/[\w-]+\/(?:room|wall)\.ts$/;
const OWNER_MODULE = /web\/owner\/|web\/pages\/owner|locales\/[\w-]+\/owner\.ts$/;

/** A room's files are all named alike, and so are the owner's, so that the service worker can leave them out. */
function chunkNameOf({ moduleIds, facadeModuleId }: Rolldown.PreRenderedChunk): string {
  if (moduleIds.some((id) => ROOM_MODULE.test(id))) return "room";
  if (moduleIds.some((id) => OWNER_MODULE.test(id))) return "owner";
  const language = facadeModuleId?.match(/locales\/([\w-]+)\//)?.[1];
  return language ? `${language}-[name]` : "[name]";
}

/** Writes into the page, in every language, what is said to a browser that cannot run the app. */
const unsupportedBrowserNotices: Plugin = {
  name: "unsupported-browser-notices",
  async transformIndexHtml(page) {
    let [noScript, tooOld] = ["", ""];
    for (const language of LANGUAGES) {
      const path = fileURLToPath(new URL(`../locales/${language}/language.ts`, import.meta.url));
      const { info } = (await runnerImport<{ info: LanguageInfo }>(path)).module;
      noScript += `<p lang="${language}">${info.noScript}</p>`;
      tooOld += `<p class="message" lang="${language}">${info.tooOld}</p>`;
    }
    return page
      .replace("<noscript>", (tag) => tag + noScript)
      .replace('<template id="too-old">', (tag) => tag + tooOld);
  },
};

/**
 * Leaves an inert template of links in the page for each module of the first board. The Worker
 * unwraps those of the match's game and the reader's language, which saves a round trip.
 */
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
        const found = FIRST_BOARD_MODULES.map((pattern) => chunk.facadeModuleId?.match(pattern));
        const needs = found.find(Boolean)?.slice(1).join(" ");
        if (!needs) return [];
        const children = [...new Set(filesOf(chunk))]
          .filter((file) => !page.includes(file))
          .map(linkTo);
        return [{ tag: "template", attrs: { "data-preload": needs }, children, injectTo: "head" }];
      });
    },
  },
};

/** A style sheet is only preloaded, since a link that applied it would hold up the first paint. */
const linkTo = (file: string): HtmlTagDescriptor => ({
  tag: "link",
  attrs: {
    ...(file.endsWith(".css") ? { rel: "preload", as: "style" } : { rel: "modulepreload" }),
    crossorigin: true,
    href: `/${file}`,
  },
});

const LICENCES = "licenses.txt";
const workersPackages = new Set<string>();

const findWorkersPackages: Plugin = {
  name: "find-workers-packages",
  renderChunk(_, { moduleIds }) {
    for (const id of moduleIds) {
      const folder = id.match(/^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/)?.[0];
      if (folder) workersPackages.add(folder);
    }
  },
};

/** Vite lists the licences of the page's libraries, but not of those that only a Web Worker has. */
const listWorkersLicences: Plugin = {
  name: "list-workers-licences",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const list = bundle[LICENCES] as Rolldown.OutputAsset;
      for (const folder of [...workersPackages].sort()) {
        const read = (file: string) => readFileSync(`${folder}/${file}`, "utf8").trim();
        const { name, version, license } = JSON.parse(read("package.json"));
        const heading = `## ${name} - ${version} (${license})`;
        const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
        if (String(list.source).includes(heading)) continue;
        list.source += `\n${[heading, ...texts.map(read)].join("\n\n")}\n`;
      }
    },
  },
};

export default defineConfig({
  plugins: [unsupportedBrowserNotices, preloadTemplates, listWorkersLicences],
  worker: { plugins: () => [findWorkersPackages] },
  css: {
    postcss: {
      plugins: [
        darkRules,
        {
          postcssPlugin: "named-layouts",
          AtRule: { media: (rule) => void rule.assign({ params: expandLayouts(rule.params) }) },
        },
      ],
    },
  },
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
      // On a slow computer, this would print a profile of the build to whoever starts the site.
      checks: { bundlerTimings: false },
      output: {
        codeSplitting: { groups: [{ name: "app", tags: ["$initial"] }] },
        chunkFileNames: (chunk) => `assets/${chunkNameOf(chunk)}-[hash].js`,
      },
    },
    license: { fileName: LICENCES },
  },
});
