// All of the module that runs with no page, by file.
export default import.meta.glob(
  ["../../src/{foundry,hosts,play}/**/*.ts", "../../src/ui/tokens/icons.ts", "!**/*.d.ts"],
  { eager: true },
);
