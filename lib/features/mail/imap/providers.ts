interface ImapProvider {
  host: string;
  domains: string[];
  /** Where an app password is made. */
  passwordHint: string;
  /** A server that shows more of a large folder than `host` does. */
  exportHost?: string;
}

const IMAP_PROVIDERS: ImapProvider[] = [
  {
    host: "imap.gmail.com",
    domains: ["gmail.com", "googlemail.com"],
    passwordHint: "Turn on 2-Step Verification, then make one at myaccount.google.com/apppasswords.",
  },
  {
    host: "imap.mail.me.com",
    domains: ["icloud.com", "me.com", "mac.com"],
    passwordHint: "Make one at account.apple.com, under Sign-In and Security → App-Specific Passwords.",
  },
  {
    host: "imap.fastmail.com",
    domains: ["fastmail.com", "fastmail.fm"],
    passwordHint: "Make one in Fastmail, under Settings → Privacy & Security.",
  },
  {
    host: "imap.mail.yahoo.com",
    domains: ["yahoo.com", "ymail.com", "yahoo.co.uk", "yahoo.fr", "yahoo.de"],
    passwordHint: "Make one in your Yahoo account, under Security.",
    exportHost: "export.imap.mail.yahoo.com",
  },
];

const MICROSOFT_DOMAIN = /^(?:outlook|hotmail|live|msn)\.[a-z.]{2,6}$/;

const domainOf = (address: string) => address.trim().toLowerCase().split("@")[1] ?? "";

export const providerOf = (address: string) =>
  IMAP_PROVIDERS.find(({ domains }) => domains.includes(domainOf(address)));

export const exportHostOf = (host: string) =>
  IMAP_PROVIDERS.find((provider) => provider.host === host)?.exportHost;

/** Microsoft's mailboxes no longer take passwords over IMAP. */
export const isMicrosoftAddress = (address: string) => MICROSOFT_DOMAIN.test(domainOf(address));
