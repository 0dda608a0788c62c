import { useEffect, useState } from "preact/hooks";

/**
 * A module that is fetched on demand, or null until it arrives. `load` must keep its identity.
 * A failure is thrown to the nearest error boundary.
 */
export function useLoaded<Module>(load: () => Promise<Module>): Module | null {
  const [loaded, setLoaded] = useState<{ module?: Module; error?: unknown }>({});
  useEffect(() => {
    load().then(
      (module) => setLoaded({ module }),
      (error) => setLoaded({ error }),
    );
  }, [load]);
  if (loaded.error) throw loaded.error;
  return loaded.module ?? null;
}

export function useMedia(query: string): boolean {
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
