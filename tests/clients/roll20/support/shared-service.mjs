import { useService } from "./game.mjs";

/** The one service of all the suites in this process. */
export const service = useService();
