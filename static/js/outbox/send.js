// One try at sending one answer.
import { showMessages } from "../notices.js";
import { pageHeaders } from "../page.js";
import { noteRelease } from "../release.js";
import { refusalIn } from "../swaps/refusal.js";

/** @typedef {import("./queue.js").Answer} Answer */
/** @typedef {import("./queue.js").Reply} Reply */

const TIMEOUT_MILLISECONDS = 10_000;
const AS_JSON = { "Content-Type": "application/json" };
const AS_FORM = {
  "Content-Type": "application/x-www-form-urlencoded",
  "HX-Request": "true",
};

/**
 * @param {Pick<Answer, "url" | "body"> & {key?: string}} answer
 * @returns {Promise<Reply>}
 */
export async function send({ url, key, body }) {
  const isForm = typeof body === "string";
  const kind = isForm ? AS_FORM : AS_JSON;
  const once = key ? { "Idempotency-Key": key } : undefined;
  try {
    const response = await fetch(url, {
      method: "POST",
      body: isForm ? body : JSON.stringify(body),
      headers: { ...kind, ...pageHeaders(), ...once },
      signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
    });
    noteRelease(response.headers.get("Site-Release"));
    const content = await (isForm ? readPage(response) : readJson(response));
    const retryAfter = Number(response.headers.get("Retry-After")) || 0;
    return { status: response.status, retryAfter, ...content };
  } catch {
    return { status: 0 };
  }
}

/** @param {Response} response */
async function readJson(response) {
  const isPage = response.headers.get("Content-Type")?.includes("html");
  if (isPage && !response.ok) return readErrorPage(response);
  const data = response.status === 204 ? null : await response.json();
  return response.ok
    ? { data }
    : { data, code: data.code, detail: data.detail };
}

/** A proxy's page settles nothing. @param {Response} response */
async function readErrorPage(response) {
  const refusal = refusalIn(await response.text());
  return { ...refusal, isRetried: !refusal.code };
}

/** @param {Response} response */
async function readPage(response) {
  const data = await response.text();
  showMessages(response.headers.get("Page-Messages"));
  return response.ok ? { data, url: response.url } : refusalIn(data);
}
