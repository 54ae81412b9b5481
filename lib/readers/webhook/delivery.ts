/** What a provider's webhook brings. */
export interface Delivery {
  /** From the envelope. A forwarded mail's To header still names the user's own mailbox. */
  recipients: string[];
  raw: Uint8Array;
  /** The provider is only checking that the webhook answers. */
  isCheck?: boolean;
}
