import { useEffect, useState } from "preact/hooks";
import { OPEN_PATH } from "../paths";
import { address, goTo } from "../router";
import { openFile } from "./opening";

/** Opens a file that is dropped anywhere on the page. Says whether one is being held over it. */
export function useFileDrop(): boolean {
  const [isHeld, setIsHeld] = useState(false);
  useEffect(() => {
    const lifetime = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", handle: (file?: File) => void) =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes("Files")) return;
          event.preventDefault();
          handle(event.dataTransfer.files[0]);
        },
        { signal: lifetime.signal },
      );
    on("dragover", () => setIsHeld(true));
    on("dragleave", () => setIsHeld(false));
    on("drop", (file) => {
      setIsHeld(false);
      if (!file) return;
      if (address.value.pathname !== OPEN_PATH) goTo(OPEN_PATH);
      void openFile(file);
    });
    return () => lifetime.abort();
  }, []);
  return isHeld;
}
