// What the scripts use beyond the standard library's types.
declare const htmx: {
  ajax(verb: string, path: string, context: object): Promise<void>;
  swap(target: string, html: string, style: object, options: object): void;
};

interface Window {
  navigation?: EventTarget;
}

interface WindowEventMap {
  [name: `htmx:${string}`]: CustomEvent;
}
