import { createServer } from "node:http";
import sirv from "sirv";

export const SITE = process.env.SITE ?? "dist";
const SUB_PATH = "/some/inn/";

/** A plain static host on a free local port, serving the folder under a sub-path. */
export async function serve(folder = SITE) {
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
