// Packages the tag that GitHub Actions is running on, into dist or the folder given.
import manifest from "../module.json";
import npmPackage from "../package.json";
import { releaseAddresses, ReleaseError } from "./package/addresses.js";
import { writeArchive } from "./package/archive.js";

try {
  const addresses = releaseAddresses(process.env, {
    "module.json": manifest.version,
    "package.json": npmPackage.version,
  });
  await writeArchive(process.argv[2] ?? "dist", addresses);
  console.log(`Once released, Foundry installs it from ${addresses.manifest}`);
} catch (error) {
  if (!(error instanceof ReleaseError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
