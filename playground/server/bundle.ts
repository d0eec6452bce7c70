import { build } from "vite";

/** Bundles a browser entry point into `folder`, as `<name>.js`. */
export async function bundle(entry: string, folder: string, name: string): Promise<void> {
  await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    build: {
      outDir: folder,
      emptyOutDir: false,
      minify: false,
      license: { fileName: `${name}-licences.md` },
      target: "es2023",
      lib: { entry, formats: ["es"], fileName: () => `${name}.js` },
      // Hooks are named after classes.
      rolldownOptions: { output: { keepNames: true } },
    },
  });
}
