// Libraries that plain script tags put in the global scope.
declare const uPlot: typeof import("uplot");
declare function SwaggerUIBundle(options: object): unknown;
