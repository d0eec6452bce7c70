import { borrowedConfig } from "../tests/browser/fixtures/borrowed-config.js";

export default borrowedConfig("*.bench.ts");
