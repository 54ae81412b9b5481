import { config } from "zod";

// Zod otherwise probes for `eval`, which the content security policy reports as a violation.
config({ jitless: true });
