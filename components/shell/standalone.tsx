import type { ReactNode } from "react";
import { Wordmark } from "./wordmark";

/** The frame of a page that has no navigation, such as sign-in. */
export function Standalone({ children }: { children: ReactNode }) {
  return (
    <div className="flex min-h-dvh flex-col p-5 md:p-7">
      <header>
        <Wordmark />
      </header>
      <main className="m-auto w-full max-w-md pb-16">{children}</main>
    </div>
  );
}
