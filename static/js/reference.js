// Starts Swagger UI on the OpenAPI document.
import { asTriedHere } from "./reference-spec.js";

const domNode = document.getElementById("swagger-ui");

const dark = matchMedia("(prefers-color-scheme: dark)");
const followScheme = () =>
  document.documentElement.classList.toggle("dark-mode", dark.matches);
dark.addEventListener("change", followScheme);
followScheme();

const wrapActions = {
  updateJsonSpec: (update) => (spec) => update(asTriedHere(spec)),
};

SwaggerUIBundle({
  domNode,
  url: domNode.dataset.schema,
  plugins: [() => ({ statePlugins: { spec: { wrapActions } } })],
  tryItOutEnabled: true,
  // Closed, the groups are a list of contents.
  docExpansion: "none",
  defaultModelsExpandDepth: -1,
  defaultModelExpandDepth: 5,
  // Its colours are set inline, and are too faint.
  syntaxHighlight: false,
  validatorUrl: null,
  // Calls go out as a program's would: with a playerID, never the cookie.
  requestInterceptor: (request) => ({ ...request, credentials: "omit" }),
  onComplete() {
    const about = domNode.querySelector(".information-container");
    Object.assign(about, { role: "region", ariaLabel: "About" });
  },
});
