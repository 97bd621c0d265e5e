import { defineConfig } from "vitest/config";

export default defineConfig({
  // So that the site works from any folder of any host.
  base: "./",
  server: { host: "127.0.0.1" },
  preview: { host: "127.0.0.1" },
  build: {
    chunkSizeWarningLimit: 2000,
    manifest: true,
    rolldownOptions: {
      input: ["index.html", "games.html"],
      // Chromium then compiles the grid's functions on another thread as they load, and not on the page's when first called.
      output: { postBanner: ({ name }) => (name === "workspace" ? "//# allFunctionsCalledOnLoad" : "") },
    },
  },
  worker: { format: "es" },
  test: {
    globalSetup: "tests/serve.ts",
    // Software rendering takes a core for each page.
    fileParallelism: false,
    testTimeout: 300_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
