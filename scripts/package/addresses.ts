import { MANIFEST, ZIP } from "./names.js";

export class ReleaseError extends Error {}

/** The fields of a manifest that say where the module lives. */
export interface Addresses {
  url: string;
  /** Always the newest release's, because Foundry asks it for updates. */
  manifest: string;
  /** Always this version's. */
  download: string;
}

/** Reads GitHub Actions' variables. The tag must be the version that each file of `versions` has. */
export function releaseAddresses(env: NodeJS.ProcessEnv, versions: Record<string, string>): Addresses {
  const variable = (name: string) =>
    env[name] || fail(`${name} is not set. A release is made by GitHub Actions; "npm run package" makes a local zip.`);

  const url = `${variable("GITHUB_SERVER_URL")}/${variable("GITHUB_REPOSITORY")}`;
  const tag = variable("GITHUB_REF_NAME");
  if (variable("GITHUB_REF_TYPE") !== "tag") fail(`${tag} is a branch. A release is made from a tag.`);

  const disagreements = Object.entries(versions)
    .filter(([, version]) => version !== tag.replace(/^v/, ""))
    .map(([file, version]) => `${file} has version ${version}`);
  if (disagreements.length > 0) fail(`The tag is ${tag}, but ${disagreements.join(" and ")}.`);

  return {
    url,
    manifest: `${url}/releases/latest/download/${MANIFEST}`,
    download: `${url}/releases/download/${encodeURIComponent(tag)}/${ZIP}`,
  };
}

function fail(message: string): never {
  throw new ReleaseError(message);
}
