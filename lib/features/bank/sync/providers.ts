import type { BankProvider } from "@/lib/platform/db/generated/client";
import type { Provider } from "./provider";
import { simpleFin } from "./simplefin";

const PROVIDERS: Record<BankProvider, Provider> = { simplefin: simpleFin };

export const providerOf = ({ provider }: { provider: BankProvider }): Provider => PROVIDERS[provider];
