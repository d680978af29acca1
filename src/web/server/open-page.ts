import { PageServer, type PageFiles } from './page-server.js';
import type { SharedState } from './shared-state.js';

export interface PageOptions {
  /** False only tells the address. */
  readonly open?: boolean;
  readonly tell: (message: string) => void;
  /** Left out, the live page's. */
  readonly files?: PageFiles;
}

/** Serves a page, tells its address, and asks the user's browser to show it. */
export async function openPage(state: SharedState, options: PageOptions): Promise<PageServer> {
  const server = await PageServer.start(state, options.files);
  options.tell(`The page is at ${server.address}`);
  // With no browser, as over SSH, the address is enough.
  if (options.open !== false)
    import('open')
      .then(async ({ default: open }) => (await open(server.address)).on('error', () => undefined))
      .catch(() => undefined);
  return server;
}
