// How the double gets at what its server holds. Most tests are served a pack in this file's place.

globalThis.files = {
  text: async (path) => (await fetch(path)).text(),
  script: (path) => import(path),
};
