/** The two files of a release. */
export const ZIP = "chaos-magic.zip";
export const MANIFEST = "module.json";
