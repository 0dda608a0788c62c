import { SERVICE_WORKER_PATH } from "./paths";
import { goTo } from "./router";

const INSTALL_AFTER_MS = 1000;

/** Installs it once the page has what it needs, and goes where a tapped notification says. */
export function installServiceWorker(): void {
  // There is none over plain http, and a browser that blocks storage refuses it.
  if (!("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  serviceWorker.onmessage = ({ data }) => data.show !== location.pathname && goTo(data.show);
  setTimeout(() => serviceWorker.register(SERVICE_WORKER_PATH).catch(() => {}), INSTALL_AFTER_MS);
}
