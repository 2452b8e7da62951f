import { readdirSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv, { type RequestHandler } from "sirv";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The built site's folder of code, whose name changes with its contents. */
export function codeFolder(): string {
  return readdirSync(`${ROOT}/dist`).find((name) => name.startsWith("code-")) ?? "";
}

type Mishap = (response: ServerResponse, serve: () => void) => void;

/** A plain file server for dist/ on loopback, which can be told to fail. */
export class Site {
  readonly requests: string[] = [];
  /** By a part of the path. */
  readonly mishaps = new Map<string, Mishap>();
  private readonly files: RequestHandler;
  private readonly server = createServer((request, response) => {
    const path = request.url ?? "/";
    this.requests.push(path);
    if (!path.startsWith(this.base)) {
      response.writeHead(404).end();
      return;
    }
    request.url = path.slice(this.base.length - 1);
    const serve = (): void => this.files(request, response);
    const mishap = [...this.mishaps].find(([part]) => path.includes(part));
    (mishap?.[1] ?? serve)(response, serve);
  });

  private constructor(
    private readonly base: string,
    folder: string,
  ) {
    this.files = sirv(folder, { dev: true });
  }

  static async start(base = "/", folder = `${ROOT}/dist`): Promise<Site> {
    const site = new Site(base, folder);
    await new Promise<void>((resolve) => site.server.listen(0, "127.0.0.1", resolve));
    return site;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${this.base}`;
  }

  /** Holds back the matching files until the returned function is called. */
  hold(part: string): () => void {
    const held: (() => void)[] = [];
    this.mishaps.set(part, (_, serve) => held.push(serve));
    return () => {
      this.mishaps.delete(part);
      for (const serve of held) serve();
    };
  }

  fetched(part: string): number {
    return this.requests.filter((path) => path.includes(part)).length;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }
}
