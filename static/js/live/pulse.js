// Follows a class's pulse: a stamp that changes whenever its live quiz moves.
const TIMEOUT_MILLISECONDS = 5000;

/**
 * The text at `url`. It throws if the line or the server fails.
 * @param {string} url @param {RequestInit} options
 */
export async function read(url, options) {
  const signal = AbortSignal.timeout(TIMEOUT_MILLISECONDS);
  const response = await fetch(url, { ...options, signal });
  if (response.status >= 500) throw new Error(response.statusText);
  return { status: response.status, text: await response.text() };
}

/**
 * Asks for ever, while the page is in view, with a `pause` between beats.
 * @param {string} url @param {number} pause
 * @param {(stamp: string) => unknown} onBeat
 * @param {() => void} [onMissed]
 */
export async function follow(url, pause, onBeat, onMissed) {
  for (;;) {
    try {
      // With no cookie, the server looks up no session.
      const beat =
        !document.hidden && (await read(url, { credentials: "omit" }));
      // A pulse that is refused has no stamp, so its page is asked for anew.
      if (beat) await onBeat(beat.status === 200 ? beat.text : "");
    } catch {
      onMissed?.();
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}
