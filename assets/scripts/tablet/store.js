"use strict";

// The saved files, in IndexedDB. moderator/tablet/store.py is the other end.
const store = (() => {
  // Forks share a host, and so its storage, but not a path.
  const NAME = `grand-emperor data ${new URL(".", location.href).pathname}`;
  const ME = crypto.randomUUID?.();
  const TAKING_OVER = `${NAME} taking over`;
  const LETTING_GO_MS = 3000; // The page that this one replaces may need a moment.
  let predecessor; // The last tab to write, if the store was too full to take our name in its place.

  const result = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  // A connection each time, as Safari drops one that is left open while the app is in the background.
  async function transact(work) {
    const opening = indexedDB.open(NAME, 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("files", { keyPath: "name" });
      opening.result.createObjectStore("writer");
    };
    const database = await result(opening);
    const transaction = database.transaction(["files", "writer"], "readwrite", { durability: "strict" });
    database.close();
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("Aborted"));
    });
    const working = work(transaction.objectStore("files"), transaction.objectStore("writer"));
    working.catch(() => transaction.error || transaction.abort());
    return (await Promise.all([working, ended]))[0];
  }

  async function read(files, writer) {
    writer.put(ME, "tab");
    return result(files.getAll());
  }

  // The host must still get in, to back up or to delete a game.
  async function readWhenFull(files, writer) {
    predecessor = await result(writer.get("tab"));
    return result(files.getAll());
  }

  // The lock alone would not do: a tab that has just lost it may still have a write on its way.
  async function write(files, writer, { changed, deleted, whole }) {
    const tab = await result(writer.get("tab"));
    if (tab && tab !== ME && tab !== predecessor) return "other tab";
    if (!tab && !whole) return "cleared";
    if (tab !== ME) writer.put(ME, "tab");
    changed.forEach((file) => files.put(file));
    deleted.forEach((name) => files.delete(name));
    return "kept";
  }

  // Whether it was granted. If another tab takes it away, this one loads again, and waits.
  function lock(options) {
    return new Promise((answer) => {
      let held = false;
      const hold = () => {
        answer((held = true));
        return new Promise(() => {});
      };
      navigator.locks.request(NAME, options, hold).catch(() => (held ? location.reload() : answer(false)));
    });
  }

  // Returns once this is the one tab that may write. A tab does not stay in the queue, or a forgotten one
  // would take over at the host's next reload. It loads again to take over, as an update may have come.
  async function take() {
    const steal = Boolean(sessionStorage.getItem(TAKING_OVER));
    sessionStorage.removeItem(TAKING_OVER);
    if (await lock(steal ? { steal } : { signal: AbortSignal.timeout(LETTING_GO_MS) })) return;
    document.getElementById("other-tab").hidden = false;
    document.getElementById("use-here").onclick = () => {
      sessionStorage.setItem(TAKING_OVER, "yes");
      location.reload();
    };
    await new Promise(() => {});
  }

  async function safety() {
    const installed = Boolean(navigator.standalone) || matchMedia("(display-mode: standalone)").matches;
    // Only Safari on an iPad or an iPhone has `standalone`.
    const tell = (persistent) => python.tell("store-safety", { persistent, installed, safari: "standalone" in navigator });
    tell(Boolean(await navigator.storage?.persisted?.()));
    tell(Boolean(await navigator.storage?.persist?.())); // Firefox asks the host, who may never answer.
  }

  const isEmpty = async () => !(await transact((files) => result(files.count())));

  // Once Safari has lost its storage process, as it may in the background, a page gets only errors until it reloads.
  const reopenIfLost = (how) => isEmpty().catch((error) => error.name === "UnknownError" && reopening.reopen(how));

  python.on("store-read", () => {
    document.addEventListener("visibilitychange", () => document.hidden || reopenIfLost({ duringTap: false }));
    return transact(read)
      .catch(() => transact(readWhenFull))
      .catch(async (error) => {
        console.error(error);
        await reopenIfLost({ duringTap: false });
        document.getElementById(error.name === "UnknownError" ? "failed" : "not-allowed").hidden = false;
        return new Promise(() => {}); // A party that could save nothing must not start.
      });
  });
  python.on("store-write", (batch) =>
    transact((files, writer) => write(files, writer, batch)).catch(async (error) => {
      await reopenIfLost({ duringTap: true });
      throw error;
    }),
  );
  python.on("store-persist", safety);
  return { take, isEmpty };
})();
