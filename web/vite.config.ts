import { defineConfig } from "vite";

export default defineConfig({
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // Small shared modules cost less in the first download than as files of their own.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            {
              name: "app",
              test: /web\/main|core\/(refusal|games\/(position|mechanics))|games\/pieces/,
            },
          ],
        },
      },
    },
    license: { fileName: "licenses.txt" },
  },
});
