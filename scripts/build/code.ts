import { build } from "vite";

export const quietly = { configFile: false, logLevel: "warn", publicDir: false } as const;

/** With all that these import. A small file of its own compresses badly, and costs a request. */
const EVERY_USER_LOADS = /src[\\/](ui[\\/]index|hosts[\\/](fields|checks|plain-card))\.ts$/;

export async function buildScripts(outDir: string, sourcemap: boolean): Promise<void> {
  await build({
    ...quietly,
    build: {
      outDir,
      emptyOutDir: false,
      target: "es2023",
      sourcemap,
      lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "chaos-magic.js" },
      rolldownOptions: {
        output: {
          // A library build keeps its white space and annotations unless told otherwise.
          minify: true,
          comments: { annotation: false },
          // What start-up waits for is one file, and what every user then needs is another.
          codeSplitting: {
            groups: [
              { name: "start-up", tags: ["$initial"], minShareCount: 2, priority: 1 },
              { name: "ui", test: EVERY_USER_LOADS },
            ],
          },
          chunkFileNames: ({ name }) => `${name === "start-up" ? "" : "chunks/"}[name]-[hash].js`,
        },
      },
    },
  });
}

export async function buildStyles(outDir: string): Promise<void> {
  await build({
    ...quietly,
    build: {
      outDir,
      emptyOutDir: false,
      cssTarget: "chrome122",
      rolldownOptions: { input: "styles/chaos-magic.css", output: { assetFileNames: "chaos-magic.css" } },
    },
  });
}
