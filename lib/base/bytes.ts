import { formatCount } from "./counts";

export const MEGABYTE = 1024 * 1024;

export const inMegabytes = (bytes: number): string => `${formatCount(Math.floor(bytes / MEGABYTE))} MB`;
