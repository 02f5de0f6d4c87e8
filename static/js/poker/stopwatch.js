// Shows the time on a question. The server keeps the time that counts.
class StopWatch extends HTMLElement {
  #ticking = null;

  connectedCallback() {
    const start = performance.now() - 1000 * this.getAttribute("from");
    const show = () => {
      this.textContent = Math.floor((performance.now() - start) / 1000);
    };
    show();
    this.#ticking = setInterval(show, 200);
  }

  disconnectedCallback() {
    clearInterval(this.#ticking);
  }
}

customElements.define("stop-watch", StopWatch);
