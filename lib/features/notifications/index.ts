export { calendarFeed, listComing } from "./calendar";
export {
  addChannel,
  changeChannel,
  failingChannelsSql,
  listChannelKinds,
  listChannels,
  listFailingChannels,
  removeChannel,
} from "./channels";
export { deliverDue, testChannel } from "./deliver";
export type { News, Notice } from "./news";
export { pushKeys } from "./transports/push";
