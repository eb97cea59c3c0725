import load, { respond } from "./whodunit.js";

const loaded = load();

// `reportError` reaches the page's error handler, which a rejected promise would not.
onmessage = ({ data }) => loaded.then(() => postMessage(respond(data))).catch(reportError);
