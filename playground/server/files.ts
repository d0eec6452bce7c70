import type { RequestListener } from "node:http";
import sirv from "sirv";
import { drawArt } from "./art.js";

/** Serves each folder under its URL prefix, trying them in order. What none of them has may be a picture. */
export function serveFolders(mounts: [prefix: string, folder: string][]): RequestListener {
  const servers = mounts.map(([prefix, folder]) => ({ prefix, serve: sirv(folder, { dev: true, etag: true }) }));

  return (request, response) => {
    const [path = "/"] = (request.url ?? "/").split("?");
    const candidates = servers.filter(({ prefix }) => path.startsWith(prefix));

    const tryNext = () => {
      const candidate = candidates.shift();
      if (candidate) {
        request.url = path.slice(candidate.prefix.length - 1);
        candidate.serve(request, response, tryNext);
        return;
      }
      const art = drawArt(path);
      if (art) response.writeHead(200, { "Content-Type": "image/svg+xml", "Cache-Control": "max-age=3600" }).end(art);
      else response.writeHead(404).end("Not found");
    };
    tryNext();
  };
}
