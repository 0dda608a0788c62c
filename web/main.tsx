import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/dialog.css";
import "./ui/players.css";
import "./ui/panel.css";
import "./ui/table.css";
import { type FunctionComponent, render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { language, preferredLanguage, switchTo } from "./locales";
import { MatchPage } from "./pages/match";
import { FailurePage, LoadingPage, NotFoundPage } from "./pages/message";
import { useLoaded } from "./ui/hooks";
import {
  address,
  goTo,
  OPEN_PATH,
  PRIVATE_PATH,
  REVIEW_PATH,
  SERVICE_WORKER_PATH,
} from "./ui/navigation";

/** A page that a friend who follows a link does not download. */
function later<Props extends object>(load: () => Promise<{ Page: FunctionComponent<Props> }>) {
  return (props: Props) => {
    const Page = useLoaded(load)?.Page;
    return Page ? <Page {...props} /> : <LoadingPage />;
  };
}

const DevicePage = later(() => import("./pages/device"));
const PAGES: Readonly<Record<string, FunctionComponent>> = {
  "/": later(() => import("./pages/home")),
  [PRIVATE_PATH]: later(() => import("./player/redeem")),
  [REVIEW_PATH]: later(() => import("./pages/review")),
  [OPEN_PATH]: later(() => import("./pages/import")),
};

function App() {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  if (error) return <FailurePage />;
  const { pathname } = address.value;
  const [, place, id = ""] = pathname.match(/^\/([md])\/([^/]+)\/?$/) ?? [];
  if (place === "m") return <MatchPage key={id} id={id} />;
  if (place === "d") return <DevicePage key={id} id={id} />;
  const Page = PAGES[pathname] ?? NotFoundPage;
  return <Page />;
}

function start(): void {
  language.subscribe((spoken) => (document.documentElement.lang = spoken));
  render(<App />, document.body);
}

// If the reader's language cannot be downloaded, English is better than nothing.
switchTo(preferredLanguage()).then(start, start);
installServiceWorker();

const INSTALL_AFTER_MS = 1000;

/** Installs it once the page has what it needs, and goes where a tapped notification says. */
export function installServiceWorker(): void {
  // There is none over plain http, and a browser that blocks storage refuses it.
  if (!("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  serviceWorker.onmessage = ({ data }) => data.show !== location.pathname && goTo(data.show);
  setTimeout(() => serviceWorker.register(SERVICE_WORKER_PATH).catch(() => {}), INSTALL_AFTER_MS);
}
