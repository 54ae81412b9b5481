import type { ImapFlow } from "imapflow";
import type { ImapAccount } from "../contract";
import { createImapClient } from "./client";
import { explainCommandFailure, explainSignInFailure } from "./failures";

export interface ImapConnection {
  /** Runs one piece of work at a time, so that its failure is its own. Signs in again after a hang-up. */
  run<Result>(work: (client: ImapFlow) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

export async function openConnection(account: ImapAccount, signal?: AbortSignal): Promise<ImapConnection> {
  let client: ImapFlow | undefined;
  const hangUp = () => client?.close();

  async function signIn(): Promise<ImapFlow> {
    hangUp();
    client = await createImapClient(account);
    signal?.throwIfAborted();
    signal?.addEventListener("abort", hangUp);
    try {
      await client.connect();
      return client;
    } catch (cause) {
      signal?.removeEventListener("abort", hangUp);
      hangUp();
      signal?.throwIfAborted();
      throw explainSignInFailure(cause, account);
    }
  }

  // Once a sign-in has failed, this stays rejected, and the server is not asked again.
  let signedIn = Promise.resolve(await signIn());
  let turn: Promise<unknown> = signedIn;
  let isClosed = false;

  async function runNow<Result>(work: (client: ImapFlow) => Promise<Result>): Promise<Result> {
    if (isClosed) throw new Error("The IMAP connection is closed");
    signedIn = signedIn.then((current) => (current.usable ? current : signIn()));
    return work(await signedIn).catch((cause: unknown) => {
      signal?.throwIfAborted();
      throw explainCommandFailure(cause, account);
    });
  }

  return {
    run(work) {
      const result = turn.then(() => runNow(work));
      turn = result.catch(() => {});
      return result;
    },
    async close() {
      isClosed = true;
      await turn;
      signal?.removeEventListener("abort", hangUp);
      await client?.logout().catch(hangUp);
    },
  };
}
