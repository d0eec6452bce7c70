import { writeFile } from "node:fs/promises";
import { referencePages } from "./docs/reference.js";

for (const [path, text] of await referencePages()) await writeFile(path, text);
