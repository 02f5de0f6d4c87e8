// Calls the site's own API as the signed-in player.
import { ROOT, pageHeaders } from "./page.js";
import { noteRelease } from "./release.js";
import { OFFLINE, showTrouble, working } from "./status.js";

const TIMEOUT = 30000;

/** A refusal: `problem` has its code, detail and errors. */
export class ApiError extends Error {
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/**
 * POSTs `body` as JSON, or GETs without one. Throws ApiError; a lost
 * connection has the code "offline", and is shown to the player here.
 */
export async function api(path, body, options = {}) {
  working(1);
  try {
    const { ok, data } = await exchange(path, body, options);
    if (!ok) throw new ApiError(data);
    return data;
  } finally {
    working(-1);
  }
}

async function exchange(path, body, options) {
  try {
    const response = await fetch(`${ROOT}api/v1/${path}`, request(body, options));
    const data = response.status === 204 ? null : await response.json();
    showTrouble("");
    noteRelease(response.headers.get("Site-Release"));
    return { ok: response.ok, data };
  } catch (error) {
    if (error.name === "AbortError") throw error;
    showTrouble(OFFLINE);
    return { ok: false, data: { code: "offline", detail: OFFLINE } };
  }
}

function request(body, { headers, ...options }) {
  return {
    method: body ? "POST" : "GET",
    body: body && JSON.stringify(body),
    headers: {
      "Content-Type": "application/json",
      ...pageHeaders(),
      ...headers,
    },
    signal: AbortSignal.timeout(TIMEOUT),
    ...options,
  };
}
