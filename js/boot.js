// Runs before the first paint: sets the language and theme, loads the wasm module and the
// styles that the route needs, and speaks for the page when no module can.
"use strict";

(() => {
  const TOOLS = ["guild", "loot", "duel", "lab"];
  /** The modules that hold some of a tool's screens. @type {Record<string, string>} */
  const TOOL_OF = { packs: "loot", gamedata: "lab" };
  const root = document.documentElement;
  const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;

  /** @type {Promise<unknown>} */
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  /** @type {Set<string>} */
  const requested = new Set();

  /** @returns {{language?: string, theme?: string}} */
  function savedSettings() {
    try {
      return JSON.parse(localStorage.getItem("locanda.settings") ?? "").data ?? {};
    } catch {
      // Missing, blocked or damaged: the module reports what needs reporting.
      return {};
    }
  }

  /** @param {string} id */
  async function reveal(id) {
    await parsed;
    document.getElementById(id)?.removeAttribute("hidden");
    scrollTo(0, 0);
  }

  /** @param {string} tool @returns {Promise<unknown> | undefined} */
  function styles(tool) {
    const href = new URL(`${tool}.css`, here).href;
    if (!TOOLS.includes(tool) || [...document.styleSheets].some((sheet) => sheet.href === href)) return undefined;
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    document.head.append(link);
    return new Promise((resolve, reject) => {
      link.addEventListener("load", resolve);
      link.addEventListener("error", (error) => (link.remove(), reject(error)));
    });
  }

  /** @param {string} name @returns {Promise<void>} */
  async function start(name) {
    const [module, wasm] = await Promise.all([
      import(new URL(`${name}.js`, here).href),
      fetch(new URL(`${name}_bg.wasm`, here)),
      styles(TOOL_OF[name] ?? name),
      parsed,
    ]);
    await module.default({ module_or_path: wasm });
  }

  /** Mirrors `Page` in src/ui/route.rs. @param {string} hash @returns {string} */
  function moduleFor(hash) {
    const [section, screen] = hash.replace(/^#\/*/, "").split("/");
    if (section === "loot" && (screen === "odds" || screen === "packs")) return "packs";
    if (section === "lab" && screen === "data") return "gamedata";
    return TOOLS.includes(section) ? section : "app";
  }

  /** @returns {Promise<void>} */
  async function followRoute() {
    const name = moduleFor(location.hash);
    if (requested.has(name)) return;
    requested.add(name);
    try {
      await start(name);
    } catch (error) {
      requested.delete(name);
      reveal(error instanceof WebAssembly.RuntimeError ? "crash" : "unreachable");
    }
  }

  const settings = savedSettings();
  const languages = [settings.language, ...navigator.languages].map((tag) => String(tag).slice(0, 2));
  root.lang = languages.find((code) => code === "it" || code === "en") ?? "en";
  root.dataset.theme = settings.theme ?? "";

  addEventListener("locanda:panic", () => reveal("crash"));
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && reveal("crash"));
  addEventListener("hashchange", followRoute);

  parsed.then(() => {
    for (const button of document.querySelectorAll("[data-reload]")) {
      button.addEventListener("click", () => location.reload());
    }
    document.getElementById("crash-backup")?.addEventListener("click", () => {
      history.pushState(null, "", "#/backup");
      location.reload();
    });
  });

  // The other modules download in the background, once the first screen is up.
  followRoute().then(() => import(new URL("offline.js", here).href));
})();
