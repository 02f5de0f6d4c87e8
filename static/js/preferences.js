// Kept in cookies, so that the server draws each page with them.
import { ROOT } from "./page.js";

const YEAR = 365 * 24 * 3600;

function remember(name, value) {
  document.cookie = `${name}=${value}; path=${ROOT}; max-age=${YEAR}; samesite=lax`;
}

remember("time_zone", Intl.DateTimeFormat().resolvedOptions().timeZone);

document.getElementById("four-colour").addEventListener("change", (event) => {
  const on = event.target.checked;
  document.documentElement.classList.toggle("four-colour", on);
  remember("four_colour", on ? "1" : "");
});
