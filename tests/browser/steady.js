// Runs before a page's own scripts, so that a test sees the same page each time. conftest.py passes the arguments.
(learner, canSearch) => {
  // Each learner and each load has its own numbers, and the same in every run. A window's name outlasts a load.
  window.name = String(Number(window.name) + 1 || 1);
  let drawn = learner * 1e6 + window.name * 1e3;
  Math.random = () => {
    const mixed = Math.imul(++drawn ^ (drawn >>> 7), 0x9e3779b1);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
  };

  // Material would start a worker and index the site for each page. From file://, it replaces Worker with a shim.
  const idle = () => Object.assign(new EventTarget(), { postMessage() {} });
  const construct = (Real, given) => (/workers\/search\./.test(given[0]) ? idle() : new Real(...given));
  let worker = Worker;
  const sparing = { get: () => new Proxy(worker, { construct }), set: (shim) => (worker = shim) };
  if (!canSearch) Object.defineProperty(window, "Worker", sparing);

  // Widgets load by script elements, and the theme by XMLHttpRequest.
  const loads = new Set();
  let ended = 0;
  const watched = (load, ...ends) => {
    for (const end of ends) load.addEventListener(end, () => (loads.delete(load), ended++));
    loads.add(load);
    return load;
  };
  const { createElement } = Document.prototype;
  Document.prototype.createElement = function (name, ...rest) {
    const element = createElement.call(this, name, ...rest);
    return name === "script" ? watched(element, "load", "error") : element;
  };
  const { send } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.send = function (body) {
    send.call(watched(this, "loadend"), body);
  };
  const awaited = () => [
    ...[...loads].flatMap((load) => (load.send ? "a request" : load.isConnected && load.src ? load.src : [])),
    ...(document.readyState !== "complete" || document.querySelector("cb-page:not(:defined)") ? ["the page"] : []),
    ...(document.fonts.status === "loading" ? ["a font"] : []),
  ];

  // Timers fire in order, so this outlasts each that is no longer than `delay`, however slow the machine is.
  globalThis.settled = async (delay) => {
    for (let waited = 0; waited < 60_000; waited += delay + 4) {
      const before = ended;
      await new Promise((resolve) => setTimeout(resolve, delay));
      if (ended === before && !awaited().length) return;
    }
    throw new Error(`Still waiting for ${awaited()}`);
  };
};
