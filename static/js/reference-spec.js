// Trims the OpenAPI document to what works from the reference page.
const JSON_BODY = "application/json";
const FILE_BODY = "multipart/form-data";

/**
 * The document without the cookie, which the page never sends, and without
 * forms where JSON will do: Swagger UI fills a form with "string".
 * @param {any} spec
 */
export function asTriedHere(spec) {
  delete spec.components.securitySchemes.cookieAuth;
  for (const operation of Object.values(spec.paths).flatMap(Object.values)) {
    operation.security &&= operation.security.filter(
      (/** @type {object} */ way) => !("cookieAuth" in way),
    );
    const content = operation.requestBody?.content;
    if (content?.[JSON_BODY]) dropForms(content, spec);
  }
  return spec;
}

/**
 * A route that takes a file keeps the form that can carry it.
 * @param {any} content @param {any} spec
 */
function dropForms(content, spec) {
  delete content["application/x-www-form-urlencoded"];
  const name = content[FILE_BODY]?.schema.$ref?.split("/").at(-1);
  const fields = Object.values(
    spec.components.schemas[name]?.properties ?? {},
  );
  if (!fields.some(({ format }) => format === "binary")) {
    delete content[FILE_BODY];
  }
}
