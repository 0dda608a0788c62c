import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** A module that is fetched on demand, or why it could not be. `load` must keep its identity. */
export function useDownload<Module>(load: (() => Promise<Module>) | null) {
  const [download, setDownload] = useState<{ module?: Module; error?: unknown }>({});
  useLayoutEffect(() => {
    load?.().then(
      (module) => setDownload({ module }),
      (error) => {
        console.error(error);
        setDownload({ error });
      },
    );
  }, [load]);
  return download;
}

/** One that the page cannot do without: a failure is thrown to the error boundary. */
export function useLoaded<Module>(load: () => Promise<Module>): Module | null {
  const { module = null, error } = useDownload(load);
  if (error) throw error;
  return module;
}

/** Says whether the element with this `ref` has ever been in view, as the options define that. */
export function useWasSeen<Seen extends Element>(options: IntersectionObserverInit) {
  const ref = useRef<Seen>(null);
  const [wasSeen, setWasSeen] = useState(false);
  useLayoutEffect(() => {
    if (wasSeen || !ref.current) return;
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setWasSeen(true),
      options,
    );
    observer.observe(ref.current);
    return () => observer.disconnect();
  });
  return { ref, wasSeen };
}

function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    const update = () => setMatches(media.matches);
    update();
    media.addEventListener("change", update);
    return () => media.removeEventListener("change", update);
  }, [query]);
  return matches;
}

/** As in table.css: the screen has room for the moves and the chat beside the board. */
export const useIsRoomy = () =>
  useMedia("(min-width: 50rem) and (min-height: 36rem) and (min-aspect-ratio: 116 / 100)");
