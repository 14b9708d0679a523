import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { json } from "node:stream/consumers";
import pLimit from "p-limit";
import { messageOf, UserFault, UsageError } from "../common/faults";
import { failureAsText } from "../reports/failure";
import { failureFrom } from "../failures/mistake";
import { PAGE_FOLDER } from "./bundles";
import type { Reply, Scene, Setup } from "./messages";
import type { Player } from "./player";
import { valuesFor } from "./settings";

export interface Site {
  setup: Setup;
  script: string;
  player: Player;
  /** How often the code has been saved. The page restarts the model when that changes. */
  saves: () => number;
}

type Content = [type: string, body: string];

const LOOPBACK = "127.0.0.1";
const MAX_REQUEST_BYTES = 10_000;
const HEADERS = {
  "Content-Security-Policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; frame-ancestors 'none'",
  "Cache-Control": "no-store",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

/** Serves the page at a random address, which other sites and other users of the machine cannot guess. */
export async function serve(site: Site, port: number): Promise<{ url: string; close: () => void }> {
  const handle = routerFor(site);
  const server = createServer((request, response) => {
    const send = (status: number, [type, body]: Content): void => {
      response.writeHead(status, { ...HEADERS, "Content-Type": `${type}; charset=utf-8` }).end(body);
    };
    if (!isFromOwnPage(request, url))
      return send(403, ["text/plain", "Open the address that grade play printed.\n"]);
    handle(`${request.method} ${request.url!.slice(url.pathname.length)}`, request).then(
      (content) => send(content ? 200 : 404, content ?? ["text/plain", "There is no such page.\n"]),
      () => send(400, ["text/plain", "That request cannot be read.\n"]),
    );
  });
  await once(server.listen(port, LOOPBACK), "listening").catch((error: unknown) => {
    throw new UsageError(`Cannot listen on port ${port} (${messageOf(error)}). Choose another with --port.`);
  });
  const { port: bound } = server.address() as AddressInfo;
  const url = new URL(`http://${LOOPBACK}:${bound}/${randomBytes(16).toString("hex")}/`);
  return { url: url.href, close: () => server.close().closeAllConnections() };
}

/** Checking the Host header prevents DNS rebinding. */
function isFromOwnPage({ url: target = "", headers }: IncomingMessage, url: URL): boolean {
  return (
    target.startsWith(url.pathname) &&
    headers.host === url.host &&
    (headers.origin ?? url.origin) === url.origin
  );
}

function routerFor({
  setup,
  script,
  player,
  saves,
}: Site): (route: string, request: IncomingMessage) => Promise<Content | undefined> {
  const read = (name: string): string => readFileSync(path.join(PAGE_FOLDER, name), "utf8");
  const files = new Map<string, Content>([
    ["GET ", ["text/html", read("index.html")]],
    ["GET style.css", ["text/css", read("style.css")]],
    ["GET page.js", ["text/javascript", script]],
    ["GET setup", ["application/json", JSON.stringify(setup)]],
  ]);
  const actions = new Map<string, (body: Record<string, unknown>) => Promise<Scene>>([
    ["POST start", (given) => player.start(valuesFor(setup.settings, given))],
    ["POST step", ({ run }) => player.step(run)],
  ]);
  // There is only one model, so actions run one at a time.
  const queue = pLimit(1);
  return async (route, request) => {
    if (route === "GET saves") return ["application/json", String(saves())];
    const action = actions.get(route);
    if (!action) return files.get(route);
    const length = Number(request.headers["content-length"] ?? Infinity);
    if (length > MAX_REQUEST_BYTES) throw new Error("too long");
    const body = Object(await json(request)) as Record<string, unknown>;
    const reply = await queue(() => action(body)).catch(failureReply);
    return ["application/json", JSON.stringify(reply)];
  };
}

function failureReply(error: unknown): Reply {
  const failure = failureFrom(error);
  if (failure) return { failure: failureAsText(failure) };
  return {
    failure:
      error instanceof UserFault ? error.message : `An error occurred outside the model: ${messageOf(error)}`,
  };
}
