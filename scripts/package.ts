// Writes chaos-magic.zip and module.json into dist or the folder given. They name no address: a release adds those.
import { writeArchive } from "./package/archive.js";

await writeArchive(process.argv[2] ?? "dist");
