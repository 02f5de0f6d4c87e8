// The form of a poker tool, which its scripts share.
import { byId } from "../elements.js";

export const form = /** @type {HTMLFormElement} */ (byId("table"));
