import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { SERVICE_WORKER_PATH } from "./paths";

const INSTALL_AFTER_MS = 1000;

/** Installs it once the page has what it needs, and goes where a tapped notification says. */
export function useServiceWorker(): void {
  const { route } = useLocation();
  useEffect(() => {
    // There is none over plain http, and a browser that blocks storage refuses it.
    if (!("serviceWorker" in navigator)) return;
    const { serviceWorker } = navigator;
    serviceWorker.onmessage = ({ data }) => data.show !== location.pathname && route(data.show);
    const timer = setTimeout(
      () => serviceWorker.register(SERVICE_WORKER_PATH).catch(() => {}),
      INSTALL_AFTER_MS,
    );
    return () => clearTimeout(timer);
  }, []);
}
