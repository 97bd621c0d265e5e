import { preview } from "vite";

/** Serves the built site on a free loopback port, unless `SONMAT_URL` names one that is running. */
export default async function serve() {
  if (process.env.SONMAT_URL) return;
  const server = await preview({ preview: { port: 0 }, logLevel: "silent" });
  process.env.SONMAT_URL = server.resolvedUrls.local[0];
  return () => server.close();
}
