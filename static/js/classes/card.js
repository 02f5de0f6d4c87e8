// Fills in the code from a card's QR code, and keeps it out of the address.

function takeCode() {
  const field = document.getElementById("id_card");
  if (!(field instanceof HTMLInputElement)) return;
  if (!/^#[A-Z\d-]+$/.test(location.hash)) return;
  field.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
}

takeCode();
addEventListener("hashchange", takeCode);

export {};
