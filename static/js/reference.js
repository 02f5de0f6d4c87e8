// Starts Swagger UI on the OpenAPI document.
const domNode = document.getElementById("swagger-ui");

SwaggerUIBundle({
  domNode,
  url: domNode.dataset.schema,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: -1,
  validatorUrl: null,
  // Calls go out as a program's would: with a playerID, never the cookie.
  requestInterceptor: (request) => ({ ...request, credentials: "omit" }),
  onComplete() {
    const about = domNode.querySelector(".information-container");
    Object.assign(about, { role: "region", ariaLabel: "About" });
  },
});
