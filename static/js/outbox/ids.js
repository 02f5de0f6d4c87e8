// Random ids, for an answer's key and for the entries of a log.

const UUID = "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx";

/** Plain HTTP has no crypto.randomUUID. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(UUID.length));
  return UUID.replace(/x/g, (_, at) => (bytes[at] % 16).toString(16));
}
