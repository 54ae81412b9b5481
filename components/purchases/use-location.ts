import { useQueryStates } from "nuqs";
import { locationParsers } from "./location";

export const useLocation = () => useQueryStates(locationParsers, { history: "push" });
